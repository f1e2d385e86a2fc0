/* The routing problem that the Best planner solves: the pacmen that can move, and the fruit that
 * is not eaten at the start. Both are nodes. The pacmen come first, and a pacman's node number
 * is also the number of its route.
 *
 * Its creator owns it. It does not change once it is set up, so all threads may read it. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-plan.h"
#include "geo/ff-cartesian.h"

#define FF_NO_NODE (-1)

typedef struct
{
  FfPlan *greedy;
  int n_pacmen, n_fruit, n_nodes;

  /* Indexed by node. The fruit is in the greedy plan's order, which keeps neighbours close in
   * memory. */
  guint *items; /* its index among the scene's pacmen or fruit */
  FfCartesian *points;
  double *service_metres; /* the cost of eating it: 0 except in a coarse problem */
  int *neighbours;        /* the nearest other nodes, nearest first */
  int n_neighbours;

  /* By pacman. */
  double *speeds, *radii;

  double total_speed, largest_radius;
  double mean_leg; /* of the greedy plan: the scale of a move's gain or loss */
} FfProblem;

/* Returns NULL if @budget, which may be NULL, runs out first. */
FfProblem *ff_problem_new (FfPlan *greedy, const FfBudget *budget);

/* Returns a problem with the pacmen of @model, without their radii, and other fruit. It has no
 * greedy plan and no items. */
FfProblem *
ff_problem_new_with_fruit (const FfProblem *model, const FfCartesian *fruit, int n_fruit);
void ff_problem_free (FfProblem *self);

static inline const int *
ff_problem_get_neighbours (const FfProblem *self, int node)
{
  return &self->neighbours[(gsize) node * self->n_neighbours];
}

FfGpsLocation ff_problem_get_location (const FfProblem *self, int node);

/* The greedy plan's stops for that pacman, after the meals at its start. */
FfRoute ff_problem_get_greedy_route (const FfProblem *self, int pacman);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfProblem, ff_problem_free)
