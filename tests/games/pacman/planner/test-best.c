#include "ff-test-plans.h"
#include "ff-test.h"

#include "games/pacman/formats/ff-scene-writer.h"
#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-lower-bound.h"
#include "games/pacman/planner/ff-multi-start.h"
#include "games/pacman/planner/ff-planner-task.h"

#define MOST_BRUTE_FRUIT 9

static FfPlan *
plan_best (FfScene *scene, gint64 steps, int n_threads, gint64 seed)
{
  return ff_best_plan (scene, &(FfSearchLimits){ FF_TEST_NO_HURRY, steps, n_threads, seed }, NULL,
                       NULL, NULL, NULL);
}

/* So small a game is solved exactly. The annealing and the lower bound, which larger games use,
 * are checked against it too. */
static void
test_small_games_are_solved_and_truly_bounded (void)
{
  for (guint32 seed = 0; seed < 360; seed++)
    {
      g_autoptr (FfScene) scene =
          ff_test_make_scene (seed, (FfTestKind){ 1 + seed % 4, 1 + seed % MOST_BRUTE_FRUIT });
      g_autoptr (FfPlan) plan = plan_best (scene, 1, 1, 0);
      g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
      g_autoptr (FfProblem) problem = ff_problem_new (greedy, NULL);
      g_autoptr (FfRoutingSolution) searched =
          problem->n_fruit > 0 ? ff_test_search (problem, NULL, 0, seed) : NULL;
      const double optimum = ff_test_solve_by_force (scene);

      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_time (plan), optimum, 1e-6);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_baselines (plan).bound, optimum, 1e-6);
      g_assert_cmpfloat_with_epsilon (searched != NULL ? searched->time : 0, optimum, 1e-4);
      g_assert_cmpfloat (ff_lower_bound_find (problem, NULL), <=, optimum);
      g_assert_cmpfloat (ff_lower_bound_find (problem, NULL), >=, optimum / 4);
    }
}

static void
test_any_plan_obeys_the_rules_and_lies_between_its_baselines (void)
{
  for (guint32 seed = 0; seed < 120; seed++)
    {
      const FfTestKind kind = { 1 + seed % 7, 1 + seed * seed % 150, seed % 4 * 40, seed % 5 < 2 };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
      g_autoptr (FfPlan) plan = plan_best (scene, seed % 10 == 0 ? 15000 : 1 + seed * 10, 1, seed);

      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat (ff_plan_get_baselines (plan).greedy, ==, ff_plan_get_time (greedy));
      g_assert_cmpfloat (ff_plan_get_time (plan), <=, ff_plan_get_time (greedy));
      g_assert_cmpfloat (ff_plan_get_time (plan), >=, ff_plan_get_baselines (plan).bound - 1e-9);
    }
}

static void
assert_time (const char *text, double expected)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  g_autoptr (FfPlan) plan = plan_best (ff_pacman_game_get_scene (game), 5000, 1, 0);

  ff_assert_plan_is_legal (plan);
  g_assert_cmpfloat_with_epsilon (ff_plan_get_time (plan), expected, 0.001);
}

/* At the equator, 0.001° is 111.195 m. */
static void
test_known_plans (void)
{
  /* The greedy goes up first, and has to come back. */
  assert_time ("P,0,0,0,100,1,1\nF,0,0,0,110\nF,1,0,0,80\nF,2,0,0,200", 19 + 118);

  /* A fruit beside the way is eaten in passing. */
  assert_time ("P,0,0,0,0,1,10\nF,0,0,0.001,9\nF,1,0,0.002,0", 222.390 - 10);

  /* And one beyond the radius bends the way no more than it must: to 30 m up, halfway. */
  assert_time ("P,0,0,0,0,1,10\nF,0,0,0.001,40\nF,1,0,0.002,0", 2 * hypot (111.195, 30) - 10);

  /* The one that cannot move still eats what it can reach. */
  assert_time ("P,0,0,0,0,0,50\nP,1,0,0,100,2,1\nF,0,0,0,50\nF,1,0,0,201", 50);
  assert_time ("P,0,0,0,0,1,5\nF,0,0,0,5", 0);
  assert_time ("P,0,0,0", 0);
}

/* A slow pacman far away takes so long that the other could eat its own fruit in any order. */
static void
test_a_pacman_with_time_to_spare_does_not_wander (void)
{
  static const double altitudes[] = { 100, 110, 80, 200 };

  for (guint32 seed = 1; seed <= 5; seed++)
    {
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, (FfTestKind){ 1, 40 });
      g_autoptr (FfPlan) alone = plan_best (scene, 5000, 1, 0);
      g_autoptr (FfPlan) plan = NULL;
      FfItem item = *ff_scene_get (scene, FF_KIND_PACMAN, 0);

      scene = ff_scene_make_writable (scene);
      item.speed = 0.01;
      for (guint i = 0; i < G_N_ELEMENTS (altitudes); i++)
        {
          item.location = (FfGpsLocation){ 0, -60, altitudes[i] };
          ff_scene_append (scene, i == 0 ? FF_KIND_PACMAN : FF_KIND_FRUIT, &item);
        }

      plan = plan_best (scene, 5000, 1, 0);
      g_assert_cmpfloat (ff_plan_get_last_stop (plan, 0)->time, <, 1.05 * ff_plan_get_time (alone));
    }
}

static void
test_it_is_well_ahead_of_the_greedy (void)
{
  for (guint32 seed = 0; seed < 4; seed++)
    {
      g_autoptr (FfScene) scene =
          ff_test_make_scene (seed, (FfTestKind){ 6, 200, seed % 2 * 20, seed >= 2 });
      g_autoptr (FfPlan) plan = plan_best (scene, 20000, 1, 0);

      g_assert_cmpfloat (ff_plan_get_time (plan), <, 0.85 * ff_plan_get_baselines (plan).greedy);
    }
}

static void
test_steps_repeat_and_more_threads_do_better (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (1, (FfTestKind){ 5, 300 });
  double gain = 0;

  for (int seed = 0; seed < 3; seed++)
    {
      g_autoptr (FfPlan) one = plan_best (scene, 20000, 1, seed);
      g_autoptr (FfPlan) three = plan_best (scene, 20000, 3, seed);
      g_autoptr (FfPlan) again = plan_best (scene, 20000, 3, seed);

      g_assert_cmpfloat (ff_plan_get_time (again), ==, ff_plan_get_time (three));
      gain += ff_plan_get_time (one) - ff_plan_get_time (three);
    }

  g_assert_cmpfloat (gain, >, 0);
}

/* Returns a scene with one pacman of speed 1 at 0°, 0°, to which the caller adds items. */
static FfScene *
start_scene (double radius, gboolean returns)
{
  g_autofree char *text = g_strdup_printf ("P,0,0,0,0,1,%.0f\n", radius);
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  FfScene *scene = ff_scene_make_writable (ff_scene_ref (ff_pacman_game_get_scene (game)));

  ff_scene_set_rules (scene, &(FfRouteRules){ .returns = returns });
  return scene;
}

/* A copy of the first pacman, without a radius. */
static void
add_item (FfScene *scene, FfKind kind, double lat, double lon)
{
  FfItem item = *ff_scene_get (scene, FF_KIND_PACMAN, 0);

  item.location = (FfGpsLocation){ lat, lon };
  item.radius = 0;
  ff_scene_append (scene, kind, &item);
}

static double
time_best (FfScene *scene, gint64 steps, gint64 seed)
{
  g_autoptr (FfPlan) plan = plan_best (scene, steps, 1, seed);

  ff_assert_plan_is_legal (plan);
  return ff_plan_get_time (plan);
}

/* The shortest route through a square lattice has only legs of one unit. */
static void
test_a_long_route_is_nearly_the_shortest (void)
{
  const int side = 40, n_points = side * side;
  const double unit = 1e-4;

  for (int returns = 0; returns < 2; returns++)
    {
      g_autoptr (FfScene) scene = start_scene (0, returns);
      const double shortest = (n_points - 1 + returns) * unit * FF_METRES_PER_DEGREE;

      for (int i = 1; i < n_points; i++)
        {
          const int row = i * 611 % n_points / side, column = i * 611 % side;

          add_item (scene, FF_KIND_FRUIT, row * unit, column * unit);
        }
      g_assert_cmpfloat (time_best (scene, 30000, 0), <, 1.005 * shortest);
    }
}

/* The greedy sends all six to the nearest town, and then on to the next. */
static void
test_a_fleet_shares_out_towns_in_a_few_steps_for_each_fruit (void)
{
  g_autoptr (FfScene) scene = start_scene (0, FALSE);
  FfRandom random = ff_random_start (1, 0);

  for (int i = 1; i < 6; i++)
    add_item (scene, FF_KIND_PACMAN, 0, 0);
  for (int i = 0; i < 3000; i++)
    {
      const double degrees = 0.2 + 0.01 * (i % 6), angle = i % 6 * G_PI / 3;
      const double north = ff_random_fraction (&random), east = ff_random_fraction (&random);

      add_item (scene, FF_KIND_FRUIT, degrees * sin (angle) + north / 500,
                degrees * cos (angle) + east / 500);
    }

  /* The farthest town is 0.25° away, and a walk through its fruit is under 4 km. */
  g_assert_cmpfloat (time_best (scene, 10000, 0), <, 0.25 * FF_METRES_PER_DEGREE + 4000);
}

static void
test_continents_are_measured_along_the_ground (void)
{
  for (guint32 seed = 0; seed < 4; seed++)
    {
      g_autoptr (FfScene) scene = start_scene (seed % 2 * 500000, seed / 2);
      g_autoptr (FfPlan) greedy = NULL;
      g_autoptr (FfProblem) problem = NULL;
      g_autoptr (FfRoutingSolution) solution = NULL;
      g_autoptr (FfPlan) plan = NULL;
      FfRandom random = ff_random_start (seed, 0);

      for (int i = 0; i < 40; i++)
        {
          const double lat = ff_random_below (&random, 160) - 80;

          add_item (scene, i < 2 ? FF_KIND_PACMAN : FF_KIND_FRUIT, lat,
                    ff_random_below (&random, 360) - 180);
        }

      greedy = ff_greedy_plan (scene, NULL, NULL);
      problem = ff_problem_new (greedy, NULL);
      solution = ff_test_search (problem, NULL, 5000, seed);
      plan = ff_routing_solution_to_plan (solution, problem, NULL);
      ff_assert_plan_is_legal (plan);
      g_assert_cmpfloat_with_epsilon (ff_plan_get_time (plan) / solution->time, 1, 1e-4);
    }
}

/* Fruit 4° north of the equator is within 500 km of a pacman that walks along it. */
static void
test_fruit_beside_a_great_circle_is_eaten_in_passing (void)
{
  g_autoptr (FfScene) scene = start_scene (500000, FALSE);

  for (int lon = 40; lon <= 160; lon += 40)
    add_item (scene, FF_KIND_FRUIT, lon < 160 ? 4 : 0, lon);
  g_assert_cmpfloat_with_epsilon (time_best (scene, 5000, 0), 160 * FF_METRES_PER_DEGREE - 500000,
                                  100);
}

static void
test_a_radius_that_spans_the_game_gives_steady_plans (void)
{
  g_autoptr (FfScene) scene = start_scene (400, FALSE);
  FfRandom random = ff_random_start (1, 0);
  double shortest = INFINITY, longest = 0;

  for (int i = 0; i < 303; i++)
    {
      const double lat = (ff_random_fraction (&random) - 0.3) / 100;

      add_item (scene, i < 3 ? FF_KIND_PACMAN : FF_KIND_FRUIT, lat,
                (ff_random_fraction (&random) - 0.3) / 100);
    }

  for (int seed = 0; seed < 4; seed++)
    {
      const double time = time_best (scene, 60000, seed);

      shortest = MIN (shortest, time);
      longest = MAX (longest, time);
    }
  g_assert_cmpfloat (longest, <, 1.08 * shortest);
}

static void
test_an_early_stop_is_nearly_as_good_as_a_short_search (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (2, (FfTestKind){ 4, 400 });
  g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);
  g_autoptr (FfProblem) problem = ff_problem_new (greedy, NULL);
  FfAnnealingContext context = {
    ff_budget_start (&(FfSearchLimits){ FF_TEST_NO_HURRY, 4000000 }, NULL), ff_random_start (1, 0)
  };
  g_autoptr (FfMultiStart) multi_start = ff_multi_start_new (problem, NULL, &context, 1);

  while (context.budget.steps_taken < 40000)
    g_assert_true (ff_multi_start_run_round (multi_start));
  g_assert_cmpfloat (context.budget.steps_taken, <, 100000);
  g_assert_cmpfloat (ff_multi_start_get_best (multi_start)->time, <,
                     1.02 * time_best (scene, 100000, 0));
}

typedef struct
{
  FfWork *work;
  int n_found;
  double time;
} Watcher;

static void
stop_at_the_second (FfPlan *plan, gpointer user_data)
{
  Watcher *watcher = user_data;

  ff_assert_plan_is_legal (plan);
  g_assert_cmpfloat (ff_plan_get_time (plan), <, watcher->time);
  watcher->time = ff_plan_get_time (plan);
  if (++watcher->n_found == 2)
    g_cancellable_cancel (G_CANCELLABLE (watcher->work));
}

static void
test_stopping_gives_the_best_so_far (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (1, (FfTestKind){ 5, 2000, 10 });
  g_autoptr (FfWork) work = ff_work_new ();
  Watcher watcher = { work, 0, INFINITY };
  g_autoptr (FfPlan) plan = ff_best_plan (scene, &(FfSearchLimits){ FF_TEST_NO_HURRY, 0, 2 }, work,
                                          stop_at_the_second, &watcher, NULL);

  ff_assert_plan_is_legal (plan);
  g_assert_cmpint (watcher.n_found, >=, 2);
  g_assert_cmpfloat (ff_plan_get_time (plan), <=, watcher.time);
}

static void
assert_no_later (FfPacmanGame *game, double *time)
{
  g_assert_cmpfloat (ff_plan_get_time (ff_pacman_game_get_plan (game)), <=, *time);
  *time = ff_plan_get_time (ff_pacman_game_get_plan (game));
}

static FfPlan *
plan_game (FfPacmanGame *game, const FfSearchLimits *limits, gboolean is_stopped)
{
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;

  if (is_stopped)
    g_cancellable_cancel (G_CANCELLABLE (work));
  ff_planner_task_run_async (game, limits, work, ff_test_store_result, &result);
  ff_test_wait (&result);
  g_assert_true (ff_planner_task_run_finish (game, result, NULL));
  return ff_pacman_game_get_plan (game);
}

static void
test_planning_again_keeps_the_better_plan (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (1, (FfTestKind){ 5, 300 });
  g_autoptr (GBytes) bytes = ff_scene_write (scene, NULL, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  const double greedy = ff_plan_get_time (plan_game (game, NULL, FALSE));
  g_autoptr (FfPlan) good =
      ff_plan_ref (plan_game (game, &(FfSearchLimits){ FF_TEST_NO_HURRY, 20000, 1 }, FALSE));
  double time = ff_plan_get_time (good);

  g_assert_cmpfloat (time, <, greedy);
  g_signal_connect (game, "plan-changed", G_CALLBACK (assert_no_later), &time);
  g_assert_true (plan_game (game, &(FfSearchLimits){ FF_TEST_NO_HURRY, 100, 1, 7 }, FALSE) == good);
  g_assert_true (plan_game (game, &(FfSearchLimits){ FF_TEST_NO_HURRY, 100, 1, 7 }, TRUE) == good);
  g_assert_true (plan_game (game, NULL, FALSE) == good);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (small_games_are_solved_and_truly_bounded);
  ff_test_add (any_plan_obeys_the_rules_and_lies_between_its_baselines);
  ff_test_add (known_plans);
  ff_test_add (a_pacman_with_time_to_spare_does_not_wander);
  ff_test_add (it_is_well_ahead_of_the_greedy);
  ff_test_add (steps_repeat_and_more_threads_do_better);
  ff_test_add (a_long_route_is_nearly_the_shortest);
  ff_test_add (a_fleet_shares_out_towns_in_a_few_steps_for_each_fruit);
  ff_test_add (continents_are_measured_along_the_ground);
  ff_test_add (fruit_beside_a_great_circle_is_eaten_in_passing);
  ff_test_add (a_radius_that_spans_the_game_gives_steady_plans);
  ff_test_add (an_early_stop_is_nearly_as_good_as_a_short_search);
  ff_test_add (stopping_gives_the_best_so_far);
  ff_test_add (planning_again_keeps_the_better_plan);
  return g_test_run ();
}
