/* The best plan outright, for a few fruit and no radius: dynamic programming over sets of fruit. */
#pragma once

#include "games/pacman/planner/ff-routing-solution.h"

/* Whether it would take no more than a moment. */
gboolean ff_held_karp_can_solve (const FfProblem *problem);

FfRoutingSolution *ff_held_karp_solve (const FfProblem *problem);
