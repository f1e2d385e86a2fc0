/* The scoreboard of Grids: both players with their squares, and their tally against each other. Its
 * scores are an FfTally. The page owns it. Main thread only. */
#pragma once

#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_GRIDS_SCOREBOARD (ff_grids_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsScoreboard, ff_grids_scoreboard, FF, GRIDS_SCOREBOARD, FfScoreboard)
