#include "games/pacman/formats/points/ff-geojson-points.h"

#include "base/ff-text.h"
#include "base/io/ff-json-reader.h"
#include "games/pacman/formats/points/ff-point-fields.h"
#include "games/pacman/formats/points/ff-point-list.h"

#include <glib/gi18n.h>

#define SPACE " \t\n\x1e"
#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* The members of an object. */
enum
{
  TYPE,
  CRS,
  FEATURES,
  GEOMETRY,
  PROPERTIES,
  GEOMETRIES,
  COORDINATES,
  N_MEMBERS
};

static const char *const MEMBERS[] = { "type",       "crs",        "features",    "geometry",
                                       "properties", "geometries", "coordinates", NULL };

typedef struct
{
  FfPointList *points;
  FfJsonReader *json;
} Reader;

static void read_object (Reader *self, FfJsonValue object, const FfItem *feature);

/* An object, or an array of them. */
gboolean
ff_geojson_points_recognise (const FfSource *source)
{
  const char *at = source->text->str + strspn (source->text->str, SPACE);

  if (*at == '[')
    at += 1 + strspn (at + 1, SPACE);
  return *at == '{' && strchr ("\"}", at[1 + strspn (at + 1, SPACE)]) != NULL;
}

/* Such as "EPSG:4326" or "urn:ogc:def:crs:OGC:1.3:CRS84". */
static gboolean
is_wgs84 (const char *name)
{
  g_autofree char *upper = g_ascii_strup (name, -1);
  const char *code = upper;

  for (const char *at = upper; *at != '\0'; at++)
    if (strchr (":/#", *at) != NULL)
      code = at + 1;
  return g_strv_contains (NAMES ("4326", "4979", "84", "CRS84", "CRS84H", "WGS84", "WGS 84"), code);
}

static void
check_crs (Reader *self, FfJsonValue crs)
{
  FfJsonValue properties, names[3];
  g_autofree char *name = ff_json_reader_dup_text (self->json, crs);
  g_autofree char *excerpt = NULL;

  ff_json_reader_get_members (self->json, crs, NAMES ("properties"), &properties);
  ff_json_reader_get_members (self->json, properties, NAMES ("name", "code", "href"), names);
  for (guint i = 0; i < G_N_ELEMENTS (names) && name == NULL; i++)
    name = ff_json_reader_dup_text (self->json, names[i]);
  if (name == NULL || is_wgs84 (name))
    return;

  excerpt = ff_text_excerpt (name);
  ff_json_reader_refuse (
      self->json, crs,
      g_strdup_printf (
          _ ("The coordinate system is “%s”. Export the points as degrees of latitude and longitude (WGS 84)."),
          excerpt));
}

static void
read_position (Reader *self, FfJsonValue position, const FfItem *feature)
{
  FfJsonIter iter = { position };
  g_autofree char *lon = NULL;
  g_autofree char *lat = NULL;
  FfItem item = *feature;
  char *message;

  if (ff_json_is_array (position) && ff_json_reader_next (self->json, &iter))
    {
      lon = ff_json_reader_dup_text (self->json, iter.value);
      if (ff_json_is_array (iter.value))
        lon = g_strdup ("[…]");
      if (ff_json_reader_next (self->json, &iter))
        lat = ff_json_reader_dup_text (self->json, iter.value);
    }

  if (lon == NULL && lat == NULL && (position.start == NULL || ff_json_is_array (position)))
    {
      self->points->omitted[FF_OMISSION_NO_POSITION]++;
      return;
    }

  message = lon != NULL && lat != NULL
                ? ff_point_parse_position (&item, lat, lon)
                : g_strdup (_ ("A position is an array of a longitude and a latitude."));
  ff_json_reader_refuse (self->json, position,
                         message != NULL ? message : ff_point_list_add (self->points, &item));
}

static void
read_each (Reader *self,
           FfJsonValue array,
           void (*read) (Reader *self, FfJsonValue value, const FfItem *feature),
           const FfItem *feature)
{
  FfJsonIter iter = { array };

  if (array.start != NULL && !ff_json_is_array (array))
    ff_json_reader_refuse (self->json, array,
                           g_strdup (_ ("This is not GeoJSON: an array is expected here.")));

  while (array.start != NULL && ff_json_reader_next (self->json, &iter))
    read (self, iter.value, feature);
}

static void
read_feature (Reader *self, const FfJsonValue *members)
{
  g_auto (FfItem) feature = FF_ITEM_INIT;
  FfJsonValue names[2];

  ff_json_reader_get_members (self->json, members[PROPERTIES], NAMES ("name", "title"), names);
  for (guint i = 0; i < G_N_ELEMENTS (names) && feature.id == NULL; i++)
    {
      g_autofree char *name = ff_json_reader_dup_text (self->json, names[i]);

      ff_json_reader_refuse (self->json, names[i], ff_point_set_name (&feature, name));
    }

  read_object (self, members[GEOMETRY], &feature);
}

static gboolean
is_type (const char *type, const char *name)
{
  return type != NULL && g_ascii_strcasecmp (type, name) == 0;
}

static char *
describe_unknown_type (const char *type)
{
  g_autofree char *excerpt = type != NULL ? ff_text_excerpt (type) : NULL;

  return type != NULL
             ? g_strdup_printf (_ ("“%s” is not a type of GeoJSON."), excerpt)
             : g_strdup (_ ("This is not GeoJSON: an object with a “type” is expected here."));
}

/* @feature has the name for the points in @object. The depth is within FF_JSON_MAX_DEPTH. */
static void
read_object (Reader *self, FfJsonValue object, const FfItem *feature)
{
  guint *omitted = self->points->omitted;
  FfJsonValue members[N_MEMBERS];
  g_autofree char *type = NULL;

  ff_json_reader_get_members (self->json, object, MEMBERS, members);
  type = ff_json_reader_dup_text (self->json, members[TYPE]);
  check_crs (self, members[CRS]);

  if (object.start == NULL || strncmp (object.start, "null", 4) == 0 ||
      strncmp (object.start, "{}", 2) == 0)
    omitted[FF_OMISSION_NO_POSITION]++;
  else if (is_type (type, "FeatureCollection") || members[FEATURES].start != NULL)
    read_each (self, members[FEATURES], read_object, feature);
  else if (is_type (type, "Feature") || members[GEOMETRY].start != NULL)
    read_feature (self, members);
  else if (is_type (type, "GeometryCollection"))
    read_each (self, members[GEOMETRIES], read_object, feature);
  else if (is_type (type, "Point"))
    read_position (self, members[COORDINATES], feature);
  else if (is_type (type, "MultiPoint"))
    read_each (self, members[COORDINATES], read_position, feature);
  else if (is_type (type, "LineString") || is_type (type, "MultiLineString"))
    omitted[FF_OMISSION_LINE]++;
  else if (is_type (type, "Polygon") || is_type (type, "MultiPolygon"))
    omitted[FF_OMISSION_POLYGON]++;
  else
    ff_json_reader_refuse (self->json, object, describe_unknown_type (type));
}

FfGame *
ff_geojson_points_read (FfSource *source, FfWork *work, GError **error)
{
  g_auto (FfPointList) points = FF_POINT_LIST_INIT (source);
  g_autoptr (FfJsonReader) json = ff_json_reader_new (source, work);
  const FfItem unnamed = FF_ITEM_INIT;
  Reader reader = { &points, json };
  FfJsonIter top = { 0 };

  while (ff_json_reader_next (json, &top))
    if (ff_json_is_array (top.value))
      read_each (&reader, top.value, read_object, &unnamed);
    else
      read_object (&reader, top.value, &unnamed);

  return ff_json_reader_finish (json, error) ? ff_point_list_make_game (&points, error) : NULL;
}
