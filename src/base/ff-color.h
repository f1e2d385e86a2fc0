/* FfColor is an RGB colour, as used for players and pieces on screen and in exported files. It
 * is a plain value that any thread may use. */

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

/* Returns colour @n of an endless series of distinct colours, all legible on light and on dark. */
FfColor ff_color_nth (guint n);

FfColor ff_color_mix (FfColor from, FfColor to, double amount);
FfColor ff_color_lighten (FfColor color, double amount);
FfColor ff_color_darken (FfColor color, double amount);
