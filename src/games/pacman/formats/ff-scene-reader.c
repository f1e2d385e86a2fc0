#include "games/pacman/formats/ff-scene-reader.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-sniffer.h"
#include "games/pacman/formats/ff-rule-rows.h"
#include "games/pacman/formats/ff-scene-columns.h"
#include "games/pacman/formats/points/ff-point-fields.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIGITS "0123456789"
#define MIN_FIELDS 3
#define MAX_TITLE_MIB 4
#define MAX_ROW_WARNINGS 10

/* How the file uses the point, or the comma, within numbers. */
typedef struct
{
  gboolean marks_decimals;
  char *ambiguous; /* the first number in which it could be a thousands separator */
  guint line, column;
} DecimalMarkUse;

typedef struct
{
  FfSource *source;
  FfScene *scene;
  FfColumns columns;
  gboolean has_header;
  const FfCsvRow *row;
  gboolean has_warned_of_field, has_warned_of_id; /* each is given only once per file */
  guint n_skipped_rows; /* above the header, of those that look like data */
  DecimalMarkUse point, comma;
} Reader;

static void
reader_clear (Reader *self)
{
  g_clear_pointer (&self->scene, ff_scene_unref);
  ff_columns_clear (&self->columns);
  g_free (self->point.ambiguous);
  g_free (self->comma.ambiguous);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

/* A row without any digit is not an item. It could be a tab-separated row of a map.txt. */
static gboolean
is_item_row (const FfCsvRow *row)
{
  FfKind kind;

  if (row->n_fields < MIN_FIELDS || !ff_kind_from_letter (row->fields[0], &kind))
    return FALSE;

  for (guint column = 1; column < row->n_fields; column++)
    if (strpbrk (row->fields[column], DIGITS) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
has_position (const FfCsvRow *row)
{
  double number;

  return is_item_row (row) && ff_number_parse (row->fields[2], &number) &&
         (ff_number_parse (row->fields[1], &number) ||
          ff_number_parse (ff_csv_row_get (row, 3), &number));
}

static gboolean
may_be_header (const char *line, gsize length)
{
  for (const char *p = line; p < line + length; p++)
    if ((*p == 'l' || *p == 'L') &&
        (g_ascii_strncasecmp (p, "lat", 3) == 0 || g_ascii_strncasecmp (p, "lon", 3) == 0 ||
         g_ascii_strncasecmp (p, "lng", 3) == 0))
      return TRUE;

  return FALSE;
}

/* Whether its first word is a single letter, and a digit follows somewhere. */
static gboolean
may_be_item (const char *line, gsize length)
{
  const char *p = line, *end = line + length;

  while (p < end && !g_ascii_isalnum (*p))
    p++;
  if (p == end || !g_ascii_isalpha (p[0]) || g_ascii_isalnum (p[1]))
    return FALSE;

  while (p < end && !g_ascii_isdigit (*p))
    p++;
  return p < end;
}

static gboolean
is_standard_header (const FfSource *source, FfCsvStart start)
{
  g_autoptr (FfCsvReader) csv = ff_csv_reader_new (source, start, NULL);

  return ff_columns_is_standard_header (ff_csv_reader_next_lenient (csv));
}

/* Finds where the table starts. The first header applies to the whole file, even to rows above
 * it, unless there are item rows above it and it differs from the standard header in order or
 * separator. Without a header, the table starts at the top, because a line that is not
 * understood could be an item and must be reported. */
static gboolean
find_table (const FfSource *source, FfCsvStart *start, gboolean *has_header)
{
  FfCsvStart item;
  gboolean has_item = ff_csv_find_start (source, may_be_item, has_position, &item);

  *has_header = (ff_csv_find_start (source, may_be_header, ff_columns_is_header, start) ||
                 ff_csv_find_start (source, may_be_header, ff_columns_resembles_header, start)) &&
                (!has_item || start->line < item.line ||
                 (start->separator == item.separator && is_standard_header (source, *start)));
  if (*has_header)
    return TRUE;

  has_item = has_item || ff_csv_find_start (source, may_be_item, is_item_row, &item);
  *start = ff_csv_get_top (source);
  start->separator = item.separator;
  return has_item;
}

gboolean
ff_scene_recognise (const FfSource *source)
{
  FfCsvStart start;
  gboolean has_header;

  return find_table (source, &start, &has_header);
}

static void
note_decimal_mark (Reader *self, FfField field, guint column)
{
  const char *text = ff_csv_row_get (self->row, column);
  const char *mark = strpbrk (text, ".,");
  gboolean is_degrees = ff_field_is_degrees (field);
  DecimalMarkUse *use;

  if (mark == NULL)
    return;

  use = *mark == '.' ? &self->point : &self->comma;
  if (is_degrees || !ff_number_may_be_grouped (text))
    use->marks_decimals = TRUE;
  else if (use->ambiguous == NULL)
    *use = (DecimalMarkUse){ use->marks_decimals, g_strdup (text), self->row->line, column };
}

/* If a file uses both decimal marks, then next to 32,1045 an altitude of 1.250 probably means
 * 1250. The file is refused rather than guessed at. */
static gboolean
check_decimal_mark (const Reader *self,
                    const DecimalMarkUse *use,
                    const DecimalMarkUse *other,
                    GError **error)
{
  if (use->ambiguous == NULL || !other->marks_decimals)
    return TRUE;

  return ff_source_refuse (
      self->source, use->line, error,
      _ ("Column %u: “%s” may be in thousands, since other numbers have another decimal mark. Write it without grouping, or with their mark."),
      use->column + 1, use->ambiguous);
}

static gboolean
read_field (Reader *self, FfItem *item, FfField field, guint column, GError **error)
{
  const char *text = ff_csv_row_get (self->row, column);
  g_autofree char *message = NULL;

  /* Every field but a latitude or a longitude has a default. */
  if (*text == '\0' && !ff_field_is_degrees (field))
    return TRUE;

  message =
      ff_field_is_degrees (field)
          ? ff_point_parse_degrees (item, field, text)
          : ff_item_parse_in_unit (item, field, text, ff_columns_get_unit (&self->columns, field));
  if (message != NULL)
    return ff_source_refuse (self->source, self->row->line, error, _ ("Column %u (%s): %s"),
                             column + 1, ff_field_get_name (field), message);

  note_decimal_mark (self, field, column);
  return TRUE;
}

static gboolean
resembles_a_latitude (const char *id)
{
  double number;

  return ff_number_parse (id, &number) && number != trunc (number) && fabs (number) <= 90;
}

/* Whether the id contains what looks like another row, as happens between two stray quotes. */
static gboolean
holds_a_row (const char *id)
{
  return strchr (id, '\n') != NULL &&
         g_regex_match_simple ("\n[PFGMB][,;\t]", id, G_REGEX_CASELESS, 0);
}

static char *
read_id (Reader *self, FfKind kind)
{
  guint column = self->columns.heading_columns[FF_HEADING_ID];
  const char *id = ff_csv_row_get (self->row, column);
  char number[16];

  if (*id == '\0')
    {
      g_snprintf (number, sizeof number, "%u", ff_scene_count (self->scene, kind));
      id = number;
    }
  else if (!self->has_warned_of_id && (resembles_a_latitude (id) || holds_a_row (id)))
    {
      g_autofree char *excerpt = ff_text_excerpt (id);

      ff_source_warn (
          self->source, self->row->line,
          _ ("Column %u: “%s” is read as an id. If it is not one, check the header and the quotes."),
          column + 1, excerpt);
      self->has_warned_of_id = TRUE;
    }
  return g_ref_string_new (id);
}

static gboolean
is_in_use (const Reader *self, FfKind kind, guint column)
{
  FfHeading heading = ff_columns_get_heading (&self->columns, column);

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    if (self->columns.field_columns[kind][field] == column)
      return TRUE;

  return heading == FF_HEADING_TYPE || heading == FF_HEADING_ID || heading == FF_HEADING_CUSTOM;
}

/* Handles a non-empty field that the item does not use: ignores padding, refuses an extra number
 * after the last column, and warns about anything else. */
static gboolean
check_unused_field (Reader *self, guint column, GError **error)
{
  const char *text = self->row->fields[column];
  g_autofree char *excerpt = NULL;
  gboolean is_named = ff_columns_get_heading (&self->columns, column) != FF_HEADING_NONE;
  double number;
  gboolean is_number = ff_number_parse (text, &number);

  /* Programs that write every row alike pad them with 0, or give fruit a radius of 1. */
  if (is_number && (number == 0 || (number == 1 && is_named)) &&
      (is_named || column > self->columns.last_known))
    return TRUE;

  excerpt = ff_text_excerpt (text);
  if (is_number && column > self->columns.last_known)
    return ff_source_refuse (
        self->source, self->row->line, error,
        _ ("Column %u: “%s” is one number too many. If commas mark the decimals, put those numbers in quotes."),
        column + 1, excerpt);

  self->source->partly_read = TRUE;
  if (!self->has_warned_of_field)
    ff_source_warn (self->source, self->row->line,
                    _ ("Column %u: “%s” is not part of a game, and is left out."), column + 1,
                    excerpt);
  self->has_warned_of_field = TRUE;
  return TRUE;
}

/* The header does not name the columns of a box's second corner. If the columns were reordered,
 * its latitude and longitude may be in either order, so choose the order that puts the two
 * corners closer together. */
static void
resolve_corner_order (FfItem *box)
{
  FfGpsLocation swapped = { box->corner.lon, box->corner.lat, box->corner.alt };

  if (fabs (swapped.lat) <= 90 && ff_gps_location_distance (box->location, swapped) <
                                      ff_gps_location_distance (box->location, box->corner))
    box->corner = swapped;
}

/* A box's last fields are read from beyond any custom column. If the weight is missing there, a
 * number in a custom column is probably one of the box's own fields, so the row is refused. */
static gboolean
check_box_is_complete (const Reader *self, GError **error)
{
  const guint *field_columns = self->columns.field_columns[FF_KIND_BOX];
  double number;

  if (*ff_csv_row_get (self->row, field_columns[FF_FIELD_WEIGHT]) != '\0')
    return TRUE;

  for (guint column = field_columns[FF_FIELD_CORNER_LON]; column < field_columns[FF_FIELD_WEIGHT];
       column++)
    if (ff_columns_get_heading (&self->columns, column) == FF_HEADING_CUSTOM &&
        ff_number_parse (ff_csv_row_get (self->row, column), &number))
      return ff_source_refuse (
          self->source, self->row->line, error,
          _ ("Column %u: This box runs on into a column of your own. Move that column further right."),
          column + 1);

  return TRUE;
}

static gboolean
read_item (Reader *self, FfKind kind, GError **error)
{
  g_auto (FfItem) item = FF_ITEM_INIT;

  if (ff_scene_count (self->scene, kind) == ff_kind_get_limit (kind))
    return ff_source_refuse (self->source, self->row->line, error, "%s",
                             ff_kind_describe_limit (kind));

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    if (ff_kind_has_field (kind, field) &&
        !read_field (self, &item, field, self->columns.field_columns[kind][field], error))
      return FALSE;

  for (guint column = 0; column < self->row->n_fields; column++)
    if (*self->row->fields[column] != '\0' && !is_in_use (self, kind, column) &&
        !check_unused_field (self, column, error))
      return FALSE;

  if (kind == FF_KIND_BOX && !check_box_is_complete (self, error))
    return FALSE;
  if (kind == FF_KIND_BOX && !ff_columns_are_in_usual_order (&self->columns))
    resolve_corner_order (&item);

  item.id = read_id (self, kind);
  ff_scene_append (self->scene, kind, &item);
  return TRUE;
}

static gboolean
read_row (Reader *self, GError **error)
{
  guint column = self->columns.heading_columns[FF_HEADING_TYPE];
  const char *type = ff_csv_row_get (self->row, column);
  g_autofree char *excerpt = NULL;
  FfKind kind;

  if (ff_kind_from_letter (type, &kind))
    return read_item (self, kind, error);
  if (ff_rule_rows_recognise (&self->columns, self->row))
    return ff_rule_rows_read (&self->columns, self->row, self->source, self->scene, error);

  /* Concatenating files repeats the header. */
  if (ff_columns_is_header (self->row))
    return ff_columns_check_repeated_header (&self->columns, self->row, self->source, error);

  if (*type == '\0')
    return ff_source_refuse (self->source, self->row->line, error,
                             _ ("Column %u: The type is missing. The types are P, F, G, M and B."),
                             column + 1);

  excerpt = ff_text_excerpt (type);
  return ff_source_refuse (self->source, self->row->line, error,
                           _ ("Column %u: “%s” is not a type. The types are P, F, G, M and B."),
                           column + 1, excerpt);
}

static gboolean
has_digit (const Reader *self, const FfCsvRow *row, FfHeading heading)
{
  return strpbrk (ff_csv_row_get (row, self->columns.heading_columns[heading]), DIGITS) != NULL;
}

static gboolean
has_type_and_position (const Reader *self, const FfCsvRow *row)
{
  FfKind kind;

  return ff_kind_from_letter (ff_csv_row_get (row, self->columns.heading_columns[FF_HEADING_TYPE]),
                              &kind) &&
         has_digit (self, row, FF_HEADING_LAT) && has_digit (self, row, FF_HEADING_LON);
}

/* Whether @field looks like a coordinate or a small number: 7, 35.3 and 32.1N do, but 2018, "12
 * May" and 12.5.2018 do not. */
static gboolean
resembles_a_value (const char *field)
{
  g_autofree char *start = g_strndup (field, strspn (field, DIGITS "+-.,"));
  double number;

  return ff_number_parse (start, &number) &&
         (number != trunc (number) || (fabs (number) <= 180 && g_str_equal (start, field)));
}

/* A line looks like data if it has two values, or a type and one value. Its separator may differ
 * from the header's. */
static gboolean
looks_like_data (const char *line, char separator)
{
  const char usual[] = { separator, ',', '\0' };
  g_auto (GStrv) fields = g_strsplit_set (line, strpbrk (line, ";\t") != NULL ? ";\t" : usual, -1);
  gboolean has_type = FALSE;
  guint n_values = 0;
  FfKind kind;

  for (char **field = fields; *field != NULL; field++)
    {
      const char *text = ff_text_trim (g_strdelimit (*field, "\"", ' '));

      has_type |= ff_kind_from_letter (text, &kind);
      n_values += resembles_a_value (text);
    }

  return n_values + has_type >= 2;
}

/* Skips a line above the header that is not an item, and warns if it looks like data. */
static void
skip_title_line (Reader *self, FfCsvStart start)
{
  const char *text = self->source->text->str + start.offset;
  const char padding[] = { start.separator, ',', ';', '\t', ' ', '"', '\0' };
  const gsize length = strcspn (text, "\n");
  g_autofree char *line = NULL;
  g_autofree char *excerpt = NULL;

  if (strspn (text, padding) == length)
    return;

  self->source->partly_read = TRUE;
  line = g_strndup (text, length);
  if (!looks_like_data (line, start.separator) || ++self->n_skipped_rows > MAX_ROW_WARNINGS)
    return;

  excerpt = ff_text_excerpt (line);
  ff_source_warn (
      self->source, start.line,
      _ ("“%s” stands above the header, and is left out. A row needs a type (P, F, G, M or B), a latitude and a longitude."),
      excerpt);
}

/* Reads the item rows above the header, where sorting a spreadsheet can put them. This is done
 * after the header is read, because its columns are needed to tell items from title lines. */
static gboolean
read_rows_above (Reader *self, FfCsvStart header, FfWork *work, GError **error)
{
  FfCsvStart line = ff_csv_get_top (self->source);
  gsize n_title_bytes = 0;

  line.separator = header.separator;
  while (line.offset < header.offset)
    {
      g_autoptr (FfCsvReader) trial = ff_csv_reader_new (self->source, line, NULL);
      const FfCsvRow *row = ff_csv_reader_next_lenient (trial);

      if (has_type_and_position (self, row) || ff_rule_rows_recognise (&self->columns, row))
        {
          g_autoptr (FfCsvReader) csv = ff_csv_reader_new (self->source, line, work);

          if (!ff_csv_reader_next (csv, &self->row, error) || !read_row (self, error))
            return FALSE;
          line = ff_csv_reader_tell (csv);
          continue;
        }

      n_title_bytes += ff_csv_reader_tell (trial).offset - line.offset;
      if (n_title_bytes > (gsize) MAX_TITLE_MIB * 1024 * 1024)
        return ff_source_refuse (self->source, header.line, error,
                                 _ ("The text above this header is over the limit of %d MiB."),
                                 MAX_TITLE_MIB);
      if (!ff_columns_check_title (&self->columns, row, self->source, error))
        return FALSE;

      skip_title_line (self, line);
      line = ff_csv_get_next_line (self->source, line);
    }

  if (self->n_skipped_rows > MAX_ROW_WARNINGS)
    ff_source_warn (self->source, header.line,
                    ngettext ("In all, %u row above this header looks like data and is left out.",
                              "In all, %u rows above this header look like data and are left out.",
                              self->n_skipped_rows),
                    self->n_skipped_rows);
  return TRUE;
}

static gboolean
read_table (Reader *self, FfCsvStart start, FfWork *work, GError **error)
{
  g_autoptr (FfCsvReader) csv = ff_csv_reader_new (self->source, start, work);

  if (!self->has_header)
    ff_columns_init_standard (&self->columns);
  else if (!ff_csv_reader_next (csv, &self->row, error) ||
           !ff_columns_init_from_header (&self->columns, self->row, self->source, error) ||
           !read_rows_above (self, start, work, error))
    return FALSE;

  do
    if (!ff_csv_reader_next (csv, &self->row, error) ||
        (self->row != NULL && !read_row (self, error)))
      return FALSE;
  while (self->row != NULL);

  return check_decimal_mark (self, &self->point, &self->comma, error) &&
         check_decimal_mark (self, &self->comma, &self->point, error);
}

FfScene *
ff_scene_read (FfSource *source, FfWork *work, gboolean *axes_may_be_swapped, GError **error)
{
  g_auto (Reader) reader = { .source = source, .scene = ff_scene_new () };
  FfCsvStart start;

  if (!find_table (source, &start, &reader.has_header))
    {
      ff_source_refuse (source, 1, error,
                        _ ("This is not a Pacman game. It has neither a header nor a row of one."));
      return NULL;
    }

  if (!read_table (&reader, start, work, error))
    return NULL;

  *axes_may_be_swapped = ff_columns_lon_is_first (&reader.columns) && !reader.columns.has_x_and_y;
  return g_steal_pointer (&reader.scene);
}
