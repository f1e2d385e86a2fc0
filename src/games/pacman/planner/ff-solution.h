/* Who eats what, in which order and from where: the least that a plan can be made from. */
#pragma once

#include "games/pacman/planner/ff-problem.h"

typedef struct
{
  int *next;      /* by node */
  FfSpot *stands; /* by node: where the pacman is at that meal */
  double time;
} FfSolution;

/* It starts as the greedy plan. */
FfSolution *ff_solution_new (const FfProblem *problem);

/* The routes take the fruit in turn, each as many as @lengths says. */
FfSolution *ff_solution_new_in_order (const FfProblem *problem, const int *lengths);
FfSolution *ff_solution_copy (const FfSolution *self, const FfProblem *problem);
void ff_solution_assign (FfSolution *self, const FfSolution *other, const FfProblem *problem);
void ff_solution_free (FfSolution *self);

/* Times it by the game's true distances. */
FfPlan *ff_solution_to_plan (const FfSolution *self, const FfProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSolution, ff_solution_free)
