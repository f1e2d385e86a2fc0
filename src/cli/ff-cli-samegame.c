/* The samegame command: plays a position for a high score. */

#include "cli/ff-cli.h"

#include "config.h"

#include "cli/ff-cli-search.h"
#include "engine/board/ff-board-game.h"
#include "games/samegame/ff-same-solver.h"
#include "games/samegame/ff-same-text.h"

#include <glib/gi18n.h>

typedef struct
{
  FfSamePosition position;
  FfSearchLimits limits;
  FfSolution *line;
} Job;

static gboolean
parse_rules (const char *name, FfOptions *rules, GError **error)
{
  if (name == NULL || g_str_equal (name, "classic"))
    *rules = FF_SAME_CLASSIC;
  else if (g_str_equal (name, "tournament"))
    *rules = FF_SAME_TOURNAMENT;
  else
    return ff_cli_usage_error (error, _ ("--rules takes classic or tournament."));
  return TRUE;
}

/* The board is the file's, and only the scoring is that of @rules. */
static gboolean
load_position (const char *path, const FfOptions *rules, FfSamePosition *position, GError **error)
{
  g_autoptr (FfSource) source = ff_cli_read (path, error);
  g_autoptr (FfGame) game = NULL;

  if (source != NULL && !ff_same_text_recognise (source))
    return ff_cli_refuse (error, path, _ ("This is not a SameGame position in digits."));

  game = source != NULL ? ff_same_text_read (source, NULL, error) : NULL;
  if (game == NULL)
    return FALSE;

  ff_cli_warn (source);
  *position = *FF_SAME_POSITION (ff_board_game_get_position (FF_BOARD_GAME (game)));
  position->base.options.values[FF_SAME_SCORING] = rules->values[FF_SAME_SCORING];
  position->base.options.values[FF_SAME_BONUS] = rules->values[FF_SAME_BONUS];
  return TRUE;
}

static void
solve (FfWork *work, gpointer data)
{
  Job *job = data;

  job->line = ff_same_is_over (&job->position)
                  ? ff_solution_new ()
                  : ff_same_solve (&job->position.base, 0, &job->limits, work);
}

/* Scripts read these lines, so they are not translated. */
static GBytes *
write_line (const FfSolution *line, int n_rows)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < line->moves->len; i++)
    {
      const FfCell cell = g_array_index (line->moves, FfMove, i).cells[0];

      g_string_append_printf (text, "%d %d\n", cell.column, n_rows - 1 - cell.row);
    }

  g_string_append_printf (text, "score %d\n", line->score);
  return g_string_free_to_bytes (text);
}

gboolean
ff_cli_samegame (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *rules_name = NULL;
  const GOptionEntry entries[] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules_name, N_ ("How moves score (default: classic)"),
      "classic|tournament" },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *path = NULL;
  g_autoptr (GBytes) output = NULL;
  FfOptions rules = { 0 };
  Job job = { 0 };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  path = ff_cli_search_parse (context, arguments, &job.limits, NULL, error);
  if (path == NULL || !parse_rules (rules_name, &rules, error) ||
      !load_position (path, &rules, &job.position, error))
    return FALSE;

  ff_cli_search_run (solve, &job);
  output = write_line (job.line, job.position.base.rows);
  ff_solution_free (job.line);
  return ff_cli_write ("-", output, error);
}
