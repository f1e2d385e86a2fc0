#include "pages/pacman/sheets/ff-sheet-text.h"

#include "base/ff-text.h"

#define SMALLER 0.75

/* More than two lines hold. It bounds the time that shaping takes. */
#define MAX_BYTES 1600

static void
set_font (PangoLayout *layout, double size, gboolean is_bold)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

void
ff_sheet_draw_text (const FfSheetPen *pen, const char *text, FfRect rect, FfSheetFont font)
{
  g_autofree char *start = g_utf8_substring (text, 0, g_utf8_strlen (text, MAX_BYTES));
  g_autofree char *printable = ff_text_printable (start);
  PangoLayout *layout = pen->layout;
  PangoRectangle extents;

  set_font (layout, font.size, font.is_bold);
  pango_layout_set_text (layout, printable, -1);
  pango_layout_set_width (layout, pango_units_from_double (rect.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -1);
  if (pango_layout_is_ellipsized (layout))
    {
      set_font (layout, MIN (font.size * SMALLER, rect.height * 0.4), font.is_bold);
      pango_layout_set_height (layout, -2);
    }

  /* Pango's own alignment would put a right-to-left name on the other side of its column. */
  pango_layout_get_extents (layout, NULL, &extents);
  rect.x += font.align * (rect.width - pango_units_to_double (extents.width)) -
            pango_units_to_double (extents.x);
  ff_paint_set_color (pen->cr, font.is_grey ? FF_SHEET_GREY : FF_SHEET_BLACK, 1);
  cairo_move_to (pen->cr, rect.x,
                 rect.y + (rect.height - pango_units_to_double (extents.height)) / 2);
  pango_cairo_show_layout (pen->cr, layout);
  cairo_new_path (pen->cr);
}
