/* A problem in outline, where each stretch of a solution's routes is one fruit that takes long to
 * eat.
 *
 * Sending a pacman to another cluster pays only once several routes have changed, which no search
 * of single fruit lives to see. In outline it is one move. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct
{
  FfProblem *problem;          /* the coarse problem */
  FfRoutingSolution *solution; /* of @problem, for the caller to improve */

  /*< private >*/
  const FfProblem *fine;
  GArray *order;    /* of int: the fruit of @fine, route by route */
  GArray *segments; /* of Segment, one for each fruit of @problem */
} FfCoarsening;

gboolean ff_coarsening_is_smaller (const FfProblem *problem);

/* Whether much of the way is in long legs, so that an outline can help. */
gboolean ff_coarsening_has_clusters (const FfProblem *problem, const FfRoutingSolution *solution);

FfCoarsening *ff_coarsening_new (const FfProblem *problem, const FfRoutingSolution *solution);
void ff_coarsening_free (FfCoarsening *self);

/* Gives @solution the routes of that one, with the stretches filled in again. */
void ff_coarsening_uncoarsen (const FfCoarsening *self, FfRoutingSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCoarsening, ff_coarsening_free)
