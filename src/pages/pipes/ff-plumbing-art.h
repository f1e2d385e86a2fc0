/* The tap and the sink, each on a round plate, in the units of ff-piece-art.h. */
#pragma once

#include <cairo.h>

void ff_plumbing_draw_tap (cairo_t *cr);

/* It is full at a @level of 1. */
void ff_plumbing_draw_sink (cairo_t *cr, double level);
