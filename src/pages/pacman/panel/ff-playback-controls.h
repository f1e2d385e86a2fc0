/* Run and pause, restart, the time slider and the speed. */
#pragma once

#include "base/ff-work.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_PLAYBACK_CONTROLS (ff_playback_controls_get_type ())
G_DECLARE_FINAL_TYPE (FfPlaybackControls, ff_playback_controls, FF, PLAYBACK_CONTROLS, GtkBox)

void ff_playback_controls_bind (FfPlaybackControls *self, FfPlayback *playback);

/* Shows the progress of @planning, and Stop, in place of the slider, until it is given NULL. */
void ff_playback_controls_show_progress (FfPlaybackControls *self, FfWork *planning);
