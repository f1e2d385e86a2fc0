#include "games/pacman/formats/ff-timetable.h"

#include "base/io/ff-csv-writer.h"
#include "games/pacman/formats/ff-route-output.h"

#include <math.h>

#define SECOND_DECIMALS 6

/* Enough that rounding a time moves the pacman by no more than a millimetre. */
static guint
count_time_decimals (double speed)
{
  return speed > 1000 ? (guint) ceil (log10 (speed)) + 3 : SECOND_DECIMALS;
}

static void
write_route (GString *csv, const FfPlan *plan, guint pacman)
{
  FfRoute route = ff_plan_get_route (plan, pacman);
  double speed = ff_scene_get (ff_plan_get_scene (plan), FF_KIND_PACMAN, pacman)->speed;

  for (const FfStop *stop = route.stops; stop < route.stops + route.n_stops; stop++)
    {
      ff_csv_add_count (csv, pacman);
      ff_csv_add_fixed (csv, stop->time, count_time_decimals (speed));
      ff_csv_add_fixed (csv, stop->location.lat, FF_OUTPUT_DEGREE_DECIMALS);
      ff_csv_add_fixed (csv, stop->location.lon, FF_OUTPUT_DEGREE_DECIMALS);
      ff_csv_add_fixed (csv, stop->location.alt, FF_OUTPUT_METRE_DECIMALS);
      if (stop->fruit == FF_NO_FRUIT)
        ff_csv_add_text (csv, "");
      else
        ff_csv_add_count (csv, stop->fruit);
      ff_csv_add_total (csv, stop->score);
      ff_csv_end_row (csv);
    }
}

GBytes *
ff_timetable_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  const FfPlan *plan = ff_pacman_game_get_plan (FF_PACMAN_GAME (game));
  GString *csv = g_string_new ("Pacman,Time,Lat,Lon,Alt,Fruit,Score\n");

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    if (ff_route_output_includes (options, pacman))
      write_route (csv, plan, pacman);

  return g_string_free_to_bytes (csv);
}
