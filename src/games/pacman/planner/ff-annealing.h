/* Simulated annealing over the moves of ff-ruin-recreate.h and ff-k-opt.h. As it cools, it takes
 * fewer moves for the worse, and the tours' softness falls until only the last meal counts. */
#pragma once

#include "base/ff-random.h"
#include "base/ff-search.h"
#include "games/pacman/planner/ff-routing-solution.h"

/* What one thread's annealings share. A step is one reinsertion. */
typedef struct
{
  FfBudget budget;
  FfRandom random;
  double bound; /* a solution that takes no longer spends the budget */

  /* Optional. Called often with the best of the annealing that is under way. */
  void (*report) (const FfRoutingSolution *best, gpointer user_data);
  gpointer user_data;
} FfAnnealingContext;

/* A coldness of 0 is so hot that any start is forgotten, and it ends frozen, at 1. */
typedef struct
{
  double start_phase;
  double smoothing; /* at a coldness of 0, as a share of the game's time */
  double steps;     /* or 0 for all that is left on the budget */

  /* Nothing counts as met until halfway, however good the start is. */
  gboolean discards_start;
} FfCoolingSchedule;

/* Sets out from @solution, and leaves the best that it has met there. */
void ff_annealing_run (const FfProblem *problem,
                       FfRoutingSolution *solution,
                       FfCoolingSchedule cooling,
                       FfAnnealingContext *context);

/* Takes the needless detours out of the routes that have time to spare. It takes a few hundredths
 * of a second, whatever is left on the budget. */
void ff_annealing_shorten_routes (const FfProblem *problem,
                                  FfRoutingSolution *solution,
                                  FfAnnealingContext *context);
