#include "imagery/ff-image-paint.h"

cairo_surface_t *
ff_view_new_image (const FfView *view, cairo_format_t format, int scale_factor)
{
  cairo_surface_t *image = cairo_image_surface_create (format, (int) view->width * scale_factor,
                                                       (int) view->height * scale_factor);

  cairo_surface_set_device_scale (image, scale_factor, scale_factor);
  return image;
}

void
ff_image_paint_region (cairo_t *cr, cairo_surface_t *image, FfRect bounds, FfRect region)
{
  const double scale_x = cairo_image_surface_get_width (image) / bounds.width;
  const double scale_y = cairo_image_surface_get_height (image) / bounds.height;
  double left, top, right, bottom;
  cairo_matrix_t matrix;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = MAX (left, round (region.x));
  top = MAX (top, round (region.y));
  right = MIN (right, round (region.x + region.width));
  bottom = MIN (bottom, round (region.y + region.height));
  if (left >= right || top >= bottom)
    return;

  cairo_save (cr);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_matrix_init (&matrix, scale_x, 0, 0, scale_y, -bounds.x * scale_x, -bounds.y * scale_y);
  cairo_pattern_set_matrix (cairo_get_source (cr), &matrix);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  cairo_fill (cr);
  cairo_restore (cr);
}
