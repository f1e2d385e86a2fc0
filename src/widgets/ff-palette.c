#include "widgets/ff-palette.h"

#include <adwaita.h>

static const FfPalette LIGHT = {
  .ground = FF_RGB (0xf3f5ee),
  .rule = FF_RGB (0xdce1d4),
  .tray = FF_RGB (0xffffff),
  .tile = FF_RGB (0xe9ede2),
  .shade = FF_RGB (0xb9bfb4),
  .ink = FF_RGB (0x2b2f33),
  .faint_ink = FF_RGB (0x676e66),
  .accent = FF_RGB (0x1c71d8),
  .alarm = FF_RGB (0xc01c28),
};

static const FfPalette DARK = {
  .ground = FF_RGB (0x181c26),
  .rule = FF_RGB (0x2a3140),
  .tray = FF_RGB (0x222836),
  .tile = FF_RGB (0x353e52),
  .shade = FF_RGB (0x12151d),
  .ink = FF_RGB (0xeef0f4),
  .faint_ink = FF_RGB (0x919bb0),
  .accent = FF_RGB (0x78aeed),
  .alarm = FF_RGB (0xff7b63),
};

FfPalette
ff_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  FfPalette palette = adw_style_manager_get_dark (style) ? DARK : LIGHT;

  if (adw_style_manager_get_high_contrast (style))
    {
      palette.rule = ff_color_mix (palette.rule, palette.ink, 0.35);
      palette.tile = ff_color_mix (palette.tile, palette.ink, 0.12);
      palette.faint_ink = palette.ink;
    }

  return palette;
}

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
ff_paint_corners (cairo_t *cr, FfRect rect, const double radii[4])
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
  ff_paint_corners (cr, rect, (double[]){ radius, radius, radius, radius });
}

static void
add_stop (cairo_pattern_t *gradient, double offset, FfColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, color.red, color.green, color.blue);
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
