#include "games/pacman/planner/ff-tours.h"

/* The least that a metre costs. Without it a pacman with time to spare would wander. */
#define MIN_WEIGHT 0.03

#define MAX_EXPONENT 200
#define STEPS_PER_POLL 500
#define STEPS_PER_RELINK (1 / 400.0)

struct FfSavedNode
{
  FfNode node;
  int number;
};

struct FfSavedTour
{
  FfTour tour;
  int number;
};

FfTours *
ff_tours_new (const FfProblem *problem, FfLegs *legs, FfBudget *budget)
{
  FfTours *self = g_new0 (FfTours, 1);

  self->problem = problem;
  self->legs = legs;
  self->budget = budget;
  self->nodes = g_new0 (FfNode, problem->n_nodes);
  for (int node = 0; node < problem->n_nodes; node++)
    self->nodes[node].route = FF_NO_NODE;
  self->tours = g_new0 (FfTour, problem->n_pacmen);
  self->saved_nodes = g_new (struct FfSavedNode, problem->n_nodes);
  self->saved_tours = g_new (struct FfSavedTour, problem->n_pacmen);
  self->smoothing = 1;
  self->deadline = INFINITY;
  return self;
}

void
ff_tours_free (FfTours *self)
{
  g_free (self->nodes);
  g_free (self->tours);
  g_free (self->saved_nodes);
  g_free (self->saved_tours);
  g_free (self);
}

/* Among many obstacles a move can take a millisecond, so there the budget is polled after each. */
gboolean
ff_tours_is_stopped (FfTours *self)
{
  self->budget->steps_taken += ff_legs_take_steps (self->legs);
  if (self->budget->steps_taken >= self->poll_due && !self->is_stopped)
    {
      self->is_stopped = ff_budget_get_spent (self->budget) >= 1;
      self->poll_due = self->budget->steps_taken + (self->legs != NULL ? 1 : STEPS_PER_POLL);
    }

  return self->is_stopped;
}

/* Times and costs */

static double
get_time (const FfTours *self, int route)
{
  return self->tours[route].metres / self->problem->speeds[route];
}

double
ff_tours_get_time (const FfTours *self)
{
  double latest = get_time (self, 0);

  for (int route = 1; route < self->problem->n_pacmen; route++)
    latest = MAX (get_time (self, route), latest);
  return latest;
}

gboolean
ff_tours_end_before (FfTours *self, double time)
{
  for (int i = 0; i < self->problem->n_pacmen; i++)
    {
      if (!(get_time (self, self->late_route) < time))
        return FALSE;
      self->late_route = (self->late_route + 1) % self->problem->n_pacmen;
    }

  return TRUE;
}

static double
get_weight (const FfTours *self, int route, double metres)
{
  double lateness =
      (metres / self->problem->speeds[route] - self->reference_time) / self->smoothing;

  return exp (CLAMP (lateness, -MAX_EXPONENT, MAX_EXPONENT));
}

/* The cost of going from @before to a route of @metres and @weight: the integral of the weight. */
static double
get_cost_change (const FfTours *self, int route, const FfTour *before, double metres, double weight)
{
  return self->problem->speeds[route] * self->smoothing * (weight + MIN_WEIGHT - before->weight) +
         MIN_WEIGHT * (metres - before->metres);
}

double
ff_tours_get_extra_cost (const FfTours *self, int route, double metres)
{
  const FfTour *tour = &self->tours[route];
  const double x = metres / (self->problem->speeds[route] * self->smoothing);

  /* Most changes are small, and a few terms of the series are far quicker than exp(). */
  if (fabs (x) < 0.5)
    return metres * (tour->weight +
                     (tour->weight - MIN_WEIGHT) * x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24))));
  return get_cost_change (self, route, tour, tour->metres + metres,
                          get_weight (self, route, tour->metres + metres));
}

static void
lengthen (FfTours *self, int route, double metres)
{
  FfTour *tour = &self->tours[route];
  const double weight = get_weight (self, route, tour->metres + metres);

  self->cost += get_cost_change (self, route, tour, tour->metres + metres, weight);
  tour->metres += metres;
  tour->weight = weight + MIN_WEIGHT;
}

void
ff_tours_set_smoothing (FfTours *self, double seconds)
{
  const FfProblem *problem = self->problem;
  double sum = 0;

  self->smoothing = seconds;
  self->reference_time = ff_tours_get_time (self);
  for (int route = 0; route < problem->n_pacmen; route++)
    sum += problem->speeds[route] * get_weight (self, route, self->tours[route].metres);

  self->reference_time += seconds * log (sum / problem->total_speed);
  for (int route = 0; route < problem->n_pacmen; route++)
    lengthen (self, route, 0);
  self->cost = 0;
}

/* Changes */

static inline FfNode *
edit_node (FfTours *self, int number)
{
  FfNode *node = &self->nodes[number];

  if (node->saved_in != self->change)
    self->saved_nodes[self->n_saved_nodes++] = (struct FfSavedNode){ *node, number };
  node->saved_in = self->change;
  return node;
}

static inline FfTour *
edit_tour (FfTours *self, int number)
{
  FfTour *tour = &self->tours[number];

  if (tour->saved_in != self->change)
    self->saved_tours[self->n_saved_tours++] = (struct FfSavedTour){ *tour, number };
  tour->saved_in = self->change;
  return tour;
}

/* Returns by how much that has lengthened the leg from @from. */
static inline double
link_nodes (FfTours *self, int from, int to)
{
  FfNode *node = edit_node (self, from);
  const double old_leg = node->leg;
  const FfCartesian *end;

  node->next = to;
  if (to != FF_NO_NODE)
    edit_node (self, to)->previous = from;
  else
    edit_tour (self, node->route)->last = from;

  end = ff_tours_get_leg_end (self, from);
  node->leg = end != NULL ? ff_legs_measure (self->legs, &node->visit_point, end) : 0;
  return node->leg - old_leg;
}

int
ff_tours_remove_string (FfTours *self, int first, int count, int *removed)
{
  const int route = self->nodes[first].route, before = self->nodes[first].previous;
  int after = first, n_removed = 0;
  double metres = 0;

  while (n_removed < count && after != FF_NO_NODE)
    {
      FfNode *node = edit_node (self, after);

      removed[n_removed++] = after;
      metres += node->leg + ff_problem_get_service (self->problem, after, route);
      node->leg = 0;
      node->route = FF_NO_NODE;
      after = node->next;
    }

  edit_tour (self, route);
  lengthen (self, route, link_nodes (self, before, after) - metres);
  return n_removed;
}

static void
link_between (FfTours *self, int before, int node, int after, double service)
{
  const double metres = link_nodes (self, before, node) + service;

  lengthen (self, self->nodes[node].route, metres + link_nodes (self, node, after));
}

void
ff_tours_insert (FfTours *self, int node, FfCartesian visit_point, int after)
{
  const int route = self->nodes[after].route;

  edit_node (self, node)->visit_point = visit_point;
  self->nodes[node].route = route;
  edit_tour (self, route);
  link_between (self, after, node, self->nodes[after].next,
                ff_problem_get_service (self->problem, node, route));
}

void
ff_tours_move_visit_point (FfTours *self, int node, FfCartesian visit_point)
{
  edit_node (self, node)->visit_point = visit_point;
  edit_tour (self, self->nodes[node].route);
  link_between (self, self->nodes[node].previous, node, self->nodes[node].next, 0);
}

void
ff_tours_rebuild (FfTours *self, int route, const int *nodes, int n_nodes)
{
  const FfProblem *problem = self->problem;
  const gboolean takes_any_point =
      problem->radii[route] == problem->largest_radius && !problem->is_stationary[route];
  double metres = 0;
  int last = route;

  for (int i = 0; i < n_nodes; last = nodes[i++])
    {
      FfNode *node = edit_node (self, nodes[i]);

      if (node->route != route && !takes_any_point &&
          !ff_problem_fit_visit_point (problem, nodes[i], route, &node->visit_point))
        self->is_infeasible = TRUE;
      node->route = route;
      link_nodes (self, last, nodes[i]);
      metres += self->nodes[last].leg + ff_problem_get_service (problem, nodes[i], route);
    }

  link_nodes (self, last, FF_NO_NODE);
  lengthen (self, route, metres + self->nodes[last].leg - edit_tour (self, route)->metres);
  self->budget->steps_taken += n_nodes * STEPS_PER_RELINK;
}

static void
undo_change (FfTours *self)
{
  for (int i = 0; i < self->n_saved_nodes; i++)
    self->nodes[self->saved_nodes[i].number] = self->saved_nodes[i].node;
  for (int i = 0; i < self->n_saved_tours; i++)
    self->tours[self->saved_tours[i].number] = self->saved_tours[i].tour;
}

/* Empties the undo log. When the counter wraps around, old stamps must be cleared so that they
 * are not taken for new ones. */
static void
begin_change (FfTours *self)
{
  self->n_saved_nodes = self->n_saved_tours = 0;
  self->cost = 0;
  self->is_infeasible = FALSE;
  if (++self->change != 0)
    return;

  self->change = 1;
  for (int node = 0; node < self->problem->n_nodes; node++)
    self->nodes[node].saved_in = 0;
  for (int route = 0; route < self->problem->n_pacmen; route++)
    self->tours[route].saved_in = 0;
}

gboolean
ff_tours_commit_or_undo (FfTours *self, double threshold)
{
  double cost = 0;
  gboolean is_kept;

  for (int i = 0; i < self->n_saved_tours; i++)
    {
      const struct FfSavedTour *saved = &self->saved_tours[i];
      const FfTour *now = &self->tours[saved->number];

      cost += get_cost_change (self, saved->number, &saved->tour, now->metres,
                               now->weight - MIN_WEIGHT);
      if (get_time (self, saved->number) > self->deadline)
        cost = INFINITY;
    }

  is_kept = cost < threshold && !self->is_infeasible;
  if (!is_kept)
    undo_change (self);
  begin_change (self);
  return is_kept;
}

/* Solutions */

void
ff_tours_load (FfTours *self, const FfRoutingSolution *solution)
{
  g_autofree int *order = g_new (int, self->problem->n_nodes);

  begin_change (self);
  for (int route = 0; route < self->problem->n_pacmen; route++)
    {
      int length = 0;

      for (int node = route; node != FF_NO_NODE; node = solution->next[node])
        {
          self->nodes[node] =
              (FfNode){ solution->visit_points[node], 0, FF_NO_NODE, FF_NO_NODE, route };
          order[length++] = node;
        }
      self->tours[route].metres = 0;
      ff_tours_rebuild (self, route, order + 1, length - 1);
    }
  begin_change (self);
}

void
ff_tours_store (const FfTours *self, FfRoutingSolution *solution)
{
  for (int node = 0; node < self->problem->n_nodes; node++)
    {
      solution->next[node] = self->nodes[node].next;
      solution->visit_points[node] = self->nodes[node].visit_point;
    }
  solution->time = ff_tours_get_time (self);
}
