#include "games/pacman/planner/ff-lower-bound.h"

#define ROUNDING_METRES 1e-7
#define MAX_EDGES 400000 /* sorting more would take the search's time */
#define MIN_EDGES_PER_FRUIT 3
#define MAX_NODES_TIMES_BOXES 100000 /* beyond which paths would take the search's time */
#define ROOT 0                       /* a pacman's node, which stands for all the starts */

static double
time_remotest_fruit (const FfProblem *problem, FfLegs *legs)
{
  double latest = 0;

  for (int fruit = problem->n_pacmen; fruit < problem->n_nodes; fruit++)
    {
      double soonest = INFINITY;

      for (int pacman = 0; pacman < problem->n_pacmen && soonest > latest; pacman++)
        {
          double metres = ff_cartesian_distance (problem->points[pacman], problem->points[fruit]) -
                          problem->radii[pacman] - ROUNDING_METRES;

          if (legs != NULL && metres / problem->speeds[pacman] < soonest)
            metres = ff_legs_measure (legs, &problem->points[pacman], &problem->points[fruit]) -
                     ROUNDING_METRES;
          if (metres <= 0 || !problem->is_stationary[pacman])
            soonest = MIN (soonest, metres / problem->speeds[pacman]);
        }
      latest = MAX (latest, soonest);
    }

  return latest * (problem->returns ? 2 : 1) + (problem->n_fruit > 0 ? problem->stay : 0);
}

typedef struct
{
  double metres;
  int from, to;
} Edge;

static int
compare_edges (gconstpointer a, gconstpointer b)
{
  const Edge *one = a, *other = b;

  return (one->metres > other->metres) - (one->metres < other->metres);
}

/* Lists the edges to each fruit's nearest neighbours. Any other edge is at least as long as the
 * straight line to the last of those, so one edge of that length to the root stands in for them
 * all. */
static GArray *
list_edges (const FfProblem *problem, FfLegs *legs)
{
  const int n_each =
      MIN (problem->n_neighbours, MAX (MAX_EDGES / problem->n_nodes, MIN_EDGES_PER_FRUIT));
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (Edge));

  for (int fruit = problem->n_pacmen; fruit < problem->n_nodes; fruit++)
    for (int i = 0; i < n_each; i++)
      {
        const int other = ff_problem_get_neighbours (problem, fruit)[i];
        const gboolean is_root = other < problem->n_pacmen || i == n_each - 1;
        const double metres = ff_legs_measure (i < n_each - 1 ? legs : NULL,
                                               &problem->points[fruit], &problem->points[other]) -
                              2 * problem->largest_radius - ROUNDING_METRES;

        g_array_append_vals (edges, &(Edge){ MAX (metres, 0), fruit, is_root ? ROOT : other }, 1);
      }

  return edges;
}

static int
find_root (int *parents, int node)
{
  while (parents[node] != node)
    node = parents[node] = parents[parents[node]];
  return node;
}

/* Returns the length of the minimum spanning forest, by Kruskal's algorithm with union-find. */
static double
measure_forest (const FfProblem *problem, FfLegs *legs)
{
  g_autoptr (GArray) edges = list_edges (problem, legs);
  g_autofree int *parents = g_new0 (int, problem->n_nodes);
  double metres = 0;

  for (int node = 0; node < problem->n_nodes; node++)
    parents[node] = node;

  g_array_sort (edges, compare_edges);
  for (guint i = 0; i < edges->len; i++)
    {
      const Edge *edge = &g_array_index (edges, Edge, i);
      const int from = find_root (parents, edge->from), to = find_root (parents, edge->to);

      if (from != to)
        metres += edge->metres;
      parents[from] = to;
    }

  return metres;
}

/* The slowest route takes at least any weighted mean of the routes' times. This tries two:
 * weighted by speed, which suits the walk, and plain, which suits the stays. */
static double
time_shared_work (const FfProblem *problem, double metres)
{
  const double stays = problem->stay * problem->n_fruit;
  const double slowest = problem->speeds[problem->slowest];
  double fastest = 0;

  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    fastest = MAX (fastest, problem->speeds[pacman]);

  return fmax (metres / problem->total_speed + stays * (slowest / problem->total_speed),
               (metres / fastest + stays) / problem->n_pacmen);
}

double
ff_lower_bound_find (const FfProblem *problem, FfLegs *legs)
{
  const gboolean uses_paths =
      legs != NULL && problem->largest_radius == 0 &&
      problem->n_nodes <= MAX_NODES_TIMES_BOXES / ff_obstacles_count (problem->obstacles);
  const double remotest = time_remotest_fruit (problem, uses_paths ? legs : NULL);
  const double shared =
      time_shared_work (problem, measure_forest (problem, uses_paths ? legs : NULL));
  const double busiest = problem->stay * ceil ((double) problem->n_fruit / problem->n_pacmen);

  return fmax (fmax (remotest, shared), busiest);
}
