/* FfChaseControls: the bar under the map during the chase, with the replay's slider and the speed.
 * Its parent widget owns it. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"

#include <gtk/gtk.h>

#define FF_TYPE_CHASE_CONTROLS (ff_chase_controls_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseControls, ff_chase_controls, FF, CHASE_CONTROLS, GtkBox)

FfChaseControls *ff_chase_controls_new (FfChaseRound *round);

/* A narrow bar has icons in place of labels, and leaves out buttons that can be found elsewhere. */
void ff_chase_controls_set_layout (FfChaseControls *self, gboolean is_narrow, gboolean is_portrait);
