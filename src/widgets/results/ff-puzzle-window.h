/* Lists the puzzles of a game, with a star on each that is solved. One is played through
 * page.play-puzzle. Open it with ff_results_window_present(). Main thread only. */
#pragma once

#include "widgets/results/ff-results-window.h"

#define FF_TYPE_PUZZLE_WINDOW (ff_puzzle_window_get_type ())
G_DECLARE_FINAL_TYPE (FfPuzzleWindow, ff_puzzle_window, FF, PUZZLE_WINDOW, FfResultsWindow)
