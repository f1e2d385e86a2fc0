#include "widgets/canvas/ff-palette.h"

#include <adwaita.h>

static const FfPalette LIGHT = {
  .background = FF_RGB (0xf3f5ee),
  .grid_line = FF_RGB (0xdce1d4),
  .panel = FF_RGB (0xffffff),
  .tile = FF_RGB (0xe9ede2),
  .shade = FF_RGB (0xb9bfb4),
  .foreground = FF_RGB (0x2b2f33),
  .dim_foreground = FF_RGB (0x676e66),
  .accent = FF_RGB (0x1c71d8),
  .error = FF_RGB (0xc01c28),
};

static const FfPalette DARK = {
  .background = FF_RGB (0x181c26),
  .grid_line = FF_RGB (0x2a3140),
  .panel = FF_RGB (0x222836),
  .tile = FF_RGB (0x353e52),
  .shade = FF_RGB (0x12151d),
  .foreground = FF_RGB (0xeef0f4),
  .dim_foreground = FF_RGB (0x919bb0),
  .accent = FF_RGB (0x78aeed),
  .error = FF_RGB (0xff7b63),
};

FfPalette
ff_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  FfPalette palette = adw_style_manager_get_dark (style) ? DARK : LIGHT;

  if (adw_style_manager_get_high_contrast (style))
    {
      palette.grid_line = ff_color_mix (palette.grid_line, palette.foreground, 0.35);
      palette.tile = ff_color_mix (palette.tile, palette.foreground, 0.12);
      if (!adw_style_manager_get_dark (style))
        palette.shade = ff_color_mix (palette.shade, palette.foreground, 0.3);
      palette.dim_foreground = palette.foreground;
      palette.is_high_contrast = TRUE;
    }

  return palette;
}

FfColor
ff_palette_highlight (const FfPalette *self, FfColor color)
{
  return ff_color_mix (color, self->foreground, self->is_high_contrast ? 0.2 : 0.1);
}

GdkRGBA
ff_color_to_rgba (FfColor color, double alpha)
{
  return (GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, (float) alpha };
}

void
ff_palette_redraw_on_change (gpointer widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
