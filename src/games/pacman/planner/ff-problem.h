/* The routing problem that the Best planner solves: the pacmen, the fruit and the rules. Pacmen
 * and fruit are nodes. The pacmen come first, and a pacman's node number is also the number of its
 * route.
 *
 * Without a stay, a meal that a pacman eats before it moves is free. Such fruit is left out, and
 * so are the pacmen that cannot move.
 *
 * Its creator owns it. It does not change once it is set up, so all threads may read it. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-plan.h"
#include "games/pacman/planner/ff-obstacles.h"
#include "geo/ff-cartesian.h"

#define FF_NO_NODE (-1)

/* About how many steps of the search one core makes in a second. */
#define FF_PLANNER_STEPS_PER_SECOND 200000

typedef struct
{
  int node;
  float metres; /* roughly, along the chord */
} FfNeighbourNode;

typedef struct
{
  FfPlan *greedy;
  int n_pacmen, n_fruit, n_nodes;
  gboolean returns;
  double stay;
  FfObstacles *obstacles; /* or NULL. A coarse problem borrows its model's */

  /* Indexed by node. The fruit is in the greedy plan's order, which keeps neighbours close in
   * memory. */
  guint *items; /* its index among the scene's pacmen or fruit */
  FfCartesian *points;
  FfGpsLocation *locations;
  double *service_metres;      /* the walk that eating it takes: 0 except in a coarse problem */
  double *service_seconds;     /* the stay, or in a coarse problem several */
  FfNeighbourNode *neighbours; /* the nearest other nodes, nearest first */
  int n_neighbours;

  /* By pacman. One that is stationary never walks, and its speed only turns stays into metres. */
  double *speeds, *radii;
  double *service_shares; /* how much of the service_metres its radius leaves it to walk */
  gboolean *is_stationary;
  int *regions; /* among the obstacles */

  int slowest; /* a pacman */
  double total_speed, largest_radius, mean_radius;
  double mean_leg; /* of the greedy plan: the scale of a move's gain or loss */
} FfProblem;

/* Returns NULL if @budget, which may be NULL, runs out first. */
FfProblem *ff_problem_new (FfPlan *greedy, const FfBudget *budget);

/* Returns a problem with the pacmen of @model, without their radii, and other fruit. It has no
 * greedy plan and no items. */
FfProblem *
ff_problem_new_with_fruit (const FfProblem *model, const FfCartesian *fruit, int n_fruit);
void ff_problem_free (FfProblem *self);

static inline const FfNeighbourNode *
ff_problem_get_neighbours (const FfProblem *self, int node)
{
  return &self->neighbours[(gsize) node * self->n_neighbours];
}

/* What eating @node adds to a route, in metres: the search counts a stay as the distance that the
 * pacman could have walked meanwhile. */
static inline double
ff_problem_get_service (const FfProblem *self, int node, int pacman)
{
  return self->service_metres[node] * self->service_shares[pacman] +
         self->service_seconds[node] * self->speeds[pacman];
}

/* About how many fruit a pacman eats for each turn that it has to make. The rest lie on its way. */
static inline double
ff_problem_get_overlap (const FfProblem *self)
{
  return self->mean_radius > 0 ? MIN (1 + self->mean_radius / self->mean_leg, self->n_fruit) : 1;
}

/* Moves @visit_point, if it must, to a point nearby from which @pacman can eat @node. Returns FALSE
 * if there is none. */
gboolean
ff_problem_fit_visit_point (const FfProblem *self, int node, int pacman, FfCartesian *visit_point);

/* How many of the first stops of a route of the greedy plan are free meals. */
guint ff_problem_count_free_meals (const FfProblem *self, FfRoute route);

/* The greedy plan's stops for that pacman, after its start and its free meals. */
FfRoute ff_problem_get_greedy_route (const FfProblem *self, int pacman);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfProblem, ff_problem_free)
