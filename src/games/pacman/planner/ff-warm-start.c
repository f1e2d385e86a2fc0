#include "games/pacman/planner/ff-warm-start.h"

#include "games/pacman/planner/ff-ruin-recreate.h"
#include "games/pacman/planner/ff-visit-points.h"

#define SMOOTHING 0.1           /* as a share of the greedy plan's time */
#define VISIT_POINT_WORK 300000 /* nodes times rounds */

/* Returns the node of each item of @kind in the scene, or FF_NO_NODE if the problem leaves it out.
 */
static int *
list_nodes (const FfProblem *problem, FfKind kind)
{
  const guint n_items = ff_scene_count (ff_plan_get_scene (problem->greedy), kind);
  int *nodes = g_new (int, n_items);

  for (guint i = 0; i < n_items; i++)
    nodes[i] = FF_NO_NODE;
  for (int node = 0; node < problem->n_nodes; node++)
    if ((node < problem->n_pacmen) == (kind == FF_KIND_PACMAN))
      nodes[problem->items[node]] = node;
  return nodes;
}

static void
append_visit (FfTours *tours, int route, int node)
{
  FfCartesian visit_point;

  if (route == FF_NO_NODE || node == FF_NO_NODE || tours->nodes[node].route != FF_NO_NODE)
    return;

  visit_point = tours->problem->points[node];
  if (ff_problem_fit_visit_point (tours->problem, node, route, &visit_point))
    {
      ff_tours_insert (tours, node, visit_point, tours->tours[route].last);
      ff_tours_commit_or_undo (tours, INFINITY);
    }
}

static gboolean
append_visits (FfTours *tours, const GArray *visits, const FfBudget *budget)
{
  const FfScene *scene = ff_plan_get_scene (tours->problem->greedy);
  g_autofree int *routes = list_nodes (tours->problem, FF_KIND_PACMAN);
  g_autofree int *nodes = list_nodes (tours->problem, FF_KIND_FRUIT);

  for (guint i = 0; i < visits->len; i++)
    {
      const FfVisit visit = g_array_index (visits, FfVisit, i);

      if (ff_budget_get_spent (budget) >= 1)
        return FALSE;
      if (visit.pacman < ff_scene_count (scene, FF_KIND_PACMAN) &&
          visit.fruit < ff_scene_count (scene, FF_KIND_FRUIT))
        append_visit (tours, routes[visit.pacman], nodes[visit.fruit]);
    }

  return TRUE;
}

static gboolean
insert_missing_fruit (FfTours *tours, const FfBudget *budget)
{
  FfRandom random = ff_random_start (0, 0);

  for (int node = tours->problem->n_pacmen; node < tours->problem->n_nodes; node++)
    if (tours->nodes[node].route == FF_NO_NODE)
      {
        if (ff_budget_get_spent (budget) >= 1)
          return FALSE;

        ff_ruin_recreate_insert (tours, &random, node);
        if (!ff_tours_commit_or_undo (tours, INFINITY))
          return FALSE;
      }

  return TRUE;
}

static void
optimize_visit_points (FfTours *tours)
{
  const int n_rounds = CLAMP (VISIT_POINT_WORK / tours->problem->n_nodes, 5, 1000);

  for (int route = 0; route < tours->problem->n_pacmen; route++)
    ff_visit_points_optimize_route (tours, route, n_rounds);
}

FfRoutingSolution *
ff_warm_start_repair (const FfProblem *problem,
                      FfLegs *legs,
                      const GArray *visits,
                      const FfBudget *budget)
{
  const double greedy_time = ff_plan_get_time (problem->greedy);
  g_autoptr (FfRoutingSolution) solution = ff_routing_solution_new_empty (problem);
  FfBudget uncounted = *budget;
  g_autoptr (FfTours) tours = ff_tours_new (problem, legs, &uncounted);

  ff_tours_load (tours, solution);
  ff_tours_set_smoothing (tours, greedy_time);
  if (!append_visits (tours, visits, budget))
    return NULL;

  ff_tours_set_smoothing (tours, SMOOTHING * greedy_time);
  optimize_visit_points (tours);
  if (!insert_missing_fruit (tours, budget))
    return NULL;

  optimize_visit_points (tours);
  ff_tours_store (tours, solution);
  return g_steal_pointer (&solution);
}
