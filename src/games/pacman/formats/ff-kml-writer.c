#include "games/pacman/formats/ff-kml-writer.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "games/pacman/ff-plan.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <math.h>

#define DEGREE_DECIMALS 9
#define METRE_DECIMALS 4
#define LAST_SECOND_OF_9999 253402300799.0
#define NEAREST_VIEW_METRES 150

/* Google Earth's own white icons, which take a style's colour. */
#define ICON_FOLDER "https://maps.google.com/mapfiles/kml/shapes/"

struct _FfKmlWriter
{
  xmlTextWriter *xml;
  GString *output, *scratch;
  gint64 start_ms; /* since 1970 */
};

/* Output goes to memory and all text is printable, so libxml2's calls cannot fail. */
void
ff_kml_begin (FfKmlWriter *kml, const char *element)
{
  xmlTextWriterStartElement (kml->xml, BAD_CAST element);
}

void
ff_kml_end (FfKmlWriter *kml)
{
  xmlTextWriterEndElement (kml->xml);
}

static void
attribute (FfKmlWriter *kml, const char *name, const char *value)
{
  xmlTextWriterWriteAttribute (kml->xml, BAD_CAST name, BAD_CAST value);
}

static void
write_element (FfKmlWriter *kml, const char *element, const char *text)
{
  xmlTextWriterWriteElement (kml->xml, BAD_CAST element, BAD_CAST text);
}

static void
write_scratch (FfKmlWriter *kml, const char *element)
{
  write_element (kml, element, kml->scratch->str);
  g_string_truncate (kml->scratch, 0);
}

static void
write_number (FfKmlWriter *kml, const char *element, double value, guint decimals)
{
  ff_number_append_fixed (kml->scratch, value, decimals);
  write_scratch (kml, element);
}

/* libxml2 would let through characters that no XML parser accepts. */
static void
write_name (FfKmlWriter *kml, const char *prefix, const char *users_text)
{
  g_autofree char *printable = ff_text_printable (users_text);

  g_string_printf (kml->scratch, "%s%s", prefix, printable);
  write_scratch (kml, "name");
}

static void
write_time (FfKmlWriter *kml, const char *element, double seconds)
{
  gint64 ms = kml->start_ms + llround (seconds * 1000);
  gint64 fraction = (ms % 1000 + 1000) % 1000;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((ms - fraction) / 1000);
  int year, month, day;

  g_date_time_get_ymd (time, &year, &month, &day);
  g_string_printf (kml->scratch, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ", year, month, day,
                   g_date_time_get_hour (time), g_date_time_get_minute (time),
                   g_date_time_get_second (time), (int) fraction);
  write_scratch (kml, element);
}

static void
write_color (FfKmlWriter *kml, FfColor color, double opacity)
{
  g_string_printf (kml->scratch, "%02lx%02lx%02lx%02lx", lround (opacity * 255),
                   lround (color.blue * 255), lround (color.green * 255), lround (color.red * 255));
  write_scratch (kml, "color");
}

static void
append_location (GString *text, FfGpsLocation location, char separator)
{
  ff_number_append_fixed (
      text, fabs (location.lon) > 180 ? ff_longitude_wrap (location.lon) : location.lon,
      DEGREE_DECIMALS);
  g_string_append_c (text, separator);
  ff_number_append_fixed (text, CLAMP (location.lat, -90, 90), DEGREE_DECIMALS);
  g_string_append_c (text, separator);
  ff_number_append_fixed (text, location.alt, METRE_DECIMALS);
}

/* Whether its altitude is written as 0. */
static gboolean
is_on_ground (FfGpsLocation location)
{
  return fabs (location.alt) < 0.5 * pow (10, -METRE_DECIMALS);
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
begin_geometry (FfKmlWriter *kml, const char *element, gboolean on_ground)
{
  ff_kml_begin (kml, element);
  if (on_ground && (g_str_equal (element, "LineString") || g_str_equal (element, "Polygon")))
    write_element (kml, "tessellate", "1");
  write_element (kml, "altitudeMode", on_ground ? "clampToGround" : "relativeToGround");
}

void
ff_kml_begin_folder (FfKmlWriter *kml, const char *name)
{
  ff_kml_begin (kml, "Folder");
  write_element (kml, "name", name);
}

static void
write_look_at (FfKmlWriter *kml, const FfScene *scene)
{
  FfBounds bounds = ff_scene_get_bounds (scene);

  if (ff_bounds_is_empty (&bounds))
    return;

  ff_kml_begin (kml, "LookAt");
  write_number (kml, "longitude", ff_bounds_get_centre (&bounds).lon, DEGREE_DECIMALS);
  write_number (kml, "latitude", ff_bounds_get_centre (&bounds).lat, DEGREE_DECIMALS);
  write_element (kml, "heading", "0");
  write_element (kml, "tilt", "0");
  write_number (kml, "range", MAX (2 * ff_bounds_get_size (&bounds), NEAREST_VIEW_METRES), 0);
  ff_kml_end (kml);
}

static void
begin_style (
    FfKmlWriter *kml, const char *id, FfColor color, const char *icon, const char *label_scale)
{
  ff_kml_begin (kml, "Style");
  attribute (kml, "id", id);

  ff_kml_begin (kml, "IconStyle");
  write_color (kml, color, 1);
  ff_kml_begin (kml, "Icon");
  write_element (kml, "href", icon);
  ff_kml_end (kml);
  ff_kml_end (kml);

  ff_kml_begin (kml, "LabelStyle");
  write_element (kml, "scale", label_scale);
  ff_kml_end (kml);

  ff_kml_begin (kml, "LineStyle");
  write_color (kml, color, 1);
  write_element (kml, "width", "3");
  ff_kml_end (kml);
}

void
ff_kml_write_style (FfKmlWriter *kml, const char *id, FfColor color, gboolean has_label)
{
  begin_style (kml, id, color, ICON_FOLDER "shaded_dot.png", has_label ? "1" : "0");
  ff_kml_end (kml);
}

void
ff_kml_write_area_style (FfKmlWriter *kml, const char *id, FfColor color, double opacity)
{
  begin_style (kml, id, color, ICON_FOLDER "shaded_dot.png", "0");
  ff_kml_begin (kml, "PolyStyle");
  write_color (kml, color, opacity);
  ff_kml_end (kml);
  ff_kml_end (kml);
}

void
ff_kml_write_data (FfKmlWriter *kml, const char *name, double value)
{
  ff_kml_begin (kml, "Data");
  attribute (kml, "name", name);
  ff_number_append_total (kml->scratch, value);
  write_scratch (kml, "value");
  ff_kml_end (kml);
}

void
ff_kml_begin_placemark (
    FfKmlWriter *kml, const char *prefix, const char *users_text, const char *style, double until)
{
  ff_kml_begin (kml, "Placemark");
  write_name (kml, prefix, users_text);
  if (isfinite (until))
    {
      ff_kml_begin (kml, "TimeSpan");
      write_time (kml, "begin", 0);
      write_time (kml, "end", until);
      ff_kml_end (kml);
    }
  g_string_printf (kml->scratch, "#%s", style);
  write_scratch (kml, "styleUrl");
}

void
ff_kml_write_track (FfKmlWriter *kml, const FfKmlPoint *points, guint n_points)
{
  begin_geometry (kml, "gx:Track", is_path_on_ground (points, n_points));
  for (guint i = 0; i < n_points; i++)
    write_time (kml, "when", points[i].seconds);
  for (guint i = 0; i < n_points; i++)
    {
      append_location (kml->scratch, points[i].location, ' ');
      write_scratch (kml, "gx:coord");
    }
  ff_kml_end (kml);
}

static void
write_coordinates (FfKmlWriter *kml, const FfKmlPoint *points, guint n_points)
{
  for (guint i = 0; i < n_points; i++)
    {
      g_string_append (kml->scratch, i > 0 ? "\n" : "");
      append_location (kml->scratch, points[i].location, ',');
    }
  write_scratch (kml, "coordinates");
}

void
ff_kml_write_line (FfKmlWriter *kml, const FfKmlPoint *points, guint n_points)
{
  begin_geometry (kml, "LineString", is_path_on_ground (points, n_points));
  write_coordinates (kml, points, n_points);
  ff_kml_end (kml);
}

void
ff_kml_write_rectangle (FfKmlWriter *kml, FfRange lat, FfRange lon)
{
  const FfKmlPoint ring[] = {
    { { lat.min, lon.min } }, { { lat.min, lon.max } }, { { lat.max, lon.max } },
    { { lat.max, lon.min } }, { { lat.min, lon.min } },
  };

  begin_geometry (kml, "Polygon", TRUE);
  ff_kml_begin (kml, "outerBoundaryIs");
  ff_kml_begin (kml, "LinearRing");
  write_coordinates (kml, ring, G_N_ELEMENTS (ring));
  ff_kml_end (kml);
  ff_kml_end (kml);
  ff_kml_end (kml);
}

void
ff_kml_write_fruit (FfKmlWriter *kml, const FfItem *fruit, double until)
{
  ff_kml_begin_placemark (kml, "Fruit ", fruit->id, "fruit", until);
  ff_kml_begin (kml, "ExtendedData");
  ff_kml_write_data (kml, "weight", fruit->weight);
  ff_kml_end (kml);

  begin_geometry (kml, "Point", is_on_ground (fruit->location));
  write_coordinates (kml, &(FfKmlPoint){ fruit->location }, 1);
  ff_kml_end (kml);
  ff_kml_end (kml);
}

static int
append_output (void *output, const char *data, int length)
{
  g_string_append_len (output, data, length);
  return length;
}

static void
begin_document (FfKmlWriter *kml, const FfScene *scene, const char *title)
{
  xmlTextWriterSetIndent (kml->xml, TRUE);
  xmlTextWriterStartDocument (kml->xml, NULL, "UTF-8", NULL);
  ff_kml_begin (kml, "kml");
  attribute (kml, "xmlns", "http://www.opengis.net/kml/2.2");
  attribute (kml, "xmlns:gx", "http://www.google.com/kml/ext/2.2");

  ff_kml_begin (kml, "Document");
  write_name (kml, "", title);
  write_element (kml, "open", "1");
  write_look_at (kml, scene);
  begin_style (kml, "fruit", (FfColor) FF_RGB (0xe01b24), ICON_FOLDER "placemark_circle.png", "0");
  ff_kml_end (kml);
}

FfKmlWriter *
ff_kml_writer_new (const FfScene *scene,
                   const FfWriteOptions *options,
                   double seconds,
                   GError **error)
{
  GDateTime *start = options->start_time;
  gint64 start_ms =
      g_date_time_to_unix (start) * 1000 + (g_date_time_get_microsecond (start) + 500) / 1000;
  FfKmlWriter *kml;

  if (start_ms / 1000.0 + seconds > LAST_SECOND_OF_9999)
    {
      g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_TOO_LONG,
                           _ ("The game would end after the year 9999, which KML cannot show."));
      return NULL;
    }

  kml = g_new (FfKmlWriter, 1);
  *kml = (FfKmlWriter){ NULL, g_string_new (NULL), g_string_new (NULL), start_ms };
  xmlInitParser ();
  kml->xml = xmlNewTextWriter (xmlOutputBufferCreateIO (append_output, NULL, kml->output, NULL));
  begin_document (kml, scene, options->title);
  return kml;
}

GBytes *
ff_kml_writer_finish (FfKmlWriter *kml)
{
  xmlTextWriterEndDocument (kml->xml);
  g_clear_pointer (&kml->xml, xmlFreeTextWriter);
  return g_string_free_to_bytes (g_steal_pointer (&kml->output));
}

void
ff_kml_writer_free (FfKmlWriter *kml)
{
  g_clear_pointer (&kml->xml, xmlFreeTextWriter);
  if (kml->output != NULL)
    g_string_free (kml->output, TRUE);
  g_string_free (kml->scratch, TRUE);
  g_free (kml);
}
