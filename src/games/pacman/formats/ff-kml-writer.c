#include "games/pacman/formats/ff-kml-writer.h"

#include "base/ff-number.h"
#include "games/pacman/formats/ff-route-output.h"

#include <math.h>

#define NEAREST_VIEW_METRES 150

/* Google Earth's own white icons, which take a style's colour. */
#define ICON_FOLDER "https://maps.google.com/mapfiles/kml/shapes/"

static void
write_color (FfXmlWriter *kml, FfColor color, double opacity)
{
  g_autofree char *text =
      g_strdup_printf ("%02lx%02lx%02lx%02lx", lround (opacity * 255), lround (color.blue * 255),
                       lround (color.green * 255), lround (color.red * 255));

  ff_xml_write_text (kml, "color", text);
}

static void
append_location (GString *text, FfGpsLocation location, char separator)
{
  ff_number_append_fixed (
      text, fabs (location.lon) > 180 ? ff_longitude_wrap (location.lon) : location.lon,
      FF_OUTPUT_DEGREE_DECIMALS);
  g_string_append_c (text, separator);
  ff_number_append_fixed (text, CLAMP (location.lat, -90, 90), FF_OUTPUT_DEGREE_DECIMALS);
  g_string_append_c (text, separator);
  ff_number_append_fixed (text, location.alt, FF_OUTPUT_METRE_DECIMALS);
}

/* Whether its altitude is written as 0. */
static gboolean
is_on_ground (FfGpsLocation location)
{
  return fabs (location.alt) < 0.5 * pow (10, -FF_OUTPUT_METRE_DECIMALS);
}

static gboolean
is_path_on_ground (const FfKmlPoint *points, guint n_points)
{
  for (guint i = 0; i < n_points; i++)
    if (!is_on_ground (points[i].location))
      return FALSE;
  return TRUE;
}

/* Between two points that are relative to the ground, a line is straight and cuts through hills.
 * Only one that is clamped and tessellated follows the terrain. */
static void
begin_geometry (FfXmlWriter *kml, const char *element, gboolean on_ground)
{
  ff_xml_begin (kml, element);
  if (on_ground && (g_str_equal (element, "LineString") || g_str_equal (element, "Polygon")))
    ff_xml_write_text (kml, "tessellate", "1");
  ff_xml_write_text (kml, "altitudeMode", on_ground ? "clampToGround" : "relativeToGround");
}

void
ff_kml_begin_folder (FfXmlWriter *kml, const char *name)
{
  ff_xml_begin (kml, "Folder");
  ff_xml_write_text (kml, "name", name);
}

static void
write_look_at (FfXmlWriter *kml, const FfScene *scene)
{
  FfBounds bounds = ff_scene_get_bounds (scene);

  if (ff_bounds_is_empty (&bounds))
    return;

  ff_xml_begin (kml, "LookAt");
  ff_xml_write_number (kml, "longitude", ff_bounds_get_centre (&bounds).lon,
                       FF_OUTPUT_DEGREE_DECIMALS);
  ff_xml_write_number (kml, "latitude", ff_bounds_get_centre (&bounds).lat,
                       FF_OUTPUT_DEGREE_DECIMALS);
  ff_xml_write_text (kml, "heading", "0");
  ff_xml_write_text (kml, "tilt", "0");
  ff_xml_write_number (kml, "range", MAX (2 * ff_bounds_get_size (&bounds), NEAREST_VIEW_METRES),
                       0);
  ff_xml_end (kml);
}

static void
begin_style (
    FfXmlWriter *kml, const char *id, FfColor color, const char *icon, const char *label_scale)
{
  ff_xml_begin (kml, "Style");
  ff_xml_set_attribute (kml, "id", id);

  ff_xml_begin (kml, "IconStyle");
  write_color (kml, color, 1);
  ff_xml_begin (kml, "Icon");
  ff_xml_write_text (kml, "href", icon);
  ff_xml_end (kml);
  ff_xml_end (kml);

  ff_xml_begin (kml, "LabelStyle");
  ff_xml_write_text (kml, "scale", label_scale);
  ff_xml_end (kml);

  ff_xml_begin (kml, "LineStyle");
  write_color (kml, color, 1);
  ff_xml_write_text (kml, "width", "3");
  ff_xml_end (kml);
}

void
ff_kml_write_style (FfXmlWriter *kml, const char *id, FfColor color, gboolean has_label)
{
  begin_style (kml, id, color, ICON_FOLDER "shaded_dot.png", has_label ? "1" : "0");
  ff_xml_end (kml);
}

void
ff_kml_write_area_style (FfXmlWriter *kml, const char *id, FfColor color, double opacity)
{
  begin_style (kml, id, color, ICON_FOLDER "shaded_dot.png", "0");
  ff_xml_begin (kml, "PolyStyle");
  write_color (kml, color, opacity);
  ff_xml_end (kml);
  ff_xml_end (kml);
}

void
ff_kml_write_data (FfXmlWriter *kml, const char *name, double value)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ff_xml_begin (kml, "Data");
  ff_xml_set_attribute (kml, "name", name);
  ff_number_append_total (text, value);
  ff_xml_write_text (kml, "value", text->str);
  ff_xml_end (kml);
}

void
ff_kml_begin_placemark (
    FfXmlWriter *kml, const char *prefix, const char *users_text, const char *style, double until)
{
  g_autofree char *url = g_strconcat ("#", style, NULL);

  ff_xml_begin (kml, "Placemark");
  ff_xml_write_name (kml, prefix, users_text);
  if (isfinite (until))
    {
      ff_xml_begin (kml, "TimeSpan");
      ff_xml_write_time (kml, "begin", 0);
      ff_xml_write_time (kml, "end", until);
      ff_xml_end (kml);
    }
  ff_xml_write_text (kml, "styleUrl", url);
}

void
ff_kml_write_track (FfXmlWriter *kml, const FfKmlPoint *points, guint n_points)
{
  g_autoptr (GString) text = g_string_new (NULL);

  begin_geometry (kml, "gx:Track", is_path_on_ground (points, n_points));
  for (guint i = 0; i < n_points; i++)
    ff_xml_write_time (kml, "when", points[i].seconds);
  for (guint i = 0; i < n_points; i++)
    {
      append_location (g_string_truncate (text, 0), points[i].location, ' ');
      ff_xml_write_text (kml, "gx:coord", text->str);
    }
  ff_xml_end (kml);
}

static void
write_coordinates (FfXmlWriter *kml, const FfKmlPoint *points, guint n_points)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_points; i++)
    {
      g_string_append (text, i > 0 ? "\n" : "");
      append_location (text, points[i].location, ',');
    }
  ff_xml_write_text (kml, "coordinates", text->str);
}

void
ff_kml_write_line (FfXmlWriter *kml, const FfKmlPoint *points, guint n_points)
{
  begin_geometry (kml, "LineString", is_path_on_ground (points, n_points));
  write_coordinates (kml, points, n_points);
  ff_xml_end (kml);
}

void
ff_kml_write_rectangle (FfXmlWriter *kml, FfRange lat, FfRange lon)
{
  const FfKmlPoint ring[] = {
    { { lat.min, lon.min } }, { { lat.min, lon.max } }, { { lat.max, lon.max } },
    { { lat.max, lon.min } }, { { lat.min, lon.min } },
  };

  begin_geometry (kml, "Polygon", TRUE);
  ff_xml_begin (kml, "outerBoundaryIs");
  ff_xml_begin (kml, "LinearRing");
  write_coordinates (kml, ring, G_N_ELEMENTS (ring));
  ff_xml_end (kml);
  ff_xml_end (kml);
  ff_xml_end (kml);
}

void
ff_kml_write_fruit (FfXmlWriter *kml, const FfItem *fruit, double until)
{
  ff_kml_begin_placemark (kml, "Fruit ", fruit->id, "fruit", until);
  ff_xml_begin (kml, "ExtendedData");
  ff_kml_write_data (kml, "weight", fruit->weight);
  ff_xml_end (kml);

  begin_geometry (kml, "Point", is_on_ground (fruit->location));
  write_coordinates (kml, &(FfKmlPoint){ fruit->location }, 1);
  ff_xml_end (kml);
  ff_xml_end (kml);
}

FfXmlWriter *
ff_kml_begin_document (const FfScene *scene,
                       const FfWriteOptions *options,
                       double seconds,
                       GError **error)
{
  FfXmlWriter *kml;

  if (!ff_route_output_check_end (options->start_time, seconds, error))
    return NULL;

  kml = ff_xml_writer_new ("kml", "http://www.opengis.net/kml/2.2", options->start_time);
  ff_xml_set_attribute (kml, "xmlns:gx", "http://www.google.com/kml/ext/2.2");

  ff_xml_begin (kml, "Document");
  ff_xml_write_name (kml, "", options->title);
  ff_xml_write_text (kml, "open", "1");
  write_look_at (kml, scene);
  begin_style (kml, "fruit", (FfColor) FF_RGB (0xe01b24), ICON_FOLDER "placemark_circle.png", "0");
  ff_xml_end (kml);
  return kml;
}
