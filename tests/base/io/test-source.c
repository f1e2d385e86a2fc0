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
}

static FfSource *
decode_as (const char *encoding, const char *bytes, gssize length, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, length, NULL);

  return ff_source_new_from_stream ("t.csv", stream, encoding, NULL, error);
}

static void
test_other_bytes_are_replaced_with_a_warning (void)
{
  g_autoptr (FfSource) source =
      ff_test_source ("\xef\xbb\xbfZoë\r\n\r\xe3\xf0\xe4\n\xff", -1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (source->text->str, ==, "Zoë\n\n���\n�");
  g_assert_true (source->partly_read);
  g_assert_cmpuint (source->warnings->len, ==, 1);
  ff_assert_contains (source->warnings->pdata[0], "t.csv:3: This line is not UTF-8");

  ff_source_refuse (source, 4, &error, "Bad.");
  g_assert_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_ENCODING);
  ff_assert_contains (error->message, "t.csv:4: Bad.\nt.csv:3: This line is not UTF-8");
}

static void
test_decodes_a_named_encoding (void)
{
  g_autoptr (FfSource) hebrew = decode_as ("Windows-1255", BYTES ("\xe3\xf0\xe4"), NULL);
  g_autoptr (FfSource) unmarked = decode_as ("UTF-16BE", BYTES ("\0P\0,\0\xe9"), NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (hebrew->text->str, ==, "דנה");
  g_assert_true (!hebrew->partly_read && hebrew->warnings->len == 0);
  g_assert_cmpstr (unmarked->text->str, ==, "P,é");

  g_assert_null (decode_as ("Windows-1255", BYTES ("a\nb\n\xff"), &error));
  g_assert_cmpstr (error->message, ==,
                   "t.csv:3: This line is not text in the encoding Windows-1255.");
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
  assert_refused (BYTES ("P\0,\0"), "UTF-16 without a byte order mark");
  assert_refused (BYTES ("\xff\xfeP\0\n\0Q"),
                  "t.csv:2: This line is not text in the encoding UTF-16LE");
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
  ff_test_add (other_bytes_are_replaced_with_a_warning);
  ff_test_add (decodes_a_named_encoding);
  ff_test_add (normalises_line_ends);
  ff_test_add (refuses_what_is_not_text);
  ff_test_add (refuses_an_endless_file);
  ff_test_add (quotes_text_safely);
  return g_test_run ();
}
