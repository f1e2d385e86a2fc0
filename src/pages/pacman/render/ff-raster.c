#include "pages/pacman/render/ff-raster.h"

#include "imagery/ff-image-paint.h"

/* Lines use fixed-point coordinates, with this many bits after the point. */
#define SUBPIXEL_BITS 12
#define SUBPIXELS (1 << SUBPIXEL_BITS)

FfRasterColor
ff_raster_color_new (FfColor color, double alpha)
{
  return (FfRasterColor){ 0xff000000 | (guint32) (color.red * 255) << 16 |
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

/* The "over" operator. It multiplies two 8-bit channels at once, in the halves of one word. */
static inline void
blend (guint32 *pixel, guint32 color, guint alpha256)
{
  const guint32 mask = 0x00ff00ff, rest = 256 - alpha256;
  const guint32 low = (*pixel & mask) * rest + (color & mask) * alpha256;
  const guint32 high = (*pixel >> 8 & mask) * rest + (color >> 8 & mask) * alpha256;

  *pixel = (low >> 8 & mask) | (high & ~mask);
}

guint32
ff_raster_color_premultiply (FfRasterColor color)
{
  guint32 pixel = 0;

  blend (&pixel, color.pixel, color.alpha256);
  return pixel;
}

void
ff_raster_draw_dot (const FfRaster *self, FfPoint at, int size, FfRasterColor color)
{
  const int side = size * self->scale;
  const int left = (int) (at.x * self->scale + 0.5) - side / 2;
  const int top = (int) (at.y * self->scale + 0.5) - side / 2;
  const int right = MIN (left + side, self->width), bottom = MIN (top + side, self->height);

  for (int y = MAX (top, 0); y < bottom; y++)
    for (int x = MAX (left, 0); x < right; x++)
      blend (&self->pixels[y * self->width + x], color.pixel, color.alpha256);
}

/* A pixel's coverage is estimated from the distance between its middle and the rim. */
void
ff_raster_draw_disc (const FfRaster *self, FfPoint centre, double radius, FfRasterColor color)
{
  const FfPoint at = { centre.x * self->scale - 0.5, centre.y * self->scale - 0.5 };
  const double reach = radius * self->scale + 0.5;
  const int right = MIN ((int) (at.x + reach) + 1, self->width);
  const int bottom = MIN ((int) (at.y + reach) + 1, self->height);

  for (int y = MAX ((int) (at.y - reach), 0); y < bottom; y++)
    for (int x = MAX ((int) (at.x - reach), 0); x < right; x++)
      {
        const double squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
        guint32 *pixel = &self->pixels[y * self->width + x];

        if (reach > 1 && squared <= (reach - 1) * (reach - 1))
          blend (pixel, color.pixel, color.alpha256);
        else if (squared < reach * reach)
          blend (pixel, color.pixel, (guint) ((reach - sqrt (squared)) * color.alpha256));
      }
}

/* The x or y axis of the image: its number of pixels, and the array distance between two. */
typedef struct
{
  int length, stride;
} Axis;

/* A digital differential analyzer (DDA) with antialiasing by coverage, for a line that goes right
 * and has a slope of at most 1. In each column, @edge is the line's top, and each pixel is blended
 * by the fraction of it that the line covers. O(length × width). */
static inline void
draw_shallow_line (guint32 *pixels,
                   Axis x_axis,
                   Axis y_axis,
                   FfPoint from,
                   FfPoint to,
                   double width,
                   FfRasterColor color)
{
  const double slope = (to.y - from.y) / (to.x - from.x), cap = (width - 1) / 4;
  const int first = MAX ((int) (from.x - cap + 0.5), 0);
  const int end = MIN ((int) (to.x + cap + 0.5), x_axis.length);
  const int thickness = (int) (width * sqrt (1 + slope * slope) * SUBPIXELS),
            rise = (int) (slope * SUBPIXELS);
  int edge = (int) ((from.y + slope * (first + 0.5 - from.x)) * SUBPIXELS) - thickness / 2;

  for (int x = first; x < end; x++, edge += rise)
    {
      const int bottom = MIN (edge + thickness, y_axis.length * SUBPIXELS);

      for (int top = MAX (edge, 0); top < bottom; top = (top | (SUBPIXELS - 1)) + 1)
        blend (&pixels[x * x_axis.stride + (top >> SUBPIXEL_BITS) * y_axis.stride], color.pixel,
               (MIN (bottom, (top | (SUBPIXELS - 1)) + 1) - top) * color.alpha256 >> SUBPIXEL_BITS);
    }
}

void
ff_raster_draw_line (
    const FfRaster *self, FfPoint from, FfPoint to, double width, FfRasterColor color)
{
  const gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  const Axis across = { self->width, 1 }, down = { self->height, self->width };
  const double scale = self->scale;
  const FfPoint a = { (is_steep ? from.y : from.x) * scale, (is_steep ? from.x : from.y) * scale };
  const FfPoint b = { (is_steep ? to.y : to.x) * scale, (is_steep ? to.x : to.y) * scale };

  if (a.x != b.x)
    draw_shallow_line (self->pixels, is_steep ? down : across, is_steep ? across : down,
                       a.x < b.x ? a : b, a.x < b.x ? b : a, width * scale, color);
}
