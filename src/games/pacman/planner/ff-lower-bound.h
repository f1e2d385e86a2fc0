/* Lower bounds on the time of any plan, in seconds. Obstacles count only if no pacman has a radius,
 * since one that has can eat across them. Any thread may call these, with @legs of its own. */
#pragma once

#include "games/pacman/planner/ff-legs.h"
#include "games/pacman/planner/ff-problem.h"

/* A bound below this share of a plan's time tells the user nothing. */
#define FF_USEFUL_BOUND 0.9

/* The quick bound, which costs O(fruit × pacmen). It is the latest of three times:
 * - when the remotest fruit can first be eaten, with the stay and the way back;
 * - when all pacmen together can have made every stay and, in a small game, walked a minimum
 *   spanning forest that joins every fruit to a start;
 * - when the pacman with the most meals can have made its stays. */
double ff_lower_bound_find (const FfProblem *problem, FfLegs *legs);

/* When all pacmen together can have made every stay and walked the length that ff-ascent.h finds.
 * It may be below the quick bound, and is 0 if @budget is too small.
 *
 * @time is that of the best plan so far. The ascent ends on reaching it, and gives up if the bound
 * would not be useful. A step of @budget is about 5 µs. */
double
ff_lower_bound_ascend (const FfProblem *problem, FfLegs *legs, double time, FfBudget *budget);
