#include "pages/pipes/ff-plumbing-art.h"

#include "pages/pipes/ff-piece-art.h"

#define PLATE_RADIUS 0.37

static const FfColor OUTLINE = FF_RGB (0x2f3640);
static const FfColor BRASS = FF_RGB (0xf5b921);
static const FfColor HANDLE = FF_RGB (0xe8403f);
static const FfColor CHINA = FF_RGB (0xffffff);
static const FfColor STEEL = FF_RGB (0xc3cbd4);
static const FfColor TAP_PLATE = FF_RGB (0xdff1ff);
static const FfColor DRY_PLATE = FF_RGB (0xf0a35c);
static const FfColor FED_PLATE = FF_RGB (0x3fc47c);

static void
fill_outlined (cairo_t *cr, FfColor color)
{
  ff_paint_set_color (cr, OUTLINE, 1);
  cairo_set_line_width (cr, 0.036);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  ff_paint_set_color (cr, color, 1);
  cairo_fill (cr);
}

static void
draw_box (cairo_t *cr, FfRect rect, double radius, FfColor color)
{
  ff_paint_rounded (cr, rect, radius);
  fill_outlined (cr, color);
}

static void
draw_plate (cairo_t *cr, FfColor color)
{
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, PLATE_RADIUS);
  fill_outlined (cr, color);
}

static void
draw_drop (cairo_t *cr, FfPoint centre, double radius)
{
  cairo_move_to (cr, centre.x, centre.y - 1.9 * radius);
  cairo_arc (cr, centre.x, centre.y, radius, -0.17 * G_PI, 1.17 * G_PI);
  cairo_close_path (cr);
  ff_paint_set_color (cr, FF_WATER, 1);
  cairo_fill (cr);
}

/* From the side: a garden tap on its wall, with a drop under the spout. */
void
ff_plumbing_draw_tap (cairo_t *cr)
{
  draw_plate (cr, TAP_PLATE);
  draw_box (cr, (FfRect){ -0.065, -0.24, 0.05, 0.14 }, 0, STEEL);
  draw_box (cr, (FfRect){ -0.16, -0.27, 0.24, 0.058 }, 0.029, HANDLE);

  cairo_move_to (cr, -0.25, -0.085);
  cairo_arc (cr, 0.075, 0.05, 0.135, 1.5 * G_PI, 2 * G_PI);
  cairo_line_to (cr, 0.21, 0.075);
  cairo_line_to (cr, 0.095, 0.075);
  cairo_arc_negative (cr, 0.06, 0.06, 0.035, 2 * G_PI, 1.5 * G_PI);
  cairo_line_to (cr, -0.25, 0.025);
  cairo_close_path (cr);
  ff_paint_rounded (cr, (FfRect){ -0.11, -0.14, 0.14, 0.195 }, 0.045);
  fill_outlined (cr, BRASS);

  draw_box (cr, (FfRect){ -0.285, -0.125, 0.045, 0.19 }, 0.015, BRASS);
  draw_drop (cr, (FfPoint){ 0.152, 0.215 }, 0.056);
}

static void
add_ellipse (cairo_t *cr, FfRect bounds)
{
  cairo_save (cr);
  cairo_translate (cr, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
  cairo_scale (cr, bounds.width, bounds.height);
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.5);
  cairo_restore (cr);
}

static void
draw_spout (cairo_t *cr)
{
  cairo_move_to (cr, -0.03, -0.12);
  cairo_arc (cr, 0.025, -0.235, 0.055, G_PI, 2.1 * G_PI);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ff_paint_set_color (cr, OUTLINE, 1);
  cairo_set_line_width (cr, 0.07);
  cairo_stroke_preserve (cr);
  ff_paint_set_color (cr, STEEL, 1);
  cairo_set_line_width (cr, 0.036);
  cairo_stroke (cr);
}

static void
draw_tick (cairo_t *cr, double size)
{
  cairo_save (cr);
  ff_piece_enter_cell (cr, (FfPoint){ 0.28, 0.28 }, size);
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.115);
  fill_outlined (cr, ff_color_darken (FED_PLATE, 0.3));
  cairo_move_to (cr, -0.055, 0.003);
  cairo_line_to (cr, -0.015, 0.045);
  cairo_line_to (cr, 0.058, -0.04);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ff_paint_set_color (cr, CHINA, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* From the front and a little above: a basin on a pedestal. */
void
ff_plumbing_draw_sink (cairo_t *cr, double level)
{
  draw_plate (cr, ff_color_mix (DRY_PLATE, FED_PLATE, level));
  draw_box (cr, (FfRect){ -0.06, 0.1, 0.12, 0.17 }, 0, CHINA);
  draw_box (cr, (FfRect){ -0.11, 0.255, 0.22, 0.04 }, 0.02, CHINA);

  cairo_move_to (cr, -0.28, -0.06);
  cairo_curve_to (cr, -0.26, 0.21, 0.26, 0.21, 0.28, -0.06);
  fill_outlined (cr, CHINA);
  add_ellipse (cr, (FfRect){ -0.29, -0.155, 0.58, 0.19 });
  fill_outlined (cr, CHINA);

  add_ellipse (cr, (FfRect){ -0.235, -0.115, 0.47, 0.12 });
  ff_paint_set_color (cr, ff_color_mix (STEEL, FF_WATER, level), 1);
  cairo_fill (cr);
  add_ellipse (cr, (FfRect){ -0.045, -0.055, 0.09, 0.04 });
  ff_paint_set_color (cr, OUTLINE, 1 - level);
  cairo_fill (cr);

  draw_spout (cr);
  if (level > 0)
    draw_tick (cr, level);
}
