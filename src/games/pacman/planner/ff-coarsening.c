#include "games/pacman/planner/ff-coarsening.h"

/* A leg this many times the mean leads to another cluster, and so lies in no stretch. */
#define LONGEST_LEG 4
#define LEAST_SHARE_BETWEEN_CLUSTERS 0.06

#define FEWEST_STRETCHES 24
#define STRETCHES_PER_PACMAN 5
#define WAY_PER_STRETCH 1.2 /* in a good outline, as a multiple of the way to the nearest */
#define HEAT 2 /* an outline is searched this much hotter than its legs would have it */

typedef struct
{
  int begin, end; /* in @order */
  double metres;
} Stretch;

struct _FfCoarsening
{
  const FfProblem *whole;
  GArray *order;     /* of int: the whole problem's fruit, route by route */
  GArray *stretches; /* of Stretch */
  FfProblem *problem;
  FfRoutingSolution *solution;
};

typedef struct
{
  double within, between; /* clusters */
} Metres;

static Metres
sum_legs (const FfProblem *problem, const FfRoutingSolution *solution)
{
  Metres sum = { 0 };

  for (int node = 0; node < problem->n_nodes; node++)
    if (solution->next[node] != FF_NO_NODE)
      {
        double leg = ff_cartesian_distance (solution->visit_points[node],
                                            solution->visit_points[solution->next[node]]);

        *(leg < LONGEST_LEG * problem->mean_leg ? &sum.within : &sum.between) += leg;
      }

  return sum;
}

static int
count_stretches (const FfProblem *problem)
{
  return FEWEST_STRETCHES + STRETCHES_PER_PACMAN * problem->n_pacmen;
}

gboolean
ff_coarsening_is_smaller (const FfProblem *problem)
{
  return count_stretches (problem) < problem->n_fruit;
}

gboolean
ff_coarsening_has_clusters (const FfProblem *problem, const FfRoutingSolution *solution)
{
  const Metres sum = sum_legs (problem, solution);

  return sum.between > LEAST_SHARE_BETWEEN_CLUSTERS * sum.within;
}

static void
cut_route (FfCoarsening *self, const FfRoutingSolution *solution, int route, double longest_stretch)
{
  Stretch *open = NULL;

  for (int last = route, node = solution->next[route]; node != FF_NO_NODE;
       last = node, node = solution->next[node])
    {
      double leg =
          ff_cartesian_distance (solution->visit_points[last], solution->visit_points[node]);

      if (open == NULL || leg >= LONGEST_LEG * self->whole->mean_leg ||
          open->metres + leg > longest_stretch)
        {
          g_array_append_vals (self->stretches, &(Stretch){ (int) self->order->len }, 1);
          open = &g_array_index (self->stretches, Stretch, self->stretches->len - 1);
        }
      else
        open->metres += leg;

      g_array_append_val (self->order, node);
      open->end = (int) self->order->len;
    }
}

static const Stretch *
get_stretch (const FfCoarsening *self, int node)
{
  return &g_array_index (self->stretches, Stretch, node - self->whole->n_pacmen);
}

static int
get_fruit (const FfCoarsening *self, int index)
{
  return g_array_index (self->order, int, index);
}

static FfCartesian
find_middle (const FfCoarsening *self, const Stretch *stretch)
{
  FfCartesian middle = { 0 };

  for (int i = stretch->begin; i < stretch->end; i++)
    middle = ff_cartesian_add (middle, 1.0 / (stretch->end - stretch->begin),
                               self->whole->points[get_fruit (self, i)]);
  return middle;
}

/* The way from middle to middle already covers a part of each stretch. */
static void
set_tolls (FfCoarsening *self, double leg)
{
  FfProblem *problem = self->problem;

  for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
    {
      int nearest = ff_problem_get_neighbours (problem, node)[0];
      double covered = ff_cartesian_distance (problem->points[node], problem->points[nearest]);

      problem->tolls[node] =
          MAX (get_stretch (self, node)->metres + leg - WAY_PER_STRETCH * covered, 0);
    }
}

FfCoarsening *
ff_coarsening_new (const FfProblem *problem, const FfRoutingSolution *solution)
{
  FfCoarsening *self = g_new0 (FfCoarsening, 1);
  const double metres = sum_legs (problem, solution).within;
  g_autofree int *lengths = g_new (int, problem->n_pacmen);
  g_autofree FfCartesian *middles = NULL;

  self->whole = problem;
  self->order = g_array_new (FALSE, FALSE, sizeof (int));
  self->stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  for (int route = 0; route < problem->n_pacmen; route++)
    {
      guint n_before = self->stretches->len;

      cut_route (self, solution, route, metres / count_stretches (problem));
      lengths[route] = (int) (self->stretches->len - n_before);
    }

  middles = g_new (FfCartesian, self->stretches->len);
  for (guint i = 0; i < self->stretches->len; i++)
    middles[i] = find_middle (self, &g_array_index (self->stretches, Stretch, i));

  self->problem = ff_problem_new_like (problem, middles, (int) self->stretches->len);
  self->problem->mean_leg = HEAT * problem->mean_leg * problem->n_fruit / self->problem->n_fruit;
  self->solution = ff_routing_solution_new_in_order (self->problem, lengths);
  set_tolls (self, metres / problem->n_fruit);
  return self;
}

void
ff_coarsening_free (FfCoarsening *self)
{
  g_array_unref (self->order);
  g_array_unref (self->stretches);
  ff_problem_free (self->problem);
  ff_routing_solution_free (self->solution);
  g_free (self);
}

const FfProblem *
ff_coarsening_get_problem (const FfCoarsening *self)
{
  return self->problem;
}

FfRoutingSolution *
ff_coarsening_get_solution (FfCoarsening *self)
{
  return self->solution;
}

/* Enters it by its nearer end, and returns the other. */
static int
append_stretch (const FfCoarsening *self,
                const Stretch *stretch,
                int route,
                int last,
                FfRoutingSolution *solution)
{
  const FfCartesian *points = self->whole->points;
  const gboolean is_forth =
      ff_cartesian_distance (points[last], points[get_fruit (self, stretch->begin)]) <
      ff_cartesian_distance (points[last], points[get_fruit (self, stretch->end - 1)]);

  for (int i = 0; i < stretch->end - stretch->begin; i++)
    {
      int node = get_fruit (self, is_forth ? stretch->begin + i : stretch->end - 1 - i);

      solution->visit_points[node] = ff_cartesian_clamp (solution->visit_points[node], points[node],
                                                         self->whole->radii[route]);
      last = solution->next[last] = node;
    }

  return last;
}

void
ff_coarsening_fill_in (const FfCoarsening *self, FfRoutingSolution *solution)
{
  for (int route = 0; route < self->whole->n_pacmen; route++)
    {
      int last = route;

      for (int node = self->solution->next[route]; node != FF_NO_NODE;
           node = self->solution->next[node])
        last = append_stretch (self, get_stretch (self, node), route, last, solution);
      solution->next[last] = FF_NO_NODE;
    }

  solution->time = INFINITY;
}
