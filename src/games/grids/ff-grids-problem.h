/* Deals a problem of Grids: the end of a game, which Red, to move, wins by best play but not by as
 * much after an obvious move. It keeps no state, so any thread may call it. Deal numbers depend on
 * every choice that it makes, so those must never change. */
#pragma once

#include "games/grids/ff-grids-position.h"

/* An initializer for the one FfOptions that problems have. */
#define FF_GRIDS_PROBLEM_OPTIONS                                                                   \
  {                                                                                                \
    {                                                                                              \
      8, 8, 1, FF_GRIDS_PROBLEM                                                                    \
    }                                                                                              \
  }

/* The most that a saved problem may have. Hard and the analysis solve any such position at once. */
#define FF_GRIDS_PROBLEM_MAX_FREE 16

/* Every dot of @position must be free. */
void ff_grids_deal_problem (FfGridsPosition *position, FfRandom *random);
