/* Everything that is needed to draw one frame of a board, and the drawing that all boards share.
 * Points and rectangles are in cells from the board's top left corner, unless they are said to be
 * pixels.
 *
 * It is a plain value on the stack of whatever draws the frame, and borrows all that it points to.
 * Main thread only. */
#pragma once

#include "base/ff-view.h"
#include "engine/board/ff-position.h"
#include "widgets/canvas/ff-paint.h"
#include "widgets/canvas/ff-palette.h"
#include "widgets/canvas/ff-sprite-cache.h"

#define FF_BALL_RADIUS 0.45
#define FF_POP_SECONDS 0.26

typedef struct
{
  cairo_t *cr; /* in pixels */
  const FfView *view;
  int scale_factor;
  FfPalette palette;
  FfSpriteCache *sprite_cache; /* of the board's draw_sprite() */
  const FfPosition *position;
  FfCell target; /* or FF_NO_CELL */
  double intro;  /* the progress of a new board's opening animation, from 0 to 1 */
} FfDrawContext;

static inline FfPoint
ff_cell_get_centre (FfCell cell)
{
  return (FfPoint){ cell.column + 0.5, cell.row + 0.5 };
}

/* The cell, less a margin on each side. */
static inline FfRect
ff_cell_get_rect (FfCell cell, double margin)
{
  return (FfRect){ cell.column + margin, cell.row + margin, 1 - 2 * margin, 1 - 2 * margin };
}

/* The pixel in the middle of a cell. */
static inline FfPoint
ff_draw_context_locate (const FfDrawContext *self, FfCell cell)
{
  return ff_view_to_screen (self->view, ff_cell_get_centre (cell));
}

/* Converts @rect to pixels, rounded to whole device pixels so that neighbours meet without a seam.
 */
FfRect ff_draw_context_snap_rect (const FfDrawContext *self, FfRect rect);

/* Paints the background, and the rounded panel on which the board lies. */
void ff_draw_context_draw_tray (const FfDrawContext *self);

void ff_draw_context_fill_tile (const FfDrawContext *self, FfCell cell, FfColor color);

/* Extends the path to @at, or starts it there. */
void ff_draw_context_line_to (const FfDrawContext *self, FfPoint at);

/* Strokes and clears the path. @width is in pixels. */
void ff_draw_context_stroke (const FfDrawContext *self, FfColor color, double alpha, double width);

/* Returns the scale, from 0 to 1, of a piece at @at during the opening animation, which fills the
 * board in a wave from its bottom left corner. */
double ff_draw_context_get_intro_scale (const FfDrawContext *self, FfPoint at);

/* A @size of 1 fills a cell. */
void ff_draw_context_draw_ball (const FfDrawContext *self, FfPoint at, int color, double size);

/* A ball that swells and bursts, as @progress goes from 0 to 1. */
void ff_draw_context_draw_pop (const FfDrawContext *self, FfPoint at, int color, double progress);
