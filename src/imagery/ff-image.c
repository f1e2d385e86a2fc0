#include "imagery/ff-image.h"

#include "imagery/ff-image-header.h"
#include "imagery/ff-tiff.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHUNK_SIZE (1 << 16)

/* Larger images are scaled down to these limits. Cairo allows no side over 32,767 pixels. */
#define MAX_SURFACE_PIXELS 36e6
#define MAX_SURFACE_SIDE 30000.0

typedef struct
{
  FfImage *image;
  double max_pixels;
  int first_row, end_row; /* the range of rows that the loader has reported as decoded */
} Decoder;

static gboolean
is_too_large (const Decoder *self)
{
  return (double) self->image->width * self->image->height > self->max_pixels;
}

/* Checks the size of the formats that ff_image_header_read() does not know. Setting a size of 0
 * makes the loader stop. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, const Decoder *self)
{
  self->image->width = width;
  self->image->height = height;
  if (is_too_large (self))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoder *self)
{
  self->first_row = MIN (self->first_row, y);
  self->end_row = MAX (self->end_row, y + height);
}

/* Whether rows are missing, which not every loader reports as an error. Both ends are checked,
 * because some formats store the bottom row first. */
static gboolean
is_truncated (const Decoder *self)
{
  return self->end_row > 0 && (self->first_row > 1 || self->end_row < self->image->height);
}

static gboolean
write_to_loader (GdkPixbufLoader *loader, GBytes *bytes, FfWork *work, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size; done += CHUNK_SIZE)
    if (!gdk_pixbuf_loader_write (loader, data + done, MIN (CHUNK_SIZE, size - done), error) ||
        !ff_work_step (work, done, size, error))
      return FALSE;
  return TRUE;
}

/* Returns NULL without setting @error if the image is too large or damaged, as decode() does. */
static GdkPixbuf *
decode_with_loader (Decoder *self, GBytes *bytes, FfWork *work, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gboolean is_written;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), self);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), self);
  is_written = write_to_loader (loader, bytes, work, error);
  if (!gdk_pixbuf_loader_close (loader, is_written ? error : NULL) || !is_written ||
      is_too_large (self) || is_truncated (self) || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

/* Where gdk-pixbuf decodes through glycin, as on GNOME 50, it cannot be stopped once it knows
 * the size, accepts a truncated JPEG, and rejects many TIFFs. So the size and the JPEG's end are
 * checked here first, and TIFFs go to libtiff. */
static GdkPixbuf *
decode (Decoder *self, GBytes *bytes, FfWork *work, GError **error)
{
  const FfImageHeader header = ff_image_header_read (bytes);

  if (header.is_tiff)
    return ff_tiff_decode (bytes, self->max_pixels, &self->image->width, &self->image->height, work,
                           error);

  self->image->width = header.width;
  self->image->height = header.height;
  return is_too_large (self) || header.is_truncated ? NULL
                                                    : decode_with_loader (self, bytes, work, error);
}

static cairo_surface_t *
pixbuf_to_surface (GdkPixbuf *pixbuf)
{
  const int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  const int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (surface);

  for (gsize y = 0; y < (gsize) height && to != NULL; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, from += n_channels)
        {
          const guint32 alpha = n_channels == 4 ? from[3] : 255;

          *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                  from[2] * alpha / 255;
        }
    }

  cairo_surface_mark_dirty (surface);
  return surface;
}

/* The loader could scale too, but it would then hide that a file is truncated. */
static cairo_surface_t *
downscale_to_surface (GdkPixbuf *pixbuf)
{
  const int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  const double scale =
      MIN (sqrt (MAX_SURFACE_PIXELS / width / height), MAX_SURFACE_SIDE / MAX (width, height));
  g_autoptr (GdkPixbuf) scaled =
      scale < 1 ? gdk_pixbuf_scale_simple (pixbuf, (int) ceil (width * scale),
                                           (int) ceil (height * scale), GDK_INTERP_BILINEAR)
                : NULL;

  return pixbuf_to_surface (scaled != NULL ? scaled : pixbuf);
}

gboolean
ff_image_decode (FfImage *self, GBytes *bytes, double max_pixels, FfWork *work, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GError) local_error = NULL;
  Decoder decoder = { self, max_pixels, G_MAXINT };

  *self = (FfImage){ NULL };
  pixbuf = decode (&decoder, bytes, work, &local_error);

  if (is_too_large (&decoder))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The picture has %'d×%'d pixels, which is over %.0f megapixels."), self->width,
                 self->height, max_pixels / 1e6);
  else if (local_error != NULL && local_error->domain == G_IO_ERROR)
    g_propagate_error (error, g_steal_pointer (&local_error));
  else if (g_error_matches (local_error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE) ||
           g_error_matches (local_error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNSUPPORTED_OPERATION))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("This is not a picture in a format that Fivefold can read."));
  else if (pixbuf == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("This is not a picture, or it is damaged."));
  else
    self->surface = downscale_to_surface (pixbuf);

  return self->surface != NULL;
}
