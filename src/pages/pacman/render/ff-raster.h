/* FfRaster: a software rasterizer that writes dots and lines straight into an image's pixels. Cairo
 * takes microseconds for each, and a frame can have hundreds of thousands.
 *
 * It lives on the stack of the thread that draws, from ff_raster_begin() to ff_raster_end(). */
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
  guint alpha256; /* from 0, transparent, to 256 */
} FfRasterColor;

FfRasterColor ff_raster_color_new (FfColor color, double alpha);

/* The colour as a premultiplied ARGB32 pixel. */
guint32 ff_raster_color_premultiply (FfRasterColor color);

/* Nothing else may draw on @cr until the raster is ended. If the target of @cr is not an image, the
 * raster uses a temporary one, which is painted on @cr at the end. */
FfRaster ff_raster_begin (cairo_t *cr, const FfView *view, int scale_factor);
void ff_raster_end (FfRaster *self);

/* Points are in pixels of the view. They may be at most a screen's width outside it, or the
 * fixed-point arithmetic would overflow. */
void ff_raster_draw_dot (const FfRaster *self, FfPoint at, int size, FfRasterColor color);
void ff_raster_draw_line (
    const FfRaster *self, FfPoint from, FfPoint to, double width, FfRasterColor color);

/* An antialiased, filled circle. */
void ff_raster_draw_disc (const FfRaster *self, FfPoint centre, double radius, FfRasterColor color);
