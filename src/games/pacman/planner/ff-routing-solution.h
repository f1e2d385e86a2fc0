/* Who eats what, in which order and from where: the least that a plan can be made from. */
#pragma once

#include "games/pacman/planner/ff-problem.h"

typedef struct
{
  int *next;                 /* by node */
  FfCartesian *visit_points; /* by node: where the pacman is at that meal */
  double time;
} FfRoutingSolution;

/* It starts as the greedy plan. */
FfRoutingSolution *ff_routing_solution_new (const FfProblem *problem);

/* The routes take the fruit in turn, each as many as @lengths says. */
FfRoutingSolution *ff_routing_solution_new_in_order (const FfProblem *problem, const int *lengths);
FfRoutingSolution *ff_routing_solution_copy (const FfRoutingSolution *self,
                                             const FfProblem *problem);

/* Takes both, frees the slower and returns the other. A tie goes to @self. */
FfRoutingSolution *ff_routing_solution_keep_better (FfRoutingSolution *self,
                                                    FfRoutingSolution *other);
void ff_routing_solution_free (FfRoutingSolution *self);

/* Times it by the game's true distances. */
FfPlan *ff_routing_solution_to_plan (const FfRoutingSolution *self, const FfProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfRoutingSolution, ff_routing_solution_free)
