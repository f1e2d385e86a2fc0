#include "games/pacman/planner/ff-visit-points.h"

#define STEP_PER_RADIUS 0.3 /* the step size of the primal-dual method */

static inline FfCartesian
find_nearest_on_line (FfCartesian point, FfCartesian from, FfCartesian to)
{
  const FfCartesian line = ff_cartesian_subtract (to, from);
  const double square = ff_cartesian_dot (line, line);
  const double along =
      square > 0 ? ff_cartesian_dot (ff_cartesian_subtract (point, from), line) / square : 0;

  return ff_cartesian_add (from, CLAMP (along, 0, 1), line);
}

/* If the straight line misses the ball, the shortest path touches it as light meets a mirror:
 * where the normal bisects the angle between the two ends. */
static inline FfCartesian
choose_in_plane (FfCartesian fruit, double radius, const FfCartesian *from, const FfCartesian *to)
{
  FfCartesian nearest, guess;
  double square, near, far;

  if (to == NULL)
    return ff_cartesian_clamp (*from, fruit, radius);

  nearest = find_nearest_on_line (fruit, *from, *to);
  square = ff_cartesian_dot (ff_cartesian_subtract (nearest, fruit),
                             ff_cartesian_subtract (nearest, fruit));
  if (square <= radius * radius)
    return nearest;

  /* An angle's bisector divides the opposite side in the ratio of the other two sides. */
  guess = ff_cartesian_add (fruit, radius / sqrt (square), ff_cartesian_subtract (nearest, fruit));
  near = ff_cartesian_distance (*from, guess);
  far = ff_cartesian_distance (*to, guess);
  if (near + far > 0)
    guess = ff_cartesian_add (*from, near / (near + far), ff_cartesian_subtract (*to, *from));
  return ff_cartesian_clamp (guess, fruit, radius);
}

static inline gboolean
is_near (const FfCartesian *point, FfCartesian fruit)
{
  const FfCartesian offset = ff_cartesian_subtract (*point, fruit);

  return ff_cartesian_dot (offset, offset) < FF_FLAT_METRES * FF_FLAT_METRES;
}

/* A long chord runs underground, so it would miss a ball that the great circle crosses. That circle
 * is a straight line only in a projection about one of its own points. */
FfCartesian
ff_visit_point_choose (FfCartesian fruit,
                       double radius,
                       const FfCartesian *from,
                       const FfCartesian *to)
{
  FfCartesian ends[2];

  if (is_near (from, fruit) && (to == NULL || is_near (to, fruit)))
    return choose_in_plane (fruit, radius, from, to);

  if (to != NULL)
    {
      const FfCartesian passing =
          ff_cartesian_unproject (find_nearest_on_line (ff_cartesian_project (fruit, *from), *from,
                                                        ff_cartesian_project (*to, *from)),
                                  *from);

      if (ff_cartesian_arc_distance (&passing, &fruit) <= radius)
        return passing;
    }

  ends[0] = ff_cartesian_project (*from, fruit);
  ends[1] = ff_cartesian_project (to != NULL ? *to : *from, fruit);
  return ff_cartesian_unproject (
      choose_in_plane (fruit, radius, &ends[0], to != NULL ? &ends[1] : NULL), fruit);
}

static inline double
measure_via (FfLegs *legs, const FfCartesian *from, const FfCartesian *point, const FfCartesian *to)
{
  return ff_legs_measure (legs, from, point) + (to != NULL ? ff_legs_measure (legs, point, to) : 0);
}

double
ff_visit_point_correct (
    const FfTours *tours, int node, int after, const FfCartesian *to, FfCartesian *visit_point)
{
  const FfProblem *problem = tours->problem;
  const FfCartesian *from = &tours->nodes[after].visit_point;
  const int route = tours->nodes[after].route;
  FfCartesian before = *from, behind = to != NULL ? *to : *from, other;
  double metres, other_metres;
  gboolean bends;

  if (problem->is_stationary[route])
    return ff_problem_fit_visit_point (problem, node, route, visit_point) ? 0 : INFINITY;
  if (problem->radii[route] == 0)
    return measure_via (tours->legs, from, visit_point, to);
  if (isinf (ff_legs_measure (tours->legs, from, visit_point)) &&
      !ff_problem_fit_visit_point (problem, node, route, visit_point))
    return INFINITY;

  metres = measure_via (tours->legs, from, visit_point, to);
  bends = ff_legs_find_first_corner (tours->legs, visit_point, from, &before);
  bends |= to != NULL && ff_legs_find_first_corner (tours->legs, visit_point, to, &behind);
  if (!bends)
    return metres;

  other = ff_visit_point_choose (problem->points[node], problem->radii[route], &before,
                                 to != NULL ? &behind : NULL);
  other_metres = measure_via (tours->legs, from, &other, to);
  if (other_metres < metres)
    *visit_point = other;
  return MIN (metres, other_metres);
}

static gboolean
has_choice (const FfProblem *problem, int route)
{
  return problem->radii[route] > 0 && !problem->is_stationary[route];
}

void
ff_visit_point_adjust (FfTours *tours, int node)
{
  const FfProblem *problem = tours->problem;
  const FfNode *here = node >= problem->n_pacmen ? &tours->nodes[node] : NULL, *previous;
  const FfCartesian *to;
  FfCartesian visit_point;

  if (here == NULL || here->route == FF_NO_NODE || !has_choice (problem, here->route))
    return;

  previous = &tours->nodes[here->previous];
  to = ff_tours_get_leg_end (tours, node);
  visit_point = ff_visit_point_choose (problem->points[node], problem->radii[here->route],
                                       &previous->visit_point, to);
  if (tours->legs == NULL || ff_visit_point_correct (tours, node, here->previous, to,
                                                     &visit_point) < previous->leg + here->leg)
    ff_tours_move_visit_point (tours, node, visit_point);
}

typedef struct
{
  int node; /* or FF_NO_NODE for a point that is fixed */
  FfCartesian visit_point;
  FfCartesian extrapolated; /* the point plus its latest step */
  FfCartesian dual;         /* of the leg that ends here; at most a unit vector */
} Iterate;

static void
append_iterate (GArray *iterates, int node, FfCartesian point)
{
  const Iterate *last = &g_array_index (iterates, Iterate, iterates->len - 1);
  const double leg = ff_cartesian_distance (point, last->visit_point);
  Iterate iterate = { node, point, point, last->dual };

  if (leg > 1e-6)
    iterate.dual = ff_cartesian_add ((FfCartesian){ 0 }, 1 / leg,
                                     ff_cartesian_subtract (point, last->visit_point));
  g_array_append_val (iterates, iterate);
}

static GArray *
list_iterates (const FfTours *tours, int route)
{
  GArray *iterates = g_array_new (FALSE, FALSE, sizeof (Iterate));
  const FfCartesian start = tours->nodes[route].visit_point;

  g_array_append_vals (iterates, &(Iterate){ FF_NO_NODE, start, start }, 1);
  for (int node = route; node != FF_NO_NODE; node = tours->nodes[node].next)
    {
      const FfCartesian *begin = &tours->nodes[node].visit_point,
                        *end = ff_tours_get_leg_end (tours, node);
      FfCartesian corner;

      if (end == NULL)
        break;

      if (ff_legs_find_first_corner (tours->legs, begin, end, &corner))
        append_iterate (iterates, FF_NO_NODE, corner);
      if (ff_legs_find_first_corner (tours->legs, end, begin, &corner))
        append_iterate (iterates, FF_NO_NODE, corner);
      append_iterate (iterates, tours->nodes[node].next, *end);
    }

  return iterates;
}

/* One round of Chambolle and Pock's primal-dual method. Moving one point at a time would stall
 * wherever two visit points coincide. */
static void
run_primal_dual_round (Iterate *iterates, guint n_iterates, const FfCartesian *fruit, double radius)
{
  const double step = STEP_PER_RADIUS * radius;
  const FfCartesian none = { 0 };

  for (guint i = 1; i < n_iterates; i++)
    iterates[i].dual =
        ff_cartesian_clamp (ff_cartesian_add (iterates[i].dual, 0.25 / step,
                                              ff_cartesian_subtract (iterates[i].extrapolated,
                                                                     iterates[i - 1].extrapolated)),
                            none, 1);

  for (guint i = 1; i < n_iterates; i++)
    if (iterates[i].node != FF_NO_NODE)
      {
        FfCartesian force = ff_cartesian_subtract (i + 1 < n_iterates ? iterates[i + 1].dual : none,
                                                   iterates[i].dual);
        FfCartesian visit_point =
            ff_cartesian_clamp (ff_cartesian_add (iterates[i].visit_point, step, force),
                                fruit[iterates[i].node], radius);

        iterates[i].extrapolated = ff_cartesian_add (
            visit_point, 1, ff_cartesian_subtract (visit_point, iterates[i].visit_point));
        iterates[i].visit_point = visit_point;
      }
}

void
ff_visit_points_optimize_route (FfTours *tours, int route, int n_rounds)
{
  const double radius = tours->problem->radii[route];
  g_autoptr (GArray) array = NULL;
  Iterate *iterates;

  if (!has_choice (tours->problem, route))
    return;

  array = list_iterates (tours, route);
  iterates = &g_array_index (array, Iterate, 0);
  tours->budget->steps_taken += FF_VISIT_POINT_STEPS * array->len * (n_rounds + 10);
  for (int round = 0; round < n_rounds; round++)
    run_primal_dual_round (iterates, array->len, tours->problem->points, radius);

  for (guint i = 1; i < array->len; i++)
    if (iterates[i].node != FF_NO_NODE &&
        ff_problem_fit_visit_point (tours->problem, iterates[i].node, route,
                                    &iterates[i].visit_point))
      ff_tours_move_visit_point (tours, iterates[i].node, iterates[i].visit_point);
  for (guint i = 1; i < array->len; i++)
    ff_visit_point_adjust (tours, iterates[i].node);
  ff_tours_commit_or_undo (tours, 0);
}
