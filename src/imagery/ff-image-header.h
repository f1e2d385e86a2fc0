/* Reads an image file's size from its header, without decoding it, so that an oversized or
 * truncated file can be refused cheaply. The result is a plain value, and any thread may call
 * this. */

#pragma once

#include <glib.h>

typedef struct
{
  int width, height;     /* of a PNG, JPEG, GIF, BMP or WebP; 0 for any other file */
  gboolean is_truncated; /* a JPEG without its end-of-image marker */
  gboolean is_tiff;
} FfImageHeader;

FfImageHeader ff_image_header_read (GBytes *bytes);
