/* The colours behind and around the pieces, and the strokes that every game's drawing shares. */
#pragma once

#include "base/ff-color.h"
#include "base/ff-point.h"

#include <cairo.h>

typedef struct
{
  FfColor ground;
  FfColor rule; /* faint lines on the ground */
  FfColor ink;
  FfColor faint_ink;
  FfColor accent;
} FfPalette;

/* For the present style: light or dark, and high contrast or not. */
FfPalette ff_palette_get (void);

void ff_paint_set_color (cairo_t *cr, FfColor color, double alpha);

/* Adds a circle to the path. */
void ff_paint_circle (cairo_t *cr, FfPoint centre, double radius);

/* Fills the path as a ball lit from the upper left, and outlines it. */
void ff_paint_shaded (cairo_t *cr, FfPoint centre, double radius, FfColor color);
