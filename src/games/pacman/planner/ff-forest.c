#include "games/pacman/planner/ff-forest.h"

#include <math.h>

FfForest *
ff_forest_new (int n_starts, int n_nodes)
{
  FfForest *self = g_new0 (FfForest, 1);

  self->n_starts = n_starts;
  self->n_nodes = n_nodes;
  self->components = g_new (int, n_nodes);
  self->edges = g_new (FfEdge, n_nodes);
  self->cheapest = g_new (FfEdge, n_nodes);
  self->costs = g_new (double, n_nodes);
  return self;
}

void
ff_forest_free (FfForest *self)
{
  g_free (self->components);
  g_free (self->edges);
  g_free (self->cheapest);
  g_free (self->costs);
  g_free (self);
}

void
ff_forest_clear (FfForest *self)
{
  self->n_edges = 0;
  for (int node = 0; node < self->n_nodes; node++)
    {
      self->components[node] = node < self->n_starts ? 0 : node;
      self->costs[node] = INFINITY;
    }
}

/* Offers can only close a cycle if all its edges cost the same, so any of them may be left out. */
gboolean
ff_forest_merge (FfForest *self)
{
  const int n_before = self->n_edges, n_nodes = self->n_nodes;
  int *components = self->components;

  for (int node = 0; node < n_nodes; node++)
    if (self->costs[node] < INFINITY)
      {
        const FfEdge edge = self->cheapest[node];
        const int from = ff_find_root (components, edge.from);
        const int to = ff_find_root (components, edge.to);

        self->edges[self->n_edges] = edge;
        self->n_edges += from != to;
        self->costs[node] = INFINITY;
        components[MAX (from, to)] = MIN (from, to);
      }

  /* A parent comes before its children, so it already names its root. */
  for (int node = 0; node < n_nodes; node++)
    components[node] = components[components[node]];
  return self->n_edges > n_before;
}
