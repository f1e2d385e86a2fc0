/* Draws a line from place to place on the map, of which it leaves out what would not be seen. */
#pragma once

#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-raster.h"

typedef struct
{
  const FfView *view;
  cairo_t *cr;
  const FfRaster *raster; /* takes the place of @cr, unless it is NULL */

  double width;
  FfRasterColor ink;
  FfPoint at;  /* may be set, to skip a stretch that is out of view */
  FfPoint end; /* of the path */
  guint n_segments;
} FfPen;

/* All points are in pixels. */
void ff_pen_put_down (FfPen *self, FfPoint at, double width, FfColor color);
void ff_pen_line_to (FfPen *self, FfPoint to);
void ff_pen_lift (FfPen *self);
