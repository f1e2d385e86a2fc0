#include "pages/pacman/render/ff-raster.h"

#include "imagery/ff-patch.h"

/* Lines are followed in parts of a pixel, of so many bits. */
#define FINE_BITS 12
#define FINE (1 << FINE_BITS)

FfInk
ff_ink_new (FfColor color, double alpha)
{
  return (FfInk){ 0xff000000 | (guint32) (color.red * 255) << 16 |
                      (guint32) (color.green * 255) << 8 | (guint32) (color.blue * 255),
                  (guint) (alpha * 256) };
}

FfRaster
ff_raster_begin (cairo_t *cr, const FfView *view, int scale_factor)
{
  cairo_surface_t *target = cairo_get_target (cr);
  cairo_surface_t *image = cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE
                               ? cairo_surface_reference (target)
                               : ff_view_new_image (view, CAIRO_FORMAT_ARGB32, scale_factor);

  cairo_surface_flush (image);
  return (FfRaster){ cr,
                     image,
                     (guint32 *) cairo_image_surface_get_data (image),
                     cairo_image_surface_get_width (image),
                     cairo_image_surface_get_height (image),
                     scale_factor };
}

void
ff_raster_end (FfRaster *self)
{
  cairo_surface_mark_dirty (self->image);
  if (self->image != cairo_get_target (self->cr))
    {
      cairo_set_source_surface (self->cr, self->image, 0, 0);
      cairo_paint (self->cr);
    }
  cairo_surface_destroy (self->image);
}

/* Two channels at a time. */
static inline void
blend (guint32 *pixel, guint32 ink, guint strength)
{
  const guint32 mask = 0x00ff00ff, rest = 256 - strength;
  const guint32 low = (*pixel & mask) * rest + (ink & mask) * strength;
  const guint32 high = (*pixel >> 8 & mask) * rest + (ink >> 8 & mask) * strength;

  *pixel = (low >> 8 & mask) | (high & ~mask);
}

guint32
ff_ink_premultiply (FfInk ink)
{
  guint32 pixel = 0;

  blend (&pixel, ink.pixel, ink.strength);
  return pixel;
}

void
ff_raster_put_dot (const FfRaster *self, FfPoint at, int size, FfInk ink)
{
  const int side = size * self->scale;
  const int left = (int) (at.x * self->scale + 0.5) - side / 2;
  const int top = (int) (at.y * self->scale + 0.5) - side / 2;
  const int right = MIN (left + side, self->width), bottom = MIN (top + side, self->height);

  for (int y = MAX (top, 0); y < bottom; y++)
    for (int x = MAX (left, 0); x < right; x++)
      blend (&self->pixels[y * self->width + x], ink.pixel, ink.strength);
}

/* One way through the pixels. */
typedef struct
{
  int length, stride;
} Axis;

/* A line that runs more along x than along y, and rightwards. In each column it covers a stretch,
 * whose end pixels are inked in part. */
static inline void
put_flat_line (
    guint32 *pixels, Axis x_axis, Axis y_axis, FfPoint from, FfPoint to, double width, FfInk ink)
{
  const double slope = (to.y - from.y) / (to.x - from.x), cap = (width - 1) / 4;
  const int first = MAX ((int) (from.x - cap + 0.5), 0);
  const int end = MIN ((int) (to.x + cap + 0.5), x_axis.length);
  const int thickness = (int) (width * sqrt (1 + slope * slope) * FINE),
            rise = (int) (slope * FINE);
  int edge = (int) ((from.y + slope * (first + 0.5 - from.x)) * FINE) - thickness / 2;

  for (int x = first; x < end; x++, edge += rise)
    {
      const int bottom = MIN (edge + thickness, y_axis.length * FINE);

      for (int top = MAX (edge, 0); top < bottom; top = (top | (FINE - 1)) + 1)
        blend (&pixels[x * x_axis.stride + (top >> FINE_BITS) * y_axis.stride], ink.pixel,
               (MIN (bottom, (top | (FINE - 1)) + 1) - top) * ink.strength >> FINE_BITS);
    }
}

void
ff_raster_put_line (const FfRaster *self, FfPoint from, FfPoint to, double width, FfInk ink)
{
  const gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  const Axis across = { self->width, 1 }, down = { self->height, self->width };
  const double scale = self->scale;
  const FfPoint a = { (is_steep ? from.y : from.x) * scale, (is_steep ? from.x : from.y) * scale };
  const FfPoint b = { (is_steep ? to.y : to.x) * scale, (is_steep ? to.x : to.y) * scale };

  if (a.x != b.x)
    put_flat_line (self->pixels, is_steep ? down : across, is_steep ? across : down,
                   a.x < b.x ? a : b, a.x < b.x ? b : a, width * scale, ink);
}
