/* The search's main move: take a few strings of nearby fruit out of their routes, and put each
 * fruit back where it then costs least. After Christiaens and Vanden Berghe's string removals. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/planner/ff-tours.h"

/* Leaves the change open. */
void ff_ruin_recreate (FfTours *tours, FfRandom *random);
