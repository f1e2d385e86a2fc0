/* The Best planner's start from an earlier plan. */

#include "ff-test-plans.h"
#include "ff-test.h"

#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-planner-task.h"
#include "games/pacman/planner/ff-route-matching.h"
#include "games/pacman/planner/ff-warm-start.h"

#define LIMITS(steps) (&(FfSearchLimits){ FF_TEST_NO_HURRY, (steps), 1 })

static void
note_time (FfPlan *plan, gpointer times)
{
  ff_assert_plan_is_legal (plan);
  g_array_append_vals (times, &(double){ ff_plan_get_time (plan) }, 1);
}

static void
test_the_repaired_plan_is_shown_at_once_and_never_lost (void)
{
  for (guint32 seed = 0; seed < 8; seed++)
    {
      /* The same seed gives the same items, and then one more fruit. */
      const FfTestKind kind = { 4, 80, seed % 3 * 10, FALSE, 5, ff_test_mix_rules (seed, 10) };
      g_autoptr (FfScene) before = ff_test_make_scene (seed, kind);
      g_autoptr (FfScene) after = ff_test_make_scene (
          seed, (FfTestKind){ 4, 81, kind.largest_radius, FALSE, 5, kind.rules });
      g_autoptr (FfPlan) earlier = ff_best_plan (before, LIMITS (3000), NULL, NULL, NULL, NULL);
      g_autoptr (GArray) visits = ff_test_list_visits (earlier, FF_NO_FRUIT);
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
      g_autoptr (FfPlan) plan =
          ff_best_plan_from (after, visits, LIMITS (1), NULL, note_time, times, NULL);

      ff_assert_plan_is_legal (plan);
      g_assert_cmpuint (times->len, >=, 2);
      g_assert_cmpfloat (g_array_index (times, double, 1), <, 1.1 * ff_plan_get_time (earlier));
      g_assert_cmpfloat (ff_plan_get_time (plan), <=, g_array_index (times, double, 1));
    }
}

/* Random visits repeat fruit, leave some out, name items that do not exist, and send pacmen where
 * they cannot go. */
static void
test_any_visits_are_repaired (void)
{
  for (guint32 seed = 0; seed < 96; seed++)
    {
      const FfTestKind kind = { 1 + seed % 7, 40, seed / 8 % 3 * 100,
                                seed % 5 < 2, 30, ff_test_mix_rules (seed, 20) };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
      g_autoptr (FfProblem) problem = greedy != NULL ? ff_problem_new (greedy, NULL) : NULL;
      g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (FfVisit));
      g_autoptr (FfLegs) legs = NULL;
      g_autoptr (FfRoutingSolution) solution = NULL;
      g_autoptr (FfPlan) plan = NULL;
      const FfBudget budget = ff_budget_start (LIMITS (1), NULL);
      FfRandom random = ff_random_start (seed, 0);

      if (problem == NULL)
        continue;

      for (guint i = 0; i < seed; i++)
        g_array_append_vals (
            visits, &(FfVisit){ ff_random_below (&random, 8), ff_random_below (&random, 45) }, 1);
      legs = ff_legs_new (problem->obstacles, problem->n_nodes);
      solution = ff_warm_start_repair (problem, legs, visits, &budget);
      plan = ff_routing_solution_to_plan (solution, problem, legs);
      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_time (plan), solution->time, 0.05);
    }
}

static double
plan_game (FfPacmanGame *game, gint64 steps)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  ff_planner_task_run_async (game, LIMITS (steps), work, ff_test_store_result, &result);
  ff_test_wait (&result);
  g_assert_true (ff_planner_task_run_finish (game, result, NULL));
  ff_assert_plan_is_legal (ff_pacman_game_get_plan (game));
  return ff_plan_get_time (ff_pacman_game_get_plan (game));
}

static void
test_planning_after_an_edit_starts_from_the_earlier_plan (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_scatter_fruit ("P,0,0,0,0,1,0\nP,1,0.01,0,0,2,0\n", 300);
  const double before = plan_game (game, 10000);

  ff_pacman_game_remove (game, &(FfSlot){ FF_KIND_FRUIT, 7 }, 1);
  ff_pacman_game_add (game, FF_KIND_FRUIT, &(FfGpsLocation){ 0.005, 0.005 }, 1);
  g_assert_cmpfloat (plan_game (game, 1), <, 1.01 * before);

  ff_pacman_game_drop_plan (game);
  g_assert_cmpfloat (plan_game (game, 1), >, 1.02 * before);
}

static void
test_planning_again_searches_on (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_scatter_fruit ("P,0,0,0,0,1,0\nP,1,0.01,0,0,2,0\n", 300);
  const double first = plan_game (game, 200);

  /* From the greedy plan, the same steps would find the same plan again. */
  g_assert_cmpfloat (plan_game (game, 200), <, first);
}

/* The greedy plan gives north to Ann, south to Ben, and the fruit beside him to Joe. */
static void
test_alike_pacmen_keep_their_routes (void)
{
  g_autoptr (FfPacmanGame) game =
      ff_test_load ("P,Ann,0,0,0,1,0\nP,Ben,0,0,0,1,0\nP,Joe,0,1,0,1,0\n"
                    "F,north,0.001,0\nF,south,-0.001,0\nF,east,0,1.001\n");
  g_autoptr (FfPlan) plan = ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, NULL);
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (FfVisit));
  g_autoptr (FfPlan) matched = NULL;

  g_assert_cmpuint (ff_plan_get_eater (plan, 0), ==, 0);
  g_array_append_vals (earlier, (FfVisit[]){ { 0, 2 }, { 1, 0 }, { 2, 1 } }, 3);
  matched = ff_match_routes (plan, earlier);

  g_assert_cmpuint (ff_plan_get_eater (matched, 0), ==, 1);
  g_assert_cmpuint (ff_plan_get_eater (matched, 1), ==, 0);
  g_assert_cmpuint (ff_plan_get_eater (matched, 2), ==, 2);
  g_assert_cmpfloat (ff_plan_get_time (matched), ==, ff_plan_get_time (plan));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (the_repaired_plan_is_shown_at_once_and_never_lost);
  ff_test_add (any_visits_are_repaired);
  ff_test_add (planning_after_an_edit_starts_from_the_earlier_plan);
  ff_test_add (planning_again_searches_on);
  ff_test_add (alike_pacmen_keep_their_routes);
  return g_test_run ();
}
