/* The chase command: lets the bot play a Pacman game, or replays given moves. */

#include "cli/ff-cli.h"

#include "config.h"

#include "base/ff-number.h"
#include "base/io/ff-file.h"
#include "cli/ff-cli-output.h"
#include "cli/ff-cli-search.h"
#include "games/pacman/chase/bot/ff-chase-bot.h"
#include "games/pacman/formats/ff-moves.h"

#include <glib/gi18n.h>

enum
{
  MOVES,
  KML
};

typedef struct
{
  char *game;
  char *replay;
  FfCliOutput outputs[FF_CLI_N_OUTPUTS];
  FfSearchLimits search;
  gint64 start_time;
} Options;

typedef struct
{
  FfArena *arena;
  FfSearchLimits limits;
  FfChaseRecording *result;
} Search;

static void
options_clear (Options *options)
{
  g_free (options->game);
  g_free (options->replay);
  ff_cli_outputs_clear (options->outputs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_options (Options *options, GOptionContext *context, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay,
      N_ ("Play these moves, instead of letting the bot play"), "CSV" },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &options->outputs[MOVES].path, N_ ("Write the moves"),
      "CSV" },
    { "kml", 0, 0, G_OPTION_ARG_FILENAME, &options->outputs[KML].path,
      N_ ("Write the chase for Google Earth"), "KML" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  options->game = ff_cli_search_parse (context, arguments, &options->search, NULL, error);
  if (options->game == NULL)
    return FALSE;

  if (ff_cli_is_standard (options->game) && ff_cli_is_standard (options->replay))
    return ff_cli_usage_error (error, _ ("The game and the moves cannot both be standard input."));
  if (ff_cli_outputs_replace (options->outputs, options->replay))
    return ff_cli_usage_error (error, _ ("The output would replace the moves that are replayed."));
  return ff_cli_outputs_check (options->outputs, options->game, error);
}

static FfArena *
load_arena (const char *path, GError **error)
{
  g_autoptr (FfPacmanGame) game = ff_cli_load_pacman (path, error);
  g_autofree char *name = ff_cli_get_display_name (path);
  g_autofree char *warning = NULL;
  FfArena *arena;

  if (game == NULL)
    return NULL;

  arena = ff_arena_new (ff_pacman_game_get_scene (game), error);
  if (arena == NULL)
    ff_file_prefix_error (error, name);
  else if ((warning = ff_arena_describe_high_fruit (arena)) != NULL)
    ff_cli_printerr ("%s: %s", name, warning);
  return arena;
}

static FfChaseRecording *
replay (FfArena *arena, const char *path, GError **error)
{
  g_autoptr (FfSource) source = ff_cli_read (path, error);
  FfChaseRecording *recording;

  if (source == NULL || !ff_source_require_text (source, error))
    return NULL;

  /* A warning can explain a refusal. One about the encoding is already part of that. */
  recording = ff_moves_read (source, arena, error);
  if (recording != NULL || !source->has_invalid_bytes)
    ff_cli_warn (source);
  return recording;
}

static void
run_bot (FfWork *work, gpointer data)
{
  Search *search = data;

  search->result = ff_chase_bot_play (search->arena, NULL, &search->limits, work);
}

static FfChaseRecording *
let_bot_play (FfArena *arena, const Options *options)
{
  double loading = (double) (g_get_monotonic_time () - options->start_time) / G_USEC_PER_SEC;
  Search search = { arena, options->search };

  search.limits.seconds = MAX (search.limits.seconds - loading, 0);
  ff_cli_search_run (run_bot, &search);
  return search.result;
}

static void
end_line (GString *text, double points)
{
  ff_number_append_total (g_string_append (text, " points "), points);
  g_string_append_c (text, '\n');
}

/* Scripts read these lines, so they are not translated. */
static GBytes *
summarise (const FfChase *chase)
{
  const FfChaseScore *score = &chase->score;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "fruit %u", score->n_fruit);
  end_line (text, score->fruit_points);
  g_string_append_printf (text, "pacmen %u", score->n_pacmen);
  end_line (text, score->pacman_points);
  g_string_append_printf (text, "hits %d", score->n_hits);
  end_line (text, -score->n_hits * FF_CHASE_HIT_COST);
  g_string_append_printf (text, "bumps %d", score->n_bumps);
  end_line (text, -score->n_bumps * FF_CHASE_BUMP_COST);
  g_string_append_printf (text, "ticks %d", chase->tick);
  end_line (text, score->time_bonus);

  /* main() has made the decimal mark a point. As in any printf(), -0.04 gives "-0.0". */
  g_string_append_printf (text, "score %.1f\n", ff_chase_score_get_total (score));
  return g_string_free_to_bytes (text);
}

static gboolean
write_results (FfChaseRecording *recording, const Options *options, GError **error)
{
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new_for_recording (recording);
  g_autoptr (GBytes) summary = summarise (ff_chase_recording_get_state (recording));
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  return ff_cli_outputs_write (options->outputs, game, options->game, now, NULL, summary, error);
}

gboolean
ff_cli_chase (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (Options) options = {
    .outputs = { [MOVES] = { "--moves", "moves" }, [KML] = { "--kml", "kml" } },
    .start_time = g_get_monotonic_time (),
  };
  g_autoptr (FfArena) arena =
      parse_options (&options, context, arguments, error) ? load_arena (options.game, error) : NULL;
  g_autoptr (FfChaseRecording) recording = NULL;

  if (arena == NULL)
    return FALSE;

  recording = options.replay != NULL ? replay (arena, options.replay, error)
                                     : let_bot_play (arena, &options);
  return recording != NULL && write_results (recording, &options, error);
}
