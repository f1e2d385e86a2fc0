/* FfSheetPages: the pages of all the sheets of one job, laid out for one size of paper. It needs no
 * widget and no display. Only one thread at a time may use it. */
#pragma once

#include "pages/pacman/render/ff-map-frame.h"

typedef struct
{
  FfPlan *plan;
  int pacman;        /* or -1 for all that have a stop */
  const char *title; /* the game's */
} FfSheetsOptions;

typedef struct _FfSheetPages FfSheetPages;

/* Gives @frame its background and credit, if there are any. */
typedef void (*FfSheetBackgroundFunc) (FfMapFrame *frame, gpointer user_data);

/* The paper is in points, with its margins. O(pacmen). */
FfSheetPages *ff_sheet_pages_new (const FfSheetsOptions *options,
                                  const char *font_family,
                                  double paper_width,
                                  double paper_height);
void ff_sheet_pages_free (FfSheetPages *self);

guint ff_sheet_pages_count (const FfSheetPages *self);
guint ff_sheet_pages_count_sheets (const FfSheetPages *self);

/* Draws a page on @cr, whose unit is the point. Pages may be drawn in any order. */
void ff_sheet_pages_draw (FfSheetPages *self,
                          guint page,
                          cairo_t *cr,
                          FfSheetBackgroundFunc add_background,
                          gpointer user_data);
