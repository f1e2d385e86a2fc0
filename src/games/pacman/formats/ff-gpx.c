#include "games/pacman/formats/ff-gpx.h"

#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-route-output.h"
#include "games/pacman/formats/ff-xml-writer.h"

#include <math.h>

typedef void (*WritePacman) (FfXmlWriter *xml, const FfPlan *plan, guint pacman);

/* GPX has no longitude 180, only -180. */
static double
get_longitude (FfGpsLocation location)
{
  const double lon = fabs (location.lon) > 180 ? ff_longitude_wrap (location.lon) : location.lon;

  return lon < 180 - pow (10, -FF_OUTPUT_DEGREE_DECIMALS) ? lon : -180;
}

/* It has no "ele": that is a height above the sea, and the game knows only those above the ground.
 * @name may be NULL. */
static void
write_point (
    FfXmlWriter *xml, const char *element, FfGpsLocation location, double time, const char *name)
{
  ff_xml_begin (xml, element);
  ff_xml_set_number (xml, "lat", CLAMP (location.lat, -90, 90), FF_OUTPUT_DEGREE_DECIMALS);
  ff_xml_set_number (xml, "lon", get_longitude (location), FF_OUTPUT_DEGREE_DECIMALS);
  ff_xml_write_time (xml, "time", time);
  if (name != NULL)
    ff_xml_write_name (xml, "", name);
  ff_xml_end (xml);
}

static void
begin_pacman (FfXmlWriter *xml, const char *element, const FfPlan *plan, guint pacman)
{
  const FfItem *item = ff_scene_get (ff_plan_get_scene (plan), FF_KIND_PACMAN, pacman);

  ff_xml_begin (xml, element);
  ff_xml_write_name (xml, ff_item_has_name (item) ? "" : "Pacman ", item->id);
  ff_xml_write_number (xml, "number", pacman, 0);
}

static void
write_route (FfXmlWriter *xml, const FfPlan *plan, guint pacman)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  const FfRoute route = ff_plan_get_route (plan, pacman);

  begin_pacman (xml, "rte", plan, pacman);
  write_point (xml, "rtept", route.stops[0].location, 0, "Start");
  for (const FfStop *stop = route.stops; stop < route.stops + route.n_stops; stop++)
    if (stop->fruit != FF_NO_FRUIT)
      {
        const FfItem *fruit = ff_scene_get (scene, FF_KIND_FRUIT, stop->fruit);

        write_point (xml, "rtept", fruit->location, stop->time, fruit->id);
      }
  if (ff_scene_get_rules (scene)->returns)
    write_point (xml, "rtept", route.stops[0].location, ff_plan_get_last_stop (plan, pacman)->time,
                 "Start");
  ff_xml_end (xml);
}

static void
write_track (FfXmlWriter *xml, const FfPlan *plan, guint pacman)
{
  const FfRoute route = ff_plan_get_route (plan, pacman);

  begin_pacman (xml, "trk", plan, pacman);
  ff_xml_begin (xml, "trkseg");
  for (const FfStop *stop = route.stops; stop < route.stops + route.n_stops; stop++)
    write_point (xml, "trkpt", stop->location, stop->time, NULL);
  ff_xml_end (xml);
  ff_xml_end (xml);
}

GBytes *
ff_gpx_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  /* The schema puts all routes before the first track. */
  static const WritePacman passes[] = { write_route, write_track };
  const FfPlan *plan = ff_pacman_game_get_plan (FF_PACMAN_GAME (game));
  const guint n_pacmen = ff_plan_count_routes (plan);
  g_autoptr (FfXmlWriter) xml = NULL;

  if (!ff_route_output_check_end (options->start_time, ff_plan_get_time (plan), error))
    return NULL;

  xml = ff_xml_writer_new ("gpx", "http://www.topografix.com/GPX/1/1", options->start_time);
  ff_xml_set_attribute (xml, "version", "1.1");
  ff_xml_set_attribute (xml, "creator", "Fivefold");
  ff_xml_begin (xml, "metadata");
  ff_xml_write_name (xml, "", options->title);
  ff_xml_end (xml);

  for (guint pass = 0; pass < G_N_ELEMENTS (passes); pass++)
    for (guint pacman = 0; pacman < n_pacmen; pacman++)
      {
        if (ff_route_output_includes (options, pacman) &&
            ff_plan_get_last_stop (plan, pacman)->metres > 0)
          passes[pass](xml, plan, pacman);
        if (!ff_work_step (work, pass * n_pacmen + pacman + 1, G_N_ELEMENTS (passes) * n_pacmen,
                           error))
          return NULL;
      }

  return ff_xml_writer_finish (xml);
}
