/* A problem in outline, where each stretch of a solution's routes is one fruit that takes long to
 * eat.
 *
 * Sending a pacman to another cluster pays only once several routes have changed, which no search
 * of single fruit lives to see. In outline it is one move. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct _FfCoarsening FfCoarsening;

gboolean ff_coarsening_is_smaller (const FfProblem *problem);

/* Whether much of the way is in long legs, so that an outline can help. */
gboolean ff_coarsening_has_clusters (const FfProblem *problem, const FfRoutingSolution *solution);

FfCoarsening *ff_coarsening_new (const FfProblem *problem, const FfRoutingSolution *solution);
void ff_coarsening_free (FfCoarsening *self);

const FfProblem *ff_coarsening_get_problem (const FfCoarsening *self);

/* The outline's solution, for a search to change. It begins as the one that was outlined. */
FfRoutingSolution *ff_coarsening_get_solution (FfCoarsening *self);

/* Gives @solution the routes of that one, with the stretches filled in again. */
void ff_coarsening_uncoarsen (const FfCoarsening *self, FfRoutingSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCoarsening, ff_coarsening_free)
