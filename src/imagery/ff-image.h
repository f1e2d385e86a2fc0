/* Decodes pictures, in whichever formats the system knows. Any thread may. */
#pragma once

#include "base/ff-work.h"

#include <cairo.h>

typedef struct
{
  cairo_surface_t *surface; /* a very large picture is reduced */
  int width, height;        /* as the file has it */
} FfImage;

/* A picture of over @most_pixels is refused before it is decoded. @work may be NULL. */
gboolean
ff_image_decode (FfImage *self, GBytes *bytes, double max_pixels, FfWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
