#include "games/pacman/planner/ff-hierarchy.h"

#include "games/pacman/planner/ff-length-bucket.h"

#include <math.h>

#define BUCKET_BITS 15
#define N_BUCKETS (1 << BUCKET_BITS)
#define CLUSTER_MOMENTUM 0.6
#define SUBTREE_MOMENTUM 0.9

typedef struct
{
  int parent; /* a later group, or the last of all, which never moves */
  int excess;
  double metres, move;
  double direction; /* a moving mean of the sign of the excess */
} Group;

struct _FfHierarchy
{
  int n_nodes, n_groups;
  Group *groups;
  int *group_of; /* by node: the smallest that holds it */

  /* A node lies in so many subtrees that their chance moves would add up to noise. So a subtree
   * moves by the cube of its direction, which is small unless the excess keeps its sign. */
  gboolean is_deep;
};

static FfHierarchy *
hierarchy_new (int n_nodes, int n_groups)
{
  FfHierarchy *self = g_new (FfHierarchy, 1);

  *self = (FfHierarchy){ n_nodes, n_groups, g_new0 (Group, n_groups + 1), g_new0 (int, n_nodes) };
  for (int i = 0; i < n_groups; i++)
    self->groups[i].parent = n_groups;
  return self;
}

void
ff_hierarchy_free (FfHierarchy *self)
{
  g_free (self->groups);
  g_free (self->group_of);
  g_free (self);
}

static int
get_bucket (FfEdge edge)
{
  return ff_length_get_bucket ((float) edge.metres, BUCKET_BITS);
}

/* Returns the edges roughly from shortest to longest, by a counting sort. An exact sort of a
 * large game would delay a stop. */
static FfEdge *
sort_edges (const FfForest *forest)
{
  g_autofree int *firsts = g_new0 (int, N_BUCKETS + 1);
  FfEdge *sorted = g_new0 (FfEdge, forest->n_edges);

  for (int i = 0; i < forest->n_edges; i++)
    firsts[get_bucket (forest->edges[i]) + 1]++;
  for (int bucket = 0; bucket < N_BUCKETS; bucket++)
    firsts[bucket + 1] += firsts[bucket];
  for (int i = 0; i < forest->n_edges; i++)
    sorted[firsts[get_bucket (forest->edges[i])]++] = forest->edges[i];
  return sorted;
}

/* Joins the nodes along the edges, shortest first. Until a cluster is joined, its length holds that
 * of its longest edge. */
FfHierarchy *
ff_hierarchy_new_clusters (const FfForest *forest)
{
  FfHierarchy *self = hierarchy_new (forest->n_nodes, forest->n_nodes + forest->n_edges);
  g_autofree FfEdge *edges = sort_edges (forest);
  g_autofree int *roots = g_new0 (int, self->n_groups);

  for (int node = 0; node < self->n_nodes; node++)
    roots[node] = self->group_of[node] = node;

  for (int i = 0; i < forest->n_edges; i++)
    {
      const int halves[] = { ff_find_root (roots, edges[i].from),
                             ff_find_root (roots, edges[i].to) };
      const int parent = self->n_nodes + i;

      roots[parent] = parent;
      self->groups[parent].metres = edges[i].metres;
      for (int half = 0; half < 2; half++)
        {
          Group *group = &self->groups[halves[half]];

          roots[halves[half]] = group->parent = parent;
          group->metres = fmax (edges[i].metres - group->metres, 0);
        }
    }

  return self;
}

/* Takes off one leaf after another. A node keeps the exclusive or of its edges' numbers, which for
 * a leaf is the number of its one edge. */
FfHierarchy *
ff_hierarchy_new_subtrees (const FfForest *forest)
{
  FfHierarchy *self = hierarchy_new (forest->n_nodes, forest->n_edges);
  g_autofree int *degrees = g_new0 (int, forest->n_nodes);
  g_autofree int *edges = g_new0 (int, forest->n_nodes);
  int n_groups = 0;

  self->is_deep = TRUE;
  for (int i = 0; i < forest->n_edges; i++)
    {
      degrees[forest->edges[i].from]++;
      degrees[forest->edges[i].to]++;
      edges[forest->edges[i].from] ^= i;
      edges[forest->edges[i].to] ^= i;
    }

  for (int node = 0; node < forest->n_nodes; node++)
    for (int leaf = node; leaf >= forest->n_starts && degrees[leaf] == 1;)
      {
        const FfEdge edge = forest->edges[edges[leaf]];
        const int parent = edge.from == leaf ? edge.to : edge.from;

        self->group_of[leaf] = n_groups;
        self->groups[n_groups++] = (Group){ parent, .metres = edge.metres };
        degrees[leaf]--;
        degrees[parent]--;
        edges[parent] ^= edges[leaf];
        leaf = parent;
      }

  for (int start = 0; start < forest->n_starts; start++)
    self->group_of[start] = n_groups;
  for (int i = 0; i < n_groups; i++)
    self->groups[i].parent = self->group_of[self->groups[i].parent];
  return self;
}

void
ff_hierarchy_move (FfHierarchy *self, const int *excesses, double step, double *penalties)
{
  const double momentum = self->is_deep ? SUBTREE_MOMENTUM : CLUSTER_MOMENTUM;
  Group *groups = self->groups;

  for (int i = 0; i <= self->n_groups; i++)
    groups[i].excess = 0;
  for (int node = 0; node < self->n_nodes; node++)
    groups[self->group_of[node]].excess += excesses[node];

  for (int i = 0; i < self->n_groups; i++)
    {
      Group *group = &groups[i];

      group->direction =
          momentum * group->direction + (1 - momentum) * CLAMP (group->excess, -1, 1);
      groups[group->parent].excess += group->excess;
    }

  for (int i = self->n_groups - 1; i >= 0; i--)
    {
      const double direction = groups[i].direction;

      groups[i].move =
          groups[groups[i].parent].move +
          step * groups[i].metres * direction * (self->is_deep ? direction * direction : 1);
    }
  for (int node = 0; node < self->n_nodes; node++)
    penalties[node] += groups[self->group_of[node]].move;
}
