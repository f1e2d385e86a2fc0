/* Images on a view. */
#pragma once

#include "base/ff-view.h"
#include "imagery/ff-image.h"

/* A clear image that covers the view. */
cairo_surface_t *ff_view_new_image (const FfView *view, cairo_format_t format, int scale_factor);

/* The whole of @image spans @whole, of which only @part is painted. Parts that share a side meet
 * without a seam. Both may reach far beyond what @cr shows. */
void ff_image_paint_region (cairo_t *cr, cairo_surface_t *image, FfRect bounds, FfRect region);
