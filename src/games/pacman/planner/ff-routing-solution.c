#include "games/pacman/planner/ff-routing-solution.h"

#include "games/pacman/planner/ff-walk.h"

FfRoutingSolution *
ff_routing_solution_new_empty (const FfProblem *problem)
{
  FfRoutingSolution *self = g_new (FfRoutingSolution, 1);

  self->next = g_new (int, problem->n_nodes);
  self->visit_points = g_memdup2 (problem->points, problem->n_nodes * sizeof (FfCartesian));
  self->time = INFINITY;
  for (int node = 0; node < problem->n_nodes; node++)
    self->next[node] = FF_NO_NODE;
  return self;
}

FfRoutingSolution *
ff_routing_solution_new (const FfProblem *problem)
{
  FfRoutingSolution *self = ff_routing_solution_new_empty (problem);
  int node = problem->n_pacmen;

  self->time = ff_plan_get_time (problem->greedy);
  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    {
      const FfRoute route = ff_problem_get_greedy_route (problem, pacman);
      int last = pacman;

      for (const FfStop *stop = route.stops; stop < route.stops + route.n_stops; stop++)
        if (stop->fruit != FF_NO_FRUIT)
          {
            if (problem->radii[pacman] > 0)
              self->visit_points[node] = ff_cartesian_from_location (stop->location);
            last = self->next[last] = node++;
          }
    }

  return self;
}

FfRoutingSolution *
ff_routing_solution_copy (const FfRoutingSolution *self, const FfProblem *problem)
{
  FfRoutingSolution copy = {
    g_memdup2 (self->next, problem->n_nodes * sizeof (int)),
    g_memdup2 (self->visit_points, problem->n_nodes * sizeof (FfCartesian)), self->time
  };

  return g_memdup2 (&copy, sizeof copy);
}

FfRoutingSolution *
ff_routing_solution_keep_better (FfRoutingSolution *self, FfRoutingSolution *other)
{
  const gboolean is_better = other->time < self->time;

  ff_routing_solution_free (is_better ? self : other);
  return is_better ? other : self;
}

void
ff_routing_solution_free (FfRoutingSolution *self)
{
  g_free (self->next);
  g_free (self->visit_points);
  g_free (self);
}

/* Returns where @pacman, which is at @location, eats @node, by true distances. The last meal of an
 * open route is best eaten from the point that faces the pacman, if no box can be in the way. */
static gboolean
place_meal (const FfRoutingSolution *self,
            const FfProblem *problem,
            int pacman,
            int node,
            FfGpsLocation *location)
{
  const FfGpsLocation fruit = problem->locations[node];

  if (problem->is_stationary[pacman])
    return ff_gps_location_distance (*location, fruit) <= problem->radii[pacman];

  if (self->next[node] != FF_NO_NODE || problem->returns || problem->obstacles != NULL)
    *location = ff_cartesian_to_location (self->visit_points[node]);
  return ff_obstacles_fit_in_reach (problem->obstacles, problem->regions[pacman], fruit,
                                    problem->radii[pacman], location);
}

static void
add_route (const FfRoutingSolution *self,
           const FfProblem *problem,
           int pacman,
           FfPathFinder *finder,
           FfPlan *plan)
{
  const guint item = problem->items[pacman];

  for (int node = self->next[pacman]; node != FF_NO_NODE; node = self->next[node])
    {
      FfGpsLocation location = ff_plan_get_last_stop (plan, item)->location;

      if (place_meal (self, problem, pacman, node, &location))
        ff_walk_to_meal (plan, finder, item, location, problem->items[node]);
      else
        ff_plan_add_meal (plan, item, location, INFINITY, problem->items[node]);
    }
}

FfPlan *
ff_routing_solution_to_plan (const FfRoutingSolution *self, const FfProblem *problem, FfLegs *legs)
{
  FfPathFinder *finder = ff_legs_get_path_finder (legs);
  FfPlan *plan = ff_plan_new (ff_plan_get_scene (problem->greedy));

  for (guint item = 0; item < ff_plan_count_routes (plan); item++)
    {
      FfRoute route = ff_plan_get_route (problem->greedy, item);
      const guint n_meals = ff_problem_count_free_meals (problem, route);

      for (guint stop = 1; stop <= n_meals; stop++)
        ff_plan_add_meal (plan, item, route.stops[0].location, 0, route.stops[stop].fruit);
    }

  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    add_route (self, problem, pacman, finder, plan);
  ff_walk_all_home (plan, finder);
  return plan;
}
