#include "base/ff-csv-writer.h"

#include "base/ff-number.h"

#include <csv.h>
#include <string.h>

#define GUARD "'"

/* Text that only looks guarded gets a guard too, so that reading can always take one off. */
static gboolean
needs_guard (const char *text)
{
  const char *bare = text + strspn (text, GUARD);
  double number;

  return *bare != '\0' && strchr ("=+-@", *bare) != NULL && !ff_number_parse (bare, &number);
}

const char *
ff_csv_unguard (const char *field)
{
  return *field == *GUARD && needs_guard (field) ? field + 1 : field;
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
  g_autofree char *field = g_strconcat (needs_guard (text) ? GUARD : "", text, NULL);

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
