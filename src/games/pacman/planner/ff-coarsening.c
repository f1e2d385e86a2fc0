#include "games/pacman/planner/ff-coarsening.h"

/* A leg of this many mean legs leads to another cluster, so a segment never includes it. */
#define MAX_CLUSTER_LEG 4
#define MIN_SHARE_BETWEEN_CLUSTERS 0.06

#define MIN_SEGMENTS 24
#define SEGMENTS_PER_PACMAN 5
#define LEG_PER_NEAREST 1.2  /* a good coarse leg, in distances to the nearest node */
#define TEMPERATURE_FACTOR 2 /* the coarse problem is annealed this much hotter */

typedef struct
{
  int begin, end; /* in @order */
  double metres;
  int route;
} Segment;

typedef struct
{
  double within, between; /* in legs within clusters, and between them */
} Metres;

static Metres
sum_legs (const FfProblem *problem, FfLegs *legs, const FfRoutingSolution *solution)
{
  Metres sum = { 0 };

  for (int node = 0; node < problem->n_nodes; node++)
    if (solution->next[node] != FF_NO_NODE)
      {
        double leg = ff_legs_measure (legs, &solution->visit_points[node],
                                      &solution->visit_points[solution->next[node]]);

        *(leg < MAX_CLUSTER_LEG * problem->mean_leg ? &sum.within : &sum.between) += leg;
      }

  return sum;
}

static int
count_segments (const FfProblem *problem)
{
  return MIN_SEGMENTS + SEGMENTS_PER_PACMAN * problem->n_pacmen;
}

gboolean
ff_coarsening_is_smaller (const FfProblem *problem)
{
  return count_segments (problem) < problem->n_fruit;
}

gboolean
ff_coarsening_has_clusters (const FfProblem *problem,
                            FfLegs *legs,
                            const FfRoutingSolution *solution)
{
  const Metres sum = sum_legs (problem, legs, solution);

  return sum.between > MIN_SHARE_BETWEEN_CLUSTERS * sum.within;
}

static void
cut_route (FfCoarsening *self, const FfRoutingSolution *solution, int route, double max_metres)
{
  Segment *open = NULL;

  for (int last = route, node = solution->next[route]; node != FF_NO_NODE;
       last = node, node = solution->next[node])
    {
      double leg = ff_legs_measure (self->legs, &solution->visit_points[last],
                                    &solution->visit_points[node]);

      if (open == NULL || leg >= MAX_CLUSTER_LEG * self->fine->mean_leg ||
          open->metres + leg > max_metres)
        {
          g_array_append_vals (self->segments, &(Segment){ (int) self->order->len, .route = route },
                               1);
          open = &g_array_index (self->segments, Segment, self->segments->len - 1);
        }
      else
        open->metres += leg;

      g_array_append_val (self->order, node);
      open->end = (int) self->order->len;
    }
}

static const Segment *
get_segment (const FfCoarsening *self, int node)
{
  return &g_array_index (self->segments, Segment, node - self->fine->n_pacmen);
}

static int
get_fruit (const FfCoarsening *self, int index)
{
  return g_array_index (self->order, int, index);
}

/* A pacman that cannot reach every point might not reach the centroid, so it gets a visit point
 * instead. */
static FfCartesian
find_centre (const FfCoarsening *self, const Segment *segment, const FfRoutingSolution *solution)
{
  FfCartesian centroid = { 0 };

  if (self->fine->is_stationary[segment->route])
    return self->fine->points[segment->route];
  if (self->fine->obstacles != NULL)
    return solution->visit_points[get_fruit (self, (segment->begin + segment->end) / 2)];

  for (int i = segment->begin; i < segment->end; i++)
    centroid = ff_cartesian_add (centroid, 1.0 / (segment->end - segment->begin),
                                 self->fine->points[get_fruit (self, i)]);
  return centroid;
}

/* Charges each segment for its stays and its length, less the part that the legs between centroids
 * already cover. */
static void
set_service (FfCoarsening *self, double leg)
{
  FfProblem *problem = self->problem;

  for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
    {
      const Segment *segment = get_segment (self, node);
      int nearest = ff_problem_get_neighbours (problem, node)[0];
      double covered = ff_cartesian_distance (problem->points[node], problem->points[nearest]);

      problem->service_metres[node] = MAX (segment->metres + leg - LEG_PER_NEAREST * covered, 0);
      problem->service_seconds[node] = problem->stay * (segment->end - segment->begin);
    }
}

FfCoarsening *
ff_coarsening_new (const FfProblem *problem, FfLegs *legs, const FfRoutingSolution *solution)
{
  FfCoarsening *self = g_new0 (FfCoarsening, 1);
  const double metres = sum_legs (problem, legs, solution).within;
  g_autofree int *lengths = g_new (int, problem->n_pacmen);
  g_autofree FfCartesian *centroids = NULL;

  self->fine = problem;
  self->legs = legs;
  self->order = g_array_new (FALSE, FALSE, sizeof (int));
  self->segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  for (int route = 0; route < problem->n_pacmen; route++)
    {
      guint n_before = self->segments->len;

      cut_route (self, solution, route, metres / count_segments (problem));
      lengths[route] = (int) (self->segments->len - n_before);
    }

  centroids = g_new (FfCartesian, self->segments->len);
  for (guint i = 0; i < self->segments->len; i++)
    centroids[i] = find_centre (self, &g_array_index (self->segments, Segment, i), solution);

  self->problem = ff_problem_new_with_fruit (problem, centroids, (int) self->segments->len);
  self->problem->mean_leg =
      TEMPERATURE_FACTOR * problem->mean_leg * problem->n_fruit / self->problem->n_fruit;
  self->solution = ff_routing_solution_new_in_order (self->problem, lengths);
  set_service (self, metres / problem->n_fruit);
  return self;
}

void
ff_coarsening_free (FfCoarsening *self)
{
  g_array_unref (self->order);
  g_array_unref (self->segments);
  ff_problem_free (self->problem);
  ff_routing_solution_free (self->solution);
  g_free (self);
}

/* Appends the segment's fruit after @last, from its nearer end. Returns the new last node, or
 * FF_NO_NODE if one is out of reach. */
static int
append_segment (const FfCoarsening *self,
                const Segment *segment,
                int route,
                int last,
                FfRoutingSolution *solution)
{
  const FfCartesian *points = self->fine->points;
  const gboolean is_forward =
      ff_cartesian_distance (points[last], points[get_fruit (self, segment->begin)]) <
      ff_cartesian_distance (points[last], points[get_fruit (self, segment->end - 1)]);

  for (int i = 0; i < segment->end - segment->begin; i++)
    {
      int node = get_fruit (self, is_forward ? segment->begin + i : segment->end - 1 - i);

      if (!ff_problem_fit_visit_point (self->fine, node, route, &solution->visit_points[node]))
        return FF_NO_NODE;
      last = solution->next[last] = node;
    }

  return last;
}

void
ff_coarsening_uncoarsen (const FfCoarsening *self, FfRoutingSolution *solution)
{
  g_autoptr (FfRoutingSolution) expanded = ff_routing_solution_copy (solution, self->fine);
  const FfRoutingSolution replaced = *solution;

  for (int route = 0; route < self->fine->n_pacmen; route++)
    {
      int last = route;

      for (int node = self->solution->next[route]; node != FF_NO_NODE && last != FF_NO_NODE;
           node = self->solution->next[node])
        last = append_segment (self, get_segment (self, node), route, last, expanded);
      if (last == FF_NO_NODE)
        return;
      expanded->next[last] = FF_NO_NODE;
    }

  expanded->time = INFINITY;
  *solution = *expanded;
  *expanded = replaced;
}
