/* A solution of an FfProblem: who eats what, in which order and from where. It is the compact
 * form in which results are stored and compared; a search works on FfTours. Its creator owns it,
 * and one thread uses it at a time. */
#pragma once

#include "games/pacman/planner/ff-legs.h"
#include "games/pacman/planner/ff-problem.h"

typedef struct
{
  int *next;                 /* by node: its successor, or FF_NO_NODE */
  FfCartesian *visit_points; /* by node: where the pacman is at that meal */
  double time;
} FfRoutingSolution;

/* Returns the greedy plan as a solution. */
FfRoutingSolution *ff_routing_solution_new (const FfProblem *problem);

/* Returns a solution in which no fruit is on a route yet. */
FfRoutingSolution *ff_routing_solution_new_empty (const FfProblem *problem);
FfRoutingSolution *ff_routing_solution_copy (const FfRoutingSolution *self,
                                             const FfProblem *problem);

/* Takes both, frees the slower and returns the other. A tie goes to @self. */
FfRoutingSolution *ff_routing_solution_keep_better (FfRoutingSolution *self,
                                                    FfRoutingSolution *other);
void ff_routing_solution_free (FfRoutingSolution *self);

/* Returns a new plan, timed by great-circle distances instead of chords. Its time is infinite if
 * a pacman cannot reach its fruit. */
FfPlan *
ff_routing_solution_to_plan (const FfRoutingSolution *self, const FfProblem *problem, FfLegs *legs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfRoutingSolution, ff_routing_solution_free)
