#include "base/ff-text.h"

#include <string.h>

#define EXCERPT_CHARACTERS 40
#define LINE_SEPARATOR 0x2028
#define PARAGRAPH_SEPARATOR 0x2029
#define REPLACEMENT_CHARACTER 0xfffd
#define ZERO_WIDTH_NO_BREAK_SPACE 0xfeff

/* Whether @c is a bidirectional embedding, override or isolate, which affects the text after it. */
static gboolean
overrides_direction (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

static gunichar
make_printable (gunichar c)
{
  if (c == '\n' || c == '\r' || c == '\t' || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR)
    return ' ';
  if (g_unichar_iscntrl (c) || overrides_direction (c) || c == 0xfffe || c == 0xffff)
    return REPLACEMENT_CHARACTER;
  return c;
}

char *
ff_text_printable (const char *text)
{
  GString *printable = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (printable, make_printable (g_utf8_get_char (p)));

  return g_string_free (printable, FALSE);
}

char *
ff_text_excerpt (const char *text)
{
  g_autofree char *printable = ff_text_printable (text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (printable, -1) <= EXCERPT_CHARACTERS)
    return g_steal_pointer (&printable);

  start = g_utf8_substring (printable, 0, EXCERPT_CHARACTERS - 1);
  return g_strconcat (start, "…", NULL);
}

char *
ff_text_first_character (const char *text)
{
  g_autofree char *character = g_utf8_substring (text, 0, 1);

  return ff_text_printable (character);
}

gboolean
ff_text_is_space (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  /* Concatenated files can have a byte order mark in the middle. */
  return g_unichar_isspace (c) || c == ZERO_WIDTH_NO_BREAK_SPACE;
}

char *
ff_text_trim (char *text)
{
  char *end = text + strlen (text);

  while (text < end && ff_text_is_space (text))
    text = g_utf8_next_char (text);
  while (text < end && ff_text_is_space (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  *end = '\0';
  return text;
}
