/* A minimum spanning forest as Borůvka's algorithm grows it: in each round the caller offers the
 * edges that leave each component, and the cheapest of them are added. The first nodes are the
 * starts. They begin as one component, so the forest joins every other node to one of them. */
#pragma once

#include <glib.h>

typedef struct
{
  int from, to;
  double metres;
} FfEdge;

typedef struct
{
  int n_starts, n_nodes;
  int *components; /* by node: the node that names its component */
  FfEdge *edges;
  int n_edges;

  /* By component: the best offer of this round. */
  FfEdge *cheapest;
  double *costs;
} FfForest;

FfForest *ff_forest_new (int n_starts, int n_nodes);
void ff_forest_free (FfForest *self);

/* Removes all edges. It must come before the first round. */
void ff_forest_clear (FfForest *self);

static inline void
ff_forest_offer (FfForest *self, int component, FfEdge edge, double cost)
{
  if (cost < self->costs[component])
    {
      self->costs[component] = cost;
      self->cheapest[component] = edge;
    }
}

/* Ends a round. Returns FALSE if nothing was offered. */
gboolean ff_forest_merge (FfForest *self);

static inline gboolean
ff_forest_is_spanning (const FfForest *self)
{
  return self->n_edges == self->n_nodes - self->n_starts;
}

/* The find of union-find, with path halving. */
static inline int
ff_find_root (int *parents, int node)
{
  while (parents[node] != node)
    {
      parents[node] = parents[parents[node]];
      node = parents[node];
    }
  return node;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfForest, ff_forest_free)
