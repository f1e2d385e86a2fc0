#include "games/pacman/formats/ff-timetable-rows.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-sniffer.h"
#include "base/io/ff-csv-writer.h"
#include "games/pacman/formats/ff-route-output.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#define MISSING G_MAXUINT

#define SECOND_DECIMALS 6

typedef enum
{
  COLUMN_PACMAN,
  COLUMN_TIME,
  COLUMN_LAT,
  COLUMN_LON,
  COLUMN_ALT,
  COLUMN_FRUIT,
  COLUMN_SCORE,
  N_COLUMNS
} Column;

static const char *const NAMES[N_COLUMNS] = { "Pacman", "Time",  "Lat",  "Lon",
                                              "Alt",    "Fruit", "Score" };

typedef struct
{
  const FfSource *source;
  guint columns[N_COLUMNS]; /* where each is in the file, or MISSING */
  guint n_header_fields;
  const FfCsvRow *row;

  GArray *rows;
  guint *last_rows;  /* by pacman: how many rows there were after its last, or 0 */
  guint *meal_lines; /* by fruit: the line on which it is eaten, or 0 */
} Reader;

static guint
find_column (const FfCsvRow *header, Column column)
{
  for (guint i = 0; i < header->n_fields; i++)
    if (g_ascii_strcasecmp (header->fields[i], NAMES[column]) == 0)
      return i;

  return MISSING;
}

/* Only the altitude and the score have defaults. */
static gboolean
is_header (const FfCsvRow *row)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    if (column != COLUMN_ALT && column != COLUMN_SCORE && find_column (row, column) == MISSING)
      return FALSE;

  return TRUE;
}

gboolean
ff_timetable_recognise (const FfSource *source)
{
  FfCsvStart start;

  return ff_csv_find_start (source, NULL, is_header, &start);
}

/* Fields */

static const char *
get_text (const Reader *self, Column column)
{
  return ff_csv_row_get (self->row, self->columns[column]);
}

/* Takes @cause, and returns whether that is NULL. */
static gboolean
check (const Reader *self, Column column, char *cause, GError **error)
{
  g_autofree char *message = cause;

  return message == NULL ||
         ff_source_refuse (self->source, self->row->line, error, _ ("Column %u (%s): %s"),
                           self->columns[column] + 1, NAMES[column], message);
}

/* Each of these returns NULL, or a new message that says why the text is refused. */

static char *
parse_number (const char *text, double *number)
{
  g_autofree char *excerpt = NULL;

  if (ff_number_parse (text, number))
    return NULL;
  if (*text == '\0')
    return g_strdup (_ ("A number is missing."));

  excerpt = ff_text_excerpt (text);
  return g_strdup_printf (_ ("“%s” is not a number."), excerpt);
}

static char *
parse_index (const char *text, FfKind kind, guint *index)
{
  double number = 0;
  char *message = parse_number (text, &number);
  g_autofree char *excerpt = NULL;

  if (message != NULL)
    return message;

  if (number >= 0 && number < ff_kind_get_limit (kind) && number == trunc (number) &&
      !ff_number_may_be_grouped (text))
    {
      *index = (guint) number;
      return NULL;
    }

  excerpt = ff_text_excerpt (text);
  return g_strdup_printf (_ ("“%s” is not a whole number from 0 to %u."), excerpt,
                          ff_kind_get_limit (kind) - 1);
}

static gboolean
read_location (const Reader *self, FfGpsLocation *location, GError **error)
{
  FfItem item = { 0 };

  for (Column column = COLUMN_LAT; column <= COLUMN_ALT; column++)
    {
      const FfField field = FF_FIELD_LAT + (column - COLUMN_LAT);
      const char *text = get_text (self, column);

      if ((*text != '\0' || column != COLUMN_ALT) &&
          !check (self, column, ff_item_parse (&item, field, text), error))
        return FALSE;
    }

  *location = item.location;
  return TRUE;
}

/* Decimal commas without quotes would shift every field. */
static gboolean
check_length (const Reader *self, GError **error)
{
  double number;

  for (guint i = self->n_header_fields; i < self->row->n_fields; i++)
    if (ff_number_parse (self->row->fields[i], &number))
      {
        g_autofree char *excerpt = ff_text_excerpt (self->row->fields[i]);

        return ff_source_refuse (
            self->source, self->row->line, error,
            _ ("Column %u: “%s” is one number too many. If commas mark the decimals, put those numbers in quotes."),
            i + 1, excerpt);
      }

  return TRUE;
}

static gboolean
read_fields (const Reader *self, FfTimetableRow *row, GError **error)
{
  const char *fruit = get_text (self, COLUMN_FRUIT);

  return check_length (self, error) &&
         check (self, COLUMN_PACMAN,
                parse_index (get_text (self, COLUMN_PACMAN), FF_KIND_PACMAN, &row->pacman),
                error) &&
         check (self, COLUMN_TIME, parse_number (get_text (self, COLUMN_TIME), &row->time),
                error) &&
         read_location (self, &row->location, error) &&
         (*fruit == '\0' ||
          check (self, COLUMN_FRUIT, parse_index (fruit, FF_KIND_FRUIT, &row->fruit), error)) &&
         (self->columns[COLUMN_SCORE] == MISSING ||
          check (self, COLUMN_SCORE, parse_number (get_text (self, COLUMN_SCORE), &row->score),
                 error));
}

/* Rows */

/* Returns NULL, or a new message that says why @row cannot come after @last, the pacman's row
 * before it. */
static char *
check_sequence (const Reader *self, const FfTimetableRow *row, const FfTimetableRow *last)
{
  if (last == NULL)
    return row->time == 0 && row->fruit == FF_NO_FRUIT && row->score == 0
               ? NULL
               : g_strdup_printf (
                     _ ("The first row of pacman %u must be its start, with time 0, no fruit and score 0."),
                     row->pacman);

  if (row->time < last->time)
    return g_strdup_printf (
        _ ("The time runs backwards. The rows of pacman %u must be in time order."), row->pacman);
  if (row->fruit == FF_NO_FRUIT)
    return row->score == last->score ? NULL
                                     : g_strdup (_ ("The score changes, but no fruit is eaten."));
  if (self->meal_lines[row->fruit] != 0)
    return g_strdup_printf (_ ("Fruit %u was already eaten on line %u."), row->fruit,
                            self->meal_lines[row->fruit]);
  if (fabs (row->score - last->score) > FF_MAX_WEIGHT)
    return g_strdup (_ ("A weight lies between -1e15 and 1e15."));
  return NULL;
}

static gboolean
read_row (Reader *self, GError **error)
{
  FfTimetableRow row = { .fruit = FF_NO_FRUIT };
  const FfTimetableRow *last = NULL;
  g_autofree char *message = NULL;

  if (!read_fields (self, &row, error))
    return FALSE;

  if (self->last_rows[row.pacman] > 0)
    last = &g_array_index (self->rows, FfTimetableRow, self->last_rows[row.pacman] - 1);
  if (last != NULL && self->columns[COLUMN_SCORE] == MISSING)
    row.score = last->score + (row.fruit != FF_NO_FRUIT);

  message = check_sequence (self, &row, last);
  if (message != NULL)
    return ff_source_refuse (self->source, self->row->line, error, "%s", message);

  g_array_append_val (self->rows, row);
  self->last_rows[row.pacman] = self->rows->len;
  if (row.fruit != FF_NO_FRUIT)
    self->meal_lines[row.fruit] = self->row->line;
  return TRUE;
}

/* Joining the timetables of several pacmen repeats the header. */
static gboolean
read_table (Reader *self, FfCsvReader *csv, GError **error)
{
  while (ff_csv_reader_next (csv, &self->row, error))
    {
      if (self->row == NULL)
        return TRUE;

      if (is_header (self->row))
        {
          self->n_header_fields = self->row->n_fields;
          for (Column column = 0; column < N_COLUMNS; column++)
            self->columns[column] = find_column (self->row, column);
        }
      else if (!read_row (self, error))
        return FALSE;
    }

  return FALSE;
}

static int
compare_pacmen (gconstpointer a, gconstpointer b)
{
  return (int) ((const FfTimetableRow *) a)->pacman - (int) ((const FfTimetableRow *) b)->pacman;
}

GArray *
ff_timetable_read_rows (const FfSource *source, FfWork *work, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (FfTimetableRow));
  g_autofree guint *last_rows = g_new0 (guint, ff_kind_get_limit (FF_KIND_PACMAN));
  g_autofree guint *meal_lines = g_new0 (guint, ff_kind_get_limit (FF_KIND_FRUIT));
  Reader reader = { source, .rows = rows, .last_rows = last_rows, .meal_lines = meal_lines };
  g_autoptr (FfCsvReader) csv = NULL;
  FfCsvStart start;

  if (!ff_csv_find_start (source, NULL, is_header, &start))
    {
      /* Translators: keep the names of the columns */
      ff_source_refuse (source, 1, error,
                        _ ("A timetable needs the columns Pacman, Time, Lat, Lon and Fruit."));
      return NULL;
    }

  csv = ff_csv_reader_new (source, start, work);
  if (!read_table (&reader, csv, error))
    return NULL;

  g_array_sort (rows, compare_pacmen); /* it is stable */
  return g_steal_pointer (&rows);
}

/* The rows of a very fast pacman have more decimals than the usual six. */
static guint
count_decimals (double time)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint decimals = SECOND_DECIMALS;

  for (; decimals < DBL_DIG; decimals++)
    {
      ff_number_append_fixed (g_string_truncate (text, 0), time, decimals);
      if (g_ascii_strtod (text->str, NULL) == time)
        break;
    }

  return decimals;
}

void
ff_timetable_append_row (GString *csv, const FfTimetableRow *row, guint time_decimals)
{
  ff_csv_add_count (csv, row->pacman);
  ff_csv_add_fixed (csv, row->time, time_decimals);
  ff_csv_add_fixed (csv, row->location.lat, FF_OUTPUT_DEGREE_DECIMALS);
  ff_csv_add_fixed (csv, row->location.lon, FF_OUTPUT_DEGREE_DECIMALS);
  ff_csv_add_fixed (csv, row->location.alt, FF_OUTPUT_METRE_DECIMALS);
  if (row->fruit == FF_NO_FRUIT)
    ff_csv_add_text (csv, "");
  else
    ff_csv_add_count (csv, row->fruit);
  ff_csv_add_total (csv, row->score);
  ff_csv_end_row (csv);
}

GBytes *
ff_timetable_tidy (const FfSource *source, GError **error)
{
  g_autoptr (GArray) rows = ff_timetable_read_rows (source, NULL, error);
  GString *csv;

  if (rows == NULL)
    return NULL;

  csv = g_string_new (NULL);
  for (Column column = 0; column < N_COLUMNS; column++)
    ff_csv_add_text (csv, NAMES[column]);
  ff_csv_end_row (csv);
  for (guint i = 0; i < rows->len; i++)
    {
      const FfTimetableRow *row = &g_array_index (rows, FfTimetableRow, i);

      ff_timetable_append_row (csv, row, count_decimals (row->time));
    }

  return g_string_free_to_bytes (csv);
}
