#include "base/ff-encoding.h"

#include <errno.h>
#include <string.h>

#define UTF_8 "UTF-8"
#define SAMPLE_LENGTH 512

static const struct
{
  const char *mark;
  FfEncoding encoding;
} MARKS[] = {
  { "\xef\xbb\xbf", { UTF_8, 3 } },      { "\xff\xfe\0\0", { "UTF-32LE", 4 } },
  { "\0\0\xfe\xff", { "UTF-32BE", 4 } }, { "\xff\xfe", { "UTF-16LE", 2 } },
  { "\xfe\xff", { "UTF-16BE", 2 } },
};

/* What Windows and its spreadsheets write, by the user's language. */
static const struct
{
  const char *languages;
  const char *name;
} CODE_PAGES[] = {
  { "cs hr hu pl ro sk sl", "Windows-1250" },
  { "be bg mk ru sr uk", "Windows-1251" },
  { "el", "Windows-1253" },
  { "tr", "Windows-1254" },
  { "he yi", "Windows-1255" },
  { "ar fa ur", "Windows-1256" },
  { "et lt lv", "Windows-1257" },
};

static const char *
guess_code_page (void)
{
  const char *locale = g_get_language_names ()[0];
  g_autofree char *language = g_strndup (locale, strcspn (locale, "_.@"));

  for (guint i = 0; i < G_N_ELEMENTS (CODE_PAGES); i++)
    if (strlen (language) == 2 && strstr (CODE_PAGES[i].languages, language) != NULL)
      return CODE_PAGES[i].name;

  return "Windows-1252";
}

/* UTF-16 that is mostly Latin letters and digits has a NUL in every other byte. */
static const char *
detect_unmarked_utf16 (const char *data, gsize length)
{
  gsize sample = MIN (length, SAMPLE_LENGTH);
  gsize n_nuls[2] = { 0, 0 };

  for (gsize i = 0; i < sample; i++)
    n_nuls[i % 2] += data[i] == '\0';

  if (n_nuls[0] == 0 && n_nuls[1] > sample / 4)
    return "UTF-16LE";
  if (n_nuls[1] == 0 && n_nuls[0] > sample / 4)
    return "UTF-16BE";
  return NULL;
}

FfEncoding
ff_encoding_detect (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  const char *utf16 = detect_unmarked_utf16 (data, length);

  for (guint i = 0; i < G_N_ELEMENTS (MARKS); i++)
    {
      gsize mark_length = MARKS[i].encoding.mark_length;

      if (length >= mark_length && memcmp (data, MARKS[i].mark, mark_length) == 0)
        return MARKS[i].encoding;
    }

  if (utf16 != NULL)
    return (FfEncoding){ .name = utf16 };
  if (length == 0 || g_utf8_validate_len (data, length, NULL))
    return (FfEncoding){ .name = UTF_8 };
  return (FfEncoding){ .name = guess_code_page (), .guessed = TRUE };
}

/* Converts up to the first byte that makes no sense, and returns how many are left. */
static gsize
convert_some (GIConv converter, const char *data, gsize length, GString *text)
{
  char *in = (char *) data;
  gboolean has_more;

  do
    {
      char buffer[4096];
      char *out = buffer;
      gsize room = sizeof buffer / 2;

      has_more = g_iconv (converter, &in, &length, &out, &room) == (gsize) -1 && errno == E2BIG;

      /* Some code pages hold a letter back, in case an accent follows. */
      room = sizeof buffer / 2;
      if (!has_more)
        g_iconv (converter, NULL, NULL, &out, &room);
      g_string_append_len (text, buffer, out - buffer);
    }
  while (has_more);

  return length;
}

static gboolean
convert (const FfEncoding *encoding, const char *data, gsize length, GString *text)
{
  GIConv converter = g_iconv_open (UTF_8, encoding->name);
  const char *end = data + length;
  gsize left = length;

  if (converter == (GIConv) -1)
    return FALSE;

  /* Code pages have gaps. Under a guess, such a byte is kept as Latin-1 and the file still opens.
   */
  while ((left = convert_some (converter, end - left, left, text)) > 0 && encoding->guessed)
    g_string_append_unichar (text, (guchar) * (end - left--));

  g_iconv_close (converter);
  return left == 0;
}

gboolean
ff_encoding_decode (const FfEncoding *encoding, GBytes *bytes, GString *text)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  gboolean converted = TRUE;
  const char *valid_end;

  if (length == 0)
    return TRUE;

  data += encoding->mark_length;
  length -= encoding->mark_length;
  if (g_str_equal (encoding->name, UTF_8))
    g_string_append_len (text, data, length);
  else
    converted = convert (encoding, data, length, text);

  if (g_utf8_validate_len (text->str, text->len, &valid_end))
    return converted;

  g_string_truncate (text, valid_end - text->str);
  return FALSE;
}
