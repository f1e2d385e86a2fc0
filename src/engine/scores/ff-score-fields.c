#include "engine/scores/ff-score-fields.h"

#include "base/ff-number.h"
#include "base/ff-text.h"

#include <glib/gi18n.h>

gint64
ff_score_fields_read_time (FfSaveReader *reader)
{
  g_autoptr (GDateTime) time =
      g_date_time_new_from_iso8601 (ff_save_reader_read_text (reader), NULL);
  g_autoptr (GDateTime) utc = time != NULL ? g_date_time_to_utc (time) : NULL;

  /* The first and last years are beyond the calendar in some time zones. */
  if (utc != NULL && g_date_time_get_year (utc) > 1 && g_date_time_get_year (utc) < 9999)
    return g_date_time_to_unix (utc);

  ff_save_reader_refuse (reader, _ ("The date should be written like 2025-06-01T12:00:00Z."));
  return 0;
}

void
ff_score_fields_add_time (GString *csv, gint64 time)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc (time);
  g_autofree char *text = g_date_time_format_iso8601 (utc);

  ff_csv_add_text (csv, text);
}

double
ff_score_fields_read_decimal (FfSaveReader *reader)
{
  const char *text = ff_save_reader_read_text (reader);
  g_autofree char *excerpt = NULL;
  double number;

  if (ff_number_parse (text, &number))
    return number;

  excerpt = ff_text_excerpt (text);
  ff_save_reader_refuse (reader, _ ("“%s” should be a number."), excerpt);
  return 0;
}
