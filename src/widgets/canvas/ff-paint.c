#include "widgets/canvas/ff-paint.h"

void
ff_paint_set_color (cairo_t *cr, FfColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

void
ff_paint_circle (cairo_t *cr, FfPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
ff_paint_rounded_corners (cairo_t *cr, FfRect rect, const double radii[4])
{
  double right = rect.x + rect.width, bottom = rect.y + rect.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, rect.x + radii[0], rect.y + radii[0], radii[0], G_PI, 1.5 * G_PI);
  cairo_arc (cr, right - radii[1], rect.y + radii[1], radii[1], 1.5 * G_PI, 2 * G_PI);
  cairo_arc (cr, right - radii[2], bottom - radii[2], radii[2], 0, 0.5 * G_PI);
  cairo_arc (cr, rect.x + radii[3], bottom - radii[3], radii[3], 0.5 * G_PI, G_PI);
  cairo_close_path (cr);
}

void
ff_paint_rounded (cairo_t *cr, FfRect rect, double radius)
{
  ff_paint_rounded_corners (cr, rect, (double[]){ radius, radius, radius, radius });
}

static void
add_stop (cairo_pattern_t *gradient, double offset, FfColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, color.red, color.green, color.blue);
}

void
ff_paint_star (cairo_t *cr, int n_points, double outer_radius, double inner_radius)
{
  for (int i = 0; i < 2 * n_points; i++)
    {
      double reach = i % 2 == 0 ? outer_radius : inner_radius;

      cairo_line_to (cr, reach * sin (i * G_PI / n_points), -reach * cos (i * G_PI / n_points));
    }
  cairo_close_path (cr);
}

void
ff_paint_arrowhead (cairo_t *cr, double angle, double length)
{
  FfPoint tip;

  cairo_get_current_point (cr, &tip.x, &tip.y);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, tip.x, tip.y);
      cairo_rel_line_to (cr, -length * cos (angle + side * G_PI / 4),
                         -length * sin (angle + side * G_PI / 4));
    }
}

void
ff_paint_shaded (cairo_t *cr, FfPoint centre, double radius, FfColor color)
{
  cairo_pattern_t *gradient = cairo_pattern_create_radial (
      centre.x - radius * 0.35, centre.y - radius * 0.4, 0, centre.x, centre.y, radius * 1.15);

  add_stop (gradient, 0, ff_color_lighten (color, 0.45));
  add_stop (gradient, 0.45, color);
  add_stop (gradient, 1, ff_color_darken (color, 0.16));
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
  cairo_fill_preserve (cr);

  ff_paint_set_color (cr, ff_color_darken (color, 0.42), 1);
  cairo_set_line_width (cr, radius * 0.085);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}
