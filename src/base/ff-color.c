#include "base/ff-color.h"

#include <math.h>

#define GOLDEN_ANGLE 2.399963229728653

static const FfColor FIRST_COLORS[] = {
  FF_RGB (0xf6c21c), FF_RGB (0x3f8fee), FF_RGB (0xee5fa7), FF_RGB (0x2ec27e),
  FF_RGB (0xff8a2b), FF_RGB (0xa579f2), FF_RGB (0x22bfd0), FF_RGB (0xef5350),
};

FfColor
ff_color_nth (guint n)
{
  /* Steps of the golden angle spread the hues evenly and never repeat one. */
  double hue = n * GOLDEN_ANGLE;
  double lightness = 0.46 + 0.18 * fmod (n * G_SQRT2, 1);

  if (n < G_N_ELEMENTS (FIRST_COLORS))
    return FIRST_COLORS[n];

  return (FfColor){
    lightness + 0.36 * cos (hue),
    lightness + 0.26 * cos (hue - 2 * G_PI / 3),
    lightness + 0.36 * cos (hue + 2 * G_PI / 3),
  };
}

FfColor
ff_color_mix (FfColor from, FfColor to, double amount)
{
  return (FfColor){
    from.red + (to.red - from.red) * amount,
    from.green + (to.green - from.green) * amount,
    from.blue + (to.blue - from.blue) * amount,
  };
}

FfColor
ff_color_lighten (FfColor color, double amount)
{
  return ff_color_mix (color, (FfColor){ 1, 1, 1 }, amount);
}

FfColor
ff_color_darken (FfColor color, double amount)
{
  return ff_color_mix (color, (FfColor){ 0, 0, 0 }, amount);
}
