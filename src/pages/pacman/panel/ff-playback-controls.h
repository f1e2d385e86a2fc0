/* FfPlaybackControls: the buttons that run, pause and restart, the time slider and the speed.
 *
 * The page's template owns it. Main thread only. */
#pragma once

#include "base/ff-work.h"
#include "pages/pacman/state/ff-playback.h"

#include <adwaita.h>

#define FF_TYPE_PLAYBACK_CONTROLS (ff_playback_controls_get_type ())
G_DECLARE_FINAL_TYPE (FfPlaybackControls, ff_playback_controls, FF, PLAYBACK_CONTROLS, GtkBox)

void ff_playback_controls_bind (FfPlaybackControls *self, FfPlayback *playback);

/* A narrow bar has no total time. With a @row, all but the first button go there. */
void ff_playback_controls_set_layout (FfPlaybackControls *self, gboolean is_narrow, AdwBin *row);

/* Shows the progress of the search @planning, until it is called with NULL. */
void ff_playback_controls_show_progress (FfPlaybackControls *self, FfWork *planning);
