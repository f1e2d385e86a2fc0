/* Held and Karp's lower bound on the total length of the routes, by subgradient ascent.
 *
 * The routes of any plan are a forest that joins each fruit to a start, and an end for each pacman:
 * its last fruit, with the way back if it returns, or its start if it never leaves. With an end
 * counted as an edge, each fruit has two edges and each start has one. So a penalty on the edges of
 * a node adds the same to every plan, and the cheapest forest and ends, less that amount, are a
 * lower bound whatever the penalties are. The ascent raises them where a node has too many edges,
 * and lowers them where it has too few, and does the same for the groups of ff-hierarchy.h.
 *
 * It iterates on a sparse graph. Only a forest of the complete graph gives a bound, so it finds one
 * now and then, and adds the edges that the sparse graph lacked.
 *
 * It belongs to one thread, and borrows all that it is given. */
#pragma once

#include "games/pacman/planner/ff-complete-graph.h"

typedef struct _FfAscent FfAscent;

/* Takes the arguments of ff_complete_graph_new(), and finds the forest without penalties. A bound
 * for some of the fruit holds for all, since leaving out a stop makes no route longer. */
FfAscent *ff_ascent_new (
    const FfProblem *problem, FfLegs *legs, const int *nodes, int n_nodes, FfBudget *budget);
void ff_ascent_free (FfAscent *self);

/* Ascends until it has converged, the budget is spent, the bound is @enough metres, or it seems
 * that it will stay below @useful metres. Call it once at most. */
void ff_ascent_run (FfAscent *self, double useful, double enough);

/* The best bound so far, which is 0 if the budget sufficed for none. */
double ff_ascent_get_metres (const FfAscent *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfAscent, ff_ascent_free)
