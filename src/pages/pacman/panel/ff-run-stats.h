/* FfRunStats: the side panel's list of each pacman's time, fruit, score and distance at the
 * playback's current time, with their total and the plan's summary.
 *
 * The page's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_RUN_STATS (ff_run_stats_get_type ())
G_DECLARE_FINAL_TYPE (FfRunStats, ff_run_stats, FF, RUN_STATS, GtkBox)

void ff_run_stats_bind (FfRunStats *self, FfEditor *editor, FfPlayback *playback);
