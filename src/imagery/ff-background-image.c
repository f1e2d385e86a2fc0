#include "imagery/ff-background-image.h"

#include "base/io/ff-file.h"
#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"

#include <glib/gi18n.h>

#define MIN_MIPMAP_SIDE 16 /* pixels, on its longer side */
#define MAX_FILE_MIB 400
#define MAX_FILE_BYTES ((gsize) MAX_FILE_MIB << 20)

struct _FfBackgroundImage
{
  int width, height;
  GPtrArray *mipmaps; /* of cairo_surface_t, largest first */
};

static cairo_surface_t *
halve (cairo_surface_t *image)
{
  const FfRect half = { 0, 0, (cairo_image_surface_get_width (image) + 1) >> 1,
                        (cairo_image_surface_get_height (image) + 1) >> 1 };
  cairo_surface_t *level =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) half.width, (int) half.height);
  g_autoptr (cairo_t) cr = cairo_create (level);

  ff_image_paint_region (cr, image, half, half);
  return level;
}

static gboolean
check_file_size (gsize size, GError **error)
{
  if (size > MAX_FILE_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The file is over the limit of %d MiB."), MAX_FILE_MIB);
  return size <= MAX_FILE_BYTES;
}

static gboolean
read_image (FfImage *image, GFile *file, FfWork *work, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, G_CANCELLABLE (work), error);
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (stream == NULL)
    return FALSE;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL && !check_file_size (g_file_info_get_size (info), error))
    return FALSE;

  bytes = ff_file_read_at_most (G_INPUT_STREAM (stream), MAX_FILE_BYTES + 1, G_CANCELLABLE (work),
                                error);
  return bytes != NULL && check_file_size (g_bytes_get_size (bytes), error) &&
         ff_image_decode (image, bytes, FF_BACKGROUND_IMAGE_MAX_PIXELS, work, error);
}

FfBackgroundImage *
ff_background_image_load (GFile *file, FfWork *work, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (file);
  cairo_surface_t *level;
  FfImage image;
  FfBackgroundImage *self;

  if (!read_image (&image, file, work, error))
    {
      ff_file_prefix_error (error, name);
      return NULL;
    }

  self = g_new (FfBackgroundImage, 1);
  self->width = image.width;
  self->height = image.height;
  self->mipmaps = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  g_ptr_array_add (self->mipmaps, level = image.surface);
  while (MAX (cairo_image_surface_get_width (level), cairo_image_surface_get_height (level)) >
         MIN_MIPMAP_SIDE)
    g_ptr_array_add (self->mipmaps, level = halve (level));
  return self;
}

void
ff_background_image_free (FfBackgroundImage *self)
{
  g_ptr_array_unref (self->mipmaps);
  g_free (self);
}

void
ff_background_image_get_size (const FfBackgroundImage *self, int *width, int *height)
{
  *width = self->width;
  *height = self->height;
}

/* Returns the smallest level that has at least one pixel per device pixel when drawn @width
 * wide. */
static cairo_surface_t *
choose_mipmap (const FfBackgroundImage *self, double width, cairo_t *cr)
{
  double unused = 0, scale_factor;
  guint index = self->mipmaps->len - 1;

  cairo_user_to_device_distance (cr, &width, &unused);
  cairo_surface_get_device_scale (cairo_get_target (cr), &scale_factor, &unused);
  width *= scale_factor;
  while (index > 0 && cairo_image_surface_get_width (self->mipmaps->pdata[index]) < width)
    index--;
  return self->mipmaps->pdata[index];
}

static double
latitude_to_y (const FfView *view, double lat)
{
  return ff_view_to_screen (view, ff_mercator_project ((FfGpsLocation){ lat })).y;
}

/* Maps a screen row to a position in the image, from 0 at the top to 1 at the bottom. */
static double
y_to_image_fraction (const FfCorners *corners, const FfView *view, double y)
{
  const double lat = ff_mercator_unproject (ff_view_to_world (view, (FfPoint){ 0, y })).lat;

  return (corners->north_east.lat - lat) / (corners->north_east.lat - corners->south_west.lat);
}

/* The image is linear in latitude and the Mercator map is not, so the image is drawn in
 * horizontal bands. They are narrow enough to keep the error under a quarter of a pixel at 85°. */
static void
draw_bands (
    cairo_surface_t *image, const FfCorners *corners, const FfView *view, FfRect span, cairo_t *cr)
{
  const double band = MAX (2, floor (sqrt (view->scale) / 6));
  const double first = MAX (latitude_to_y (view, corners->north_east.lat), 0);
  const double last = MIN (latitude_to_y (view, corners->south_west.lat), view->height);

  for (int i = 0; first + i * band < last; i++)
    {
      const double top = first + i * band, bottom = MIN (top + band, last);
      const double above = y_to_image_fraction (corners, view, top);
      const double height = (bottom - top) / (y_to_image_fraction (corners, view, bottom) - above);

      if (isfinite (height) && height > 0)
        ff_image_paint_region (cr, image,
                               (FfRect){ span.x, top - above * height, span.width, height },
                               (FfRect){ span.x, top, span.width, bottom - top });
    }
}

void
ff_background_image_draw (const FfBackgroundImage *self,
                          const FfCorners *corners,
                          const FfView *view,
                          cairo_t *cr)
{
  const double width = ff_corners_get_width (corners) / 360 * view->scale;
  const double west = ff_mercator_project (corners->south_west).x;
  const double n_wraps = floor (view->centre.x + 0.5 - west);
  cairo_surface_t *image = choose_mipmap (self, width, cr);

  /* The world wraps at the 180th meridian, so the image may show on both sides of the view. */
  for (int back = 0; back <= 1; back++)
    {
      const double left = ff_view_to_screen (view, (FfPoint){ west + n_wraps - back }).x;

      draw_bands (image, corners, view, (FfRect){ .x = left, .width = width }, cr);
    }
}
