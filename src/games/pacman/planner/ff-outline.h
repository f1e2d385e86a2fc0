/* A problem in outline, where each stretch of a solution's routes is one fruit that takes long to
 * eat.
 *
 * Sending a pacman to another cluster pays only once several routes have changed, which no search
 * of single fruit lives to see. In outline it is one move. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

typedef struct _FfOutline FfOutline;

gboolean ff_outline_is_smaller (const FfProblem *problem);

/* Whether much of the way is in long legs, so that an outline can help. */
gboolean ff_outline_has_clusters (const FfProblem *problem, const FfRoutingSolution *solution);

FfOutline *ff_outline_new (const FfProblem *problem, const FfRoutingSolution *solution);
void ff_outline_free (FfOutline *self);

const FfProblem *ff_outline_get_problem (const FfOutline *self);

/* The outline's solution, for a search to change. It begins as the one that was outlined. */
FfRoutingSolution *ff_outline_get_solution (FfOutline *self);

/* Gives @solution the routes of that one, with the stretches filled in again. */
void ff_outline_fill_in (const FfOutline *self, FfRoutingSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfOutline, ff_outline_free)
