/* The colours that tell players and pieces apart, on screen and in exported files. */
#pragma once

#include <glib.h>

typedef struct
{
  double red, green, blue; /* from 0 to 1 */
} FfColor;

#define FF_RGB(hex)                                                                                \
  {                                                                                                \
    ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex) &0xff) / 255.0                      \
  }

/* An endless series of distinct colours, each legible on light and on dark. */
FfColor ff_color_nth (guint n);

FfColor ff_color_mix (FfColor from, FfColor to, double amount);
FfColor ff_color_lighten (FfColor color, double amount);
FfColor ff_color_darken (FfColor color, double amount);
