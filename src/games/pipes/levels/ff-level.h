/* A level of Pipes: which piece stands where, but not how it is turned. It is a plain value. */
#pragma once

#include <glib.h>

#define FF_LEVEL_MAX_SIDE 8
#define FF_LEVEL_MAX_CELLS (FF_LEVEL_MAX_SIDE * FF_LEVEL_MAX_SIDE)
#define FF_LEVEL_MAX_FINGERPRINT 999999999

typedef enum
{
  FF_PIECE_STRAIGHT,
  FF_PIECE_CURVE,
  FF_PIECE_THREE_WAY,
  FF_PIECE_TAP,
  FF_PIECE_SINK,
  FF_PIECE_END, /* only under No Leaks */
  FF_N_PIECES
} FfPiece;

/* The pieces that a level can have, and what a map.txt calls each of them. */
#define FF_N_LEVEL_PIECES FF_PIECE_END
#define FF_PIECE_LETTERS "YASBK"

typedef struct
{
  int rows, columns;
  guint8 pieces[FF_LEVEL_MAX_CELLS]; /* of FfPiece, row by row, and 0 for the rest */
} FfLevel;

/* Says what the level lacks, or returns NULL. It need not be solvable. */
const char *ff_level_check (const FfLevel *self);

gboolean ff_level_equal (const FfLevel *a, const FfLevel *b);

/* Appends it as in a map.txt. */
void ff_level_write (const FfLevel *self, GString *text);

/* Tells it from other levels. Records are kept under it, so it must never change. */
int ff_level_get_fingerprint (const FfLevel *self);
