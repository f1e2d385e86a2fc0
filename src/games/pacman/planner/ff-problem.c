#include "games/pacman/planner/ff-problem.h"

#include "geo/ff-kd-tree.h"

/* A large game gets shorter neighbour lists, which are quicker to build. */
#define MANY_NEIGHBOURS 20
#define FEW_NEIGHBOURS 10
#define LARGE_GAME 20000

FfRoute
ff_problem_get_greedy_route (const FfProblem *self, int pacman)
{
  FfRoute route = ff_plan_get_route (self->greedy, self->items[pacman]);
  guint departure = ff_route_count_meals_at_start (route) + 1;

  return (FfRoute){ route.stops + departure, route.n_stops - departure };
}

FfGpsLocation
ff_problem_get_location (const FfProblem *self, int node)
{
  return ff_scene_get (ff_plan_get_scene (self->greedy),
                       node < self->n_pacmen ? FF_KIND_PACMAN : FF_KIND_FRUIT, self->items[node])
      ->location;
}

static void
add_pacmen (FfProblem *self)
{
  for (guint i = 0; i < ff_plan_count_routes (self->greedy); i++)
    {
      const FfItem *pacman = ff_scene_get (ff_plan_get_scene (self->greedy), FF_KIND_PACMAN, i);

      if (pacman->speed == 0)
        continue;

      self->speeds[self->n_pacmen] = pacman->speed;
      self->radii[self->n_pacmen] = pacman->radius;
      self->items[self->n_pacmen++] = i;
      self->total_speed += pacman->speed;
      self->largest_radius = MAX (self->largest_radius, pacman->radius);
    }
}

static void
add_fruit (FfProblem *self)
{
  double metres = 0;

  for (int pacman = 0; pacman < self->n_pacmen; pacman++)
    {
      FfRoute walk = ff_problem_get_greedy_route (self, pacman);

      for (guint stop = 0; stop < walk.n_stops; stop++)
        self->items[self->n_pacmen + self->n_fruit++] = walk.stops[stop].fruit;
      metres += ff_plan_get_last_stop (self->greedy, self->items[pacman])->metres;
    }

  self->mean_leg = metres / MAX (self->n_fruit, 1);
  self->n_nodes = self->n_pacmen + self->n_fruit;
}

static gboolean
find_neighbours (FfProblem *self, const FfBudget *budget)
{
  g_autofree FfGpsLocation *locations = g_new (FfGpsLocation, self->n_nodes);
  g_autoptr (FfKdTree) tree = NULL;

  for (int node = 0; node < self->n_nodes; node++)
    locations[node] = ff_cartesian_to_location (self->points[node]);

  self->n_neighbours = self->n_nodes < LARGE_GAME ? MANY_NEIGHBOURS : FEW_NEIGHBOURS;
  self->n_neighbours = CLAMP (self->n_nodes - 1, 0, self->n_neighbours);
  self->neighbours = g_new (int, (gsize) self->n_nodes * self->n_neighbours);

  tree = ff_kd_tree_new (locations, self->n_nodes);
  for (int node = 0; node < self->n_nodes && self->n_neighbours > 0; node++)
    {
      if (budget != NULL && ff_budget_get_spent (budget) >= 1)
        return FALSE;
      ff_kd_tree_list_neighbours (tree, node, &self->neighbours[(gsize) node * self->n_neighbours],
                                  self->n_neighbours);
    }

  return TRUE;
}

FfProblem *
ff_problem_new (FfPlan *greedy, const FfBudget *budget)
{
  const guint n_pacmen = ff_plan_count_routes (greedy);
  g_autoptr (FfProblem) self = g_new0 (FfProblem, 1);

  self->greedy = ff_plan_ref (greedy);
  self->items =
      g_new (guint, n_pacmen + ff_scene_count (ff_plan_get_scene (greedy), FF_KIND_FRUIT));
  self->speeds = g_new (double, n_pacmen);
  self->radii = g_new (double, n_pacmen);

  add_pacmen (self);
  add_fruit (self);
  self->service_metres = g_new0 (double, self->n_nodes);
  self->points = g_new (FfCartesian, self->n_nodes);
  for (int node = 0; node < self->n_nodes; node++)
    self->points[node] = ff_cartesian_from_location (ff_problem_get_location (self, node));

  return find_neighbours (self, budget) ? g_steal_pointer (&self) : NULL;
}

FfProblem *
ff_problem_new_with_fruit (const FfProblem *model, const FfCartesian *fruit, int n_fruit)
{
  FfProblem *self = g_new0 (FfProblem, 1);

  self->n_pacmen = model->n_pacmen;
  self->n_fruit = n_fruit;
  self->n_nodes = self->n_pacmen + n_fruit;
  self->speeds = g_memdup2 (model->speeds, self->n_pacmen * sizeof (double));
  self->radii = g_new0 (double, self->n_pacmen);
  self->total_speed = model->total_speed;
  self->service_metres = g_new0 (double, self->n_nodes);
  self->points = g_new (FfCartesian, self->n_nodes);
  for (int node = 0; node < self->n_nodes; node++)
    self->points[node] = node < self->n_pacmen ? model->points[node] : fruit[node - self->n_pacmen];

  find_neighbours (self, NULL);
  return self;
}

void
ff_problem_free (FfProblem *self)
{
  g_clear_pointer (&self->greedy, ff_plan_unref);
  g_free (self->service_metres);
  g_free (self->items);
  g_free (self->points);
  g_free (self->neighbours);
  g_free (self->speeds);
  g_free (self->radii);
  g_free (self);
}
