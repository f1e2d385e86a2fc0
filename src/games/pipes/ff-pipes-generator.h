/* The levels of endless play. A seed must go on giving the same level, so the order in which chance
 * is drawn must never change. */
#pragma once

#include "games/pipes/ff-pipes-position.h"

/* Deals into a position that has only its difficulty and seed. @solution gets facings that win. */
void ff_pipes_generate (FfPipesPosition *self, guint8 solution[FF_LEVEL_MAX_CELLS]);
