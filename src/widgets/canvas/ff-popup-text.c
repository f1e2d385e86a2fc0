#include "widgets/canvas/ff-popup-text.h"

#include "widgets/canvas/ff-animation.h"

void
ff_popup_text_draw (
    const FfPopupText *self, cairo_t *cr, const FfView *view, PangoLayout *layout, double progress)
{
  const double full_rise = 1.4 * self->pixels;
  const double alpha = 1 - ff_animation_phase (progress, 0.65, 0.35);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  int width, height;

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, self->pixels * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, MAX (MIN (self->at.x - width / 2.0, view->width - width), 0),
                 MAX (self->at.y - height / 2.0, full_rise) -
                     full_rise * adw_easing_ease (ADW_EASE_OUT_CUBIC, progress));
  pango_cairo_layout_path (cr, layout);

  ff_paint_set_color (cr, self->outline, alpha);
  cairo_set_line_width (cr, self->pixels / 5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, alpha);
  cairo_fill (cr);
}
