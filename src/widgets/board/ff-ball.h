/* The balls of the board games. Colours count from 1, and each has a shape of its own. */
#pragma once

#include "widgets/canvas/ff-paint.h"

/* A ball whose colour is not to be shown. */
#define FF_BALL_UNKNOWN 8

FfColor ff_ball_get_color (int color);

/* Such as "red circle". */
const char *ff_ball_get_name (int color);

void ff_ball_draw (cairo_t *cr, FfPoint centre, double radius, int color);

/* Only its shape, flat and in cairo's present source. */
void ff_ball_draw_mark (cairo_t *cr, FfPoint centre, double radius, int color);
