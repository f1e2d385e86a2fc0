/* Both players with their squares, and how they have fared against each other. Its book is an
 * FfTally. */
#pragma once

#include "widgets/scores/ff-scoreboard.h"

#define FF_TYPE_GRIDS_SCOREBOARD (ff_grids_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (FfGridsScoreboard, ff_grids_scoreboard, FF, GRIDS_SCOREBOARD, FfScoreboard)
