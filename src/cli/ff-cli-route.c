/* The route command: plans a Pacman game, and writes its timetable and KML. */

#include "cli/ff-cli.h"

#include "config.h"

#include "base/ff-number.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "cli/ff-cli-search.h"
#include "games/pacman/planner/ff-planner-task.h"

#include <glib/gi18n.h>

typedef struct
{
  char *game;
  char *timetable;
  char *kml;
  char *start_text;
  GDateTime *start;
  gboolean greedy;
  FfSearchLimits search;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->game);
  g_free (options->timetable);
  g_free (options->kml);
  g_free (options->start_text);
  g_clear_pointer (&options->start, g_date_time_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_start (Options *options, GError **error)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) start = options->start_text != NULL
                                    ? g_date_time_new_from_iso8601 (options->start_text, utc)
                                    : g_date_time_new_now_utc ();
  g_autofree char *shown = NULL;

  options->start = start != NULL ? g_date_time_to_utc (start) : NULL;
  if (options->start != NULL)
    return TRUE;

  shown = ff_cli_get_display_name (options->start_text);
  return ff_cli_usage_error (
      error, _ ("--start takes a time such as 2025-06-01T12:00:00Z, not “%s”."), shown);
}

static gboolean
is_same_file (const char *a, const char *b)
{
  g_autoptr (GFile) file_a = NULL;
  g_autoptr (GFile) file_b = NULL;

  if (a == NULL || b == NULL || ff_cli_is_standard (a) || ff_cli_is_standard (b))
    return FALSE;

  file_a = ff_cli_new_file (a);
  file_b = ff_cli_new_file (b);
  return ff_file_is_same (file_a, file_b);
}

/* @id is that of the format which @option writes. */
static gboolean
check_suffix (const char *option, const char *path, const char *id, GError **error)
{
  const FfFormat *format = ff_format_find_by_id (FF_FORMATS, id);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  return file == NULL || ff_format_accepts_name (format, file) ||
         ff_cli_usage_error (error, _ ("%s cannot write a .%s file. Give a name that ends in .%s."),
                             option, ff_file_get_format_suffix (file), format->suffixes[0]);
}

static gboolean
check_outputs (const Options *options, GError **error)
{
  const char *game = ff_cli_is_standard (options->game) ? "/dev/stdin" : options->game;

  if (is_same_file (options->timetable, game) || is_same_file (options->kml, game))
    return ff_cli_usage_error (error, _ ("The output would replace the game itself."));
  if (is_same_file (options->timetable, options->kml) ||
      (ff_cli_is_standard (options->timetable) && ff_cli_is_standard (options->kml)))
    return ff_cli_usage_error (error, _ ("--plan and --kml cannot go to the same place."));
  return check_suffix ("--plan", options->timetable, "timetable", error) &&
         check_suffix ("--kml", options->kml, "kml", error);
}

static gboolean
parse_options (Options *options, GOptionContext *context, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "greedy", 0, 0, G_OPTION_ARG_NONE, &options->greedy, N_ ("Use the course's greedy planner") },
    { "plan", 0, 0, G_OPTION_ARG_FILENAME, &options->timetable, N_ ("Write the timetable"), "CSV" },
    { "kml", 0, 0, G_OPTION_ARG_FILENAME, &options->kml, N_ ("Write the routes for Google Earth"),
      "KML" },
    { "start", 0, 0, G_OPTION_ARG_STRING, &options->start_text,
      N_ ("When the pacmen set off in the KML (default: now)"), N_ ("ISO-TIME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  options->game = ff_cli_search_parse (context, arguments, &options->search, error);
  return options->game != NULL && parse_start (options, error) && check_outputs (options, error);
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
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  ff_planner_task_run_async (game, options->greedy ? NULL : &options->search, work,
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

      g_string_append_printf (text, "pacman %u fruit %u score ", pacman,
                              ff_plan_get_route (plan, pacman).n_stops - 1);
      ff_number_append_total (text, last->score);
      ff_number_append_fixed (g_string_append (text, " metres "), last->metres, 3);
      ff_number_append_fixed (g_string_append (text, " seconds "), last->time, 3);
      g_string_append_c (text, '\n');
    }

  ff_number_append_fixed (g_string_append (text, "time "), ff_plan_get_time (plan), 3);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

/* Writes @game to @path in the format that has that @id. */
static gboolean
write_output (
    FfGame *game, const char *id, const char *path, const Options *options, GError **error)
{
  g_autoptr (GFile) input = g_file_new_for_path (options->game);
  g_autofree char *title =
      ff_cli_is_standard (options->game) ? g_strdup ("Pacman") : ff_file_get_stem (input);
  g_autoptr (GBytes) bytes =
      ff_format_find_by_id (FF_FORMATS, id)
          ->write (game, &(FfWriteOptions){ title, options->start }, NULL, error);

  return bytes != NULL && ff_cli_write (path, bytes, error);
}

static gboolean
write_results (FfGame *game, const Options *options, GError **error)
{
  g_autoptr (GBytes) summary = summarise (ff_pacman_game_get_plan (FF_PACMAN_GAME (game)));

  if (options->kml != NULL && !write_output (game, "kml", options->kml, options, error))
    return FALSE;
  if (options->timetable != NULL &&
      !write_output (game, "timetable", options->timetable, options, error))
    return FALSE;

  /* A file on standard output must be all that is there. */
  if (!ff_cli_is_standard (options->timetable) && !ff_cli_is_standard (options->kml))
    return ff_cli_write ("-", summary, error);

  ff_cli_printerr ("%.*s", (int) g_bytes_get_size (summary) - 1,
                   (const char *) g_bytes_get_data (summary, NULL));
  return TRUE;
}

gboolean
ff_cli_route (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (Options) options = { 0 };
  g_autoptr (FfGame) game = parse_options (&options, context, arguments, error)
                                ? ff_cli_load (options.game, error)
                                : NULL;
  g_autofree char *name = NULL;
  const FfPlan *plan;

  if (game == NULL)
    return FALSE;

  if (!FF_IS_PACMAN_GAME (game))
    return ff_cli_refuse (error, options.game, _ ("This is not a Pacman game."));

  name = ff_cli_get_display_name (options.game);
  plan = plan_game (FF_PACMAN_GAME (game), &options, error);
  if (plan == NULL)
    return ff_file_prefix_error (error, name);
  if (ff_scene_count (ff_plan_get_scene (plan), FF_KIND_FRUIT) == 0)
    ff_cli_printerr ("%s: %s", name, _ ("There is no fruit to eat."));

  return write_results (game, &options, error);
}
