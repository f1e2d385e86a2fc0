/* Simulated annealing: the main loop of the Best planner.
 *
 * Each iteration makes a random move (ff-ruin-recreate.h, ff-k-opt.h or ff-lin-kernighan.h) and
 * keeps it by the Metropolis rule: a move that raises the cost by d is accepted with probability
 * exp(-d/T). The temperature T falls geometrically during a run. So does the smoothing of the
 * objective (see ff-tours.h), until only the slowest route counts.
 *
 * Between moves every fruit is on exactly one route, so a run can stop at any time. Each move adds
 * an estimate of its work to the budget, in steps of about 5 µs. */
#pragma once

#include "base/ff-random.h"
#include "base/ff-search.h"
#include "games/pacman/planner/ff-routing-solution.h"

/* The state that the annealing runs of one thread share. Only that thread touches it. */
typedef struct
{
  FfBudget budget;
  FfRandom random;
  double bound; /* a solution this quick ends the whole search */

  /* May be NULL. It is called after each sweep with the best solution of the current run. */
  void (*report) (const FfRoutingSolution *best, gpointer user_data);
  gpointer user_data;

  FfLegs *legs; /* for the problem's obstacles */
} FfAnnealingContext;

/* The search's clock, in steps. If the budget has no limit in steps it follows the time instead, at
 * FF_PLANNER_STEPS_PER_SECOND. */
double ff_annealing_get_clock (const FfAnnealingContext *context);

/* When the budget ends on that clock. */
double ff_annealing_get_end (const FfAnnealingContext *context);

/* The phase of a run goes from @start_phase up to 1. At 0 the temperature is so high that the
 * starting solution is forgotten, and at 1 the solution is frozen. */
typedef struct
{
  double start_phase;
  double smoothing; /* at phase 0, as a share of the solution's time */
  double end;       /* on the search's clock */

  /* If set, the best solution is tracked only from halfway, so that the result differs from the
   * start however good that is. */
  gboolean discards_start;
} FfCoolingSchedule;

/* Anneals from @solution, and overwrites it with the best solution seen. */
void ff_annealing_run (const FfProblem *problem,
                       FfRoutingSolution *solution,
                       FfCoolingSchedule cooling,
                       FfAnnealingContext *context);

/* Removes detours from the routes that have time to spare, without delaying the last meal. It is
 * a descent of a few thousand steps. */
void ff_annealing_shorten_routes (const FfProblem *problem,
                                  FfRoutingSolution *solution,
                                  FfAnnealingContext *context);
