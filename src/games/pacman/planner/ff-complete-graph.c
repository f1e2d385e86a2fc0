#include "games/pacman/planner/ff-complete-graph.h"

#include "games/pacman/planner/ff-select.h"

#define LEAF_SIZE 8
#define ROOT 1 /* the halves of cell n are 2n and 2n + 1 */
#define MIXED (-1)

/* The work, in steps of about 5 µs. */
#define STEPS_TO_SPLIT 0.005 /* for each node of a cell */
#define STEPS_TO_LABEL 0.004 /* for each node, in each round */
#define STEPS_TO_VISIT 0.008
#define STEPS_TO_MEASURE 0.002
#define STEPS_TO_FIND_PATH 0.2
#define STEPS_BETWEEN_POLLS 10

typedef struct
{
  FfCartesian min, max;
  double least_penalty;
  int component; /* of all its nodes, or MIXED */
  int begin, end;
} Cell;

struct _FfCompleteGraph
{
  FfLegs *legs;
  int n_starts, n_nodes;
  double radius;
  FfCartesian *points;

  Cell *cells;
  FfKeyed *order; /* the nodes, cell by cell */

  const double *penalties;
  FfForest *forest;
  FfEdge *cheapest;
  double *floors; /* by node: the least that an unlisted edge out of its component can cost */

  FfBudget *budget;
  double next_poll;
  gboolean is_stopped;
};

/* A search for the cheapest edges from a node to other components. */
typedef struct
{
  int from, component, last;
  FfEdge *edges;
  double costs[FF_N_CHEAPEST_EDGES];
} Query;

static inline void
charge (FfCompleteGraph *self, double steps)
{
  self->budget->steps_taken += steps;
  if (self->budget->steps_taken >= self->next_poll)
    {
      self->next_poll = self->budget->steps_taken + STEPS_BETWEEN_POLLS;
      self->is_stopped = ff_budget_get_spent (self->budget) >= 1;
    }
}

static inline gboolean
is_leaf (const Cell *cell)
{
  return cell->end - cell->begin <= LEAF_SIZE;
}

static void
build (FfCompleteGraph *self, gsize index, int begin, int end)
{
  const FfCartesian first = self->points[self->order[begin].index];
  const int middle = (begin + end) / 2;
  Cell cell = { first, first, .begin = begin, .end = end };
  int widest = 0;

  for (int i = begin; i < end; i++)
    for (int axis = 0; axis < FF_CARTESIAN_AXES; axis++)
      {
        const double at = self->points[self->order[i].index].at[axis];

        cell.min.at[axis] = MIN (cell.min.at[axis], at);
        cell.max.at[axis] = MAX (cell.max.at[axis], at);
      }
  self->cells[index] = cell;
  charge (self, (end - begin) * STEPS_TO_SPLIT);
  if (is_leaf (&cell) || self->is_stopped)
    return;

  for (int axis = 1; axis < FF_CARTESIAN_AXES; axis++)
    if (cell.max.at[axis] - cell.min.at[axis] > cell.max.at[widest] - cell.min.at[widest])
      widest = axis;
  for (int i = begin; i < end; i++)
    self->order[i].key = self->points[self->order[i].index].at[widest];
  ff_select_least (self->order + begin, end - begin, middle - begin);
  build (self, 2 * index, begin, middle);
  build (self, 2 * index + 1, middle, end);
}

FfCompleteGraph *
ff_complete_graph_new (
    const FfProblem *problem, FfLegs *legs, const int *nodes, int n_nodes, FfBudget *budget)
{
  FfCompleteGraph *self = g_new (FfCompleteGraph, 1);

  *self = (FfCompleteGraph){ legs, problem->n_pacmen, n_nodes, problem->largest_radius,
                             .budget = budget };
  self->points = g_new0 (FfCartesian, n_nodes);
  self->cells = g_new (Cell, (gsize) 2 << g_bit_storage (n_nodes / LEAF_SIZE));
  self->order = g_new0 (FfKeyed, n_nodes);
  self->cheapest = g_new (FfEdge, (gsize) n_nodes * FF_N_CHEAPEST_EDGES);
  self->floors = g_new (double, n_nodes);
  for (int node = 0; node < n_nodes; node++)
    {
      self->points[node] = problem->points[nodes[node]];
      self->order[node].index = node;
    }

  build (self, ROOT, 0, n_nodes);
  return self;
}

void
ff_complete_graph_free (FfCompleteGraph *self)
{
  g_free (self->points);
  g_free (self->cells);
  g_free (self->order);
  g_free (self->cheapest);
  g_free (self->floors);
  g_free (self);
}

static inline double
shorten (const FfCompleteGraph *self, double metres, int n_fruit)
{
  metres -= n_fruit * self->radius + FF_ROUNDING_METRES;
  return MAX (metres, 0);
}

double
ff_complete_graph_measure (FfCompleteGraph *self, int from, int to)
{
  charge (self, self->legs != NULL ? STEPS_TO_FIND_PATH : STEPS_TO_MEASURE);
  return shorten (self, ff_legs_measure (self->legs, &self->points[from], &self->points[to]),
                  (from >= self->n_starts) + (to >= self->n_starts));
}

const FfEdge *
ff_complete_graph_get_cheapest (const FfCompleteGraph *self, int node)
{
  return &self->cheapest[(gsize) node * FF_N_CHEAPEST_EDGES];
}

/* Queries */

static void
label (FfCompleteGraph *self, gsize index)
{
  Cell *cell = &self->cells[index];

  if (is_leaf (cell))
    {
      cell->least_penalty = INFINITY;
      cell->component = self->forest->components[self->order[cell->begin].index];
      for (int i = cell->begin; i < cell->end; i++)
        {
          const int node = self->order[i].index;

          cell->least_penalty = MIN (cell->least_penalty, self->penalties[node]);
          if (self->forest->components[node] != cell->component)
            cell->component = MIXED;
        }
    }
  else
    {
      const Cell *halves = &self->cells[2 * index];

      label (self, 2 * index);
      label (self, 2 * index + 1);
      cell->least_penalty = MIN (halves[0].least_penalty, halves[1].least_penalty);
      cell->component = halves[0].component == halves[1].component ? halves[0].component : MIXED;
    }
}

/* No edge of the query to a node this far away by chord, and with this penalty, costs less. */
static inline double
bound_cost (const FfCompleteGraph *self, const Query *query, double chord, double penalty)
{
  return shorten (self, chord, 2) + self->penalties[query->from] + penalty;
}

static inline double
bound_cell (const FfCompleteGraph *self, const Query *query, const Cell *cell)
{
  const FfCartesian from = self->points[query->from];
  FfCartesian nearest;

  if (cell->component == query->component)
    return INFINITY;

  for (int axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    {
      const double above_min = MAX (from.at[axis], cell->min.at[axis]);

      nearest.at[axis] = MIN (above_min, cell->max.at[axis]);
    }
  return bound_cost (self, query, ff_cartesian_distance (from, nearest), cell->least_penalty);
}

static inline void
consider (FfCompleteGraph *self, Query *query, int to)
{
  const double chord = ff_cartesian_distance (self->points[query->from], self->points[to]);
  int rank = query->last;
  double metres, cost;

  if (bound_cost (self, query, chord, self->penalties[to]) >= query->costs[rank] ||
      self->forest->components[to] == query->component)
    return;

  metres = ff_complete_graph_measure (self, query->from, to);
  cost = metres + self->penalties[query->from] + self->penalties[to];
  if (cost >= query->costs[rank])
    return;

  for (; rank > 0 && query->costs[rank - 1] > cost; rank--)
    {
      query->costs[rank] = query->costs[rank - 1];
      query->edges[rank] = query->edges[rank - 1];
    }
  query->costs[rank] = cost;
  query->edges[rank] = (FfEdge){ query->from, to, metres };
}

static void
visit (FfCompleteGraph *self, Query *query, gsize index)
{
  const Cell *cell = &self->cells[index];

  charge (self, STEPS_TO_VISIT);
  if (is_leaf (cell))
    for (int i = cell->begin; i < cell->end; i++)
      consider (self, query, self->order[i].index);
  else if (!self->is_stopped)
    {
      const double bounds[] = { bound_cell (self, query, &self->cells[2 * index]),
                                bound_cell (self, query, &self->cells[2 * index + 1]) };
      const int cheaper = bounds[1] < bounds[0];

      if (bounds[cheaper] < query->costs[query->last])
        visit (self, query, 2 * index + cheaper);
      if (bounds[!cheaper] < query->costs[query->last])
        visit (self, query, 2 * index + !cheaper);
    }
}

/* Lists the @count cheapest @edges that leave the component of @from there and cost less than
 * @limit. Returns the cost of the last, or @limit if there are too few. */
static double
find_cheapest (FfCompleteGraph *self, int from, double limit, FfEdge *edges, int count)
{
  Query query = { from, self->forest->components[from], count - 1, edges };

  for (int i = 0; i < count; i++)
    {
      query.costs[i] = limit;
      edges[i] = (FfEdge){ from, FF_NO_NODE };
    }
  visit (self, &query, ROOT);
  return query.costs[count - 1];
}

/* Borůvka's algorithm */

static void
offer_listed_edges (FfCompleteGraph *self)
{
  const int *components = self->forest->components;

  for (int node = 0; node < self->n_nodes; node++)
    {
      const FfEdge *edges = ff_complete_graph_get_cheapest (self, node);

      for (int i = 0; i < FF_N_CHEAPEST_EDGES && edges[i].to != FF_NO_NODE; i++)
        if (components[edges[i].to] != components[node])
          {
            ff_forest_offer (self->forest, components[node], edges[i],
                             edges[i].metres + self->penalties[node] +
                                 self->penalties[edges[i].to]);
            break;
          }
    }
}

static void
offer_other_edges (FfCompleteGraph *self)
{
  for (int i = 0; i < self->n_nodes && !self->is_stopped; i++)
    {
      const int node = self->order[i].index, component = self->forest->components[node];
      FfEdge edge;

      if (self->floors[node] < self->forest->costs[component])
        {
          self->floors[node] = find_cheapest (self, node, self->forest->costs[component], &edge, 1);
          ff_forest_offer (self->forest, component, edge, self->floors[node]);
        }
    }
}

gboolean
ff_complete_graph_span (FfCompleteGraph *self, const double *penalties, FfForest *forest)
{
  if (self->is_stopped)
    return FALSE;

  self->penalties = penalties;
  self->forest = forest;
  ff_forest_clear (forest);
  label (self, ROOT);
  for (int i = 0; i < self->n_nodes && !self->is_stopped; i++)
    {
      const int node = self->order[i].index;

      self->floors[node] =
          find_cheapest (self, node, INFINITY, &self->cheapest[(gsize) node * FF_N_CHEAPEST_EDGES],
                         FF_N_CHEAPEST_EDGES);
    }

  while (!self->is_stopped && !ff_forest_is_spanning (forest))
    {
      offer_listed_edges (self);
      offer_other_edges (self);
      if (!ff_forest_merge (forest))
        return FALSE;
      label (self, ROOT);
      charge (self, self->n_nodes * STEPS_TO_LABEL);
    }

  return !self->is_stopped;
}
