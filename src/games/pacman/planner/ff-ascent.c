#include "games/pacman/planner/ff-ascent.h"

#include "games/pacman/planner/ff-hierarchy.h"
#include "games/pacman/planner/ff-select.h"
#include "games/pacman/planner/ff-sparse-graph.h"

#define MAX_ITERATIONS 500

/* The steps shrink geometrically, and those of the subtrees further. */
#define FIRST_STEP 0.25
#define LAST_CLUSTER_STEP 0.004
#define LAST_SUBTREE_STEP 0.0006

/* A round ends with a forest of the complete graph. Rounds are short at first, while the sparse
 * graph lacks many edges. */
#define FIRST_ROUND 5
#define LONGEST_ROUND 25
#define NEW_EDGES_PER_ROUND 1 /* for each node */
#define FORESTS_IN_RESERVE 3  /* the budget that is kept for the last, in costs of the first */

/* After so many iterations, the rest are taken to multiply the bound by no more than this. */
#define EARLY_ITERATIONS 40
#define MAX_LATE_GAIN 1.08

/* The work, in steps of about 5 µs. */
#define STEPS_PER_EDGE 0.006
#define STEPS_PER_NODE 0.008
#define STEPS_TO_GROUP 0.01 /* for each node */

struct _FfAscent
{
  const FfProblem *problem;
  FfBudget *budget;
  int n_starts, n_nodes;
  FfCompleteGraph *complete;
  FfSparseGraph *sparse;
  FfForest *forest;
  gboolean has_forest;
  double metres;
  double forest_share; /* of the budget, that the first forest took */

  double *penalties, *ways_back; /* by node */
  FfKeyed *ends;
  int *excesses; /* by node: how many edges too many it has */
  FfHierarchy *clusters, *subtrees;
};

FfAscent *
ff_ascent_new (
    const FfProblem *problem, FfLegs *legs, const int *nodes, int n_nodes, FfBudget *budget)
{
  FfAscent *self = g_new (FfAscent, 1);
  double spent;

  *self = (FfAscent){ problem, budget, problem->n_pacmen, n_nodes };
  self->complete = ff_complete_graph_new (problem, legs, nodes, n_nodes, budget);
  self->sparse = ff_sparse_graph_new (n_nodes);
  self->forest = ff_forest_new (self->n_starts, n_nodes);
  self->penalties = g_new0 (double, n_nodes);
  self->ways_back = g_new0 (double, n_nodes);
  self->ends = g_new (FfKeyed, n_nodes);
  self->excesses = g_new0 (int, n_nodes);

  spent = ff_budget_get_spent (budget);
  self->has_forest = ff_complete_graph_span (self->complete, self->penalties, self->forest);
  for (int i = 0; self->has_forest && i < self->forest->n_edges; i++)
    self->metres += self->forest->edges[i].metres;
  self->forest_share = ff_budget_get_spent (budget) - spent;
  return self;
}

void
ff_ascent_free (FfAscent *self)
{
  ff_complete_graph_free (self->complete);
  ff_sparse_graph_free (self->sparse);
  ff_forest_free (self->forest);
  g_free (self->penalties);
  g_free (self->ways_back);
  g_free (self->ends);
  g_free (self->excesses);
  g_clear_pointer (&self->clusters, ff_hierarchy_free);
  g_clear_pointer (&self->subtrees, ff_hierarchy_free);
  g_free (self);
}

double
ff_ascent_get_metres (const FfAscent *self)
{
  return self->metres;
}

/* Returns FALSE if the budget is spent. */
static gboolean
charge (FfAscent *self, double steps)
{
  self->budget->steps_taken += steps;
  return ff_budget_get_spent (self->budget) < 1;
}

/* Setting up */

static gboolean
measure_ways_back (FfAscent *self)
{
  for (int node = self->n_starts; node < self->n_nodes && self->problem->returns; node++)
    {
      self->ways_back[node] = INFINITY;
      for (int start = 0; start < self->n_starts; start++)
        self->ways_back[node] =
            fmin (self->ways_back[node], ff_complete_graph_measure (self->complete, node, start));
      if (!charge (self, 0))
        return FALSE;
    }

  return TRUE;
}

/* Adds to the sparse graph the forest of the complete one, and each node's cheapest edges. */
static gboolean
add_edges (FfAscent *self, int n_each)
{
  for (int node = 0; node < self->n_nodes; node++)
    {
      const FfEdge *edges = ff_complete_graph_get_cheapest (self->complete, node);

      for (int i = 0; i < n_each && edges[i].to != FF_NO_NODE; i++)
        ff_sparse_graph_add (self->sparse, edges[i]);
      if (node < self->forest->n_edges)
        ff_sparse_graph_add (self->sparse, self->forest->edges[node]);
      if (!charge (self, (n_each + 1) * STEPS_PER_EDGE))
        return FALSE;
    }

  return TRUE;
}

/* Adds a route through the fruit in its order. A graph without a route has no greatest bound, and
 * drives the penalties far apart. */
static gboolean
add_route (FfAscent *self)
{
  for (int node = self->n_starts; node < self->n_nodes && charge (self, STEPS_PER_EDGE); node++)
    ff_sparse_graph_add (
        self->sparse,
        (FfEdge){ node, node - 1, ff_complete_graph_measure (self->complete, node, node - 1) });

  return charge (self, 0);
}

/* Returns FALSE if the budget is spent, or was before the first forest. */
static gboolean
prepare (FfAscent *self)
{
  if (!self->has_forest || !add_edges (self, FF_N_CHEAPEST_EDGES) || !add_route (self))
    return FALSE;

  self->clusters = ff_hierarchy_new_clusters (self->forest);
  if (!charge (self, self->n_nodes * STEPS_TO_GROUP))
    return FALSE;

  self->subtrees = ff_hierarchy_new_subtrees (self->forest);
  return charge (self, self->n_nodes * STEPS_TO_GROUP) && measure_ways_back (self);
}

/* The ascent */

/* Chooses the ends, sets each node's excess, and returns the value of the forest with them. */
static double
evaluate (FfAscent *self)
{
  double metres = 0;

  for (int node = 0; node < self->n_nodes; node++)
    {
      self->excesses[node] = node < self->n_starts ? -1 : -2;
      self->ends[node] = (FfKeyed){ self->penalties[node] + self->ways_back[node], node };
    }

  ff_select_least (self->ends, self->n_nodes, self->n_starts);
  for (int i = 0; i < self->n_starts; i++)
    {
      metres += self->ways_back[self->ends[i].index];
      self->excesses[self->ends[i].index]++;
    }
  for (int i = 0; i < self->forest->n_edges; i++)
    {
      metres += self->forest->edges[i].metres;
      self->excesses[self->forest->edges[i].from]++;
      self->excesses[self->forest->edges[i].to]++;
    }

  for (int node = 0; node < self->n_nodes; node++)
    metres += self->excesses[node] * self->penalties[node];
  return metres;
}

static void
move_penalties (FfAscent *self, double progress)
{
  ff_hierarchy_move (self->clusters, self->excesses,
                     FIRST_STEP * pow (LAST_CLUSTER_STEP / FIRST_STEP, progress), self->penalties);
  ff_hierarchy_move (self->subtrees, self->excesses,
                     FIRST_STEP * pow (LAST_SUBTREE_STEP / FIRST_STEP, progress), self->penalties);
}

/* Raises the bound by a forest of the complete graph. Returns FALSE if the budget is spent. */
static gboolean
end_round (FfAscent *self)
{
  if (!ff_complete_graph_span (self->complete, self->penalties, self->forest))
    return FALSE;

  self->metres = fmax (self->metres, evaluate (self));
  return add_edges (self, NEW_EDGES_PER_ROUND);
}

void
ff_ascent_run (FfAscent *self, double useful, double enough)
{
  double first, last, progress = 0, estimate = 0;
  int round_end = FIRST_ROUND;

  if (!prepare (self))
    return;

  first = ff_budget_get_spent (self->budget);
  last = fmax (1 - FORESTS_IN_RESERVE * self->forest_share, (first + 1) / 2);
  evaluate (self);
  for (int i = 1; progress < 1 && self->metres < enough; i++)
    {
      move_penalties (self, progress);
      if (!charge (self, self->n_nodes * STEPS_PER_NODE))
        return;

      progress = fmax ((double) i / MAX_ITERATIONS,
                       (ff_budget_get_spent (self->budget) - first) / (last - first));
      if (i < round_end && progress < 1)
        {
          if (!ff_sparse_graph_span (self->sparse, self->penalties, self->forest, self->budget))
            return;
          estimate = fmax (estimate, evaluate (self));
        }
      else
        {
          if (!end_round (self) || (i >= EARLY_ITERATIONS && estimate * MAX_LATE_GAIN < useful))
            return;
          round_end += MIN (round_end, LONGEST_ROUND);
          estimate = self->metres;
        }
    }
}
