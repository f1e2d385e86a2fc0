#include "games/pacman/formats/ff-stop-list.h"

#include "base/ff-text.h"
#include "base/io/ff-csv-writer.h"
#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-route-output.h"

#define LEG_DECIMALS 1

static void
add_name (GString *csv, const FfItem *item)
{
  g_autofree char *name = ff_text_printable (item->id);

  ff_csv_add_text (csv, name);
}

/* To the nearest second. With a space in place of ISO's "T", spreadsheets read it as a time. */
static void
add_arrival (GString *csv, GDateTime *start, double seconds)
{
  g_autoptr (GDateTime) time = g_date_time_add_seconds (start, seconds + 0.5);
  g_autoptr (GString) text = g_string_new (NULL);

  ff_route_output_print_time (text, time, ' ');
  ff_csv_add_text (csv, text->str);
}

static void
write_stops (GString *csv, const FfPlan *plan, guint pacman, GDateTime *start)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  g_autoptr (GArray) legs = ff_plan_list_legs (plan, pacman);

  for (guint i = 0; i < ff_plan_get_last_stop (plan, pacman)->n_meals; i++)
    {
      const FfLeg *leg = &g_array_index (legs, FfLeg, i);
      const FfItem *fruit = ff_scene_get (scene, FF_KIND_FRUIT, leg->fruit);

      add_name (csv, ff_scene_get (scene, FF_KIND_PACMAN, pacman));
      ff_csv_add_count (csv, i + 1);
      add_name (csv, fruit);
      add_arrival (csv, start, leg->arrival);
      ff_csv_add_fixed (csv, fruit->location.lat, FF_OUTPUT_DEGREE_DECIMALS);
      ff_csv_add_fixed (csv, fruit->location.lon, FF_OUTPUT_DEGREE_DECIMALS);
      ff_csv_add_fixed (csv, leg->metres, LEG_DECIMALS);
      ff_csv_end_row (csv);
    }
}

GBytes *
ff_stop_list_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  const FfPlan *plan = ff_pacman_game_get_plan (FF_PACMAN_GAME (game));
  g_autoptr (GString) csv = g_string_new ("Pacman,Stop,Name,Arrival,Lat,Lon,Metres\n");

  if (!ff_route_output_check_end (options->start_time, ff_plan_get_time (plan), error))
    return NULL;

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      if (ff_route_output_includes (options, pacman))
        write_stops (csv, plan, pacman, options->start_time);
      if (!ff_work_step (work, pacman + 1, ff_plan_count_routes (plan), error))
        return NULL;
    }

  return g_string_free_to_bytes (g_steal_pointer (&csv));
}
