/* Runs each kind of GTask while the main thread goes on using what it gave the task, as the window
 * does. `./dev races` runs this under ThreadSanitizer, which reports two accesses that nothing
 * orders even if they did not overlap in time. So it is enough to act between the start of a task
 * and its callback. */

#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "catalog/ff-formats.h"
#include "engine/ff-storage.h"
#include "engine/scores/ff-scores.h"
#include "engine/session/ff-autosaver.h"
#include "engine/solver/ff-solver-task.h"
#include "games/pacman/planner/ff-planner-task.h"
#include "games/samegame/ff-same-game.h"

#define N_FRUIT 60
#define N_WRITES 3 /* that wait for the storage thread at once */

/* GLib guards its own tables with locks that no wrapper can reach, so what it allocates, copies
 * and frees is ignored. See also the end of ff-test-tsan.c. */
const char *__tsan_default_suppressions (void);

const char *
__tsan_default_suppressions (void)
{
  return "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgobject-2.0.so\n"
         "called_from_lib:libgio-2.0.so\n";
}

static GRand *generator; /* main thread only */

static void
add_fruit (FfPacmanGame *game)
{
  const FfGpsLocation location = { g_rand_double (generator) / 100,
                                   g_rand_double (generator) / 100 };

  g_assert_true (ff_pacman_game_add (game, FF_KIND_FRUIT, &location, 1));
}

static FfPacmanGame *
new_pacman_game (void)
{
  FfPacmanGame *game = ff_test_load ("P,0,0,0,0,1,9\nP,1,0.01,0,0,2,0\n");

  for (int i = 0; i < N_FRUIT; i++)
    add_fruit (game);
  return game;
}

/* Changes a game of any kind, and both ends of its history. */
static void
play (gpointer game)
{
  for (int i = 0; i < 2; i++)
    {
      if (FF_IS_PACMAN_GAME (game))
        {
          add_fruit (game);
          ff_pacman_game_remove (game, &(FfSlot){ FF_KIND_FRUIT, 0 }, 1);
        }
      else
        ff_test_play (game, generator, 2);

      if (ff_game_can_undo (game))
        ff_game_undo (game);
    }
}

static void
for_each_game (void (*func) (FfGame *game))
{
  g_autoptr (FfPacmanGame) pacman = new_pacman_game ();
  GType type;

  func (FF_GAME (pacman));
  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    {
      g_autoptr (FfBoardGame) game = ff_test_deal (type, generator);

      func (FF_GAME (game));
    }
}

/* With @limits, it edits and cancels only once the first plan has reached the game. */
static void
plan (const FfSearchLimits *limits, gboolean edit, gboolean cancel)
{
  g_autoptr (FfPacmanGame) game = new_pacman_game ();
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  ff_planner_task_run_async (game, limits, work, ff_test_store_result, &result);
  while (limits != NULL && result == NULL && ff_pacman_game_get_plan (game) == NULL)
    g_main_context_iteration (NULL, TRUE);

  if (edit)
    play (game);
  if (cancel)
    g_cancellable_cancel (G_CANCELLABLE (work));
  ff_test_wait (&result);
  g_assert_cmpint (ff_planner_task_run_finish (game, result, NULL), ==, !edit);
  play (game);
}

static void
test_planning_while_editing_and_cancelling (void)
{
  const FfSearchLimits few_steps = { 1e6, 5000, 2 }, endless = { 1e6, 0, 2 };

  for (int edit = FALSE; edit <= TRUE; edit++)
    {
      plan (NULL, edit, FALSE);
      plan (&few_steps, edit, FALSE);
      plan (&endless, edit, TRUE);
    }
}

static void
solve (FfGame *any_game)
{
  g_autoptr (FfSolverTask) task = ff_solver_task_new ();
  g_autoptr (FfTarget) target = NULL;
  FfBoardGame *game;

  if (!FF_IS_BOARD_GAME (any_game))
    return;

  /* Playing after an undo discards the position that is being searched. */
  game = FF_BOARD_GAME (any_game);
  ff_test_play (game, generator, 1);
  g_assert_false (ff_board_game_is_over (game));
  ff_solver_task_solve (task, game, ff_board_game_get_position (game), 0);
  ff_game_undo (any_game);
  play (game);

  /* This cancels the first search, which runs on beside the second for a moment. */
  ff_solver_task_solve (task, game, ff_board_game_get_record (game)->start, 0);
  target = g_object_ref (ff_board_game_get_target (game));
  play (game);
  while (ff_solver_task_get_solution (task) == NULL || ff_target_get_solution (target) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_solving_while_playing (void)
{
  for_each_game (solve);
}

static void
save (FfGame *game)
{
  g_autoptr (GFile) file = ff_test_file ("game.csv");
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  play (game);
  ff_test_save_async (game, file, NULL, work, ff_test_store_result, &result);
  play (game);
  g_assert_cmpfloat (ff_work_get_fraction (work), <=, 1);
  ff_test_wait (&result);
  g_assert_true (ff_format_save_finish (result, NULL));
}

static void
test_saving_while_playing (void)
{
  for_each_game (save);
}

/* Cancelling calls the callback at once, while the thread may still be reading. */
static void
load (FfGame *game)
{
  g_autoptr (GFile) file = ff_test_file ("game.csv");
  g_autofree char *text = ff_test_write (game);

  ff_test_write_file (file, text);
  for (int cancel = TRUE; cancel >= FALSE; cancel--)
    {
      g_autoptr (FfWork) work = ff_work_new ();
      g_autoptr (GAsyncResult) result = NULL;
      g_autoptr (FfGame) loaded = NULL;

      ff_format_load_async (FF_FORMATS, file, NULL, work, ff_test_store_result, &result);
      play (game);
      if (cancel)
        g_cancellable_cancel (G_CANCELLABLE (work));
      ff_test_wait (&result);

      loaded = ff_format_load_finish (result, NULL);
      g_assert_cmpint (loaded == NULL, ==, cancel);
      if (loaded != NULL)
        play (loaded);
    }
}

static void
test_loading_while_playing_and_cancelling (void)
{
  for_each_game (load);
}

static void
flush_while_playing (FfAutosaver *autosaver, FfGame *game)
{
  GAsyncResult *results[N_WRITES] = { NULL };

  ff_autosaver_set_game (autosaver, game);
  for (int i = 0; i < N_WRITES; i++)
    {
      ff_autosaver_flush_async (autosaver, ff_test_store_result, &results[i]);
      play (game);
    }

  for (int i = 0; i < N_WRITES; i++)
    {
      ff_test_wait (&results[i]);
      g_assert_true (ff_autosaver_flush_finish (autosaver, results[i], NULL));
      g_object_unref (results[i]);
    }
}

/* Following another game turns the first into a draft. */
static void
autosave (FfGame *game)
{
  g_autoptr (FfAutosaver) autosaver =
      ff_autosaver_new (G_OBJECT_TYPE_NAME (game), G_OBJECT_TYPE (game), FF_FORMATS);
  g_autofree char *text = ff_test_write (game);
  g_autoptr (FfGame) next = ff_test_try_load (text, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) ids = NULL;
  g_autoptr (FfGame) draft = NULL;

  flush_while_playing (autosaver, game);
  flush_while_playing (autosaver, next);

  ids = ff_autosaver_list_drafts (autosaver);
  g_assert_cmpuint (ids->len, ==, 1);
  ff_autosaver_load_draft_async (autosaver, g_array_index (ids, gint64, 0), ff_test_store_result,
                                 &result);
  play (next);
  ff_test_wait (&result);
  draft = ff_autosaver_load_draft_finish (autosaver, result, NULL);
  play (draft);
}

static void
test_autosaving_while_playing (void)
{
  g_object_unref (ff_test_file ("fivefold")); /* so that the folder goes with the test */
  for_each_game (autosave);
  ff_storage_drain ();
}

static void
test_updating_scores_while_playing (void)
{
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_CLASSIC, 1);
  GAsyncResult *results[N_WRITES] = { NULL };

  g_object_unref (ff_test_file ("fivefold"));
  for (int i = 0; i < N_WRITES; i++)
    {
      const FfScoreEdit edit =
          ff_scores_edit_for_game (ff_board_game_get_record (game), i + 1, "Zoe");

      ff_score_file_update_async (&FF_SCORES_FORMAT, ff_board_game_get_rules (game), edit,
                                  ff_test_store_result, &results[i]);
      g_free ((gpointer) edit.entry);
      play (game);
    }

  for (int i = 0; i < N_WRITES; i++)
    {
      g_autoptr (FfScoreReport) report = NULL;

      ff_test_wait (&results[i]);
      report = ff_score_file_update_finish (results[i], NULL);
      g_assert_cmpint (ff_scores_get (report->scores, &FF_SAME_CLASSIC, 1)->points, ==, i + 1);
      g_object_unref (results[i]);
    }
  ff_storage_drain ();
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) seeded = g_rand_new_with_seed (1);

  generator = seeded;
  ff_test_init (&argc, &argv);
  ff_test_add (planning_while_editing_and_cancelling);
  ff_test_add (solving_while_playing);
  ff_test_add (saving_while_playing);
  ff_test_add (loading_while_playing_and_cancelling);
  ff_test_add (autosaving_while_playing);
  ff_test_add (updating_scores_while_playing);
  return g_test_run ();
}
