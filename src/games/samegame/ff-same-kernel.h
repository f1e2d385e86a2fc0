/* The solver's inner loops, on boards that are packed into bits. ff-same-kernel.c is compiled for
 * two sizes of board, and for each with and without the newer instructions of x86. It has only
 * whole numbers, so each pair comes to the same results. */
#pragma once

#include "games/samegame/ff-same-position.h"
#include "games/samegame/ff-same-weights.h"

#define FF_SAME_MAX_MOVES (FF_SAME_MAX_CELLS / 2)
#define FF_SAME_SMALL_SIDE 16
#define FF_SAME_OVER G_MININT

/* Of a size and a form that only its kernel knows. */
typedef struct _FfSameBitboard FfSameBitboard;

/* From 0 at the bottom left. */
typedef struct
{
  guint8 column, height;
} FfSameBitCell;

/* How to look at boards. Those whose saved balls agree in the niche's rows, a bit each from the
 * bottom, are in one niche. */
typedef struct
{
  const FfOptions *options;
  const FfSameWeights *weights; /* for each number of balls */
  guint32 hashed_rows;
  guint64 salt;
} FfSameEvaluator;

/* A move, and what the board after it is like. */
typedef struct
{
  FfSameBitCell seed_cell;
  guint16 size;
  guint32 bucket_hash;
  int estimate; /* in points, or FF_SAME_OVER */
} FfSameChild;

typedef struct
{
  gsize board_size; /* a multiple of 8 */
  void (*pack) (const FfSamePosition *position, FfSameBitboard *board);

  /* Returns the size of the group. */
  int (*play) (const FfSameBitboard *board, FfSameBitCell seed_cell, FfSameBitboard *after);

  /* Tries every move, and returns how many there are. */
  int (*expand) (const FfSameBitboard *board,
                 const FfSameEvaluator *evaluator,
                 FfSameChild *children);
} FfSameKernel;

extern const FfSameKernel FF_SAME_KERNEL_SMALL, FF_SAME_KERNEL_LARGE;
extern const FfSameKernel FF_SAME_KERNEL_SMALL_X86, FF_SAME_KERNEL_LARGE_X86;

/* The quickest for this board and this processor. With FIVEFOLD_PORTABLE in the environment, one
 * that any processor could run. */
const FfSameKernel *ff_same_kernel_choose (const FfSamePosition *position);
