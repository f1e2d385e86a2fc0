#include "games/pacman/planner/ff-visit-points.h"

#define STEP_PER_RADIUS 0.3 /* the step size of the primal-dual method */

/* If the straight line misses the ball, the shortest path touches it as light meets a mirror:
 * where the normal bisects the angle between the two ends. */
FfCartesian
ff_visit_point_choose (FfCartesian fruit,
                       double radius,
                       const FfCartesian *from,
                       const FfCartesian *to)
{
  FfCartesian line, nearest, guess;
  double square, along, near, far;

  if (to == NULL)
    return ff_cartesian_clamp (*from, fruit, radius);

  line = ff_cartesian_subtract (*to, *from);
  square = ff_cartesian_dot (line, line);
  along = square > 0 ? ff_cartesian_dot (ff_cartesian_subtract (fruit, *from), line) / square : 0;
  nearest = ff_cartesian_add (*from, CLAMP (along, 0, 1), line);
  square = ff_cartesian_dot (ff_cartesian_subtract (nearest, fruit),
                             ff_cartesian_subtract (nearest, fruit));
  if (square <= radius * radius)
    return nearest;

  /* An angle's bisector divides the opposite side in the ratio of the other two sides. */
  guess = ff_cartesian_add (fruit, radius / sqrt (square), ff_cartesian_subtract (nearest, fruit));
  near = ff_cartesian_distance (*from, guess);
  far = ff_cartesian_distance (*to, guess);
  return near + far > 0 ? ff_cartesian_clamp (ff_cartesian_add (*from, near / (near + far), line),
                                              fruit, radius)
                        : guess;
}

void
ff_visit_point_adjust (FfTours *tours, int node)
{
  const FfProblem *problem = tours->problem;
  const FfNode *here = node >= problem->n_pacmen ? &tours->nodes[node] : NULL;

  if (here != NULL && here->route != FF_NO_NODE && problem->radii[here->route] > 0)
    ff_tours_move_visit_point (
        tours, node,
        ff_visit_point_choose (problem->points[node], problem->radii[here->route],
                               &tours->nodes[here->previous].visit_point,
                               here->next != FF_NO_NODE ? &tours->nodes[here->next].visit_point
                                                        : NULL));
}

typedef struct
{
  int node;
  FfCartesian visit_point;
  FfCartesian extrapolated; /* the point plus its latest step */
  FfCartesian dual;         /* of the leg that ends here; at most a unit vector */
} Iterate;

static GArray *
list_iterates (const FfTours *tours, int route)
{
  GArray *iterates = g_array_new (FALSE, FALSE, sizeof (Iterate));
  FfCartesian last = tours->nodes[route].visit_point, dual = { 0 };

  for (int node = route; node != FF_NO_NODE; node = tours->nodes[node].next)
    {
      FfCartesian visit_point = tours->nodes[node].visit_point;
      double leg = ff_cartesian_distance (visit_point, last);

      if (leg > 1e-6)
        dual = ff_cartesian_add ((FfCartesian){ 0 }, 1 / leg,
                                 ff_cartesian_subtract (visit_point, last));
      g_array_append_vals (iterates, &(Iterate){ node, visit_point, visit_point, dual }, 1);
      last = visit_point;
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
    {
      FfCartesian force = ff_cartesian_subtract (i + 1 < n_iterates ? iterates[i + 1].dual : none,
                                                 iterates[i].dual);
      FfCartesian visit_point = ff_cartesian_clamp (
          ff_cartesian_add (iterates[i].visit_point, step, force), fruit[iterates[i].node], radius);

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

  if (radius == 0)
    return;

  array = list_iterates (tours, route);
  iterates = &g_array_index (array, Iterate, 0);
  for (int round = 0; round < n_rounds; round++)
    run_primal_dual_round (iterates, array->len, tours->problem->points, radius);

  for (guint i = 1; i < array->len; i++)
    ff_tours_move_visit_point (tours, iterates[i].node, iterates[i].visit_point);
  for (guint i = 1; i < array->len; i++)
    ff_visit_point_adjust (tours, iterates[i].node);
  ff_tours_commit_or_undo (tours, 0);
}
