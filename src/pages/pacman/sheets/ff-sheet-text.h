/* FfSheetPen: what a page of a sheet is drawn with, and the text that its parts share. It lives on
 * the stack of the thread that draws, and owns nothing. */
#pragma once

#include "widgets/canvas/ff-paint.h"

#include <pango/pangocairo.h>

#define FF_SHEET_BLACK ((FfColor){ 0, 0, 0 })
#define FF_SHEET_GREY ((FfColor){ 0.3, 0.3, 0.3 })

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
} FfSheetPen;

typedef struct
{
  double size;
  double align; /* from 0, left, to 1, right */
  gboolean is_bold, is_grey;
} FfSheetFont;

/* Draws plain text, centred vertically in @rect. Text that is too long for one line is set smaller
 * on two, and then shortened. */
void ff_sheet_draw_text (const FfSheetPen *pen, const char *text, FfRect rect, FfSheetFont font);
