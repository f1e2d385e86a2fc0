#include "imagery/ff-image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

#define CHUNK_SIZE (1 << 16)

/* Some loaders hold the whole file before they say what is in it. */
#define MOST_MIB 400
#define MOST_BYTES ((gsize) MOST_MIB << 20)

/* What is kept. Cairo takes no side of over 32,767. */
#define MOST_KEPT_PIXELS 36e6
#define LONGEST_KEPT_SIDE 30000.0

typedef struct
{
  FfImage *image;
  double most_pixels;
  int first_row, end_row; /* of those that the loader has said that it has */
} Reading;

static gboolean
is_too_large (const Reading *self)
{
  return (double) self->image->width * self->image->height > self->most_pixels;
}

/* A size of 0 tells the loader to give up. */
static void
on_size_known (GdkPixbufLoader *loader, int width, int height, const Reading *self)
{
  self->image->width = width;
  self->image->height = height;
  if (is_too_large (self))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_known (GdkPixbufLoader *loader, int x, int y, int width, int height, Reading *self)
{
  self->first_row = MIN (self->first_row, y);
  self->end_row = MAX (self->end_row, y + height);
}

/* A loader does not always object to that. Some formats begin with their bottom row. */
static gboolean
is_cut_short (const Reading *self)
{
  return self->end_row > 0 && (self->first_row > 1 || self->end_row < self->image->height);
}

static gboolean
feed (GdkPixbufLoader *loader, GInputStream *stream, gsize size, FfWork *work, GError **error)
{
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);

  for (gsize done = 0; MAX (done, size) <= MOST_BYTES;)
    {
      const gssize length =
          g_input_stream_read (stream, chunk, CHUNK_SIZE, G_CANCELLABLE (work), error);

      if (length <= 0)
        return length == 0;

      done += length;
      if (!gdk_pixbuf_loader_write (loader, chunk, length, error) ||
          !ff_work_step (work, MIN (done, size), size, error))
        return FALSE;
    }

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("The file is over the limit of %d MiB."), MOST_MIB);
  return FALSE;
}

static cairo_surface_t *
convert (GdkPixbuf *pixbuf)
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

/* Not by the loader, which would then hide that a file is cut short. */
static cairo_surface_t *
convert_what_is_kept (GdkPixbuf *pixbuf)
{
  const int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  const double share =
      MIN (sqrt (MOST_KEPT_PIXELS / width / height), LONGEST_KEPT_SIDE / MAX (width, height));
  g_autoptr (GdkPixbuf) kept =
      share < 1 ? gdk_pixbuf_scale_simple (pixbuf, (int) ceil (width * share),
                                           (int) ceil (height * share), GDK_INTERP_BILINEAR)
                : NULL;

  return convert (kept != NULL ? kept : pixbuf);
}

gboolean
ff_image_read (FfImage *self,
               GInputStream *stream,
               gsize size,
               double most_pixels,
               FfWork *work,
               GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) failure = NULL;
  Reading reading = { self, most_pixels, G_MAXINT };

  *self = (FfImage){ NULL };
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), &reading);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_known), &reading);
  feed (loader, stream, size, work, &failure);
  gdk_pixbuf_loader_close (loader, failure == NULL ? &failure : NULL);

  if (is_too_large (&reading))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The picture has %'d×%'d pixels, which is over %.0f megapixels."), self->width,
                 self->height, most_pixels / 1e6);
  else if (failure != NULL && failure->domain == G_IO_ERROR)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (failure != NULL || is_cut_short (&reading) ||
           gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("This is not a picture, or it is damaged."));
  else
    self->surface = convert_what_is_kept (gdk_pixbuf_loader_get_pixbuf (loader));

  return self->surface != NULL;
}
