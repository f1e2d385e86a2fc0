/* Decodes TIFF with libtiff, which supports the palettes and the JPEG compression that are
 * common in scanned maps. Any thread may call this. */

#pragma once

#include "base/ff-work.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Returns a new pixbuf of the file's first image. @width and @height are set even if decoding
 * fails, to 0 if they are unknown. Returns NULL without setting @error if the file is damaged or
 * has more than @max_pixels. */
GdkPixbuf *ff_tiff_decode (
    GBytes *bytes, double max_pixels, int *width, int *height, FfWork *work, GError **error);
