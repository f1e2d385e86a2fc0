#include "games/pacman/formats/points/ff-gpx-points.h"

#include "base/io/ff-xml-reader.h"
#include "games/pacman/formats/points/ff-point-fields.h"
#include "games/pacman/formats/points/ff-point-list.h"

typedef struct
{
  FfPointList *points;
  gboolean has_waypoints; /* until then, the list holds the points of routes */
  guint n_routes;
  guint point_depth; /* of the open wpt or rtept, or 0 */
} Reader;

gboolean
ff_gpx_points_recognise (const FfSource *source)
{
  return ff_xml_has_root (source, "gpx");
}

static char *
start_point (Reader *self, const FfXmlReader *xml, guint depth)
{
  g_autofree char *lat = ff_xml_reader_dup_attribute (xml, "lat");
  g_autofree char *lon = ff_xml_reader_dup_attribute (xml, "lon");
  FfItem item = FF_ITEM_INIT;
  char *message;

  if (*lat == '\0' && *lon == '\0')
    {
      self->points->omitted[FF_OMISSION_NO_POSITION]++;
      return NULL;
    }

  self->point_depth = depth;
  message = ff_point_parse_position (&item, lat, lon);
  return message != NULL ? message : ff_point_list_add (self->points, &item);
}

static char *
on_start (FfXmlReader *xml, const char *name, guint depth, gpointer user_data)
{
  Reader *self = user_data;

  if (self->point_depth > 0)
    {
      if (depth == self->point_depth + 1 && g_str_equal (name, "name"))
        ff_xml_reader_keep_text (xml);
    }
  else if (depth == 1 && g_str_equal (name, "wpt"))
    {
      if (!self->has_waypoints)
        g_array_set_size (self->points->items, 0);
      self->has_waypoints = TRUE;
      return start_point (self, xml, depth);
    }
  else if (depth == 2 && g_str_equal (name, "rtept") && !self->has_waypoints)
    return start_point (self, xml, depth);
  else if (depth == 1 && g_str_equal (name, "rte"))
    self->n_routes++;
  else if (depth == 1 && g_str_equal (name, "trk"))
    self->points->omitted[FF_OMISSION_TRACK]++;

  return NULL;
}

static char *
on_end (const char *name, guint depth, char *text, gpointer user_data)
{
  Reader *self = user_data;
  GArray *items = self->points->items;

  if (depth == self->point_depth)
    self->point_depth = 0;
  return text != NULL ? ff_point_set_name (&g_array_index (items, FfItem, items->len - 1), text)
                      : NULL;
}

FfGame *
ff_gpx_points_read (FfSource *source, FfWork *work, GError **error)
{
  g_auto (FfPointList) points = FF_POINT_LIST_INIT (source);
  Reader reader = { &points };

  if (!ff_xml_read (source, &(FfXmlHandlers){ on_start, on_end }, &reader, work, error))
    return NULL;

  if (reader.has_waypoints || points.items->len == 0)
    points.omitted[FF_OMISSION_ROUTE] = reader.n_routes;
  return ff_point_list_make_game (&points, error);
}
