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
} FfSeeker;

/* A coldness of 0 is so hot that any start is forgotten, and it ends frozen, at 1. */
typedef struct
{
  double coldness;
  double softness; /* at a coldness of 0, as a share of the game's time */
  double steps;    /* or 0 for all that is left on the budget */

  /* Nothing counts as met until halfway, however good the start is. */
  gboolean is_afresh;
} FfCooling;

/* Sets out from @solution, and leaves the best that it has met there. */
void ff_anneal (const FfProblem *problem,
                FfRoutingSolution *solution,
                FfCooling cooling,
                FfSeeker *seeker);

/* Takes the needless detours out of the routes that have time to spare. It takes a few hundredths
 * of a second, whatever is left on the budget. */
void ff_anneal_shorten (const FfProblem *problem, FfRoutingSolution *solution, FfSeeker *seeker);
