/* Decodes an image file to a Cairo surface, in any format that gdk-pixbuf or libtiff reads. The
 * caller owns the surface. Any thread may call this. */

#pragma once

#include "base/ff-work.h"

#include <cairo.h>

typedef struct
{
  cairo_surface_t *surface; /* scaled down if the image is very large */
  int width, height;        /* of the file, before any scaling */
} FfImage;

/* Fills in @self. An image of more than @max_pixels is refused before it is decoded. @work may
 * be NULL. */
gboolean
ff_image_decode (FfImage *self, GBytes *bytes, double max_pixels, FfWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
