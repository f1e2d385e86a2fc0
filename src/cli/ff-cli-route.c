/* The route command: plans a Pacman game, and writes its routes. */

#include "cli/ff-cli.h"

#include "config.h"

#include "base/ff-number.h"
#include "base/io/ff-file.h"
#include "cli/ff-cli-output.h"
#include "cli/ff-cli-search.h"
#include "cli/ff-cli-setup.h"
#include "games/pacman/formats/ff-route-output.h"
#include "games/pacman/planner/ff-planner-task.h"

#include <glib/gi18n.h>
#include <math.h>

/* A larger game gets a longer default time, since preparing the search would take most of it. */
#define FRUIT_PER_DEFAULT_SECOND 50000.0

enum
{
  TIMETABLE,
  KML,
  GPX,
  STOPS
};

typedef struct
{
  char *game;
  FfCliOutput outputs[FF_CLI_N_OUTPUTS];
  char *start_text;
  GDateTime *start; /* NULL without --start */
  char *only_id;
  FfPart only;
  gboolean greedy;
  FfCliSetup setup;
  FfSearchLimits search;
  gboolean has_time;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->game);
  ff_cli_outputs_clear (options->outputs);
  g_free (options->only_id);
  g_free (options->start_text);
  ff_cli_setup_clear (&options->setup);
  g_clear_pointer (&options->start, g_date_time_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_start (Options *options, GError **error)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) in_utc = NULL;
  g_autofree char *shown = NULL;

  if (options->start_text == NULL)
    return TRUE;

  /* In the year 1 or 9999, a time may exist in its own zone only. */
  options->start = g_date_time_new_from_iso8601 (options->start_text, utc);
  in_utc = options->start != NULL ? g_date_time_to_utc (options->start) : NULL;
  if (in_utc != NULL)
    return TRUE;

  shown = ff_cli_get_display_name (options->start_text);
  return ff_cli_usage_error (
      error, _ ("--start takes a time such as 2025-06-01T12:00:00Z, not “%s”."), shown);
}

/* By id, which is what the files and the window show. */
static gboolean
find_only (Options *options, const FfScene *scene, GError **error)
{
  g_autofree char *shown = NULL;
  guint n_found = 0;

  if (options->only_id == NULL)
    return TRUE;

  for (guint pacman = 0; pacman < ff_scene_count (scene, FF_KIND_PACMAN); pacman++)
    if (g_str_equal (ff_scene_get (scene, FF_KIND_PACMAN, pacman)->id, options->only_id))
      {
        options->only.index = pacman;
        n_found++;
      }

  shown = ff_cli_get_display_name (options->only_id);
  return n_found == 1 ||
         ff_cli_usage_error (error,
                             n_found == 0 ? _ ("--only: no pacman has the id “%s”.")
                                          : _ ("--only: several pacmen have the id “%s”."),
                             shown);
}

static gboolean
parse_options (Options *options, GOptionContext *context, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "greedy", 0, 0, G_OPTION_ARG_NONE, &options->greedy, N_ ("Use the course's greedy planner") },
    { "plan", 0, 0, G_OPTION_ARG_FILENAME, &options->outputs[TIMETABLE].path,
      N_ ("Write the timetable"), "CSV" },
    { "kml", 0, 0, G_OPTION_ARG_FILENAME, &options->outputs[KML].path,
      N_ ("Write the routes for Google Earth"), "KML" },
    { "gpx", 0, 0, G_OPTION_ARG_FILENAME, &options->outputs[GPX].path,
      N_ ("Write the routes for phones and GPS devices"), "GPX" },
    { "stops", 0, 0, G_OPTION_ARG_FILENAME, &options->outputs[STOPS].path,
      N_ ("Write the stop list, with names and clock times"), "CSV" },
    { "only", 0, 0, G_OPTION_ARG_FILENAME, &options->only_id,
      N_ ("Write the files only for the pacman with this id"), "ID" },
    { "start", 0, 0, G_OPTION_ARG_STRING, &options->start_text,
      N_ ("When the pacmen set off (default: the game’s start, or else now)"), N_ ("ISO-TIME") },
    G_OPTION_ENTRY_NULL,
  };

  ff_cli_setup_add_options (&options->setup, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  options->game =
      ff_cli_search_parse (context, arguments, &options->search, &options->has_time, error);
  return options->game != NULL && parse_start (options, error) &&
         ff_cli_setup_check (&options->setup, error) &&
         ff_cli_outputs_check (options->outputs, options->game, error);
}

static char *
describe_best (gpointer game)
{
  const FfPlan *plan = ff_pacman_game_get_plan (game);

  return plan != NULL ? g_strdup_printf (_ ("best so far: %.3f s"), ff_plan_get_time (plan)) : NULL;
}

static FfPlan *
plan_game (FfPacmanGame *game, const Options *options, GError **error)
{
  const guint n_fruit = ff_scene_count (ff_pacman_game_get_scene (game), FF_KIND_FRUIT);
  FfSearchLimits limits = options->search;
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  if (!options->has_time)
    limits.seconds = fmax (limits.seconds, n_fruit / FRUIT_PER_DEFAULT_SECOND);

  /* A timetable comes with a plan, which a slower one would not replace. */
  if (options->greedy)
    ff_pacman_game_drop_plan (game);

  ff_planner_task_run_async (game, options->greedy ? NULL : &limits, work,
                             ff_cli_search_store_result, &result);
  ff_cli_search_wait (work, &result, describe_best, game);

  return ff_planner_task_run_finish (game, result, error) ? ff_pacman_game_get_plan (game) : NULL;
}

/* Scripts read these lines, so they are not translated. */
static GBytes *
summarise (const FfPlan *plan)
{
  GString *text = g_string_new (NULL);

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      const FfStop *last = ff_plan_get_last_stop (plan, pacman);

      g_string_append_printf (text, "pacman %u fruit %u score ", pacman, last->n_meals);
      ff_number_append_total (text, last->score);
      ff_number_append_fixed (g_string_append (text, " metres "), last->metres, 3);
      ff_number_append_fixed (g_string_append (text, " seconds "), last->time, 3);
      g_string_append_c (text, '\n');
    }

  ff_number_append_fixed (g_string_append (text, "time "), ff_plan_get_time (plan), 3);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

gboolean
ff_cli_route (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (Options) options = {
    .outputs = { [TIMETABLE] = { "--plan", "timetable" },
                 [KML] = { "--kml", "kml" },
                 [GPX] = { "--gpx", "routes-gpx" },
                 [STOPS] = { "--stops", "stop-list" } },
  };
  g_autoptr (FfPacmanGame) game = parse_options (&options, context, arguments, error)
                                      ? ff_cli_load_pacman (options.game, error)
                                      : NULL;
  g_autoptr (GBytes) summary = NULL;
  g_autofree char *name = NULL;
  const FfPlan *plan;

  if (game == NULL)
    return FALSE;

  name = ff_cli_get_display_name (options.game);
  if (!ff_cli_setup_apply (&options.setup, game, error))
    return ff_file_prefix_error (error, name);
  if (!find_only (&options, ff_pacman_game_get_scene (game), error))
    return FALSE;

  plan = plan_game (game, &options, error);
  if (plan == NULL)
    return ff_file_prefix_error (error, name);
  if (ff_scene_count (ff_plan_get_scene (plan), FF_KIND_FRUIT) == 0)
    ff_cli_printerr ("%s: %s", name, _ ("There is no fruit to eat."));

  if (options.start == NULL)
    options.start = ff_route_output_get_start (ff_plan_get_scene (plan));
  summary = summarise (plan);
  return ff_cli_outputs_write (options.outputs, game, options.game, options.start,
                               options.only_id != NULL ? &options.only : NULL, summary, error);
}
