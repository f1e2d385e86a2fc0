/* The optimal plan for a few fruit and no eating radius, by dynamic programming over subsets.
 *
 * The Held-Karp algorithm first finds the shortest open path from each fruit through each
 * subset. The pacmen are then added one at a time. After each, a table holds for every subset
 * the earliest time by which the pacmen so far can eat it. For n fruit and m pacmen this takes
 * O(m 3^n) time and O((n + m) 2^n) memory. Paths that return depend on the start, so they are
 * found anew for each pacman. It keeps no state, so any thread may call it. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

/* Whether no pacman that moves has a radius, and the problem is small enough to solve in a moment.
 */
gboolean ff_held_karp_can_solve (const FfProblem *problem);

/* Returns a new, optimal solution. ff_held_karp_can_solve() must hold. */
FfRoutingSolution *ff_held_karp_solve (const FfProblem *problem, FfLegs *legs);
