/* Dots and lines that are written straight into pixels, for a crowd. Cairo takes some microseconds
 * for each, and there can be hundreds of thousands. */
#pragma once

#include "base/ff-color.h"
#include "base/ff-view.h"

#include <cairo.h>

typedef struct
{
  cairo_t *cr;
  cairo_surface_t *image;
  guint32 *pixels;
  int width, height, scale;
} FfRaster;

typedef struct
{
  guint32 pixel;  /* opaque */
  guint alpha256; /* up to 256 */
} FfRasterColor;

FfRasterColor ff_raster_color_new (FfColor color, double alpha);

/* What it makes of a clear pixel. */
guint32 ff_raster_color_premultiply (FfRasterColor color);

/* Until it is ended, nothing else may draw on @cr. If that has no pixels, they are laid on it then.
 */
FfRaster ff_raster_begin (cairo_t *cr, const FfView *view, int scale_factor);
void ff_raster_end (FfRaster *self);

/* Places are no further outside the view than a screen is wide. */
void ff_raster_draw_dot (const FfRaster *self, FfPoint at, int size, FfRasterColor color);
void ff_raster_draw_line (
    const FfRaster *self, FfPoint from, FfPoint to, double width, FfRasterColor color);
