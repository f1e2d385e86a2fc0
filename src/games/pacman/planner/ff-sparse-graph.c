#include "games/pacman/planner/ff-sparse-graph.h"

#define NO_EDGE (-1)
#define STEPS_PER_EDGE 0.003 /* in each round, in steps of about 5 µs */

typedef struct
{
  FfEdge edge;
  int next; /* from the same node */
} Link;

struct _FfSparseGraph
{
  GArray *links;
  int *first_links; /* by node */
  GArray *crossing; /* the FfEdges that still join two components */
};

FfSparseGraph *
ff_sparse_graph_new (int n_nodes)
{
  FfSparseGraph *self = g_new0 (FfSparseGraph, 1);

  self->links = g_array_new (FALSE, FALSE, sizeof (Link));
  self->crossing = g_array_new (FALSE, FALSE, sizeof (FfEdge));
  self->first_links = g_new (int, n_nodes);
  for (int node = 0; node < n_nodes; node++)
    self->first_links[node] = NO_EDGE;
  return self;
}

void
ff_sparse_graph_free (FfSparseGraph *self)
{
  g_array_unref (self->links);
  g_array_unref (self->crossing);
  g_free (self->first_links);
  g_free (self);
}

static gboolean
has_link (const FfSparseGraph *self, int from, int to)
{
  const Link *links = (const Link *) self->links->data;

  for (int i = self->first_links[from]; i != NO_EDGE; i = links[i].next)
    if (links[i].edge.to == to)
      return TRUE;

  return FALSE;
}

void
ff_sparse_graph_add (FfSparseGraph *self, FfEdge edge)
{
  const Link link = { edge, self->first_links[edge.from] };

  if (has_link (self, edge.from, edge.to) || has_link (self, edge.to, edge.from))
    return;

  self->first_links[edge.from] = (int) self->links->len;
  g_array_append_val (self->links, link);
}

gboolean
ff_sparse_graph_span (FfSparseGraph *self,
                      const double *penalties,
                      FfForest *forest,
                      FfBudget *budget)
{
  FfEdge *edges = (FfEdge *) g_array_set_size (self->crossing, self->links->len)->data;
  const int *components = forest->components;
  int n_edges = (int) self->links->len;

  for (int i = 0; i < n_edges; i++)
    edges[i] = g_array_index (self->links, Link, i).edge;

  ff_forest_clear (forest);
  do
    {
      int n_kept = 0;

      budget->steps_taken += n_edges * STEPS_PER_EDGE;
      if (ff_budget_get_spent (budget) >= 1)
        return FALSE;

      for (int i = 0; i < n_edges; i++)
        {
          const FfEdge edge = edges[i];

          edges[n_kept] = edge;
          n_kept += components[edge.from] != components[edge.to];
        }
      n_edges = n_kept;

      for (int i = 0; i < n_edges; i++)
        {
          const FfEdge edge = edges[i];
          const double cost = edge.metres + penalties[edge.from] + penalties[edge.to];

          ff_forest_offer (forest, components[edge.from], edge, cost);
          ff_forest_offer (forest, components[edge.to], edge, cost);
        }
    }
  while (ff_forest_merge (forest) && !ff_forest_is_spanning (forest));

  return TRUE;
}
