/* Helpers for drawing Cairo images on an FfView. They keep no state, and any thread may call
 * them. */

#pragma once

#include "base/ff-view.h"
#include "imagery/ff-image.h"

/* Returns a new, cleared image of the view's size. The caller owns it. */
cairo_surface_t *ff_view_new_image (const FfView *view, cairo_format_t format, int scale_factor);

/* Stretches @image over @bounds and paints the part of it that lies in @region. The edges are
 * rounded to whole pixels, so adjacent regions meet without a seam. Both rectangles may extend
 * far beyond the clip of @cr. */
void ff_image_paint_region (cairo_t *cr, cairo_surface_t *image, FfRect bounds, FfRect region);
