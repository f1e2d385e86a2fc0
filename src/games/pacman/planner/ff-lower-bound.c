#include "games/pacman/planner/ff-lower-bound.h"

#include "games/pacman/planner/ff-ascent.h"

#define MAX_QUICK_NODES 2000         /* beyond which a forest would take the search's time */
#define MAX_NODES_TIMES_BOXES 100000 /* beyond which paths would */
#define N_FAR_FRUIT 8
#define STEPS_TO_COMPARE 0.001 /* two distances, in steps of about 5 µs */
#define SAME_PLACE 0.01        /* as a share of the plan's mean leg */
#define OPTIMAL (1 - 1e-7)     /* as a share of the plan's time */
#define NEARLY_OPTIMAL 0.999

/* The most that the ascent is taken to multiply the forest by. A tour is at most twice its tree.
 * Several routes that are far longer than their forest mostly run side by side or are uneven, and
 * the bound sees neither. */
#define MAX_GAIN_ALONE 2
#define MAX_GAIN_SHARED 1.3

static double
time_remotest_fruit (const FfProblem *problem, FfLegs *legs)
{
  double latest = 0;

  for (int fruit = problem->n_pacmen; fruit < problem->n_nodes; fruit++)
    {
      double soonest = INFINITY;

      for (int pacman = 0; pacman < problem->n_pacmen && soonest > latest; pacman++)
        {
          double metres =
              ff_legs_measure (NULL, &problem->points[pacman], &problem->points[fruit]) -
              problem->radii[pacman] - FF_ROUNDING_METRES;

          if (legs != NULL && metres / problem->speeds[pacman] < soonest)
            metres = ff_legs_measure (legs, &problem->points[pacman], &problem->points[fruit]) -
                     FF_ROUNDING_METRES;
          if (metres <= 0 || !problem->is_stationary[pacman])
            soonest = MIN (soonest, metres / problem->speeds[pacman]);
        }
      latest = MAX (latest, soonest);
    }

  return latest * (problem->returns ? 2 : 1) + (problem->n_fruit > 0 ? problem->stay : 0);
}

/* How long the slowest route takes at least, as a function of the length of all routes. */
typedef struct
{
  double speed, seconds;
} Sharing;

/* The slowest route takes at least any weighted mean of the routes' times. These are two: weighted
 * by speed, which suits the walk, and plain, which suits the stays. */
static void
share_work (const FfProblem *problem, Sharing means[2])
{
  const double stays = problem->stay * problem->n_fruit;
  double slowest = INFINITY, fastest = 0;

  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    {
      slowest = MIN (slowest, problem->speeds[pacman]);
      fastest = MAX (fastest, problem->speeds[pacman]);
    }

  means[0] = (Sharing){ problem->total_speed, stays * (slowest / problem->total_speed) };
  means[1] = (Sharing){ fastest * problem->n_pacmen, stays / problem->n_pacmen };
}

static double
time_shared_work (const FfProblem *problem, double metres)
{
  Sharing means[2];

  share_work (problem, means);
  return fmax (metres / means[0].speed + means[0].seconds,
               metres / means[1].speed + means[1].seconds);
}

/* The inverse of time_shared_work(), but never negative. */
static double
measure_shared_work (const FfProblem *problem, double time)
{
  Sharing means[2];

  share_work (problem, means);
  return fmax (0, fmin ((time - means[0].seconds) * means[0].speed,
                        (time - means[1].seconds) * means[1].speed));
}

/* Returns @legs if the bound goes round obstacles, and otherwise NULL. */
static FfLegs *
choose_legs (const FfProblem *problem, FfLegs *legs)
{
  const gboolean uses_paths =
      legs != NULL && problem->largest_radius == 0 &&
      problem->n_nodes <= MAX_NODES_TIMES_BOXES / ff_obstacles_count (problem->obstacles);

  return uses_paths ? legs : NULL;
}

/* Starts an ascent without the fruit that is within @metres of the one before. Such fruit adds
 * little to the bound, and crowds out the edges that matter. */
static FfAscent *
start_on_distinct_fruit (const FfProblem *problem, FfLegs *legs, double metres, FfBudget *budget)
{
  g_autofree int *nodes = g_new (int, problem->n_nodes);
  int n_nodes = 0;

  for (int node = 0; node < problem->n_nodes; node++)
    if (n_nodes <= problem->n_pacmen ||
        ff_cartesian_distance (problem->points[node], problem->points[nodes[n_nodes - 1]]) > metres)
      nodes[n_nodes++] = node;

  return ff_ascent_new (problem, legs, nodes, n_nodes, budget);
}

/* Starts an ascent for one pacman on a few fruit, each the farthest from the nodes before it. Where
 * fruit lies along a line, they decide the route, and an ascent on all would be slow to find it. */
static FfAscent *
start_on_far_fruit (const FfProblem *problem, FfLegs *legs, FfBudget *budget)
{
  g_autofree double *gaps = g_new0 (double, problem->n_nodes);
  int nodes[1 + N_FAR_FRUIT] = { 0 };
  const int n_nodes = G_N_ELEMENTS (nodes);

  for (int i = 1; i < n_nodes; i++)
    for (int node = 1; node < problem->n_nodes; node++)
      {
        const double gap =
            ff_cartesian_distance (problem->points[node], problem->points[nodes[i - 1]]);

        gaps[node] = i == 1 ? gap : MIN (gaps[node], gap);
        if (node == 1 || gaps[node] > gaps[nodes[i]])
          nodes[i] = node;
      }

  budget->steps_taken += n_nodes * problem->n_nodes * STEPS_TO_COMPARE;
  return ff_ascent_new (problem, legs, nodes, n_nodes, budget);
}

double
ff_lower_bound_find (const FfProblem *problem, FfLegs *legs)
{
  FfBudget unlimited = ff_budget_start (&(FfSearchLimits){ INFINITY }, NULL);
  FfLegs *paths = choose_legs (problem, legs);
  g_autoptr (FfAscent) ascent = problem->n_fruit > 0 && problem->n_nodes <= MAX_QUICK_NODES
                                    ? start_on_distinct_fruit (problem, paths, 0, &unlimited)
                                    : NULL;
  const double remotest = time_remotest_fruit (problem, paths);
  const double shared =
      time_shared_work (problem, ascent != NULL ? ff_ascent_get_metres (ascent) : 0);
  const double busiest = problem->stay * ceil ((double) problem->n_fruit / problem->n_pacmen);

  return fmax (fmax (remotest, shared), busiest);
}

/* Runs @ascent, unless its forest is too short for the bound to come near @time. Returns the bound
 * in seconds. */
static double
ascend (const FfProblem *problem, FfAscent *ascent, double time)
{
  const double gain = problem->n_pacmen == 1 ? MAX_GAIN_ALONE : MAX_GAIN_SHARED;
  const double useful = measure_shared_work (problem, FF_USEFUL_BOUND * time);

  if (gain * ff_ascent_get_metres (ascent) >= useful)
    ff_ascent_run (ascent, useful, measure_shared_work (problem, OPTIMAL * time));
  return time_shared_work (problem, ff_ascent_get_metres (ascent));
}

double
ff_lower_bound_ascend (const FfProblem *problem, FfLegs *legs, double time, FfBudget *budget)
{
  FfLegs *paths = choose_legs (problem, legs);
  g_autoptr (FfAscent) on_far = NULL;
  g_autoptr (FfAscent) on_all = NULL;
  double bound = 0, mean_leg;

  if (problem->n_fruit == 0 || ff_budget_get_spent (budget) >= 1)
    return 0;

  if (problem->n_pacmen == 1 && problem->n_fruit > N_FAR_FRUIT)
    {
      on_far = start_on_far_fruit (problem, paths, budget);
      bound = ascend (problem, on_far, time);
      if (bound >= NEARLY_OPTIMAL * time || ff_budget_get_spent (budget) >= 1)
        return bound;
    }

  mean_leg = measure_shared_work (problem, time) / problem->n_fruit;
  on_all = start_on_distinct_fruit (problem, paths, SAME_PLACE * mean_leg, budget);
  return fmax (bound, ascend (problem, on_all, time));
}
