/* One line of the side panel: a name, a time, and fruit, score and distance. */
#pragma once

#include "games/pacman/ff-plan.h"

#include <gtk/gtk.h>

#define FF_TYPE_STANDING (ff_standing_get_type ())
G_DECLARE_FINAL_TYPE (FfStanding, ff_standing, FF, STANDING, GtkGrid)

/* Shows the pacman's figure beside the name. */
void ff_standing_set_pacman (FfStanding *self, guint pacman);
void ff_standing_show (FfStanding *self, const char *name, const FfMoment *moment);
