/* Draws and names the balls of the board games. Colours count from 1, and each has its own shape,
 * so that colour is never the only cue. It keeps no state, and may run on any thread. */
#pragma once

#include "widgets/canvas/ff-paint.h"

/* A ball whose colour is not to be shown. */
#define FF_BALL_UNKNOWN 8

FfColor ff_ball_get_color (int color);

/* Returns a translated name, such as "red circle". */
const char *ff_ball_get_name (int color);

void ff_ball_draw (cairo_t *cr, FfPoint centre, double radius, int color);

/* Draws only the ball's shape, flat and in the current source of @cr. */
void ff_ball_draw_mark (cairo_t *cr, FfPoint centre, double radius, int color);
