/* The colours behind and around the pieces. */
#pragma once

#include "base/ff-color.h"

typedef struct
{
  FfColor ground;
  FfColor rule; /* faint lines on the ground */
  FfColor tray; /* what a board lies on */
  FfColor tile;
  FfColor shade; /* a tile that is out of play */
  FfColor ink;
  FfColor faint_ink;
  FfColor accent;
  FfColor alarm;
  gboolean is_high_contrast;
} FfPalette;

/* For the present style: light or dark, and high contrast or not. */
FfPalette ff_palette_get (void);

/* A tile of that colour under the pointer or the cursor. */
FfColor ff_palette_aim_at (const FfPalette *self, FfColor color);

/* Has the widget drawn again whenever that may have changed. */
void ff_palette_redraw_on_change (gpointer widget);
