/* Deals a board of Grids with holes and neutral dots. It keeps no state, so any thread may call it.
 * Deal numbers depend on every choice that it makes, so those must never change. */
#pragma once

#include "games/grids/ff-grids-position.h"

/* Adds the holes and neutral dots to @position, in which every dot must be free. */
void ff_grids_deal_board (FfGridsPosition *position, FfRandom *random);
