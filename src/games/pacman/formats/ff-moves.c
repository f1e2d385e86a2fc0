#include "games/pacman/formats/ff-moves.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-reader.h"
#include "base/io/ff-csv-sniffer.h"
#include "games/pacman/ff-pacman-game.h"

#include <glib/gi18n.h>
#include <math.h>

#define START "start"
#define START_FIELDS 3
#define MAX_MIB 8 /* a thousand moves, and all the empty cells that a spreadsheet may add */
#define SUSPICIOUS_HEADING 1000

typedef struct
{
  FfSource *source;
  FfCsvReader *csv;
  const FfCsvRow *row; /* NULL at the end */
  guint line;          /* of the last row */
  guint column;        /* of the start's first field, in which the headings are too */
  char decimal_mark;   /* of the start, or 0 if that has none */
  gboolean has_warned;
} Reader;

void
ff_moves_append (GString *text, const FfChaseRecording *recording)
{
  FfGpsLocation start = ff_chase_recording_get_snapshot (recording, 0)->player.location;

  ff_number_append (g_string_append (text, START ","), start.lat);
  ff_number_append (g_string_append (text, ","), start.lon);
  g_string_append_c (text, '\n');
  for (int tick = 1; tick <= ff_chase_recording_get_state (recording)->tick; tick++)
    {
      ff_number_append (text, ff_chase_recording_get_snapshot (recording, tick)->player.heading);
      g_string_append_c (text, '\n');
    }
}

GBytes *
ff_moves_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  const FfChaseRecording *recording = ff_pacman_game_get_recording (FF_PACMAN_GAME (game));
  GString *text;

  if (recording == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("There are no moves yet. Play a chase first."));
      return NULL;
    }

  text = g_string_new (NULL);
  ff_moves_append (text, recording);
  return g_string_free_to_bytes (text);
}

/* A spreadsheet's table need not begin in its first column. */
static guint
find_first_column (const FfCsvRow *row)
{
  guint column = 0;

  while (column < row->n_fields && *row->fields[column] == '\0')
    column++;
  return column;
}

static gboolean
begins_as_start (const FfCsvRow *row)
{
  return g_ascii_strcasecmp (ff_csv_row_get (row, find_first_column (row)), START) == 0;
}

static gboolean
is_number (const FfCsvRow *row, guint column)
{
  double number;

  return ff_number_parse (ff_csv_row_get (row, column), &number);
}

static gboolean
is_start (const FfCsvRow *row)
{
  guint column = find_first_column (row);

  return begins_as_start (row) && is_number (row, column + 1) && is_number (row, column + 2);
}

static gboolean
is_heading (const FfCsvRow *row)
{
  return row->n_fields == find_first_column (row) + 1 && is_number (row, row->n_fields - 1);
}

gboolean
ff_moves_recognise (const FfSource *source)
{
  FfCsvStart start;

  return ff_csv_find_start (source, NULL, is_start, &start);
}

FfGame *
ff_moves_refuse_to_open (FfSource *source, FfWork *work, GError **error)
{
  ff_source_refuse (
      source, 1, error,
      _ ("These are the moves of a chase, not a game. To replay them, give them with their game to “fivefold-cli chase GAME --replay MOVES”."));
  return NULL;
}

static gboolean
next_row (Reader *self, GError **error)
{
  if (!ff_csv_reader_next (self->csv, &self->row, error))
    return FALSE;

  if (self->row != NULL)
    self->line = self->row->line;
  return TRUE;
}

static char
find_decimal_mark (const char *number)
{
  return number[strcspn (number, ".,")];
}

static gboolean
check_start_row (const Reader *self, GError **error)
{
  const FfCsvRow *row = self->row;

  if (row == NULL || !begins_as_start (row))
    return ff_source_refuse (self->source, self->line, error,
                             _ ("The moves must begin with a row start,LAT,LON."));
  if (row->n_fields > find_first_column (row) + START_FIELDS)
    return ff_source_refuse (
        self->source, self->line, error,
        _ ("The start takes only a latitude and a longitude. If commas mark the decimals, put those numbers in quotes."));
  return TRUE;
}

static gboolean
read_start (Reader *self, const FfArena *arena, FfGpsLocation *start, GError **error)
{
  FfGeoRect field = ff_arena_get_field (arena);
  FfItem item = FF_ITEM_INIT;

  if (!next_row (self, error) || !check_start_row (self, error))
    return FALSE;

  self->column = find_first_column (self->row);
  for (FfField part = FF_FIELD_LAT; part <= FF_FIELD_LON; part++)
    {
      const guint column = self->column + 1 + part - FF_FIELD_LAT;
      const char *text = ff_csv_row_get (self->row, column);
      g_autofree char *message = ff_item_parse (&item, part, text);

      /* In a field across the 180th meridian, longitudes go on beyond it. */
      if (message != NULL && !(part == FF_FIELD_LON && ff_number_parse (text, &item.location.lon) &&
                               item.location.lon > 0 && item.location.lon <= field.lon.max))
        return ff_source_refuse (self->source, self->line, error, _ ("Column %u (%s): %s"),
                                 column + 1, ff_field_get_name (part), message);
      if (self->decimal_mark == '\0')
        self->decimal_mark = find_decimal_mark (text);
    }

  *start = item.location;
  if (!ff_arena_is_on_field (arena, *start))
    return ff_source_refuse (
        self->source, self->line, error,
        _ ("The start is off the field, which has latitudes from %.6f to %.6f and longitudes from %.6f to %.6f."),
        field.lat.min, field.lat.max, field.lon.min, ff_longitude_wrap (field.lon.max));
  return ff_arena_is_open (arena, *start) ||
         ff_source_refuse (self->source, self->line, error, _ ("The start is in a box."));
}

/* Refuses a row that has anything outside the column of the headings. */
static gboolean
check_heading_row (const Reader *self, GError **error)
{
  const FfCsvRow *row = self->row;
  const guint first = find_first_column (row), last = row->n_fields - 1;
  const guint stray = first != self->column ? first : last;
  g_autofree char *joined = g_strconcat (row->fields[first], ",", row->fields[last], NULL);
  g_autofree char *excerpt = NULL;
  double number;

  if (stray == self->column)
    return TRUE;

  if (last == first + 1 && ff_csv_reader_tell (self->csv).separator == ',' &&
      ff_number_parse (joined, &number))
    {
      excerpt = ff_text_excerpt (joined);
      return ff_source_refuse (
          self->source, self->line, error,
          _ ("“%s” may be two numbers, or one with a decimal comma. Write one heading on each line, with a decimal point."),
          excerpt);
    }

  excerpt = ff_text_excerpt (row->fields[stray]);
  return ff_source_refuse (
      self->source, self->line, error,
      _ ("Column %u: “%s” is out of place. A move is one heading, in column %u."), stray + 1,
      excerpt, self->column + 1);
}

static gboolean
read_heading (Reader *self, double *heading, GError **error)
{
  const char *text = ff_csv_row_get (self->row, self->column);
  g_autofree char *excerpt = ff_text_excerpt (text);

  if (*text != '\0' && !ff_number_parse (text, heading))
    return ff_source_refuse (self->source, self->line, error, _ ("“%s” is not a number."), excerpt);
  if (!check_heading_row (self, error))
    return FALSE;
  if (ff_number_may_be_grouped (text) && self->decimal_mark != '\0' &&
      find_decimal_mark (text) != self->decimal_mark)
    return ff_source_refuse (
        self->source, self->line, error,
        _ ("Column %u: “%s” may be in thousands, since other numbers have another decimal mark. Write it without grouping, or with their mark."),
        self->column + 1, excerpt);

  /* A spreadsheet that takes the point for a thousands separator turns 229.515 into 229515. */
  if (fabs (*heading) >= SUSPICIOUS_HEADING && !self->has_warned)
    {
      ff_source_warn (
          self->source, self->line,
          _ ("“%s” is read as a heading in degrees. It may have lost its decimal mark."), excerpt);
      self->has_warned = TRUE;
    }
  return TRUE;
}

static FfChaseRecording *
play (Reader *self, FfArena *arena, GError **error)
{
  g_autoptr (FfChaseRecording) recording = NULL;
  FfGpsLocation start = { 0 };

  if (!read_start (self, arena, &start, error))
    return NULL;

  recording = ff_chase_recording_new (arena, start);
  while (!ff_chase_is_over (ff_chase_recording_get_state (recording)))
    {
      double heading = 0;

      if (!next_row (self, error))
        return NULL;
      if (self->row == NULL)
        break;
      if (!read_heading (self, &heading, error))
        return NULL;
      ff_chase_recording_tick (recording, heading);
    }

  return g_steal_pointer (&recording);
}

static gboolean
check_end (Reader *self, const FfChase *chase, GError **error)
{
  if (!ff_chase_is_over (chase))
    return ff_source_refuse (self->source, self->line, error,
                             _ ("The moves run out after tick %d, with %u fruit left."),
                             chase->tick, chase->n_fruit_left);

  return next_row (self, error) &&
         (self->row == NULL ||
          ff_source_refuse (self->source, self->line, error,
                            _ ("The game ends with tick %d, but the moves go on."), chase->tick));
}

/* Titles above the start are skipped, but not moves. Without a start, reading begins at the row
 * that shows best what is wrong. */
static FfCsvStart
find_start (const FfSource *source)
{
  FfCsvStart start, heading;

  if (!ff_csv_find_start (source, NULL, is_start, &start) &&
      !ff_csv_find_start (source, NULL, begins_as_start, &start))
    return ff_csv_get_top (source);

  return ff_csv_find_start (source, NULL, is_heading, &heading) && heading.line < start.line
             ? heading
             : start;
}

FfChaseRecording *
ff_moves_read (FfSource *source, FfArena *arena, GError **error)
{
  g_autoptr (FfCsvReader) csv = NULL;
  g_autoptr (FfChaseRecording) recording = NULL;
  Reader reader = { source, .line = 1 };

  if (source->text->len > (gsize) MAX_MIB * 1024 * 1024)
    {
      ff_source_refuse (source, 1, error, _ ("The file is over the limit of %d MiB."), MAX_MIB);
      return NULL;
    }

  csv = ff_csv_reader_new (source, find_start (source), NULL);
  reader.csv = csv;
  recording = play (&reader, arena, error);
  if (recording == NULL || !check_end (&reader, ff_chase_recording_get_state (recording), error))
    return NULL;

  return g_steal_pointer (&recording);
}
