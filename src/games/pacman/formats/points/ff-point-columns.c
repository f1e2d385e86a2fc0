#include "games/pacman/formats/points/ff-point-columns.h"

#include "base/ff-number.h"

#include <math.h>

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define MAX_HEADING_BYTES 80

/* Names in lower case, without spaces or punctuation. An earlier one wins over a later one. */
static const char *const LATITUDES[] = { "latitude",   "lat",         "lattitude", "latitud",
                                         "latitudine", "breitengrad", "breite",    "breedtegraad",
                                         "קורוחב",     NULL };
static const char *const LONGITUDES[] = { "longitude",  "lon",         "lng",         "long",
                                          "longtitude", "longitud",    "longitudine", "längengrad",
                                          "länge",      "lengtegraad", "קואורך",      NULL };
static const char *const YS[] = {
  "y", "pointy", "ycoord", "ycoordinate", "coordy", "northing", NULL
};
static const char *const XS[] = {
  "x", "pointx", "xcoord", "xcoordinate", "coordx", "easting", NULL
};
static const char *const POSITIONS[] = {
  "latlon",     "latlng",   "latlong",     "latitudelongitude", "wkt",      "coordinates",
  "coordinate", "coords",   "koordinaten", "position",          "gps",      "geopoint",
  "geopoint2d", "geometry", "geom",        "thegeom",           "location", NULL
};

/* The words of @heading in lower case: "decimalLatitude" and "stop_lat" each have two. */
static GStrv
split_words (const char *heading)
{
  g_autoptr (GString) spaced = g_string_new (NULL);
  gunichar previous = ' ';

  for (const char *at = heading; *at != '\0' && at < heading + MAX_HEADING_BYTES;
       at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (g_unichar_islower (previous) && g_unichar_isupper (c))
        g_string_append_c (spaced, ' ');
      g_string_append_unichar (spaced, g_unichar_isalnum (c) ? g_unichar_tolower (c) : ' ');
      previous = c;
    }

  return g_strsplit (spaced->str, " ", -1);
}

/* Each heading as one word, without a remark in brackets. */
static GStrv
simplify_headings (const FfCsvRow *header)
{
  GStrv names = g_new0 (char *, header->n_fields + 1);

  for (guint column = 0; column < header->n_fields; column++)
    {
      const char *heading = header->fields[column];
      g_autofree char *bare =
          g_strndup (heading, *heading != '\0' ? 1 + strcspn (heading + 1, "([") : 0);
      g_auto (GStrv) words = split_words (bare);

      names[column] = g_strjoinv ("", words);
    }

  return names;
}

static guint
find_whole_name (GStrv names, const char *const *wanted)
{
  for (; *wanted != NULL; wanted++)
    for (guint column = 0; names[column] != NULL; column++)
      if (g_str_equal (names[column], *wanted))
        return column;

  return FF_NO_COLUMN;
}

static gboolean
has_any (GStrv words, const char *const *wanted)
{
  return find_whole_name (words, wanted) != FF_NO_COLUMN;
}

/* The first column that has one of @wanted among its words, and none of @unwanted. */
static guint
find_resembling (const FfCsvRow *header, const char *const *wanted, const char *const *unwanted)
{
  for (guint column = 0; column < header->n_fields; column++)
    {
      g_auto (GStrv) words = split_words (header->fields[column]);

      if (has_any (words, wanted) && !has_any (words, unwanted))
        return column;
    }

  return FF_NO_COLUMN;
}

/* As in a game's header, which allows "Latit" and "LonDeg". */
static guint
find_heading (const FfCsvRow *header, FfHeading heading)
{
  for (guint column = 0; column < header->n_fields; column++)
    if (ff_heading_classify (header->fields[column]) == heading)
      return column;

  return FF_NO_COLUMN;
}

static guint
find_angle (const FfCsvRow *header, GStrv names, FfHeading heading)
{
  const guint column = find_whole_name (names, heading == FF_HEADING_LAT ? LATITUDES : LONGITUDES);

  return column != FF_NO_COLUMN ? column : find_heading (header, heading);
}

static gboolean
is_too_large (const FfCsvRow *row, guint column)
{
  double number;

  return row != NULL && ff_number_parse (ff_csv_row_get (row, column), &number) &&
         fabs (number) > 180;
}

static gboolean
take_pair (FfPointColumns *self, guint lat, guint lon)
{
  if (lat == FF_NO_COLUMN || lon == FF_NO_COLUMN)
    return FALSE;

  self->lat = lat;
  self->lon = lon;
  return TRUE;
}

static gboolean
find_pair (FfPointColumns *self, const FfCsvRow *header, GStrv names, const FfCsvRow *row)
{
  const guint lat = find_angle (header, names, FF_HEADING_LAT);
  const guint lon = find_angle (header, names, FF_HEADING_LON);
  gboolean has_x_and_y;

  self->is_certain = take_pair (self, lat, lon);
  if (self->is_certain)
    return TRUE;

  has_x_and_y = take_pair (self, find_whole_name (names, YS), find_whole_name (names, XS));
  if (has_x_and_y && !is_too_large (row, self->lat) && !is_too_large (row, self->lon))
    return TRUE;

  return take_pair (self,
                    lat != FF_NO_COLUMN ? lat : find_resembling (header, LATITUDES, LONGITUDES),
                    lon != FF_NO_COLUMN ? lon : find_resembling (header, LONGITUDES, LATITUDES)) ||
         has_x_and_y;
}

gboolean
ff_point_columns_find (FfPointColumns *self, const FfCsvRow *header, const FfCsvRow *row)
{
  g_auto (GStrv) names = simplify_headings (header);

  *self = (FfPointColumns){
    FF_NO_COLUMN,
    FF_NO_COLUMN,
    FF_NO_COLUMN,
    .lat_letter = find_whole_name (names, WORDS ("ns", "latref", "latituderef", "gpslatituderef")),
    .lon_letter =
        find_whole_name (names, WORDS ("ew", "lonref", "longituderef", "gpslongituderef")),
    .name = find_whole_name (names, WORDS ("name", "title", "id")),
    .weight = find_whole_name (names, WORDS ("weight", "points")),
    .type = find_heading (header, FF_HEADING_TYPE),
  };

  if (find_pair (self, header, names, row))
    return TRUE;

  self->position = find_whole_name (names, POSITIONS);
  return self->position != FF_NO_COLUMN;
}

gboolean
ff_point_columns_uses (const FfPointColumns *self, guint column)
{
  return column == self->lat || column == self->lon || column == self->position ||
         column == self->lat_letter || column == self->lon_letter || column == self->name ||
         column == self->weight;
}

gboolean
ff_point_columns_has_other_unit (const char *heading)
{
  g_auto (GStrv) words = split_words (heading);

  return has_any (words, WORDS ("rad", "radians")) ||
         (has_any (words, WORDS ("s", "south", "w", "west")) &&
          !has_any (words, WORDS ("n", "north", "e", "east", "m")));
}
