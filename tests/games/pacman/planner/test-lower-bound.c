#include "ff-test-plans.h"
#include "ff-test.h"

#include "games/pacman/planner/ff-best-planner.h"
#include "games/pacman/planner/ff-complete-graph.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "games/pacman/planner/ff-lower-bound.h"

#define AMPLE_STEPS 5000
#define WITHIN_3_PERCENT 0.97

static FfBudget
start_budget (gint64 steps)
{
  return ff_budget_start (&(FfSearchLimits){ FF_TEST_NO_HURRY, steps }, NULL);
}

static FfProblem *
make_problem (FfScene *scene)
{
  g_autoptr (FfPlan) greedy = ff_greedy_plan (scene, NULL, NULL);

  return ff_problem_new (greedy, NULL);
}

static double
ascend (FfScene *scene, double time, FfBudget *budget)
{
  g_autoptr (FfProblem) problem = make_problem (scene);
  g_autoptr (FfLegs) legs = ff_legs_new (problem->obstacles, problem->n_nodes);

  return ff_lower_bound_ascend (problem, legs, time, budget);
}

static double
find_bound (FfScene *scene, double time, gint64 steps)
{
  FfBudget budget = start_budget (steps);

  return ascend (scene, time, &budget);
}

/* Infinite if there is no plan. */
static double
time_best (FfScene *scene, gint64 steps)
{
  g_autoptr (FfPlan) plan =
      ff_best_plan (scene, &(FfSearchLimits){ FF_TEST_NO_HURRY, steps, 1 }, NULL, NULL, NULL, NULL);

  return plan != NULL ? ff_plan_get_time (plan) : INFINITY;
}

/* By Prim's algorithm on every edge. */
static double
span_by_force (FfCompleteGraph *graph, const FfProblem *problem, const double *penalties)
{
  g_autofree double *costs = g_new0 (double, problem->n_nodes);
  g_autofree gboolean *is_joined = g_new0 (gboolean, problem->n_nodes);
  double total = 0;

  for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
    costs[node] = INFINITY;
  for (int i = 0; i < problem->n_nodes; i++)
    {
      int next = i < problem->n_pacmen ? i : FF_NO_NODE;

      for (int node = 0; node < problem->n_nodes && i >= problem->n_pacmen; node++)
        if (!is_joined[node] && (next == FF_NO_NODE || costs[node] < costs[next]))
          next = node;
      is_joined[next] = TRUE;
      total += costs[next];
      for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
        costs[node] = fmin (costs[node], ff_complete_graph_measure (graph, next, node) +
                                             penalties[next] + penalties[node]);
    }

  return total;
}

/* The bound is only as true as this. */
static void
test_the_forest_is_the_cheapest_under_any_penalties (void)
{
  for (guint32 seed = 0; seed < 60; seed++)
    {
      const FfTestKind kind = { 1 + seed % 5, 5 + seed * seed % 200, seed % 3 * 20, seed % 2 };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      g_autoptr (FfProblem) problem = make_problem (scene);
      g_autoptr (FfForest) forest = ff_forest_new (problem->n_pacmen, problem->n_nodes);
      g_autoptr (FfCompleteGraph) graph = NULL;
      g_autofree double *penalties = g_new0 (double, problem->n_nodes);
      g_autofree int *nodes = g_new0 (int, problem->n_nodes);
      FfRandom random = ff_random_start (seed, 0);
      FfBudget budget = start_budget (0);
      double cost = 0;

      for (int node = 0; node < problem->n_nodes; node++)
        {
          nodes[node] = node;
          penalties[node] = (ff_random_fraction (&random) - 0.5) * (seed % 4 * (seed % 7) * 30);
        }
      graph = ff_complete_graph_new (problem, NULL, nodes, problem->n_nodes, &budget);
      g_assert_true (ff_complete_graph_span (graph, penalties, forest));
      for (const FfEdge *edge = forest->edges; edge < forest->edges + forest->n_edges; edge++)
        cost += edge->metres + penalties[edge->from] + penalties[edge->to];
      g_assert_cmpfloat_with_epsilon (cost, span_by_force (graph, problem, penalties), 1e-6);
    }
}

static void
test_no_bound_passes_the_optimum_under_any_rules (void)
{
  int n_proven = 0;

  for (guint32 seed = 0; seed < 240; seed++)
    {
      const FfTestKind kind = { 1 + seed / 8 % 3, 1 + seed % 7, .is_clustered = seed % 5 < 2,
                                .n_boxes = 1 + seed % 11, .rules = ff_test_mix_rules (seed, 30) };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      const double optimum = ff_test_solve_by_force (scene);

      if (isinf (optimum))
        continue;

      /* Given a longer time, it does not stop at the optimum. */
      g_assert_cmpfloat (find_bound (scene, 1.05 * optimum, AMPLE_STEPS), <=, optimum + 1e-9);
      n_proven += find_bound (scene, optimum, AMPLE_STEPS) > (1 - 1e-6) * optimum;
    }

  g_assert_cmpint (n_proven, >, 50);
}

static void
test_no_bound_passes_a_plan_wherever_it_is_stopped (void)
{
  for (guint32 seed = 0; seed < 48; seed++)
    {
      const FfTestKind kind = {
        1 + seed / 2 % 5 / 2, 10 + seed % 23, seed / 8 % 3 * 8,
        seed % 5 < 2,         1 + seed % 7,   ff_test_mix_rules (seed, 20)
      };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      const double time = time_best (scene, 500);

      for (gint64 steps = 1; steps < AMPLE_STEPS && isfinite (time); steps *= 5)
        g_assert_cmpfloat (find_bound (scene, 1.05 * time, steps), <=, time + 1e-9);
    }
}

static void
test_one_pacman_is_bounded_within_3_percent (void)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      const FfTestKind kind = { 1, 14 + seed * seed, .is_clustered = seed / 2 % 2,
                                .rules = { .returns = seed % 2, .stay = seed % 3 } };
      g_autoptr (FfScene) scene = ff_test_make_scene (seed, kind);
      const double time = time_best (scene, 10000);

      g_assert_cmpfloat (find_bound (scene, time, AMPLE_STEPS), >=, WITHIN_3_PERCENT * time);
    }
}

/* A pacman of speed 1 where @n_roads meet, each of 100 places a metre apart with three fruit. The
 * roads lead east and west. */
static FfScene *
make_roads (int n_roads, gboolean returns)
{
  FfScene *scene = ff_scene_new ();
  g_auto (FfItem) item = FF_ITEM_INIT;

  ff_scene_set_rules (scene, &(FfRouteRules){ .returns = returns });
  item.id = g_ref_string_new ("");
  item.speed = 1;
  item.radius = 0;
  ff_scene_append (scene, FF_KIND_PACMAN, &item);
  for (int road = 0; road < n_roads; road++)
    for (int i = 0; i < 300; i++)
      {
        const double degrees = (road == 0 ? 1 : -1) * (1 + i % 100) / FF_METRES_PER_DEGREE;

        item.location = (FfGpsLocation){ 0, degrees };
        ff_scene_append (scene, FF_KIND_FRUIT, &item);
      }

  return scene;
}

static void
test_fruit_along_roads_is_bounded_within_3_percent (void)
{
  for (int n_roads = 1; n_roads <= 2; n_roads++)
    for (int returns = FALSE; returns <= TRUE; returns++)
      {
        g_autoptr (FfScene) scene = make_roads (n_roads, returns);
        const double optimum = 200 * n_roads - (returns ? 0 : 100);
        const double bound = find_bound (scene, optimum, AMPLE_STEPS);

        g_assert_cmpfloat (bound, <=, optimum);
        g_assert_cmpfloat (bound, >=, WITHIN_3_PERCENT * optimum);
      }
}

static void
test_it_keeps_to_its_steps_and_repeats (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (1, (FfTestKind){ 1, 1000 });
  const double time = 0.85 * time_best (scene, 1);

  for (gint64 steps = 30; steps < AMPLE_STEPS; steps *= 3)
    {
      FfBudget budget = start_budget (steps);
      const double bound = ascend (scene, time, &budget);

      g_assert_cmpfloat (budget.steps_taken, <, steps + 50);
      g_assert_cmpfloat (find_bound (scene, time, steps), ==, bound);
    }
}

static void
test_it_gives_up_on_a_time_that_is_out_of_reach (void)
{
  g_autoptr (FfScene) scene = ff_test_make_scene (1, (FfTestKind){ 1, 1000 });
  FfBudget budget = start_budget (0);

  ascend (scene, 3 * time_best (scene, 1), &budget);
  g_assert_cmpfloat (budget.steps_taken, <, 1000);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (the_forest_is_the_cheapest_under_any_penalties);
  ff_test_add (no_bound_passes_the_optimum_under_any_rules);
  ff_test_add (no_bound_passes_a_plan_wherever_it_is_stopped);
  ff_test_add (one_pacman_is_bounded_within_3_percent);
  ff_test_add (fruit_along_roads_is_bounded_within_3_percent);
  ff_test_add (it_keeps_to_its_steps_and_repeats);
  ff_test_add (it_gives_up_on_a_time_that_is_out_of_reach);
  return g_test_run ();
}
