/* Draws the pieces of Pipes with Cairo, in a cell that reaches from -0.5 to 0.5 on both axes. It
 * keeps no state, and may run on any thread. */
#pragma once

#include "games/pipes/ff-pipes-position.h"
#include "widgets/canvas/ff-paint.h"

#define FF_WATER ((FfColor) FF_RGB (0x1d9bf0))

typedef struct
{
  FfPiece piece;
  double facing;  /* quarter turns clockwise */
  int inlet;      /* a side of the unturned piece */
  double fill;    /* how far through it the water has come, from 0 to 1 */
  double wetness; /* 1, or less as the water drains */
} FfPieceLook;

/* Transforms @cr to the coordinates of a cell with that @centre and @size. */
void ff_piece_enter_cell (cairo_t *cr, FfPoint centre, double size);

void ff_piece_draw (cairo_t *cr, const FfPieceLook *look);

/* A piece at rest can come from the sprite cache. The first function returns its kind for the
 * second, which is an FfSpriteFunc, or -1 if the piece is in motion. */
int ff_piece_look_get_sprite_kind (const FfPieceLook *look);
void ff_piece_draw_sprite (cairo_t *cr, FfPoint centre, double radius, int kind);

/* Colours a flange, and notches it so that colour is not the only cue. */
void ff_piece_draw_open_end (cairo_t *cr, int side);
void ff_piece_draw_leak (cairo_t *cr, int side);
void ff_piece_draw_lock (cairo_t *cr, FfColor color, double size);

/* Returns a translated name, such as "three-way". */
const char *ff_piece_get_name (FfPiece piece);
