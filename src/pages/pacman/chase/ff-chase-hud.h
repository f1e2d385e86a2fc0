/* FfChaseHud: the head-up display that lies on the map. It has the score, the time, the fruit left,
 * the countdown, and a word on what to do. It takes no input, and hides while the round is closed.
 * The page's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"

#include <gtk/gtk.h>

#define FF_TYPE_CHASE_HUD (ff_chase_hud_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseHud, ff_chase_hud, FF, CHASE_HUD, GtkBox)

void ff_chase_hud_bind (FfChaseHud *self, FfChaseRound *round);

/* On a small map it is briefer, and speaks of touch instead of keys. */
void ff_chase_hud_set_compact (FfChaseHud *self, gboolean is_compact);
