/* Generates the boards of No Leaks. Any thread may call it. A seed must always give the same board,
 * so the order of the random draws must never change. */
#pragma once

#include "games/pipes/ff-pipes-position.h"

/* Fills in a position that has only its options and seed. ff_no_leaks_deduce() solves it. */
void ff_no_leaks_generate (FfPipesPosition *self);
