/* A window that lists the tally of every pair of players, the most recent first. GTK owns it, and
 * it is destroyed when it is closed. Main thread only. */
#pragma once

#include "games/grids/ff-tally.h"
#include "widgets/scores/ff-scores-window.h"

#define FF_TYPE_TALLY_WINDOW (ff_tally_window_get_type ())
G_DECLARE_FINAL_TYPE (FfTallyWindow, ff_tally_window, FF, TALLY_WINDOW, FfScoresWindow)

void ff_tally_window_present (FfScoreboard *scoreboard, FfScoreReport *report);
