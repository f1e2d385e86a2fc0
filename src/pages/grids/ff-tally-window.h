/* Everybody's tally, the most recent first. */
#pragma once

#include "games/grids/ff-tally.h"
#include "widgets/scores/ff-scores-window.h"

#include <adwaita.h>

#define FF_TYPE_TALLY_WINDOW (ff_tally_window_get_type ())
G_DECLARE_FINAL_TYPE (FfTallyWindow, ff_tally_window, FF, TALLY_WINDOW, FfScoresWindow)

void ff_tally_window_present (FfScoreboard *scoreboard, FfScoreReport *report);
