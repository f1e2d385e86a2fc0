#include "base/io/ff-csv-writer.h"

#include "base/ff-number.h"

#include <csv.h>
#include <string.h>

#define ESCAPE "'"

/* A spreadsheet that expects another separator than the comma begins a cell after each of these. */
#define OTHER_SEPARATORS ";\t\n"

/* The length of the text up to and including the next of those separators. */
static gsize
measure_part (const char *text)
{
  const gsize length = strcspn (text, OTHER_SEPARATORS);

  return length + (text[length] != '\0');
}

/* Whether a spreadsheet would run it as a formula (CSV injection). Text that already looks escaped
 * is escaped again, so that reading can always remove one apostrophe. */
static gboolean
needs_escape (const char *part)
{
  const char *bare = part + strspn (part, ESCAPE);
  double number;

  return *bare != '\0' && strchr ("=+-@", *bare) != NULL && !ff_number_parse (bare, &number);
}

static char *
escape_formulas (const char *text)
{
  GString *field = g_string_new (NULL);

  for (const char *part = text; *part != '\0'; part += measure_part (part))
    g_string_append_len (g_string_append (field, needs_escape (part) ? ESCAPE : ""), part,
                         measure_part (part));

  return g_string_free (field, FALSE);
}

void
ff_csv_unescape_formulas (char *field)
{
  for (char *part = field; *part != '\0'; part += measure_part (part))
    if (*part == *ESCAPE && needs_escape (part))
      memmove (part, part + 1, strlen (part));
}

static void
begin_field (GString *csv)
{
  if (csv->len > 0 && csv->str[csv->len - 1] != '\n')
    g_string_append_c (csv, ',');
}

static void
append_quoted (GString *csv, const char *text)
{
  gsize start = csv->len;
  gsize length = csv_write (NULL, 0, text, strlen (text));

  g_string_set_size (csv, start + length);
  csv_write (csv->str + start, length, text, strlen (text));
}

void
ff_csv_add_text (GString *csv, const char *text)
{
  g_autofree char *field = escape_formulas (text);

  /* The course's programs split on commas and leave quotes in. */
  begin_field (csv);
  if (strpbrk (field, ",\"\r\n") != NULL)
    append_quoted (csv, field);
  else
    g_string_append (csv, field);
}

void
ff_csv_add_count (GString *csv, guint count)
{
  begin_field (csv);
  g_string_append_printf (csv, "%u", count);
}

void
ff_csv_add_number (GString *csv, double value)
{
  begin_field (csv);
  ff_number_append (csv, value);
}

void
ff_csv_add_total (GString *csv, double value)
{
  begin_field (csv);
  ff_number_append_total (csv, value);
}

void
ff_csv_add_fixed (GString *csv, double value, guint decimals)
{
  begin_field (csv);
  ff_number_append_fixed (csv, value, decimals);
}

void
ff_csv_end_row (GString *csv)
{
  g_string_append_c (csv, '\n');
}
