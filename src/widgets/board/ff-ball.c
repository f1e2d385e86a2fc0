#include "widgets/board/ff-ball.h"

#include <glib/gi18n.h>

/* Shapes are paths on a ball of radius 1. */

static void
add_circle (cairo_t *cr)
{
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.31);
}

static void
add_square (cairo_t *cr)
{
  cairo_rectangle (cr, -0.27, -0.27, 0.54, 0.54);
}

static void
add_triangle (cairo_t *cr)
{
  ff_paint_star (cr, 3, 0.42, 0.21);
}

static void
add_diamond (cairo_t *cr)
{
  ff_paint_star (cr, 2, 0.46, 0.29);
}

static void
add_five_pointed_star (cairo_t *cr)
{
  ff_paint_star (cr, 5, 0.47, 0.19);
}

static void
add_cross (cairo_t *cr)
{
  cairo_rectangle (cr, -0.39, -0.06, 0.78, 0.12);
  cairo_rectangle (cr, -0.06, -0.39, 0.12, 0.78);
}

static void
add_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.38);
  cairo_curve_to (cr, -0.72, -0.1, -0.22, -0.52, 0, -0.14);
  cairo_curve_to (cr, 0.22, -0.52, 0.72, -0.1, 0, 0.38);
  cairo_close_path (cr);
}

static const struct
{
  const char *name;
  FfColor color;
  void (*add_shape) (cairo_t *cr);
  gboolean is_pale; /* so that its shape must be dark */
} BALLS[] = {
  [1] = { N_ ("red circle"), FF_RGB (0xe8403f), add_circle },
  [2] = { N_ ("blue square"), FF_RGB (0x3584e4), add_square },
  [3] = { N_ ("yellow triangle"), FF_RGB (0xf6c21c), add_triangle, TRUE },
  [4] = { N_ ("green diamond"), FF_RGB (0x26ae62), add_diamond },
  [5] = { N_ ("purple star"), FF_RGB (0xa357d8), add_five_pointed_star },
  [6] = { N_ ("cyan cross"), FF_RGB (0x45d3e0), add_cross, TRUE },
  [7] = { N_ ("pink heart"), FF_RGB (0xffa3cd), add_heart, TRUE },
  [FF_BALL_UNKNOWN] = { N_ ("hidden ball"), FF_RGB (0x9aa1ab) },
};

FfColor
ff_ball_get_color (int color)
{
  return BALLS[color].color;
}

const char *
ff_ball_get_name (int color)
{
  return _ (BALLS[color].name);
}

/* Fills an ellipse with a colour that fades from its @core to nothing at its edge. */
static void
draw_soft_ellipse (cairo_t *cr, FfRect bounds, double core, double grey, double alpha)
{
  cairo_pattern_t *gradient = cairo_pattern_create_radial (0, 0, core / 2, 0, 0, 0.5);

  cairo_pattern_add_color_stop_rgba (gradient, 0, grey, grey, grey, alpha);
  cairo_pattern_add_color_stop_rgba (gradient, 1, grey, grey, grey, 0);
  cairo_save (cr);
  cairo_translate (cr, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
  cairo_scale (cr, bounds.width, bounds.height);
  cairo_set_source (cr, gradient);
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (gradient);
}

void
ff_ball_draw_mark (cairo_t *cr, FfPoint centre, double radius, int color)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  BALLS[color].add_shape (cr);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.12);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
ff_ball_draw (cairo_t *cr, FfPoint centre, double radius, int color)
{
  FfColor base = BALLS[color].color;
  FfColor light = ff_color_lighten (base, BALLS[color].is_pale ? 0.5 : 0.92);
  FfColor dark = ff_color_darken (base, BALLS[color].is_pale ? 0.55 : 0.3);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);

  draw_soft_ellipse (cr, (FfRect){ -1.04, -0.9, 2.08, 2.06 }, 0.75, 0, 0.4);
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.96);
  ff_paint_shaded (cr, (FfPoint){ 0, 0 }, 0.96, base);
  draw_soft_ellipse (cr, (FfRect){ -0.68, -0.82, 0.72, 0.52 }, 0.15, 1, 0.7);

  /* The shape is embossed: it stands on a copy of itself in the opposite tone. */
  if (BALLS[color].add_shape != NULL)
    {
      ff_paint_set_color (cr, BALLS[color].is_pale ? light : dark, 1);
      ff_ball_draw_mark (cr, (FfPoint){ 0, 0.07 }, 1, color);
      ff_paint_set_color (cr, BALLS[color].is_pale ? dark : light, 1);
      ff_ball_draw_mark (cr, (FfPoint){ 0, 0.02 }, 1, color);
    }
  cairo_restore (cr);
}
