/* The complete graph on some nodes of a problem, and its exact minimum spanning forest when each
 * node adds a penalty to its edges. An edge is as short as a leg between its nodes can be: their
 * distance, less the largest radius for each that is a fruit.
 *
 * No edges are stored. A k-d tree, whose cells know their least penalty and whether they lie in one
 * component, finds the cheapest edges that Borůvka's algorithm asks for. That takes O(n log n) time
 * on most games.
 *
 * It belongs to one thread, and borrows all that it is given. */
#pragma once

#include "games/pacman/planner/ff-forest.h"
#include "games/pacman/planner/ff-legs.h"
#include "games/pacman/planner/ff-problem.h"

#define FF_N_CHEAPEST_EDGES 5
#define FF_ROUNDING_METRES 1e-7 /* taken off each distance, so that rounding breaks no bound */

typedef struct _FfCompleteGraph FfCompleteGraph;

/* @nodes lists all the pacmen and then any fruit. The graph numbers them by their place in it.
 * @legs is NULL to ignore obstacles. All work is charged to @budget. */
FfCompleteGraph *ff_complete_graph_new (
    const FfProblem *problem, FfLegs *legs, const int *nodes, int n_nodes, FfBudget *budget);
void ff_complete_graph_free (FfCompleteGraph *self);

double ff_complete_graph_measure (FfCompleteGraph *self, int from, int to);

/* Makes @forest the minimum spanning forest. Returns FALSE if the budget runs out first. */
gboolean ff_complete_graph_span (FfCompleteGraph *self, const double *penalties, FfForest *forest);

/* The FF_N_CHEAPEST_EDGES of @node under the last penalties, cheapest first. Any that are lacking
 * lead to FF_NO_NODE. */
const FfEdge *ff_complete_graph_get_cheapest (const FfCompleteGraph *self, int node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCompleteGraph, ff_complete_graph_free)
