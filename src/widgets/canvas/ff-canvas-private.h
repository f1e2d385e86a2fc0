#pragma once

#include "widgets/canvas/ff-canvas.h"

void ff_canvas_add_gestures (FfCanvas *canvas);

/* @point is NULL once the pointer has left. */
void ff_canvas_set_pointer (FfCanvas *self, const FfPoint *point, gboolean by_hand);
