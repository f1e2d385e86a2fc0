/* Generates the levels of endless play. Any thread may call it. A seed must always give the same
 * level, so the order of the random draws must never change. */
#pragma once

#include "games/pipes/ff-pipes-position.h"

/* Fills in a position that has only its difficulty and seed. @solution gets facings that win. */
void ff_pipes_generate (FfPipesPosition *self, guint8 solution[FF_LEVEL_MAX_CELLS]);
