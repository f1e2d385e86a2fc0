/* Text such as "+10" that rises from a point and fades. There is no state, so any thread may draw
 * it. */
#pragma once

#include "base/ff-view.h"
#include "widgets/canvas/ff-paint.h"

#include <pango/pangocairo.h>

typedef struct
{
  FfPoint at;    /* the pixel from which it rises */
  double pixels; /* the font's size */
  FfColor outline;
} FfPopupText;

/* Draws the text of @layout, whose font it sets, at @progress from 0 to 1. It stays in @view. */
void ff_popup_text_draw (
    const FfPopupText *self, cairo_t *cr, const FfView *view, PangoLayout *layout, double progress);
