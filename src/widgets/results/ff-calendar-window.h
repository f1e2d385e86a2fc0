/* A calendar of the daily deals, with the stars of each day and the streak. Any day up to today can
 * be played, through page.play-daily. Open it with ff_results_window_present(). Main thread only.
 */
#pragma once

#include "widgets/results/ff-results-window.h"

#define FF_TYPE_CALENDAR_WINDOW (ff_calendar_window_get_type ())
G_DECLARE_FINAL_TYPE (FfCalendarWindow, ff_calendar_window, FF, CALENDAR_WINDOW, FfResultsWindow)
