#include "games/pacman/formats/points/ff-csv-points.h"

#include "base/ff-number.h"
#include "base/io/ff-csv-sniffer.h"
#include "games/pacman/formats/points/ff-point-columns.h"
#include "games/pacman/formats/points/ff-point-fields.h"
#include "geo/ff-coordinates.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIGITS "0123456789"
#define N_SAMPLE_ROWS 1000
#define MAX_HEADER_COLUMNS 2048

typedef struct
{
  FfCsvStart start; /* of the header */
  FfPointColumns columns;
  guint n_columns;
} Table;

/* What the first rows of a table hold. */
typedef struct
{
  guint n_rows, n_positions, n_items, n_letters;
  gboolean has_pacman;
} Sample;

static gboolean
has_digit (const FfCsvRow *row, guint column)
{
  return strpbrk (ff_csv_row_get (row, column), DIGITS) != NULL;
}

/* Returns the text in the brackets of WKT's "POINT (8.54 47.37)" or "POINT Z (…)", or NULL. */
static char *
extract_wkt_point (const char *text)
{
  const char *open = strchr (text, '(');

  return g_ascii_strncasecmp (text, "POINT", strlen ("POINT")) == 0 && open != NULL
             ? g_strndup (open + 1, strcspn (open + 1, ")"))
             : NULL;
}

static gboolean
is_wkt (const char *text, const char *type)
{
  text += g_ascii_strncasecmp (text, "MULTI", strlen ("MULTI")) == 0 ? strlen ("MULTI") : 0;
  return g_ascii_strncasecmp (text, type, strlen (type)) == 0 && strchr (text, '(') != NULL;
}

static gboolean
has_position (const FfPointColumns *columns, const FfCsvRow *row)
{
  const char *cell = ff_csv_row_get (row, columns->position);

  if (columns->position == FF_NO_COLUMN)
    return has_digit (row, columns->lat) && has_digit (row, columns->lon);
  return is_wkt (cell, "POINT") || is_wkt (cell, "LINESTRING") || is_wkt (cell, "POLYGON") ||
         ff_coordinates_has_form (cell);
}

static gboolean
names_a_pair (const FfCsvRow *row)
{
  FfPointColumns columns;

  return row->n_fields >= 2 && row->n_fields <= MAX_HEADER_COLUMNS &&
         ff_point_columns_find (&columns, row, NULL) && columns.position == FF_NO_COLUMN;
}

static gboolean
names_a_position (const FfCsvRow *row)
{
  FfPointColumns columns;

  return row->n_fields <= MAX_HEADER_COLUMNS && ff_point_columns_find (&columns, row, NULL);
}

static Sample
take_sample (FfCsvReader *csv, const FfPointColumns *columns)
{
  Sample sample = { 0 };
  const FfCsvRow *row;
  FfKind kind;

  while (sample.n_rows < N_SAMPLE_ROWS && ff_csv_reader_next (csv, &row, NULL) && row != NULL)
    {
      const char *type = ff_csv_row_get (row, columns->type);

      sample.n_rows++;
      if (!has_position (columns, row))
        continue;

      sample.n_positions++;
      sample.n_items += ff_kind_from_letter (type, &kind);
      sample.n_letters += strlen (type) <= 1;
      sample.has_pacman |= g_ascii_strcasecmp (type, "pacman") == 0;
    }

  return sample;
}

/* A Type column may as well say "cache" or "control". A game with mistakes in that column must
 * still be refused for them, and not open as points. */
static gboolean
is_game (const FfCsvRow *header, Sample sample)
{
  const gboolean begins_as_game =
      ff_heading_classify (ff_csv_row_get (header, 0)) == FF_HEADING_TYPE &&
      ff_heading_classify (ff_csv_row_get (header, 1)) == FF_HEADING_ID;

  return ff_columns_is_header (header) &&
         (2 * (begins_as_game ? sample.n_letters : sample.n_items) >= sample.n_positions ||
          sample.has_pacman || ff_columns_is_standard_header (header));
}

static gboolean
find_table (const FfSource *source, Table *table)
{
  g_autoptr (FfCsvReader) top = NULL;
  g_autoptr (FfCsvReader) first = NULL;
  g_autoptr (FfCsvReader) rows = NULL;
  const FfCsvRow *header, *row;
  Sample sample;

  /* A game's header comes first, since a title above it may resemble a header of points. */
  if (!ff_csv_find_start (source, NULL, ff_columns_is_header, &table->start) &&
      !ff_csv_find_start (source, NULL, names_a_pair, &table->start) &&
      !ff_csv_find_start (source, NULL, names_a_position, &table->start))
    return FALSE;

  top = ff_csv_reader_new (source, table->start, NULL);
  header = ff_csv_reader_next_lenient (top);
  first = ff_csv_reader_new (source, ff_csv_reader_tell (top), NULL);
  rows = ff_csv_reader_new (source, ff_csv_reader_tell (top), NULL);
  ff_csv_reader_next (first, &row, NULL);
  if (!ff_point_columns_find (&table->columns, header, row))
    return FALSE;

  table->n_columns = header->n_fields;
  sample = take_sample (rows, &table->columns);
  return (table->columns.is_certain || sample.n_positions > 0) && !is_game (header, sample);
}

gboolean
ff_csv_points_recognise (const FfSource *source)
{
  Table table;

  return find_table (source, &table);
}

/* Takes @message, and refuses the file unless that is NULL. */
static gboolean
check_cell (
    const FfPointList *points, const FfCsvRow *row, guint column, char *message, GError **error)
{
  g_autofree char *cause = message;

  return cause == NULL || ff_source_refuse (points->source, row->line, error, _ ("Column %u: %s"),
                                            column + 1, cause);
}

static char *
parse_position (FfItem *item, const char *text)
{
  g_autofree char *tuple = extract_wkt_point (text);

  return tuple != NULL ? ff_point_parse_tuple (item, tuple, FALSE)
                       : g_strdup (ff_coordinates_parse (text, &item->location));
}

/* Next to 47.37, a weight of 1,250 probably means 1250. */
static char *
parse_weight (FfItem *item, const char *text, const char *lat)
{
  const char *mark = strpbrk (lat, ".,");

  if (mark != NULL && ff_number_may_be_grouped (text) && strchr (text, *mark) == NULL)
    return g_strdup_printf (_ ("“%s” may be in thousands. Write it without grouping."), text);
  return *text != '\0' ? ff_item_parse (item, FF_FIELD_WEIGHT, text) : NULL;
}

static gboolean
is_whole_number (const char *text)
{
  return text[strspn (text, "+-" DIGITS)] == '\0';
}

/* Between commas, 47,37 and 8,54 make four whole numbers, of which the first two are a position.
 * Other long rows are read, since Google My Maps leaves the commas of a description unquoted. */
static char *
check_length (const Table *table, const FfCsvRow *row)
{
  const guint first = MIN (MIN (table->columns.lat, table->columns.lon), table->columns.position);

  if (row->n_fields <= table->n_columns || table->start.separator != ',' ||
      !is_whole_number (ff_csv_row_get (row, first)))
    return NULL;
  return g_strdup (_ (
      "The row is longer than the header. If a number or a name has a comma in it, put it in quotes."));
}

static double
apply_letter (double degrees, const char *text, char negative)
{
  return g_ascii_toupper (*text) == negative ? 0 - fabs (degrees) : degrees;
}

static gboolean
read_position (const FfPointList *points,
               const FfPointColumns *columns,
               const FfCsvRow *row,
               FfItem *item,
               GError **error)
{
  const char *lat = ff_csv_row_get (row, columns->lat), *lon = ff_csv_row_get (row, columns->lon);
  FfGpsLocation *location = &item->location;

  if (columns->position != FF_NO_COLUMN)
    return check_cell (points, row, columns->position,
                       parse_position (item, ff_csv_row_get (row, columns->position)), error);

  if (!check_cell (points, row, columns->lat, ff_point_parse_degrees (item, FF_FIELD_LAT, lat),
                   error) ||
      !check_cell (points, row, columns->lon, ff_point_parse_degrees (item, FF_FIELD_LON, lon),
                   error))
    return FALSE;

  location->lat = apply_letter (location->lat, ff_csv_row_get (row, columns->lat_letter), 'S');
  location->lon = apply_letter (location->lon, ff_csv_row_get (row, columns->lon_letter), 'W');
  return TRUE;
}

static gboolean
read_point (FfPointList *points, const Table *table, const FfCsvRow *row, GError **error)
{
  const FfPointColumns *columns = &table->columns;
  const char *weight = ff_csv_row_get (row, columns->weight),
             *name = ff_csv_row_get (row, columns->name);
  g_auto (FfItem) item = FF_ITEM_INIT;
  g_autofree char *message = NULL;

  if (!check_cell (points, row, table->n_columns, check_length (table, row), error) ||
      !read_position (points, columns, row, &item, error) ||
      !check_cell (points, row, columns->weight,
                   parse_weight (&item, weight, ff_csv_row_get (row, columns->lat)), error) ||
      !check_cell (points, row, columns->name, ff_point_set_name (&item, name), error))
    return FALSE;

  message = ff_point_list_add (points, &item);
  return message == NULL || ff_source_refuse (points->source, row->line, error, "%s", message);
}

static gboolean
is_same_column (const FfCsvRow *a, const FfCsvRow *b, guint column)
{
  return g_ascii_strcasecmp (ff_csv_row_get (a, column), ff_csv_row_get (b, column)) == 0;
}

static gboolean
read_row (FfPointList *points,
          const Table *table,
          const FfCsvRow *header,
          const FfCsvRow *row,
          GError **error)
{
  const FfPointColumns *columns = &table->columns;
  const char *position = ff_csv_row_get (row, columns->position);

  /* Concatenating files repeats the header. */
  if (is_same_column (header, row, columns->lat) && is_same_column (header, row, columns->lon) &&
      is_same_column (header, row, columns->position))
    return TRUE;

  if (is_wkt (position, "LINESTRING"))
    points->omitted[FF_OMISSION_LINE]++;
  else if (is_wkt (position, "POLYGON"))
    points->omitted[FF_OMISSION_POLYGON]++;
  else if (has_digit (row, columns->lat) || has_digit (row, columns->lon) ||
           has_digit (row, columns->position))
    return read_point (points, table, row, error);
  else if (names_a_pair (row))
    return ff_source_refuse (
        points->source, row->line, error,
        _ ("This header does not fit the rows above it. Keep one header, at the top."));
  else
    points->omitted[FF_OMISSION_NO_POSITION]++;

  return TRUE;
}

static gboolean
check_header (FfPointList *points, const Table *table, const FfCsvRow *header, GError **error)
{
  const FfPointColumns *columns = &table->columns;

  for (guint column = 0; column < header->n_fields; column++)
    {
      const char *heading = header->fields[column];
      const gboolean is_angle = column == columns->lat || column == columns->lon;

      if (is_angle && ff_point_columns_has_other_unit (heading))
        return check_cell (points, header, column,
                           g_strdup (_ ("Positions must be in degrees north and east.")), error);

      points->omitted[FF_OMISSION_COLUMN] +=
          *heading != '\0' && !ff_point_columns_uses (columns, column);
    }

  return TRUE;
}

static guint
count_title_rows (const FfSource *source, FfCsvStart header)
{
  guint n_rows = 0;

  for (FfCsvStart line = ff_csv_get_top (source); line.offset < header.offset;
       line = ff_csv_get_next_line (source, line))
    {
      const char *text = source->text->str + line.offset;

      n_rows += text[strspn (text, ",;\t \"")] != '\n';
    }

  return n_rows;
}

gboolean
ff_csv_points_collect (FfPointList *points, gboolean guesses_names, FfWork *work, GError **error)
{
  const FfSource *source = points->source;
  g_autoptr (FfCsvReader) top = NULL;
  g_autoptr (FfCsvReader) csv = NULL;
  const FfCsvRow *header, *row;
  Table table;

  if (!find_table (source, &table))
    return ff_source_refuse (source, 1, error, _ ("The file has no points."));

  for (guint column = 0;
       guesses_names && table.columns.name == FF_NO_COLUMN && column < table.n_columns; column++)
    if (!ff_point_columns_uses (&table.columns, column))
      table.columns.name = column;

  top = ff_csv_reader_new (source, table.start, work);
  if (!ff_csv_reader_next (top, &header, error) || !check_header (points, &table, header, error))
    return FALSE;

  csv = ff_csv_reader_new (source, ff_csv_reader_tell (top), work);
  do
    if (!ff_csv_reader_next (csv, &row, error) ||
        (row != NULL && !read_row (points, &table, header, row, error)))
      return FALSE;
  while (row != NULL);

  points->omitted[FF_OMISSION_TITLE] = count_title_rows (source, table.start);
  return TRUE;
}

FfGame *
ff_csv_points_read (FfSource *source, FfWork *work, GError **error)
{
  g_auto (FfPointList) points = FF_POINT_LIST_INIT (source);

  return ff_csv_points_collect (&points, FALSE, work, error)
             ? ff_point_list_make_game (&points, error)
             : NULL;
}
