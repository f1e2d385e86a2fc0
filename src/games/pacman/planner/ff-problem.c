#include "games/pacman/planner/ff-problem.h"

#include "geo/ff-kd-tree.h"

/* A large game gets shorter neighbour lists, which are quicker to build. */
#define MANY_NEIGHBOURS 20
#define FEW_NEIGHBOURS 10
#define LARGE_GAME 20000
#define NODES_PER_POLL 256

/* Where all fruit is at the starts, the stay gives the scale of a move. */
#define MIN_MEAN_LEG_IN_STAYS 0.01

guint
ff_problem_count_free_meals (const FfProblem *self, FfRoute route)
{
  return self->stay == 0 ? ff_route_count_meals_at_start (route) : 0;
}

FfRoute
ff_problem_get_greedy_route (const FfProblem *self, int pacman)
{
  FfRoute route = ff_plan_get_route (self->greedy, self->items[pacman]);
  guint departure = ff_problem_count_free_meals (self, route) + 1;

  return (FfRoute){ route.stops + departure, route.n_stops - departure };
}

gboolean
ff_problem_fit_visit_point (const FfProblem *self, int node, int pacman, FfCartesian *visit_point)
{
  FfGpsLocation location;

  if (self->is_stationary[pacman])
    {
      *visit_point = self->points[pacman];
      return ff_gps_location_distance (self->locations[pacman], self->locations[node]) <=
             self->radii[pacman];
    }

  *visit_point =
      ff_cartesian_clamp_on_sphere (*visit_point, self->points[node], self->radii[pacman]);
  if (self->obstacles == NULL)
    return TRUE;

  location = ff_cartesian_to_location (*visit_point);
  if (ff_obstacles_locate (self->obstacles, location).region == self->regions[pacman])
    return TRUE;
  if (!ff_obstacles_fit_in_reach (self->obstacles, self->regions[pacman], self->locations[node],
                                  self->radii[pacman], &location))
    return FALSE;

  *visit_point = ff_cartesian_from_location (location);
  return TRUE;
}

static void
add_pacmen (FfProblem *self)
{
  const FfScene *scene = ff_plan_get_scene (self->greedy);
  double fastest = 0;

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_PACMAN); i++)
    fastest = MAX (fastest, ff_scene_get (scene, FF_KIND_PACMAN, i)->speed);

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_PACMAN); i++)
    {
      const FfItem *pacman = ff_scene_get (scene, FF_KIND_PACMAN, i);
      const double speed = pacman->speed > 0 ? pacman->speed : fastest > 0 ? fastest : 1;

      if (pacman->speed == 0 && self->stay == 0)
        continue;

      if (self->obstacles != NULL)
        self->regions[self->n_pacmen] =
            ff_obstacles_locate (self->obstacles, pacman->location).region;
      self->is_stationary[self->n_pacmen] = pacman->speed == 0;
      self->speeds[self->n_pacmen] = speed;
      if (speed < self->speeds[self->slowest])
        self->slowest = self->n_pacmen;
      self->radii[self->n_pacmen] = pacman->radius;
      self->items[self->n_pacmen++] = i;
      self->total_speed += speed;
      self->largest_radius = MAX (self->largest_radius, pacman->radius);
      self->mean_radius += pacman->speed > 0 ? pacman->radius : 0;
    }

  self->mean_radius /= MAX (self->n_pacmen, 1);
}

static void
add_fruit (FfProblem *self)
{
  double metres = 0;

  for (int pacman = 0; pacman < self->n_pacmen; pacman++)
    {
      FfRoute walk = ff_problem_get_greedy_route (self, pacman);

      for (guint stop = 0; stop < walk.n_stops; stop++)
        if (walk.stops[stop].fruit != FF_NO_FRUIT)
          self->items[self->n_pacmen + self->n_fruit++] = walk.stops[stop].fruit;
      metres += ff_plan_get_last_stop (self->greedy, self->items[pacman])->metres;
    }

  self->mean_leg = metres / MAX (self->n_fruit, 1);
  if (metres == 0 && self->stay > 0)
    self->mean_leg = MIN_MEAN_LEG_IN_STAYS * self->stay * self->total_speed / self->n_pacmen;
  self->n_nodes = self->n_pacmen + self->n_fruit;
}

static void
allocate_nodes (FfProblem *self)
{
  self->points = g_new (FfCartesian, self->n_nodes);
  self->locations = g_new (FfGpsLocation, self->n_nodes);
  self->service_metres = g_new0 (double, self->n_nodes);
  self->service_seconds = g_new0 (double, self->n_nodes);
  self->service_shares = g_new0 (double, self->n_pacmen);
}

static gboolean
find_neighbours (FfProblem *self, const FfBudget *budget)
{
  g_autoptr (FfKdTree) tree = ff_kd_tree_new (self->locations, self->n_nodes);

  self->n_neighbours = self->n_nodes < LARGE_GAME ? MANY_NEIGHBOURS : FEW_NEIGHBOURS;
  self->n_neighbours = CLAMP (self->n_nodes - 1, 0, self->n_neighbours);
  self->neighbours = g_new (FfNeighbourNode, (gsize) self->n_nodes * self->n_neighbours);

  for (int node = 0; node < self->n_nodes && self->n_neighbours > 0; node++)
    {
      int nearest[MANY_NEIGHBOURS];

      if (budget != NULL && node % NODES_PER_POLL == 0 && ff_budget_get_spent (budget) >= 1)
        return FALSE;

      ff_kd_tree_list_neighbours (tree, node, nearest, self->n_neighbours);
      for (int i = 0; i < self->n_neighbours; i++)
        self->neighbours[(gsize) node * self->n_neighbours + i] = (FfNeighbourNode){
          nearest[i], (float) ff_cartesian_distance (self->points[node], self->points[nearest[i]])
        };
    }

  return TRUE;
}

FfProblem *
ff_problem_new (FfPlan *greedy, const FfBudget *budget)
{
  const FfScene *scene = ff_plan_get_scene (greedy);
  const guint n_pacmen = ff_plan_count_routes (greedy);
  g_autoptr (FfProblem) self = g_new0 (FfProblem, 1);

  self->greedy = ff_plan_ref (greedy);
  self->returns = ff_scene_get_rules (scene)->returns;
  self->stay = ff_scene_get_rules (scene)->stay;
  self->items = g_new (guint, n_pacmen + ff_scene_count (scene, FF_KIND_FRUIT));
  self->speeds = g_new (double, n_pacmen);
  self->radii = g_new (double, n_pacmen);
  self->is_stationary = g_new (gboolean, n_pacmen);
  self->regions = g_new0 (int, n_pacmen);
  self->obstacles = ff_obstacles_new (scene);

  add_pacmen (self);
  add_fruit (self);
  allocate_nodes (self);
  for (int node = 0; node < self->n_nodes; node++)
    {
      const FfKind kind = node < self->n_pacmen ? FF_KIND_PACMAN : FF_KIND_FRUIT;

      self->locations[node] = ff_scene_get (scene, kind, self->items[node])->location;
      self->points[node] = ff_cartesian_from_location (self->locations[node]);
      self->service_seconds[node] = kind == FF_KIND_FRUIT ? self->stay : 0;
    }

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
  self->is_stationary = g_memdup2 (model->is_stationary, self->n_pacmen * sizeof (gboolean));
  self->regions = g_memdup2 (model->regions, self->n_pacmen * sizeof (int));
  self->obstacles = model->obstacles;
  self->slowest = model->slowest;
  self->total_speed = model->total_speed;
  self->returns = model->returns;
  self->stay = model->stay;
  allocate_nodes (self);
  for (int node = 0; node < self->n_nodes; node++)
    {
      self->points[node] =
          node < self->n_pacmen ? model->points[node] : fruit[node - self->n_pacmen];
      self->locations[node] = ff_cartesian_to_location (self->points[node]);
    }

  find_neighbours (self, NULL);
  return self;
}

void
ff_problem_free (FfProblem *self)
{
  if (self->greedy != NULL)
    g_clear_pointer (&self->obstacles, ff_obstacles_free);
  g_clear_pointer (&self->greedy, ff_plan_unref);
  g_free (self->regions);
  g_free (self->service_metres);
  g_free (self->service_seconds);
  g_free (self->service_shares);
  g_free (self->locations);
  g_free (self->is_stationary);
  g_free (self->items);
  g_free (self->points);
  g_free (self->neighbours);
  g_free (self->speeds);
  g_free (self->radii);
  g_free (self);
}
