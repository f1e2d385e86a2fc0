/* A graph of a few edges for each node, and its minimum spanning forest when each node adds a
 * penalty to its edges. It belongs to one thread. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/planner/ff-forest.h"

typedef struct _FfSparseGraph FfSparseGraph;

FfSparseGraph *ff_sparse_graph_new (int n_nodes);
void ff_sparse_graph_free (FfSparseGraph *self);

/* Does nothing if the edge is there already. */
void ff_sparse_graph_add (FfSparseGraph *self, FfEdge edge);

/* Makes @forest the minimum spanning forest. Returns FALSE if @budget runs out first. */
gboolean ff_sparse_graph_span (FfSparseGraph *self,
                               const double *penalties,
                               FfForest *forest,
                               FfBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSparseGraph, ff_sparse_graph_free)
