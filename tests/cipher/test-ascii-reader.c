#include "ff-test.h"

#include "base/ff-random.h"
#include "cipher/ff-ascii-reader.h"

#include <gio/gunixinputstream.h>
#include <sys/socket.h>
#include <unistd.h>

#define MARK "\xef\xbb\xbf"

/* Returns the text that was read, or the message of its refusal. */
static char *
read_all (GInputStream *stream)
{
  g_autoptr (FfAsciiReader) reader = ff_ascii_reader_new ("t", stream);
  g_autoptr (GError) error = NULL;
  GString *all = g_string_new (NULL);
  guint8 *text;
  gsize length;

  while ((text = ff_ascii_reader_read (reader, &length, &error)) != NULL && length > 0)
    {
      g_string_append_len (all, (char *) text, length);
      memset (text, '?', length); /* as the caller may */
    }
  if (text == NULL)
    g_string_assign (all, error->message);
  return g_string_free (all, FALSE);
}

static char *
read_at_once (const char *text, gsize length)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, length, NULL);

  return read_all (stream);
}

/* Each read gets one packet, as if from a slow pipe. */
static char *
read_in_pieces (const char *text, gsize piece)
{
  g_autoptr (GInputStream) stream = NULL;
  int ends[2];

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_SEQPACKET, 0, ends));
  for (gsize done = 0; done < strlen (text); done += piece)
    g_assert_cmpint (write (ends[1], text + done, MIN (piece, strlen (text) - done)), >, 0);
  close (ends[1]);

  stream = g_unix_input_stream_new (ends[0], TRUE);
  return read_all (stream);
}

static void
assert_gives (const char *text, const char *expected)
{
  for (gsize piece = 1; piece <= strlen (text) + 1; piece++)
    {
      g_autofree char *result = read_in_pieces (text, piece);

      g_assert_cmpstr (result, ==, expected);
    }
}

static void
test_passes_plain_text_wherever_it_is_cut (void)
{
  static const char *const texts[] = { "", MARK, "\r\n", " ~\tno end", (MARK "a\r\n\r\nb\n\n") };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_gives (texts[i], texts[i]);
}

static void
test_reports_the_error_wherever_it_is_cut (void)
{
  const char *lone = "t:2: Column 2: A carriage return stands alone. Lines must end in LF or CRLF.";

  assert_gives ("a\r\n\tcafé\n", "t:2: Column 5: “é” (U+00E9) is not printable ASCII.");
  assert_gives (MARK "a🍒", "t:1: Column 2: “🍒” (U+1F352) is not printable ASCII.");
  assert_gives ("\na\rb", lone);
  assert_gives ("\na\r", lone);
  assert_gives ("\na\r\r\n", lone);
  assert_gives (MARK MARK, "t:1: Column 1: The character U+FEFF is not printable ASCII.");
  assert_gives ("\n" MARK, "t:2: Column 1: The character U+FEFF is not printable ASCII.");
  assert_gives ("\xff\xfeq", "t:1: Column 1: This is UTF-16 text. Save it as UTF-8 or ASCII.");
  assert_gives ("\xfe\xff", "t:1: Column 1: This is UTF-16 text. Save it as UTF-8 or ASCII.");
  assert_gives ("\xef\xbb",
                "t:1: Column 1: The byte 0xEF is not printable ASCII. Is this a text file?");
}

static void
test_takes_only_the_plain_bytes (void)
{
  for (int byte = 0; byte <= G_MAXUINT8; byte++)
    for (int column = 1; column < 300; column += 7)
      {
        g_autofree char *text = g_strnfill (300, 'x');
        g_autofree char *place = g_strdup_printf ("t:1: Column %d: ", column);
        g_autofree char *result = NULL;

        text[column - 1] = byte;
        result = read_at_once (text, 300);
        if (g_ascii_isprint (byte) || byte == '\t' || byte == '\n')
          g_assert_cmpstr (result, ==, text);
        else
          ff_assert_contains (result, place);
        g_assert_true (g_utf8_validate (result, -1, NULL));
      }
}

static void
test_counts_lines_and_columns_through_a_long_text (void)
{
  for (guint32 seed = 0; seed < 60; seed++)
    {
      FfRandom random = ff_random_start (seed, 0);
      int longest = 1 << (seed % 20);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *place = NULL;
      g_autofree char *result = NULL;
      int line = 1, width;

      for (;; line++)
        {
          width = ff_random_below (&random, longest);
          g_string_append_printf (text, "%*s", width, "");
          if (text->len > 400000)
            break;
          g_string_append (text, seed % 3 == 0 ? "\n" : "\r\n");
        }

      g_string_append (text, "\x7f and more\n");
      place = g_strdup_printf ("t:%d: Column %d: The byte 0x7F", line, width + 1);
      result = read_at_once (text->str, text->len);
      ff_assert_contains (result, place);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (passes_plain_text_wherever_it_is_cut);
  ff_test_add (reports_the_error_wherever_it_is_cut);
  ff_test_add (takes_only_the_plain_bytes);
  ff_test_add (counts_lines_and_columns_through_a_long_text);
  return g_test_run ();
}
