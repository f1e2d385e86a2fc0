/* FfPalette holds the colours of the backgrounds, boards and text, for the light, dark and
 * high-contrast styles. It is a plain value that any thread may read, but only the main thread
 * may get it or watch it. */

#pragma once

#include "base/ff-color.h"

#include <gdk/gdk.h>

typedef struct
{
  FfColor background;
  FfColor grid_line; /* faint grid lines on the background */
  FfColor panel;     /* the panel behind a board */
  FfColor tile;
  FfColor shade; /* a tile that is out of play */
  FfColor foreground;
  FfColor dim_foreground;
  FfColor accent;
  FfColor error;
  gboolean is_high_contrast;
} FfPalette;

/* Returns the palette of the current style. */
FfPalette ff_palette_get (void);

/* Returns @color as highlighted under the pointer or the keyboard cursor. */
FfColor ff_palette_highlight (const FfPalette *self, FfColor color);

GdkRGBA ff_color_to_rgba (FfColor color, double alpha);

/* Redraws @widget whenever the style changes. */
void ff_palette_redraw_on_change (gpointer widget);
