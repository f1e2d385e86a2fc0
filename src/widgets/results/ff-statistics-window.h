/* The statistics of each rule set that has been played, with a chart of the latest results beside
 * the solver's. Open it with ff_results_window_present(). Main thread only. */
#pragma once

#include "widgets/results/ff-results-window.h"

#define FF_TYPE_STATISTICS_WINDOW (ff_statistics_window_get_type ())
G_DECLARE_FINAL_TYPE (
    FfStatisticsWindow, ff_statistics_window, FF, STATISTICS_WINDOW, FfResultsWindow)
