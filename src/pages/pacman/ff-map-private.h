#pragma once

#include "pages/pacman/ff-map.h"

void ff_map_class_add_keys (GtkWidgetClass *klass);

/* What is on show, for finding things in it. It has nothing to draw with. */
FfMapPicture ff_map_get_picture (FfMap *self);

/* The pixel of the marker, or else of the selection. Failing both, the centre and FALSE. */
gboolean ff_map_get_focus (FfMap *self, FfPoint *point);
