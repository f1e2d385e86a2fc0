/* Cancels every search at each moment at which it could notice: once for each of its calls to
 * ff_work_step(), which the linker redirects here. A thread that cancels at random, as in
 * test-races.c, hardly ever falls between two calls that are close together. */

#include "ff-test-arena.h"
#include "ff-test-board.h"
#include "ff-test-plans.h"
#include "ff-test-players.h"

#include "catalog/ff-catalog.h"
#include "games/pacman/chase/bot/ff-chase-bot.h"
#include "games/pacman/planner/ff-best-planner.h"

#define N_DEALS 3
#define N_FRUIT 30

static int n_calls_left;

gboolean __real_ff_work_step (FfWork *self, gsize done, gsize total, GError **error);
gboolean __wrap_ff_work_step (FfWork *self, gsize done, gsize total, GError **error);

gboolean
__wrap_ff_work_step (FfWork *self, gsize done, gsize total, GError **error)
{
  if (self != NULL && n_calls_left-- == 0)
    g_cancellable_cancel (G_CANCELLABLE (self));
  return __real_ff_work_step (self, done, total, error);
}

/* Cancels one call later each time, until the search ends first. Returns how often it cancelled. */
static int
cancel_at_each_call (void (*search) (gconstpointer subject, FfWork *work), gconstpointer subject)
{
  for (int n = 0;; n++)
    {
      g_autoptr (FfWork) work = ff_work_new ();

      n_calls_left = n;
      search (subject, work);
      if (!g_cancellable_is_cancelled (G_CANCELLABLE (work)))
        return n;
    }
}

static void
solve (gconstpointer record, FfWork *work)
{
  ff_assert_solver_is_legal (record, FF_TEST_LIMITS (3000, 0), work);
}

static void
test_a_solver_gives_a_legal_move_or_none (void)
{
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (1);
      int n_cancelled = 0;

      for (int deal = 0; deal < N_DEALS; deal++)
        {
          g_autoptr (FfBoardGame) game = ff_test_deal (type, random);

          if (!ff_board_game_is_over (game))
            n_cancelled += cancel_at_each_call (solve, ff_board_game_get_record (game));
        }

      g_test_message ("%s: cancelled %d times", g_type_name (type), n_cancelled);
      g_assert_cmpint (n_cancelled, >, 0);
    }
}

static guint
count_meals (const FfPlan *plan, guint pacman)
{
  return ff_plan_get_route (plan, pacman).n_stops - 1;
}

static void
plan (gconstpointer scene, FfWork *work)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfPlan) best =
      ff_best_plan ((FfScene *) scene, FF_TEST_LIMITS (1000, 0), work, NULL, NULL, &error);

  if (best == NULL)
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  else
    g_assert_cmpuint (count_meals (best, 0) + count_meals (best, 1), ==, N_FRUIT);
}

static void
test_the_planner_gives_a_whole_plan_or_none (void)
{
  g_autoptr (FfPacmanGame) game =
      ff_test_scatter_fruit ("P,0,0,0,0,1,9\nP,1,0.01,0,0,2,0\n", N_FRUIT);
  int n_cancelled;

  n_cancelled = cancel_at_each_call (plan, ff_pacman_game_get_scene (game));
  g_test_message ("cancelled %d times", n_cancelled);
  g_assert_cmpint (n_cancelled, >, 0);
}

static void
plan_again (gconstpointer earlier, FfWork *work)
{
  g_autoptr (GArray) visits = ff_test_list_visits (earlier, N_FRUIT - 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfPlan) best = ff_best_plan_from (ff_plan_get_scene (earlier), visits,
                                               FF_TEST_LIMITS (200, 0), work, NULL, NULL, &error);

  if (best == NULL)
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  else
    ff_assert_plan_is_legal (best);
}

static void
test_a_warm_start_with_rules_gives_a_legal_plan_or_none (void)
{
  g_autoptr (FfScene) scene =
      ff_test_make_scene (1, (FfTestKind){ 3, N_FRUIT, 10, FALSE, 8, ff_test_mix_rules (7, 20) });
  g_autoptr (FfPlan) earlier =
      ff_best_plan (scene, FF_TEST_LIMITS (1000, 0), NULL, NULL, NULL, NULL);

  g_assert_cmpint (cancel_at_each_call (plan_again, earlier), >, 0);
}

static void
chase (gconstpointer arena, FfWork *work)
{
  g_autoptr (FfChaseRecording) best =
      ff_chase_bot_play ((FfArena *) arena, NULL, FF_TEST_LIMITS (8000, 0), work);

  g_assert_true (ff_chase_is_over (ff_chase_recording_get_state (best)));
}

static void
test_the_bot_gives_a_whole_game (void)
{
  g_autoptr (FfArena) arena = ff_test_arena_new_random (1);
  int n_cancelled = cancel_at_each_call (chase, arena);

  g_test_message ("cancelled %d times", n_cancelled);
  g_assert_cmpint (n_cancelled, >, 0);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_solver_gives_a_legal_move_or_none);
  ff_test_add (the_planner_gives_a_whole_plan_or_none);
  ff_test_add (a_warm_start_with_rules_gives_a_legal_plan_or_none);
  ff_test_add (the_bot_gives_a_whole_game);
  return g_test_run ();
}
