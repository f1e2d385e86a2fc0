#include "ff-test.h"

#include "base/ff-text.h"

#define BYTES(literal) literal, sizeof (literal) - 1

static void
assert_decodes (const char *bytes, gssize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfSource) source = ff_test_source (bytes, length, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (source->text->str, ==, expected);
}

static void
assert_refused (const char *bytes, gssize length, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_test_source (bytes, length, &error));
  ff_assert_contains (error->message, message);
}

static void
test_decodes_unicode (void)
{
  assert_decodes (BYTES (""), "");
  assert_decodes (BYTES ("\xef\xbb\xbfé"), "é");
  assert_decodes (BYTES ("\xff\xfeP\0\xe9\0"), "Pé");
  assert_decodes (BYTES ("\xfe\xff\0P\0\xe9"), "Pé");
  assert_decodes (BYTES ("P\0,\0\xe9\0"), "P,é");
  assert_decodes (BYTES ("\0P\0,\0\xe9"), "P,é");
  assert_decodes (BYTES ("\xff\xfe\0\0P\0\0\0"), "P");
}

static void
test_guesses_a_code_page_by_language (void)
{
  assert_decodes (BYTES ("\xe9 \x80 \x81."), "é € \xc2\x81.");

  g_setenv ("LANGUAGE", "he_IL", TRUE);
  assert_decodes (BYTES ("\xe0\xe1"), "אב");
  g_setenv ("LANGUAGE", "", TRUE);
}

static void
test_decodes_more_than_a_buffer (void)
{
  g_autofree char *bytes = g_strnfill (10000, '\xe9');
  g_autoptr (FfSource) source = ff_test_source (bytes, -1, NULL);

  g_assert_cmpint (g_utf8_strlen (source->text->str, -1), ==, 10000);
}

static void
test_normalises_line_ends (void)
{
  assert_decodes (BYTES ("a\r\nb\rc\n\r\nd\x1a"), "a\nb\nc\n\nd");
}

static void
test_refuses_what_is_not_text (void)
{
  assert_refused (BYTES ("one\r\ntwo\r\nth\0ree"), "t.csv:3: This is not text");
  assert_refused (BYTES ("\xef\xbb\xbfone\n\xff"), "t.csv:2: This is not text");
  assert_refused (BYTES ("\xff\xfeP\0\n\0Q"), "t.csv:2: This is not text");
  assert_refused (BYTES ("PK\3\4\x14\0\0\0"), "t.csv:1: This is a workbook");
}

static void
test_refuses_an_endless_file (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_source_new_from_file ("zero", file, NULL, &error));
  g_assert_cmpstr (error->message, ==, "zero: The file is over the limit of 64 MiB.");
}

static void
test_quotes_text_safely (void)
{
  g_autofree char *long_text = g_strnfill (100, 'x');
  g_autofree char *printable = ff_text_printable ("a\nb\x1b[0m\xef\xbf\xbe<é>");
  g_autofree char *excerpt = ff_text_excerpt (long_text);

  g_assert_cmpstr (printable, ==, "a b�[0m�<é>");
  g_assert_cmpint (g_utf8_strlen (excerpt, -1), ==, 40);
  g_assert_true (g_str_has_suffix (excerpt, "x…"));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (decodes_unicode);
  ff_test_add (guesses_a_code_page_by_language);
  ff_test_add (decodes_more_than_a_buffer);
  ff_test_add (normalises_line_ends);
  ff_test_add (refuses_what_is_not_text);
  ff_test_add (refuses_an_endless_file);
  ff_test_add (quotes_text_safely);
  return g_test_run ();
}
