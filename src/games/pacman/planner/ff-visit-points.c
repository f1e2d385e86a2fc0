#include "games/pacman/planner/ff-visit-points.h"

#define STEP_PER_RADIUS 0.3

/* A way that misses the fruit's circle is bent to it as light is by a mirror: at the point that
 * faces halfway between its two ends. */
FfSpot
ff_visit_point_choose (FfSpot fruit, double radius, const FfSpot *from, const FfSpot *to)
{
  FfSpot way, nearest, guess;
  double square, along, near, far;

  if (to == NULL)
    return ff_spot_clamp (*from, fruit, radius);

  way = ff_spot_subtract (*to, *from);
  square = ff_spot_dot (way, way);
  along = square > 0 ? ff_spot_dot (ff_spot_subtract (fruit, *from), way) / square : 0;
  nearest = ff_spot_add (*from, CLAMP (along, 0, 1), way);
  square = ff_spot_dot (ff_spot_subtract (nearest, fruit), ff_spot_subtract (nearest, fruit));
  if (square <= radius * radius)
    return nearest;

  /* The line that halves an angle cuts the far side in the ratio of the other two. */
  guess = ff_spot_add (fruit, radius / sqrt (square), ff_spot_subtract (nearest, fruit));
  near = ff_spot_distance (*from, guess);
  far = ff_spot_distance (*to, guess);
  return near + far > 0
             ? ff_spot_clamp (ff_spot_add (*from, near / (near + far), way), fruit, radius)
             : guess;
}

void
ff_visit_point_ease (FfTours *tours, int node)
{
  const FfProblem *problem = tours->problem;
  const FfNode *here = node >= problem->n_pacmen ? &tours->nodes[node] : NULL;

  if (here != NULL && here->route != FF_NO_NODE && problem->radii[here->route] > 0)
    ff_tours_move_visit_point (
        tours, node,
        ff_visit_point_choose (problem->spots[node], problem->radii[here->route],
                               &tours->nodes[here->previous].visit_point,
                               here->next != FF_NO_NODE ? &tours->nodes[here->next].visit_point
                                                        : NULL));
}

typedef struct
{
  int node;
  FfSpot visit_point;
  FfSpot ahead; /* where it will be if it goes on as it has just moved */
  FfSpot pull;  /* of the leg that ends here: at most a unit */
} Ring;

static GArray *
list_rings (const FfTours *tours, int route)
{
  GArray *rings = g_array_new (FALSE, FALSE, sizeof (Ring));
  FfSpot last = tours->nodes[route].visit_point, pull = { 0 };

  for (int node = route; node != FF_NO_NODE; node = tours->nodes[node].next)
    {
      FfSpot visit_point = tours->nodes[node].visit_point;
      double leg = ff_spot_distance (visit_point, last);

      if (leg > 1e-6)
        pull = ff_spot_add ((FfSpot){ 0 }, 1 / leg, ff_spot_subtract (visit_point, last));
      g_array_append_vals (rings, &(Ring){ node, visit_point, visit_point, pull }, 1);
      last = visit_point;
    }

  return rings;
}

/* A round of Chambolle and Pock's primal-dual method. Moving one stand at a time would stall
 * wherever two of them meet. */
static void
pull_rings (Ring *rings, guint n_rings, const FfSpot *fruit, double radius)
{
  const double step = STEP_PER_RADIUS * radius;
  const FfSpot none = { 0 };

  for (guint i = 1; i < n_rings; i++)
    rings[i].pull =
        ff_spot_clamp (ff_spot_add (rings[i].pull, 0.25 / step,
                                    ff_spot_subtract (rings[i].ahead, rings[i - 1].ahead)),
                       none, 1);

  for (guint i = 1; i < n_rings; i++)
    {
      FfSpot force = ff_spot_subtract (i + 1 < n_rings ? rings[i + 1].pull : none, rings[i].pull);
      FfSpot visit_point = ff_spot_clamp (ff_spot_add (rings[i].visit_point, step, force),
                                          fruit[rings[i].node], radius);

      rings[i].ahead =
          ff_spot_add (visit_point, 1, ff_spot_subtract (visit_point, rings[i].visit_point));
      rings[i].visit_point = visit_point;
    }
}

void
ff_visit_points_tighten (FfTours *tours, int route, int n_rounds)
{
  const double radius = tours->problem->radii[route];
  g_autoptr (GArray) array = NULL;
  Ring *rings;

  if (radius == 0)
    return;

  array = list_rings (tours, route);
  rings = &g_array_index (array, Ring, 0);
  for (int round = 0; round < n_rounds; round++)
    pull_rings (rings, array->len, tours->problem->spots, radius);

  for (guint i = 1; i < array->len; i++)
    ff_tours_move_visit_point (tours, rings[i].node, rings[i].visit_point);
  for (guint i = 1; i < array->len; i++)
    ff_visit_point_ease (tours, rings[i].node);
  ff_tours_settle (tours, 0);
}
