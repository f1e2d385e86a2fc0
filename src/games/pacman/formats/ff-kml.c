/* Names in the file are never translated: GDAL turns them into layers and fields that scripts use.
 */

#include "games/pacman/formats/ff-kml.h"

#include "base/ff-color.h"
#include "base/ff-number.h"
#include "base/ff-text.h"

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

typedef struct
{
  xmlTextWriter *xml;
  GString *scratch;
  const FfPlan *plan;
  const FfScene *scene;
  gint64 start_ms; /* since 1970 */
  FfWork *work;
  guint n_meals_written; /* each comes twice: in a track, and as a fruit */
} Kml;

/* Output goes to memory and all text is printable, so libxml2's calls cannot fail. */
static void
begin (Kml *kml, const char *element)
{
  xmlTextWriterStartElement (kml->xml, BAD_CAST element);
}

static void
end (Kml *kml)
{
  xmlTextWriterEndElement (kml->xml);
}

static void
attribute (Kml *kml, const char *name, const char *value)
{
  xmlTextWriterWriteAttribute (kml->xml, BAD_CAST name, BAD_CAST value);
}

static void
write_element (Kml *kml, const char *element, const char *text)
{
  xmlTextWriterWriteElement (kml->xml, BAD_CAST element, BAD_CAST text);
}

static void
write_scratch (Kml *kml, const char *element)
{
  write_element (kml, element, kml->scratch->str);
  g_string_truncate (kml->scratch, 0);
}

static void
write_number (Kml *kml, const char *element, double value, guint decimals)
{
  ff_number_append_fixed (kml->scratch, value, decimals);
  write_scratch (kml, element);
}

/* libxml2 would let through characters that no XML parser accepts. */
static void
write_name (Kml *kml, const char *prefix, const char *users_text)
{
  g_autofree char *printable = ff_text_printable (users_text);

  g_string_printf (kml->scratch, "%s%s", prefix, printable);
  write_scratch (kml, "name");
}

static void
write_time (Kml *kml, const char *element, double seconds)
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
write_color (Kml *kml, FfColor color)
{
  g_string_printf (kml->scratch, "ff%02lx%02lx%02lx", lround (color.blue * 255),
                   lround (color.green * 255), lround (color.red * 255));
  write_scratch (kml, "color");
}

static void
append_location (GString *text, FfGpsLocation location, char separator)
{
  ff_number_append_fixed (text, location.lon, DEGREE_DECIMALS);
  g_string_append_c (text, separator);
  ff_number_append_fixed (text, location.lat, DEGREE_DECIMALS);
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
is_route_on_ground (FfRoute route)
{
  for (guint i = 0; i < route.n_stops; i++)
    if (!is_on_ground (route.stops[i].location))
      return FALSE;
  return TRUE;
}

/* Between two points that are relative to the ground, a line is straight and cuts through hills.
 * Only one that is clamped and tessellated follows the terrain. */
static void
begin_geometry (Kml *kml, const char *element, gboolean on_ground)
{
  begin (kml, element);
  if (on_ground && g_str_equal (element, "LineString"))
    write_element (kml, "tessellate", "1");
  write_element (kml, "altitudeMode", on_ground ? "clampToGround" : "relativeToGround");
}

static void
begin_folder (Kml *kml, const char *name)
{
  begin (kml, "Folder");
  write_element (kml, "name", name);
}

static gboolean
count_meals (Kml *kml, guint n_meals, GError **error)
{
  kml->n_meals_written += n_meals;
  return ff_work_step (kml->work, kml->n_meals_written,
                       2 * ff_scene_count (kml->scene, FF_KIND_FRUIT), error);
}

static void
write_look_at (Kml *kml)
{
  FfBounds bounds = ff_scene_get_bounds (kml->scene);

  if (ff_bounds_is_empty (&bounds))
    return;

  begin (kml, "LookAt");
  write_number (kml, "longitude", ff_bounds_get_centre (&bounds).lon, DEGREE_DECIMALS);
  write_number (kml, "latitude", ff_bounds_get_centre (&bounds).lat, DEGREE_DECIMALS);
  write_element (kml, "heading", "0");
  write_element (kml, "tilt", "0");
  write_number (kml, "range", MAX (2 * ff_bounds_get_size (&bounds), NEAREST_VIEW_METRES), 0);
  end (kml);
}

static void
write_style (Kml *kml, const char *id, FfColor color, const char *icon, const char *label_scale)
{
  begin (kml, "Style");
  attribute (kml, "id", id);

  begin (kml, "IconStyle");
  write_color (kml, color);
  begin (kml, "Icon");
  write_element (kml, "href", icon);
  end (kml);
  end (kml);

  begin (kml, "LabelStyle");
  write_element (kml, "scale", label_scale);
  end (kml);

  begin (kml, "LineStyle");
  write_color (kml, color);
  write_element (kml, "width", "3");
  end (kml);

  end (kml);
}

static void
write_styles (Kml *kml)
{
  write_style (kml, "fruit", (FfColor) FF_RGB (0xe01b24), ICON_FOLDER "placemark_circle.png", "0");
  for (guint pacman = 0; pacman < ff_plan_count_routes (kml->plan); pacman++)
    {
      g_autofree char *id = g_strdup_printf ("pacman-%u", pacman);

      write_style (kml, id, ff_color_nth (pacman), ICON_FOLDER "shaded_dot.png", "1");
    }
}

static void
write_data (Kml *kml, const char *name, double value)
{
  begin (kml, "Data");
  attribute (kml, "name", name);
  ff_number_append_total (kml->scratch, value);
  write_scratch (kml, "value");
  end (kml);
}

static void
begin_pacman_placemark (Kml *kml, guint pacman)
{
  const FfItem *item = ff_scene_get (kml->scene, FF_KIND_PACMAN, pacman);
  const FfStop *last = ff_plan_get_last_stop (kml->plan, pacman);

  begin (kml, "Placemark");
  write_name (kml, "Pacman ", item->id);
  g_string_printf (kml->scratch, "#pacman-%u", pacman);
  write_scratch (kml, "styleUrl");

  begin (kml, "ExtendedData");
  write_data (kml, "speed", item->speed);
  write_data (kml, "radius", item->radius);
  write_data (kml, "fruit", ff_plan_get_route (kml->plan, pacman).n_stops - 1);
  write_data (kml, "score", last->score);
  write_data (kml, "metres", round (last->metres * 1000) / 1000);
  write_data (kml, "seconds", round (last->time * 1000) / 1000);
  end (kml);
}

static void
write_track (Kml *kml, guint pacman)
{
  FfRoute route = ff_plan_get_route (kml->plan, pacman);

  begin_pacman_placemark (kml, pacman);
  begin_geometry (kml, "gx:Track", is_route_on_ground (route));
  for (guint i = 0; i < route.n_stops; i++)
    write_time (kml, "when", route.stops[i].time);
  for (guint i = 0; i < route.n_stops; i++)
    {
      append_location (kml->scratch, route.stops[i].location, ' ');
      write_scratch (kml, "gx:coord");
    }
  end (kml);
  end (kml);
}

/* Google Earth Web and GDAL's older driver show no tracks. */
static void
write_line (Kml *kml, guint pacman)
{
  FfRoute route = ff_plan_get_route (kml->plan, pacman);

  begin_pacman_placemark (kml, pacman);
  begin_geometry (kml, "LineString", is_route_on_ground (route));
  for (guint i = 0; i < route.n_stops; i++)
    {
      g_string_append (kml->scratch, i > 0 ? "\n" : "");
      append_location (kml->scratch, route.stops[i].location, ',');
    }
  write_scratch (kml, "coordinates");
  end (kml);
  end (kml);
}

static gboolean
write_pacmen (Kml *kml, GError **error)
{
  begin_folder (kml, "Pacmen");
  for (guint pacman = 0; pacman < ff_plan_count_routes (kml->plan); pacman++)
    {
      write_track (kml, pacman);
      if (!count_meals (kml, ff_plan_get_route (kml->plan, pacman).n_stops - 1, error))
        return FALSE;
    }
  end (kml);

  begin_folder (kml, "Routes");
  for (guint pacman = 0; pacman < ff_plan_count_routes (kml->plan); pacman++)
    if (ff_plan_get_last_stop (kml->plan, pacman)->metres > 0)
      write_line (kml, pacman);
  end (kml);
  return TRUE;
}

static void
write_one_fruit (Kml *kml, guint fruit)
{
  const FfItem *item = ff_scene_get (kml->scene, FF_KIND_FRUIT, fruit);

  begin (kml, "Placemark");
  write_name (kml, "Fruit ", item->id);

  begin (kml, "TimeSpan");
  write_time (kml, "begin", 0);
  write_time (kml, "end", ff_plan_get_meal_time (kml->plan, fruit));
  end (kml);

  write_element (kml, "styleUrl", "#fruit");
  begin (kml, "ExtendedData");
  write_data (kml, "weight", item->weight);
  end (kml);

  begin_geometry (kml, "Point", is_on_ground (item->location));
  append_location (kml->scratch, item->location, ',');
  write_scratch (kml, "coordinates");
  end (kml);

  end (kml);
}

static gboolean
write_fruit (Kml *kml, GError **error)
{
  begin_folder (kml, "Fruit");
  for (guint fruit = 0; fruit < ff_scene_count (kml->scene, FF_KIND_FRUIT); fruit++)
    {
      write_one_fruit (kml, fruit);
      if (!count_meals (kml, 1, error))
        return FALSE;
    }
  end (kml);
  return TRUE;
}

static gboolean
write_document (Kml *kml, const char *title, GError **error)
{
  xmlTextWriterSetIndent (kml->xml, TRUE);
  xmlTextWriterStartDocument (kml->xml, NULL, "UTF-8", NULL);
  begin (kml, "kml");
  attribute (kml, "xmlns", "http://www.opengis.net/kml/2.2");
  attribute (kml, "xmlns:gx", "http://www.google.com/kml/ext/2.2");

  begin (kml, "Document");
  write_name (kml, "", title);
  write_element (kml, "open", "1");
  write_look_at (kml);
  write_styles (kml);
  if (!write_pacmen (kml, error) || !write_fruit (kml, error))
    return FALSE;

  xmlTextWriterEndDocument (kml->xml);
  return TRUE;
}

static int
append_output (void *output, const char *data, int length)
{
  g_string_append_len (output, data, length);
  return length;
}

GBytes *
ff_kml_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  const FfPlan *plan = ff_pacman_game_get_plan (FF_PACMAN_GAME (game));
  GDateTime *start = options->start_time;
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (GString) scratch = g_string_new (NULL);
  gint64 start_ms =
      g_date_time_to_unix (start) * 1000 + (g_date_time_get_microsecond (start) + 500) / 1000;
  Kml kml = { NULL, scratch, plan, ff_plan_get_scene (plan), start_ms, work };
  gboolean written;

  if (start_ms / 1000.0 + ff_plan_get_time (plan) > LAST_SECOND_OF_9999)
    {
      g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_TOO_LONG,
                           _ ("The game would end after the year 9999, which KML cannot show."));
      return NULL;
    }

  xmlInitParser ();
  kml.xml = xmlNewTextWriter (xmlOutputBufferCreateIO (append_output, NULL, output, NULL));
  written = write_document (&kml, options->title, error);
  xmlFreeTextWriter (kml.xml);

  return written ? g_string_free_to_bytes (g_steal_pointer (&output)) : NULL;
}
