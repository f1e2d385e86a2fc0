/* A game as the Best planner sees it: the pacmen that can move, and the fruit that is not within
 * reach at the start. Both are nodes, the pacmen first, and a pacman's number is also its route's.
 * It never changes, so threads share it. */
#pragma once

#include "base/ff-search.h"
#include "games/pacman/ff-plan.h"
#include "geo/ff-cartesian.h"

#define FF_NO_NODE (-1)

typedef struct
{
  FfPlan *greedy;
  int n_pacmen, n_fruit, n_nodes;

  /* By node. The fruit is in the greedy's order, which keeps neighbours close in memory. */
  guint *items; /* its index among the scene's pacmen or fruit */
  FfCartesian *points;
  double *service_metres; /* metres that eating it counts for: none, but in an outline */
  int *neighbours;        /* the nearest other nodes, nearest first */
  int n_neighbours;

  /* By pacman. */
  double *speeds, *radii;

  double total_speed, largest_radius;
  double mean_leg; /* of the greedy plan: the scale of a move's gain or loss */
} FfProblem;

/* Returns NULL if @budget, which may be NULL, runs out first. */
FfProblem *ff_problem_new (FfPlan *greedy, const FfBudget *budget);

/* The same pacmen, without their radii, and other fruit. It has no plan and no items. */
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
