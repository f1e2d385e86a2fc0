#include "games/pacman/planner/ff-coarsening.h"

#include "games/pacman/planner/ff-greedy-edge.h"

/* A leg of a good route, in mean distances to a fruit's two nearest neighbours. */
#define LEG_PER_NEAREST 1.14

/* The legs between centroids already cover some of a cell's walk: about a leg, unless the cell is
 * much narrower than that. */
#define COVERED_LEGS 1.2
#define MAX_LEG_PER_WIDTH 2

#define WIDTH_WEIGHT 3 /* against the walk, in choosing the cell to split */
#define NEARLY_LARGEST 0.9

/* The coarse problem's mean leg, which sets its temperature, grows with the fruit in a cell. */
#define MEAN_LEG_FACTOR 2
#define MEAN_LEG_EXPONENT 0.7

typedef struct
{
  int begin, end; /* in @fruit */
  int pacman;     /* one that can reach it */
  double metres;  /* of a walk through its fruit */
  double width;   /* along its longest axis */
  double middle;
  int axis;
} Cell;

static double
estimate_leg (const FfProblem *problem, int node)
{
  const FfNeighbourNode *nearest = ff_problem_get_neighbours (problem, node);

  return LEG_PER_NEAREST * (nearest[0].metres + nearest[problem->n_neighbours > 1].metres) / 2;
}

static Cell
make_cell (const FfCoarsening *self, int begin, int end, int pacman)
{
  FfCartesian min = self->fine->points[self->fruit[begin]], max = min;
  Cell cell = { begin, end, pacman };

  for (int i = begin; i < end; i++)
    {
      cell.metres += estimate_leg (self->fine, self->fruit[i]);
      for (int axis = 0; axis < FF_CARTESIAN_AXES; axis++)
        {
          min.at[axis] = MIN (min.at[axis], self->fine->points[self->fruit[i]].at[axis]);
          max.at[axis] = MAX (max.at[axis], self->fine->points[self->fruit[i]].at[axis]);
        }
    }

  for (int axis = 1; axis < FF_CARTESIAN_AXES; axis++)
    if (max.at[axis] - min.at[axis] > max.at[cell.axis] - min.at[cell.axis])
      cell.axis = axis;
  cell.width = max.at[cell.axis] - min.at[cell.axis];
  cell.middle = min.at[cell.axis] + cell.width / 2;
  return cell;
}

static Cell *
get_cell (const FfCoarsening *self, int index)
{
  return &g_array_index (self->cells, Cell, index);
}

static gboolean
reach_the_same (const FfProblem *problem, int a, int b)
{
  return a == b || (problem->regions[a] == problem->regions[b] && !problem->is_stationary[a] &&
                    !problem->is_stationary[b]);
}

/* Gives a cell to the fruit of each region, and to that of each pacman that cannot move. */
static void
make_first_cells (FfCoarsening *self, const FfRoutingSolution *solution)
{
  const FfProblem *problem = self->fine;
  g_autofree gboolean *is_done = g_new0 (gboolean, problem->n_pacmen);
  int end = 0;

  for (int first = 0; first < problem->n_pacmen; first++)
    {
      const int begin = end;

      for (int pacman = first; pacman < problem->n_pacmen; pacman++)
        if (!is_done[pacman] && reach_the_same (problem, first, pacman))
          {
            is_done[pacman] = TRUE;
            for (int node = solution->next[pacman]; node != FF_NO_NODE; node = solution->next[node])
              self->fruit[end++] = node;
          }

      if (end > begin)
        g_array_append_vals (self->cells, (Cell[]){ make_cell (self, begin, end, first) }, 1);
    }
}

/* Wide cells hide the gaps between clusters, and heavy ones cannot be shared out evenly. */
static double
get_size (const FfProblem *problem, const Cell *cell)
{
  const double stays = problem->stay * (cell->end - cell->begin);

  return cell->end - cell->begin < 2 ? 0
                                     : WIDTH_WEIGHT * cell->width + cell->metres +
                                           stays * problem->total_speed / problem->n_pacmen;
}

/* Cuts across the middle of the longest axis, or if all the fruit is on one spot, halves it. */
static void
split_cell (FfCoarsening *self, int index)
{
  const Cell cell = *get_cell (self, index);
  int cut = cell.begin;

  for (int i = cell.begin; i < cell.end; i++)
    if (self->fine->points[self->fruit[i]].at[cell.axis] < cell.middle)
      {
        const int node = self->fruit[i];

        self->fruit[i] = self->fruit[cut];
        self->fruit[cut++] = node;
      }

  if (cut == cell.begin)
    cut = (cell.begin + cell.end) / 2;
  *get_cell (self, index) = make_cell (self, cell.begin, cut, cell.pacman);
  g_array_append_vals (self->cells, (Cell[]){ make_cell (self, cut, cell.end, cell.pacman) }, 1);
}

/* Each pass splits the cells that are nearly as large as the largest. */
static void
split_cells (FfCoarsening *self, guint n_cells)
{
  while (self->cells->len < n_cells)
    {
      const int n_before = (int) self->cells->len;
      double largest = 0;

      for (int i = 0; i < n_before; i++)
        largest = fmax (largest, get_size (self->fine, get_cell (self, i)));
      if (largest == 0)
        return;

      for (int i = 0; i < n_before && self->cells->len < n_cells; i++)
        if (get_size (self->fine, get_cell (self, i)) >= NEARLY_LARGEST * largest)
          split_cell (self, i);
    }
}

static void
order_cells (FfCoarsening *self)
{
  g_autofree int *groups = g_new (int, self->fine->n_nodes);

  for (int pacman = 0; pacman < self->fine->n_pacmen; pacman++)
    groups[pacman] = -1;
  for (int index = 0; index < (int) self->cells->len; index++)
    for (int i = get_cell (self, index)->begin; i < get_cell (self, index)->end; i++)
      groups[self->fruit[i]] = index;
  ff_greedy_edge_sort (self->fine, groups, self->fruit);
}

/* A pacman that cannot reach every point might not reach the centroid, so it gets a visit point
 * instead. */
static FfCartesian
find_centre (const FfCoarsening *self, const Cell *cell, const FfRoutingSolution *solution)
{
  FfCartesian centroid = { 0 };

  if (self->fine->is_stationary[cell->pacman] || self->fine->obstacles != NULL)
    return solution->visit_points[self->fruit[(cell->begin + cell->end) / 2]];

  for (int i = cell->begin; i < cell->end; i++)
    centroid = ff_cartesian_add (centroid, 1.0 / (cell->end - cell->begin),
                                 self->fine->points[self->fruit[i]]);
  return ff_cartesian_from_location (ff_cartesian_to_location (centroid));
}

/* Charges each cell for its stays and its walk, less the part that the legs between centroids
 * already cover. A radius spares some of the walk. What is left of it beyond a cell's own width
 * still counts as a radius. */
static void
set_service (FfCoarsening *self)
{
  FfProblem *problem = self->problem;
  double width = 0, metres = 0;

  for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
    {
      const Cell *cell = get_cell (self, node - problem->n_pacmen);
      const double leg = fmin (estimate_leg (problem, node), MAX_LEG_PER_WIDTH * cell->width);

      problem->service_metres[node] = MAX (cell->metres - COVERED_LEGS * leg, 0);
      problem->service_seconds[node] = problem->stay * (cell->end - cell->begin);
      width += cell->width / problem->n_fruit;
      metres += cell->metres;
    }

  for (int pacman = 0; pacman < problem->n_pacmen; pacman++)
    {
      const double radius = self->fine->radii[pacman];

      problem->service_shares[pacman] =
          radius > 0 ? metres / (metres + 2 * radius * self->fine->n_fruit) : 1;
      problem->radii[pacman] = problem->is_stationary[pacman] ? radius : MAX (radius - width, 0);
      problem->largest_radius = MAX (problem->largest_radius, problem->radii[pacman]);
      problem->mean_radius +=
          problem->is_stationary[pacman] ? 0 : problem->radii[pacman] / problem->n_pacmen;
    }
}

/* Gives each cell to a pacman that can reach it, taking turns among those that can. */
static FfRoutingSolution *
make_coarse_solution (const FfCoarsening *self)
{
  const FfProblem *problem = self->problem;
  FfRoutingSolution *solution = ff_routing_solution_new_empty (problem);

  for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
    {
      const int owner = get_cell (self, node - problem->n_pacmen)->pacman;
      const int pacman = reach_the_same (problem, owner, node % problem->n_pacmen)
                             ? node % problem->n_pacmen
                             : owner;

      solution->next[node] = solution->next[pacman];
      solution->next[pacman] = node;
    }

  return solution;
}

FfCoarsening *
ff_coarsening_new (const FfProblem *problem, const FfRoutingSolution *solution, int n_cells)
{
  FfCoarsening *self = g_new0 (FfCoarsening, 1);
  g_autofree FfCartesian *centres = NULL;

  self->fine = problem;
  self->fruit = g_new (int, problem->n_fruit);
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  make_first_cells (self, solution);
  split_cells (self, n_cells);
  order_cells (self);

  centres = g_new (FfCartesian, self->cells->len);
  for (int i = 0; i < (int) self->cells->len; i++)
    centres[i] = find_centre (self, get_cell (self, i), solution);

  self->problem = ff_problem_new_with_fruit (problem, centres, (int) self->cells->len);
  self->problem->mean_leg =
      MEAN_LEG_FACTOR * problem->mean_leg *
      pow ((double) problem->n_fruit / self->problem->n_fruit, MEAN_LEG_EXPONENT);
  self->solution = make_coarse_solution (self);
  set_service (self);
  return self;
}

void
ff_coarsening_free (FfCoarsening *self)
{
  g_free (self->fruit);
  g_array_unref (self->cells);
  ff_problem_free (self->problem);
  ff_routing_solution_free (self->solution);
  g_free (self);
}

/* Uncoarsening */

/* Appends the cell's fruit after @last, from its nearer end. Returns the new last node, or
 * FF_NO_NODE if one is out of reach. */
static int
append_cell (
    const FfCoarsening *self, const Cell *cell, int route, int last, FfRoutingSolution *solution)
{
  const FfCartesian *points = self->fine->points;
  const gboolean is_forward =
      ff_cartesian_distance (points[last], points[self->fruit[cell->begin]]) <
      ff_cartesian_distance (points[last], points[self->fruit[cell->end - 1]]);

  for (int i = 0; i < cell->end - cell->begin; i++)
    {
      const int node = self->fruit[is_forward ? cell->begin + i : cell->end - 1 - i];

      solution->visit_points[node] = solution->visit_points[last];
      if (!ff_problem_fit_visit_point (self->fine, node, route, &solution->visit_points[node]))
        return FF_NO_NODE;
      last = solution->next[last] = node;
    }

  return last;
}

FfRoutingSolution *
ff_coarsening_uncoarsen (const FfCoarsening *self, const FfRoutingSolution *coarse)
{
  const int n_pacmen = self->fine->n_pacmen;
  g_autoptr (FfRoutingSolution) solution = ff_routing_solution_new_empty (self->fine);

  for (int route = 0; route < n_pacmen; route++)
    for (int last = route, node = coarse->next[route]; node != FF_NO_NODE;
         node = coarse->next[node])
      {
        last = append_cell (self, get_cell (self, node - n_pacmen), route, last, solution);
        if (last == FF_NO_NODE)
          return NULL;
      }

  return g_steal_pointer (&solution);
}
