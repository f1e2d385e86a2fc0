/* Nested groups of nodes, whose penalties a subgradient step moves together. Penalties that move
 * one by one take very long to make up for the gap round a cluster, or to rise along a road.
 *
 * A group moves by a share of its own length: up if its nodes have too many edges, and down if too
 * few. It belongs to one thread. */
#pragma once

#include "games/pacman/planner/ff-forest.h"

typedef struct _FfHierarchy FfHierarchy;

/* The single-linkage clusters of a minimum spanning @forest, down to single nodes. A cluster's
 * length is how much longer the edge that leaves it is than the longest within. */
FfHierarchy *ff_hierarchy_new_clusters (const FfForest *forest);

/* The subtrees of a spanning @forest, each with the length of the edge towards its start. */
FfHierarchy *ff_hierarchy_new_subtrees (const FfForest *forest);
void ff_hierarchy_free (FfHierarchy *self);

/* @excesses are how many edges too many each node has. @step is the share of a group's length that
 * it may move. */
void ff_hierarchy_move (FfHierarchy *self, const int *excesses, double step, double *penalties);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfHierarchy, ff_hierarchy_free)
