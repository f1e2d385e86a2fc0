#include "games/pacman/formats/ff-scene-columns.h"

#include "base/ff-number.h"
#include "base/ff-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CUSTOM_COLUMN_WARNINGS 10
#define MAX_COUNTS 3 /* pacmen, fruit and boxes */

#define TYPE (1u << FF_HEADING_TYPE)
#define POSITION (1u << FF_HEADING_LAT | 1u << FF_HEADING_LON)

static FfHeading
classify_axis (const char *text)
{
  if (g_ascii_strcasecmp (text, "x") == 0)
    return FF_HEADING_LON;
  return g_ascii_strcasecmp (text, "y") == 0 ? FF_HEADING_LAT : FF_HEADING_NONE;
}

static FfHeadingInfo
parse_heading (const FfColumns *self, const char *text)
{
  return self->has_x_and_y && classify_axis (text) != FF_HEADING_NONE
             ? (FfHeadingInfo){ classify_axis (text), FF_UNIT_STANDARD }
             : ff_heading_parse (text);
}

/* Returns a bit mask of the known FfHeadings that @row names. */
static guint
find_known_headings (const FfCsvRow *row, FfHeading (*classify) (const char *text))
{
  guint found = 0;

  for (guint column = 0; column < row->n_fields; column++)
    found |= 1u << classify (row->fields[column]);

  return found & ((1u << FF_HEADING_CUSTOM) - 1);
}

/* Beside Lat or Lon, X and Y are custom columns. */
static gboolean
has_x_and_y (const FfCsvRow *row)
{
  return find_known_headings (row, classify_axis) == POSITION &&
         (find_known_headings (row, ff_heading_classify) & (TYPE | POSITION)) == TYPE;
}

gboolean
ff_columns_is_header (const FfCsvRow *row)
{
  return (find_known_headings (row, ff_heading_classify) & (TYPE | POSITION)) ==
             (TYPE | POSITION) ||
         has_x_and_y (row);
}

gboolean
ff_columns_resembles_header (const FfCsvRow *row)
{
  guint found = find_known_headings (row, ff_heading_classify);

  return (found & (found - 1)) != 0;
}

FfHeading
ff_columns_get_heading (const FfColumns *self, guint column)
{
  return column < self->headings->len ? g_array_index (self->headings, FfHeading, column)
                                      : FF_HEADING_NONE;
}

/* The unit depends on the field and not on the column, because weights and box corners share
 * their columns with speeds and radii. */
FfUnit
ff_columns_get_unit (const FfColumns *self, FfField field)
{
  if (field == FF_FIELD_ALT || field == FF_FIELD_CORNER_ALT)
    return self->units[FF_HEADING_ALT];
  if (field == FF_FIELD_SPEED)
    return self->units[FF_HEADING_SPEED];
  return field == FF_FIELD_RADIUS ? self->units[FF_HEADING_RADIUS] : FF_UNIT_STANDARD;
}

gboolean
ff_columns_are_in_usual_order (const FfColumns *self)
{
  return !ff_columns_lon_is_first (self) &&
         self->heading_columns[FF_HEADING_SPEED] <= self->heading_columns[FF_HEADING_RADIUS];
}

gboolean
ff_columns_lon_is_first (const FfColumns *self)
{
  return self->heading_columns[FF_HEADING_LON] < self->heading_columns[FF_HEADING_LAT];
}

/* A box has more fields than the header has names. The extra fields take the speed, weight and
 * radius columns, and then the unnamed columns after those. If the table is mirrored (Type last,
 * and Lon before Lat), they run from right to left. */
static void
locate_box_fields (FfColumns *self)
{
  static const FfField fields[] = { FF_FIELD_CORNER_LAT, FF_FIELD_CORNER_LON, FF_FIELD_CORNER_ALT,
                                    FF_FIELD_WEIGHT };
  guint *field_columns = self->field_columns[FF_KIND_BOX];
  gboolean backwards =
      self->heading_columns[FF_HEADING_TYPE] == self->last_known && ff_columns_lon_is_first (self);
  guint column = 0, n = 0;

  for (guint i = 0; i <= self->last_known; i++)
    {
      guint candidate = backwards ? self->last_known - i : i;
      FfHeading heading = ff_columns_get_heading (self, candidate);

      if (heading >= FF_HEADING_SPEED && heading <= FF_HEADING_RADIUS)
        field_columns[fields[n++]] = column = candidate;
    }

  if (n == 0)
    column = backwards ? 0 : self->last_known;

  while (n < G_N_ELEMENTS (fields))
    {
      if (backwards && column == 0)
        {
          backwards = FALSE;
          column = self->last_known;
        }

      column = backwards ? column - 1 : column + 1;
      if (ff_columns_get_heading (self, column) == FF_HEADING_NONE)
        field_columns[fields[n++]] = column;
    }
}

static void
locate_fields (FfColumns *self)
{
  const guint *heading_columns = self->heading_columns;
  const guint speed = heading_columns[FF_HEADING_SPEED],
              weight = heading_columns[FF_HEADING_WEIGHT];
  const guint usual[FF_N_FIELDS] = {
    [FF_FIELD_LAT] = heading_columns[FF_HEADING_LAT],
    [FF_FIELD_LON] = heading_columns[FF_HEADING_LON],
    [FF_FIELD_ALT] = heading_columns[FF_HEADING_ALT],
    [FF_FIELD_CORNER_LAT] = FF_NO_COLUMN,
    [FF_FIELD_CORNER_LON] = FF_NO_COLUMN,
    [FF_FIELD_CORNER_ALT] = FF_NO_COLUMN,
    [FF_FIELD_SPEED] = speed != FF_NO_COLUMN ? speed : weight,
    [FF_FIELD_RADIUS] = heading_columns[FF_HEADING_RADIUS],
    [FF_FIELD_WEIGHT] = weight != FF_NO_COLUMN ? weight : speed,
  };

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (FfField field = 0; field < FF_N_FIELDS; field++)
      self->field_columns[kind][field] =
          ff_kind_has_field (kind, field) ? usual[field] : FF_NO_COLUMN;

  locate_box_fields (self);
}

static void
init_empty (FfColumns *self)
{
  *self = (FfColumns){ .headings = g_array_new (FALSE, FALSE, sizeof (FfHeading)) };

  for (FfHeading heading = 0; heading < FF_HEADING_CUSTOM; heading++)
    {
      self->heading_columns[heading] = FF_NO_COLUMN;
      self->units[heading] = FF_UNIT_STANDARD;
    }
}

static void
add_column (FfColumns *self, FfHeading heading)
{
  if (heading < FF_HEADING_CUSTOM)
    self->heading_columns[heading] = self->last_known = self->headings->len;
  g_array_append_val (self->headings, heading);
}

void
ff_columns_init_standard (FfColumns *self)
{
  init_empty (self);
  for (FfHeading heading = 0; heading < FF_HEADING_CUSTOM; heading++)
    if (heading != FF_HEADING_WEIGHT)
      add_column (self, heading);
  locate_fields (self);
}

/* Whether the header holds anything that saving would lose: a custom column, a note, a unit
 * other than the standard one, or a number that is not an item count. */
static gboolean
has_more_than_names_and_counts (const FfColumns *self, const FfCsvRow *header)
{
  guint n_counts = 0;

  for (guint column = 0; column < header->n_fields; column++)
    {
      const FfHeadingInfo info = parse_heading (self, header->fields[column]);
      double number;

      if (info.heading == FF_HEADING_CUSTOM || info.has_note ||
          !ff_unit_equal (info.unit, FF_UNIT_STANDARD))
        return TRUE;
      if (ff_number_parse (header->fields[column], &number) &&
          (number < 0 || number != trunc (number) || ++n_counts > MAX_COUNTS))
        return TRUE;
    }

  return FALSE;
}

static gboolean
refuse_unit (const FfCsvRow *header, guint column, const FfSource *source, GError **error)
{
  g_autofree char *name = ff_text_excerpt (header->fields[column]);

  return ff_source_refuse (
      source, header->line, error,
      _ ("Column %u: The unit of “%s” is not known. Use degrees north and east; m or ft; and m/s, km/h, knots or mph. If it is only a remark, remove it."),
      column + 1, name);
}

static gboolean
read_heading (
    FfColumns *self, const FfCsvRow *header, guint column, FfSource *source, GError **error)
{
  const char *text = header->fields[column];
  g_autofree char *name = ff_text_excerpt (text);
  const FfHeadingInfo info = parse_heading (self, text);
  const FfHeading heading = info.heading;

  if (info.has_unknown_unit)
    return refuse_unit (header, column, source, error);
  if (heading < FF_HEADING_CUSTOM && self->heading_columns[heading] != FF_NO_COLUMN)
    return ff_source_refuse (
        source, header->line, error,
        _ ("Column %u: “%s” means the same as column %u. Rename or remove one of them."),
        column + 1, name, self->heading_columns[heading] + 1);

  if (heading == FF_HEADING_CUSTOM && source->warnings->len < MAX_CUSTOM_COLUMN_WARNINGS)
    ff_source_warn (source, header->line,
                    _ ("Column %u: “%s” is not part of a game, and is left out."), column + 1,
                    name);

  if (heading < FF_HEADING_CUSTOM)
    self->units[heading] = info.unit;
  add_column (self, heading);
  return TRUE;
}

gboolean
ff_columns_init_from_header (FfColumns *self,
                             const FfCsvRow *header,
                             FfSource *source,
                             GError **error)
{
  static const struct
  {
    FfHeading heading;
    const char *name;
  } required[] = { { FF_HEADING_LAT, "Lat" },
                   { FF_HEADING_LON, "Lon" },
                   { FF_HEADING_TYPE, "Type" } };

  init_empty (self);
  self->has_x_and_y = has_x_and_y (header);
  for (guint column = 0; column < header->n_fields; column++)
    if (!read_heading (self, header, column, source, error))
      return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (required); i++)
    if (self->heading_columns[required[i].heading] == FF_NO_COLUMN)
      return ff_source_refuse (source, header->line, error,
                               _ ("The header has no “%s” column. It should begin “%s”."),
                               required[i].name, "Type,id,Lat,Lon");

  if (ff_columns_lon_is_first (self) && !self->has_x_and_y)
    ff_source_warn (
        source, header->line,
        _ ("The header puts Lon before Lat, and the file is read that way. Some programs write this header over rows that have Lat first; then swap latitude and longitude."));

  source->partly_read |= has_more_than_names_and_counts (self, header);
  locate_fields (self);
  return TRUE;
}

void
ff_columns_clear (FfColumns *self)
{
  g_clear_pointer (&self->headings, g_array_unref);
}

static gboolean
has_same_names (const FfColumns *self, const FfCsvRow *header)
{
  for (guint column = 0; column < MAX (header->n_fields, self->last_known + 1); column++)
    {
      FfHeading heading = parse_heading (self, ff_csv_row_get (header, column)).heading;

      if (MIN (heading, FF_HEADING_CUSTOM) !=
          MIN (ff_columns_get_heading (self, column), FF_HEADING_CUSTOM))
        return FALSE;
    }

  return TRUE;
}

gboolean
ff_columns_is_standard_header (const FfCsvRow *header)
{
  g_auto (FfColumns) standard = { NULL };

  ff_columns_init_standard (&standard);
  return has_same_names (&standard, header);
}

gboolean
ff_columns_check_repeated_header (const FfColumns *self,
                                  const FfCsvRow *header,
                                  FfSource *source,
                                  GError **error)
{
  gboolean fits = has_same_names (self, header);

  for (guint column = 0; column < header->n_fields && fits; column++)
    {
      const FfHeadingInfo info = parse_heading (self, header->fields[column]);

      if (info.has_unknown_unit)
        return refuse_unit (header, column, source, error);
      fits =
          info.heading >= FF_HEADING_CUSTOM || ff_unit_equal (info.unit, self->units[info.heading]);
    }

  source->partly_read |= has_more_than_names_and_counts (self, header);
  return fits ||
         ff_source_refuse (
             source, header->line, error,
             _ ("This header does not fit the rows above it. Keep one header, at the top."));
}

gboolean
ff_columns_check_title (const FfColumns *self,
                        const FfCsvRow *row,
                        const FfSource *source,
                        GError **error)
{
  for (FfHeading heading = 0; heading < FF_HEADING_CUSTOM; heading++)
    {
      const guint column = self->heading_columns[heading];
      const char *text = ff_csv_row_get (row, column);
      g_autofree char *excerpt = NULL;
      FfUnit unit;

      if (!ff_heading_parse_unit (heading, text, &unit) ||
          ff_unit_equal (unit, self->units[heading]))
        continue;

      excerpt = ff_text_excerpt (text);
      return ff_source_refuse (
          source, row->line, error,
          _ ("Column %u: “%s” looks like a unit. Put it in brackets after the column’s name in the header."),
          column + 1, excerpt);
    }

  return TRUE;
}
