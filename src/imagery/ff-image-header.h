/* What an image file says of itself, found without decoding it. Any thread may ask. */
#pragma once

#include <glib.h>

typedef struct
{
  int width, height;     /* of a PNG, JPEG, GIF, BMP or WebP; 0 for any other file */
  gboolean is_truncated; /* a JPEG that lacks its end */
  gboolean is_tiff;
} FfImageHeader;

FfImageHeader ff_image_header_read (GBytes *bytes);
