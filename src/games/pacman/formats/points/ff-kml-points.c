#include "games/pacman/formats/points/ff-kml-points.h"

#include "base/io/ff-xml-reader.h"
#include "games/pacman/formats/points/ff-point-fields.h"
#include "games/pacman/formats/points/ff-point-list.h"

#define NOT_OPEN G_MAXUINT

static const struct
{
  const char *name;
  FfOmission omission;
} OMITTED[] = {
  { "LineString", FF_OMISSION_LINE },      { "LinearRing", FF_OMISSION_LINE },
  { "Polygon", FF_OMISSION_POLYGON },      { "Track", FF_OMISSION_TRACK },
  { "Model", FF_OMISSION_MODEL },          { "GroundOverlay", FF_OMISSION_OVERLAY },
  { "PhotoOverlay", FF_OMISSION_OVERLAY }, { "ScreenOverlay", FF_OMISSION_OVERLAY },
  { "NetworkLink", FF_OMISSION_LINK },
};

/* The children of a Placemark or a Point come in any order, so each is used when it ends. */
typedef struct
{
  FfPointList *points;
  guint placemark_depth, point_depth, omitted_depth;

  FfItem placemark; /* for its name */
  guint first_point;
  gboolean has_geometry;

  char *coordinates;
  gboolean is_above_ground;
} Reader;

/* Some programs write a fragment without the kml element. */
gboolean
ff_kml_points_recognise (const FfSource *source)
{
  return ff_xml_has_root (source, "kml") || ff_xml_has_root (source, "Document") ||
         ff_xml_has_root (source, "Folder") || ff_xml_has_root (source, "Placemark");
}

static gboolean
is_child (guint depth, guint parent_depth)
{
  return parent_depth != NOT_OPEN && depth == parent_depth + 1;
}

static void
count_if_omitted (Reader *self, const char *name, guint depth)
{
  for (guint i = 0; i < G_N_ELEMENTS (OMITTED); i++)
    if (g_str_equal (name, OMITTED[i].name))
      {
        self->points->omitted[OMITTED[i].omission]++;
        self->omitted_depth = depth;
        self->has_geometry = TRUE;
      }
}

static char *
on_start (FfXmlReader *xml, const char *name, guint depth, gpointer user_data)
{
  Reader *self = user_data;

  if (self->omitted_depth != NOT_OPEN)
    return NULL;

  if (self->point_depth != NOT_OPEN)
    {
      if (g_str_equal (name, "coordinates") || g_str_equal (name, "altitudeMode"))
        ff_xml_reader_keep_text (xml);
    }
  else if (self->placemark_depth == NOT_OPEN && g_str_equal (name, "Placemark"))
    {
      self->placemark_depth = depth;
      self->first_point = self->points->items->len;
      self->has_geometry = FALSE;
    }
  else if (is_child (depth, self->placemark_depth) && g_str_equal (name, "name"))
    ff_xml_reader_keep_text (xml);
  else if (self->placemark_depth != NOT_OPEN && g_str_equal (name, "Point"))
    {
      self->point_depth = depth;
      self->has_geometry = TRUE;
      self->is_above_ground = FALSE;
    }
  else
    count_if_omitted (self, name, depth);

  return NULL;
}

static char *
end_point (Reader *self)
{
  g_autofree char *coordinates = g_steal_pointer (&self->coordinates);
  FfItem item = FF_ITEM_INIT;
  char *message;

  self->point_depth = NOT_OPEN;
  if (coordinates == NULL || coordinates[strspn (coordinates, ", ")] == '\0')
    {
      self->points->omitted[FF_OMISSION_NO_POSITION]++;
      return NULL;
    }

  message = ff_point_parse_tuple (&item, coordinates, self->is_above_ground);
  return message != NULL ? message : ff_point_list_add (self->points, &item);
}

static void
end_placemark (Reader *self)
{
  GArray *items = self->points->items;

  for (guint i = self->first_point; i < items->len; i++)
    g_array_index (items, FfItem, i).id = ff_item_copy (&self->placemark).id;

  self->points->omitted[FF_OMISSION_NO_POSITION] += !self->has_geometry;
  self->placemark_depth = NOT_OPEN;
  ff_item_clear (&self->placemark);
}

static char *
on_end (const char *name, guint depth, char *text, gpointer user_data)
{
  Reader *self = user_data;

  if (depth == self->point_depth)
    return end_point (self);
  if (text != NULL && g_str_equal (name, "name"))
    return ff_point_set_name (&self->placemark, text);

  if (depth == self->omitted_depth)
    self->omitted_depth = NOT_OPEN;
  else if (depth == self->placemark_depth)
    end_placemark (self);
  else if (text != NULL && g_str_equal (name, "altitudeMode"))
    self->is_above_ground = g_str_equal (text, "relativeToGround");
  else if (text != NULL)
    {
      g_free (self->coordinates);
      self->coordinates = g_strdup (text);

      /* Checked here as well, so that an error has the line of the numbers. */
      if (text[strspn (text, ", ")] != '\0')
        return ff_point_parse_tuple (&(FfItem) FF_ITEM_INIT, text, FALSE);
    }

  return NULL;
}

FfGame *
ff_kml_points_read (FfSource *source, FfWork *work, GError **error)
{
  g_auto (FfPointList) points = FF_POINT_LIST_INIT (source);
  Reader reader = { &points, NOT_OPEN, NOT_OPEN, NOT_OPEN };
  const gboolean is_read =
      ff_xml_read (source, &(FfXmlHandlers){ on_start, on_end }, &reader, work, error);

  ff_item_clear (&reader.placemark);
  g_free (reader.coordinates);
  return is_read ? ff_point_list_make_game (&points, error) : NULL;
}
