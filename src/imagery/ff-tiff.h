/* Decodes TIFF with libtiff, which knows the palettes and the JPEG compression that maps often
 * have. Any thread may. */
#pragma once

#include "base/ff-work.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The file's first image. Sets @width and @height as soon as they are known. Returns NULL with no
 * error if the file is damaged, or if it has over @most_pixels, which are then not decoded. */
GdkPixbuf *ff_tiff_decode (
    GBytes *bytes, double max_pixels, int *width, int *height, FfWork *work, GError **error);
