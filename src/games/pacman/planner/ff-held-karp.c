#include "games/pacman/planner/ff-held-karp.h"

#include "games/pacman/planner/ff-walk.h"

#define MAX_FRUIT 13
#define MAX_SPLITS 2e7 /* 9 fruit for the most pacmen that a game can have */

/* A set has a bit for each fruit. */
typedef struct
{
  const FfProblem *problem;
  int n_fruit, n_sets;
  double *legs;  /* by node and fruit: the true distances */
  double *paths; /* by set and fruit: the shortest path from it through the set */
  int home;      /* the pacman at whose start the paths end, or FF_NO_NODE */
} Tables;

gboolean
ff_held_karp_can_solve (const FfProblem *problem)
{
  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    if (problem->radii[pacman] > 0 && !problem->is_stationary[pacman])
      return FALSE;

  return problem->n_fruit <= MAX_FRUIT &&
         problem->n_pacmen * pow (3, problem->n_fruit) <= MAX_SPLITS;
}

/* Returns the length of the shortest path from @node through @set, and its @first fruit. */
static double
find_shortest_path (const Tables *self, int node, int set, int *first)
{
  double shortest = set == 0 ? 0 : INFINITY;

  if (set == 0 && self->home != FF_NO_NODE && node != self->home)
    return self->legs[self->home * self->n_fruit + node - self->problem->n_pacmen];

  for (int fruit = 0; fruit < self->n_fruit; fruit++)
    if (set >> fruit & 1)
      {
        double metres =
            self->legs[node * self->n_fruit + fruit] + self->paths[set * self->n_fruit + fruit];

        if (metres <= shortest)
          {
            shortest = metres;
            *first = fruit;
          }
      }

  return shortest;
}

static void
fill_legs (Tables *self, FfPathFinder *finder)
{
  const FfProblem *problem = self->problem;

  for (int node = 0; node < problem->n_nodes; node++)
    for (int fruit = 0; fruit < self->n_fruit; fruit++)
      self->legs[node * self->n_fruit + fruit] =
          ff_walk_measure (finder, problem->locations[node],
                           problem->locations[problem->n_pacmen + fruit], INFINITY)
              .metres;
}

static void
fill_paths (Tables *self, int home)
{
  const FfProblem *problem = self->problem;
  int first;

  self->home = home;
  for (int set = 1; set < self->n_sets; set++)
    for (int fruit = 0; fruit < self->n_fruit; fruit++)
      if (set >> fruit & 1)
        self->paths[set * self->n_fruit + fruit] =
            find_shortest_path (self, problem->n_pacmen + fruit, set ^ 1 << fruit, &first);
}

/* Returns, for each set, how soon @pacman can eat it alone. */
static double *
time_sets (Tables *self, int pacman)
{
  const FfProblem *problem = self->problem;
  double *times = g_new0 (double, self->n_sets);
  int first, in_reach = 0;

  if (problem->returns)
    fill_paths (self, pacman);
  for (int fruit = 0; fruit < self->n_fruit; fruit++)
    if (ff_problem_fit_visit_point (problem, problem->n_pacmen + fruit, pacman,
                                    &(FfCartesian){ 0 }))
      in_reach |= 1 << fruit;

  for (int set = 1; set < self->n_sets; set++)
    {
      times[set] = (set & ~in_reach) == 0 ? problem->stay * __builtin_popcount (set) : INFINITY;
      if (!problem->is_stationary[pacman])
        times[set] += find_shortest_path (self, pacman, set, &first) / problem->speeds[pacman];
    }

  return times;
}

/* @times holds, for each set, how soon the earlier pacmen can eat it. This lets @pacman help,
 * and records in @subsets the part that it eats. A set depends only on its subsets, so going
 * from the largest down allows updating in place. */
static void
add_pacman (Tables *self, int pacman, double *times, int *subsets)
{
  g_autofree double *alone = time_sets (self, pacman);

  for (int set = self->n_sets - 1; set > 0; set--)
    for (int subset = set; subset > 0; subset = (subset - 1) & set)
      if (MAX (alone[subset], times[set ^ subset]) < times[set] || (pacman == 0 && subset == set))
        {
          times[set] = MAX (alone[subset], times[set ^ subset]);
          subsets[set] = subset;
        }
}

static void
trace_route (Tables *self, int pacman, int set, FfRoutingSolution *solution)
{
  int last = pacman, fruit = 0;

  if (self->problem->returns && set != 0)
    fill_paths (self, pacman);
  for (; set != 0; set ^= 1 << fruit)
    {
      find_shortest_path (self, last, set, &fruit);
      last = solution->next[last] = self->problem->n_pacmen + fruit;
      ff_problem_fit_visit_point (self->problem, last, pacman, &solution->visit_points[last]);
    }
  solution->next[last] = FF_NO_NODE;
}

FfRoutingSolution *
ff_held_karp_solve (const FfProblem *problem, FfLegs *legs)
{
  const int n_fruit = problem->n_fruit, n_sets = 1 << n_fruit;
  g_autofree double *distances = g_new (double, (gsize) n_fruit * problem->n_nodes);
  g_autofree double *paths = g_new0 (double, (gsize) n_fruit << n_fruit);
  g_autofree double *times = g_new0 (double, n_sets);
  g_autofree int *subsets = g_new0 (int, (gsize) problem->n_pacmen << n_fruit);
  Tables tables = { problem, n_fruit, n_sets, distances, paths };
  FfRoutingSolution *solution = ff_routing_solution_new (problem);
  int left = n_sets - 1;

  fill_legs (&tables, ff_legs_get_path_finder (legs));
  fill_paths (&tables, FF_NO_NODE);
  for (int set = 1; set < n_sets; set++)
    times[set] = INFINITY;
  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    add_pacman (&tables, pacman, times, &subsets[pacman * n_sets]);

  solution->time = times[left];
  for (int pacman = problem->n_pacmen - 1; pacman >= 0; pacman--)
    {
      trace_route (&tables, pacman, subsets[pacman * n_sets + left], solution);
      left ^= subsets[pacman * n_sets + left];
    }

  return solution;
}
