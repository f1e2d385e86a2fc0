/* Run and pause, restart, the time slider and the speed. */
#pragma once

#include "base/ff-work.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_TRANSPORT (ff_transport_get_type ())
G_DECLARE_FINAL_TYPE (FfTransport, ff_transport, FF, TRANSPORT, GtkBox)

void ff_transport_bind (FfTransport *self, FfPlayback *playback);

/* Shows the progress of @planning, and Stop, in place of the slider, until it is given NULL. */
void ff_transport_watch (FfTransport *self, FfWork *planning);
