#include "games/pacman/ff-scene-columns.h"

#include "base/ff-number.h"
#include "base/ff-text.h"

#include <glib/gi18n.h>

#define SHORTEST_ABBREVIATION 3
#define MAX_OWN_COLUMN_WARNINGS 10

/* A name matches from its third letter on, since narrow spreadsheet columns get copied as they
 * look: "Speed/We". */
static const struct
{
  const char *name;
  FfHeading heading;
} NAMES[] = {
  { "type", FF_HEADING_TYPE },
  { "id", FF_HEADING_ID },
  { "latitude", FF_HEADING_LAT },
  { "lattitude", FF_HEADING_LAT },
  { "longitude", FF_HEADING_LON },
  { "longtitude", FF_HEADING_LON },
  { "lng", FF_HEADING_LON },
  { "altitude", FF_HEADING_ALT },
  { "elevation", FF_HEADING_ALT },
  { "speedweight", FF_HEADING_SPEED },
  { "speedorweight", FF_HEADING_SPEED },
  { "weight", FF_HEADING_WEIGHT },
  { "weightspeed", FF_HEADING_SPEED },
  { "radius", FF_HEADING_RADIUS },
};

/* What may follow a name without brackets. */
static const char *const UNITS[] = { "",       "deg", "degrees", "dd",     "m", "meters",
                                     "metres", "ms",  "mps",     "points", NULL };

/* To read these as our own units, or to leave the column out, would give another game. */
static const char *const FOREIGN_UNITS[] = { "ft",    "feet", "yd",      "mi",  "miles",  "km",
                                             "cm",    "mm",   "kmh",     "kph", "mph",    "kn",
                                             "knots", "rad",  "radians", "px",  "pixels", NULL };

/* "Speed (m/s)/We" becomes "speedwe". Letters of other scripts stay, and so match nothing. */
static char *
simplify (const char *text)
{
  GString *simple = g_string_new (NULL);
  int depth = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      depth += (*p == '(' || *p == '[') - (*p == ')' || *p == ']');
      if (depth <= 0 && g_unichar_isalnum (g_utf8_get_char (p)))
        g_string_append_unichar (simple, g_unichar_tolower (g_utf8_get_char (p)));
    }

  return g_string_free (simple, FALSE);
}

static gboolean
matches (const char *simple, const char *name)
{
  gsize shortest = MIN (SHORTEST_ABBREVIATION, strlen (name));

  for (gsize n = shortest; n <= strlen (name) && strncmp (simple, name, n) == 0; n++)
    if (g_strv_contains (UNITS, simple + n))
      return TRUE;

  return FALSE;
}

static FfHeading
classify (const char *text)
{
  g_autofree char *simple = NULL;
  double count;

  if (*text == '\0' || ff_number_parse (text, &count))
    return FF_HEADING_NONE;

  simple = simplify (text);
  for (guint i = 0; i < G_N_ELEMENTS (NAMES); i++)
    if (matches (simple, NAMES[i].name))
      return NAMES[i].heading;

  return FF_HEADING_OWN;
}

static gboolean
has_foreign_unit (const char *text)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  FfHeading heading = words[0] != NULL ? classify (words[0]) : FF_HEADING_NONE;

  if (heading < FF_HEADING_LAT || heading >= FF_HEADING_OWN)
    return FALSE;

  for (char **word = words + 1; *word != NULL; word++)
    if (g_strv_contains (FOREIGN_UNITS, *word) ||
        (heading == FF_HEADING_LAT && g_str_equal (*word, "s")) ||
        (heading == FF_HEADING_LON && g_str_equal (*word, "w")))
      return TRUE;

  return FALSE;
}

/* As a set of bits. */
static guint
find_known_headings (const FfCsvRow *row)
{
  guint found = 0;

  for (guint column = 0; column < row->n_fields; column++)
    found |= 1u << classify (row->fields[column]);

  return found & ((1u << FF_HEADING_OWN) - 1);
}

gboolean
ff_columns_is_header (const FfCsvRow *row)
{
  const guint needed = 1u << FF_HEADING_TYPE | 1u << FF_HEADING_LAT | 1u << FF_HEADING_LON;

  return (find_known_headings (row) & needed) == needed;
}

gboolean
ff_columns_resembles_header (const FfCsvRow *row)
{
  guint found = find_known_headings (row);

  return (found & (found - 1)) != 0;
}

FfHeading
ff_columns_get_heading (const FfColumns *self, guint column)
{
  return column < self->headings->len ? g_array_index (self->headings, FfHeading, column)
                                      : FF_HEADING_NONE;
}

gboolean
ff_columns_are_in_usual_order (const FfColumns *self)
{
  return !ff_columns_lon_is_first (self) &&
         self->of_heading[FF_HEADING_SPEED] <= self->of_heading[FF_HEADING_RADIUS];
}

gboolean
ff_columns_lon_is_first (const FfColumns *self)
{
  return self->of_heading[FF_HEADING_LON] < self->of_heading[FF_HEADING_LAT];
}

/* A box has more fields than a header has names. They fill the columns that it has no other use
 * for, and run on into the nameless ones beyond those, in whichever direction the table reads. */
static void
place_box_fields (FfColumns *self)
{
  static const FfField fields[] = { FF_FIELD_CORNER_LAT, FF_FIELD_CORNER_LON, FF_FIELD_CORNER_ALT,
                                    FF_FIELD_WEIGHT };
  guint *of_field = self->of_field[FF_KIND_BOX];
  gboolean backwards =
      self->of_heading[FF_HEADING_TYPE] == self->last_known && ff_columns_lon_is_first (self);
  guint column = 0, n = 0;

  for (guint i = 0; i <= self->last_known; i++)
    {
      guint candidate = backwards ? self->last_known - i : i;
      FfHeading heading = ff_columns_get_heading (self, candidate);

      if (heading >= FF_HEADING_SPEED && heading <= FF_HEADING_RADIUS)
        of_field[fields[n++]] = column = candidate;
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
        of_field[fields[n++]] = column;
    }
}

static guint
either (guint column, guint fallback)
{
  return column != FF_NO_COLUMN ? column : fallback;
}

static void
place_fields (FfColumns *self)
{
  const guint *of_heading = self->of_heading;
  const guint usual[FF_N_FIELDS] = {
    [FF_FIELD_LAT] = of_heading[FF_HEADING_LAT],
    [FF_FIELD_LON] = of_heading[FF_HEADING_LON],
    [FF_FIELD_ALT] = of_heading[FF_HEADING_ALT],
    [FF_FIELD_CORNER_LAT] = FF_NO_COLUMN,
    [FF_FIELD_CORNER_LON] = FF_NO_COLUMN,
    [FF_FIELD_CORNER_ALT] = FF_NO_COLUMN,
    [FF_FIELD_SPEED] = either (of_heading[FF_HEADING_SPEED], of_heading[FF_HEADING_WEIGHT]),
    [FF_FIELD_RADIUS] = of_heading[FF_HEADING_RADIUS],
    [FF_FIELD_WEIGHT] = either (of_heading[FF_HEADING_WEIGHT], of_heading[FF_HEADING_SPEED]),
  };

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (FfField field = 0; field < FF_N_FIELDS; field++)
      self->of_field[kind][field] = ff_kind_has_field (kind, field) ? usual[field] : FF_NO_COLUMN;

  place_box_fields (self);
}

static void
init_empty (FfColumns *self)
{
  *self = (FfColumns){ .headings = g_array_new (FALSE, FALSE, sizeof (FfHeading)) };

  for (FfHeading heading = 0; heading < FF_HEADING_OWN; heading++)
    self->of_heading[heading] = FF_NO_COLUMN;
}

static void
add_column (FfColumns *self, FfHeading heading)
{
  if (heading < FF_HEADING_OWN)
    self->of_heading[heading] = self->last_known = self->headings->len;
  g_array_append_val (self->headings, heading);
}

void
ff_columns_init_standard (FfColumns *self)
{
  init_empty (self);
  for (FfHeading heading = 0; heading < FF_HEADING_OWN; heading++)
    if (heading != FF_HEADING_WEIGHT)
      add_column (self, heading);
  place_fields (self);
}

static gboolean
read_heading (
    FfColumns *self, const FfCsvRow *header, guint column, FfSource *source, GError **error)
{
  const char *text = header->fields[column];
  g_autofree char *name = ff_text_excerpt (text);
  FfHeading heading = classify (text);

  if (has_foreign_unit (text))
    return ff_source_refuse (
        source, header->line, error,
        _ ("Column %u: “%s” is in another unit. Use degrees north and east, metres, and metres a second."),
        column + 1, name);
  if (heading < FF_HEADING_OWN && self->of_heading[heading] != FF_NO_COLUMN)
    return ff_source_refuse (
        source, header->line, error,
        _ ("Column %u: “%s” means the same as column %u. Rename or remove one of them."),
        column + 1, name, self->of_heading[heading] + 1);

  if (heading == FF_HEADING_OWN && source->warnings->len < MAX_OWN_COLUMN_WARNINGS)
    ff_source_warn (source, header->line,
                    _ ("Column %u: “%s” is not part of a game, and is left out."), column + 1,
                    name);
  source->partly_read |= heading == FF_HEADING_OWN;

  add_column (self, heading);
  return TRUE;
}

static gboolean
require (const FfColumns *self,
         FfHeading heading,
         const char *name,
         const FfCsvRow *header,
         FfSource *source,
         GError **error)
{
  return self->of_heading[heading] != FF_NO_COLUMN ||
         ff_source_refuse (source, header->line, error,
                           _ ("The header has no “%s” column. It should begin “%s”."), name,
                           "Type,id,Lat,Lon");
}

gboolean
ff_columns_init_from_header (FfColumns *self,
                             const FfCsvRow *header,
                             FfSource *source,
                             GError **error)
{
  init_empty (self);
  for (guint column = 0; column < header->n_fields; column++)
    if (!read_heading (self, header, column, source, error))
      return FALSE;

  if (!require (self, FF_HEADING_LAT, "Lat", header, source, error) ||
      !require (self, FF_HEADING_LON, "Lon", header, source, error) ||
      !require (self, FF_HEADING_TYPE, "Type", header, source, error))
    return FALSE;

  if (ff_columns_lon_is_first (self))
    ff_source_warn (
        source, header->line,
        _ ("The header puts Lon before Lat, and the file is read that way. Some programs write this header over rows that have Lat first; then swap latitude and longitude."));

  place_fields (self);
  return TRUE;
}

void
ff_columns_clear (FfColumns *self)
{
  g_clear_pointer (&self->headings, g_array_unref);
}

gboolean
ff_columns_agree_with (const FfColumns *self, const FfCsvRow *header)
{
  for (guint column = 0; column < MAX (header->n_fields, self->last_known + 1); column++)
    {
      FfHeading heading = classify (ff_csv_row_get (header, column));

      if (MIN (heading, FF_HEADING_OWN) !=
          MIN (ff_columns_get_heading (self, column), FF_HEADING_OWN))
        return FALSE;
    }

  return TRUE;
}
