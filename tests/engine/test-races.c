/* Runs every search twice at once, on several threads each, while one more thread watches their
 * progress and cancels them. `./dev races` runs this under ThreadSanitizer. The GTasks around the
 * searches are in test-task-races.c. */

#include "ff-test-arena.h"
#include "ff-test-board.h"
#include "ff-test-plans.h"

#include "catalog/ff-catalog.h"
#include "games/pacman/chase/bot/ff-chase-bot.h"
#include "games/pacman/planner/ff-best-planner.h"

#define N_SEARCHES 2 /* at once, of the same game */
#define N_THREADS 3  /* in each */
#define N_FRUIT 200

typedef struct
{
  FfWork *work;
  double stop_at; /* the progress at which to cancel; above 1 for never */
  int n_running;  /* atomic */

  void (*search) (gconstpointer subject, FfWork *work);
  gconstpointer subject;
} Race;

static void
run_or_watch (int index, gpointer data)
{
  Race *race = data;

  if (index < N_SEARCHES)
    {
      race->search (race->subject, race->work);
      g_atomic_int_add (&race->n_running, -1);
      return;
    }

  for (; g_atomic_int_get (&race->n_running) > 0; g_usleep (200))
    if (ff_work_get_fraction (race->work) >= race->stop_at)
      g_cancellable_cancel (G_CANCELLABLE (race->work));
}

static void
run_races (void (*search) (gconstpointer subject, FfWork *work), gconstpointer subject)
{
  static const double stops[] = { 0, 0.3, 2 };

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      g_autoptr (FfWork) work = ff_work_new ();
      Race race = { work, stops[i], N_SEARCHES, search, subject };

      ff_search_run_threads (N_SEARCHES + 1, run_or_watch, &race);
    }
}

/* The planner promises to call this from one thread at a time. */
static void
on_found (FfPlan *plan, gpointer best_time)
{
  *(double *) best_time = MIN (*(double *) best_time, ff_plan_get_time (plan));
}

static void
plan (gconstpointer scene, FfWork *work)
{
  const FfSearchLimits limits = { 1e6, 20000, N_THREADS };
  g_autoptr (GError) error = NULL;
  double best_time = G_MAXDOUBLE;
  g_autoptr (FfPlan) best =
      ff_best_plan ((FfScene *) scene, &limits, work, on_found, &best_time, &error);

  if (best != NULL)
    g_assert_cmpfloat (ff_plan_get_time (best), <=, best_time);
  else
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_the_planner (void)
{
  g_autoptr (FfPacmanGame) game =
      ff_test_scatter_fruit ("P,0,0,0,0,1,9\nP,1,0.01,0,0,2,0\nP,2,0,0.01,0,3,4\n", N_FRUIT);

  run_races (plan, ff_pacman_game_get_scene (game));
}

static void
plan_again (gconstpointer earlier, FfWork *work)
{
  g_autoptr (GArray) visits = ff_test_list_visits (earlier, N_FRUIT / 4);
  double best_time = G_MAXDOUBLE;
  g_autoptr (FfPlan) best = ff_best_plan_from (ff_plan_get_scene (earlier), visits,
                                               &(FfSearchLimits){ 1e6, 1000, N_THREADS }, work,
                                               on_found, &best_time, NULL);

  if (best != NULL)
    ff_assert_plan_is_legal (best);
  else
    g_assert_true (g_cancellable_is_cancelled (G_CANCELLABLE (work)));
}

static void
test_the_planner_with_rules_and_a_warm_start (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (
      1, (FfTestKind){ 3, N_FRUIT / 4 + 1, 10, FALSE, 8, ff_test_mix_rules (7, 20) });
  g_autoptr (FfPlan) earlier =
      ff_best_plan (scene, &(FfSearchLimits){ 1e6, 1000, 1 }, NULL, NULL, NULL, NULL);

  run_races (plan_again, earlier);
}

static void
chase (gconstpointer arena, FfWork *work)
{
  g_autoptr (FfChaseRecording) best =
      ff_chase_bot_play ((FfArena *) arena, NULL, &(FfSearchLimits){ 1e6, 20000, N_THREADS }, work);

  g_assert_true (ff_chase_is_over (ff_chase_recording_get_state (best)));
}

static void
test_the_bot (void)
{
  g_autoptr (FfArena) arena = ff_test_arena_new_random (1);

  run_races (chase, arena);
}

static void
solve (gconstpointer record, FfWork *work)
{
  ff_assert_solver_is_legal (record, &(FfSearchLimits){ 1e6, 300000, N_THREADS }, work);
}

static void
test_the_solvers (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    for (int deal = 0; deal < 3; deal++)
      {
        g_autoptr (FfBoardGame) game = ff_test_deal (type, random);

        if (!ff_board_game_is_over (game))
          run_races (solve, ff_board_game_get_record (game));
      }
}

int
main (int argc, char **argv)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GError) error = NULL;

  /* GLib sets up cancelling and errors on their first use, under locks that ThreadSanitizer cannot
   * see. */
  g_cancellable_cancel (G_CANCELLABLE (work));
  ff_work_step (work, 0, 1, &error);

  ff_test_init (&argc, &argv);
  ff_test_add (the_planner);
  ff_test_add (the_planner_with_rules_and_a_warm_start);
  ff_test_add (the_bot);
  ff_test_add (the_solvers);
  return g_test_run ();
}
