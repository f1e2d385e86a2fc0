#include "games/pacman/formats/ff-timetable.h"

#include "games/pacman/formats/ff-route-output.h"
#include "games/pacman/formats/ff-timetable-rows.h"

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
    ff_timetable_append_row (
        csv, &(FfTimetableRow){ pacman, stop->fruit, stop->time, stop->location, stop->score },
        count_time_decimals (speed));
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
