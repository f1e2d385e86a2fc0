/* Multilevel coarsening, with one coarse level.
 *
 * Sending a pacman to another cluster pays only after several routes have changed, and a search
 * that moves single fruit rejects the steps in between. So the routes are cut into segments, and
 * each segment becomes one fruit at its centroid, with a service cost for the walk along it and
 * its stays. In that small problem the same change is a single move.
 *
 * The segments partition the fruit, so every coarse solution expands to a valid one. Coarsening
 * and expanding take about linear time. An FfCoarsening belongs to the thread that made
 * it, and borrows the fine problem and the legs. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct
{
  FfProblem *problem;          /* the coarse problem */
  FfRoutingSolution *solution; /* of @problem, for the caller to improve */

  /*< private >*/
  const FfProblem *fine;
  FfLegs *legs;
  GArray *order;    /* of int: the fruit of @fine, route by route */
  GArray *segments; /* of Segment, one for each fruit of @problem */
} FfCoarsening;

/* Whether the coarse problem would have fewer fruit than @problem. */
gboolean ff_coarsening_is_smaller (const FfProblem *problem);

/* Whether enough of the distance is in long legs, between clusters, for coarsening to help. */
gboolean ff_coarsening_has_clusters (const FfProblem *problem,
                                     FfLegs *legs,
                                     const FfRoutingSolution *solution);

/* The coarse solution starts with the same routes as @solution. */
FfCoarsening *
ff_coarsening_new (const FfProblem *problem, FfLegs *legs, const FfRoutingSolution *solution);
void ff_coarsening_free (FfCoarsening *self);

/* Gives @solution the routes of the coarse solution, with each segment expanded to its fruit.
 * Its time is left infinite. If a pacman cannot reach all the fruit of a segment that it has
 * taken, @solution stays as it is. */
void ff_coarsening_uncoarsen (const FfCoarsening *self, FfRoutingSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCoarsening, ff_coarsening_free)
