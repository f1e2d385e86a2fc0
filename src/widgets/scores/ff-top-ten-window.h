/* A window that lists a game's top ten, for one rule set at a time. GTK owns it, and it is
 * destroyed when it is closed. Main thread only. */
#pragma once

#include "engine/scores/ff-scores.h"
#include "widgets/scores/ff-scores-window.h"

#define FF_TYPE_TOP_TEN_WINDOW (ff_top_ten_window_get_type ())
G_DECLARE_FINAL_TYPE (FfTopTenWindow, ff_top_ten_window, FF, TOP_TEN_WINDOW, FfScoresWindow)

/* Takes ownership of @scores, and opens on the table of @options. @latest is highlighted, and may
 * be NULL. */
void ff_top_ten_window_present (FfScoreboard *scoreboard,
                                FfScores *scores,
                                const FfOptions *options,
                                const FfScore *latest);
