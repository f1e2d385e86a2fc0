/* Each pacman's figures and the game's total, at the moment that is being shown. */
#pragma once

#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_RUN_STATS (ff_run_stats_get_type ())
G_DECLARE_FINAL_TYPE (FfRunStats, ff_run_stats, FF, RUN_STATS, GtkBox)

void ff_run_stats_bind (FfRunStats *self, FfEditor *editor, FfPlayback *playback);
