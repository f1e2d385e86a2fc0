/* The inner loops of the SameGame solver: move generation and evaluation on bitboards.
 *
 * ff-same-kernel-linear.c is compiled for two board sizes and ff-same-kernel-network.c for the
 * smaller, each with and without AVX2 and BMI2. They use only integers, so both builds of a kernel
 * give the same results. Kernels are constant and keep no state, so any thread may use them. */
#pragma once

#include "games/samegame/ff-same-network.h"
#include "games/samegame/ff-same-position.h"
#include "games/samegame/ff-same-weights.h"

#define FF_SAME_MAX_MOVES (FF_SAME_MAX_CELLS / 2)
#define FF_SAME_SMALL_SIDE 16
#define FF_SAME_OVER G_MININT

/* A packed board, whose size and layout only its kernel knows. */
typedef struct _FfSameBitboard FfSameBitboard;

/* A cell of a bitboard, counted from 0 at the bottom left. */
typedef struct
{
  guint8 column, height;
} FfSameBitCell;

/* The network saves the two commonest colours. To have it save others, each colour's count is
 * raised by so many parts in FF_SAME_BIAS_UNIT before they are ranked. */
#define FF_SAME_BIAS_UNIT 64

typedef struct
{
  int parts[FF_SAME_MAX_COLORS];
} FfSameColorBias;

/* The parameters of evaluation. Boards get the same bucket hash if their balls of the tabu
 * colour agree in @hashed_rows, a mask with the bottom row as its lowest bit. */
typedef struct
{
  const FfOptions *options;
  const FfSameWeights *weights; /* for each number of balls */
  guint32 hashed_rows;
  guint64 salt;
  const FfSameNetwork *network; /* replaces the weights, unless NULL */
  FfSameColorBias bias;         /* only for the network */
} FfSameEvaluator;

/* A move, and the evaluation of the board after it. */
typedef struct
{
  FfSameBitCell seed_cell;
  guint16 size;
  guint32 bucket_hash;
  int estimate; /* of the points to come, or FF_SAME_OVER */
} FfSameChild;

typedef struct
{
  gsize board_size;   /* a multiple of 8 */
  int steps_per_move; /* the cost of evaluating one, in steps of a budget */
  void (*pack) (const FfSamePosition *position, FfSameBitboard *board);

  /* Removes a group, and returns its size. */
  int (*play) (const FfSameBitboard *board, FfSameBitCell seed_cell, FfSameBitboard *after);

  /* Tries every move that it does not prune, and returns how many that is: at least one, unless the
   * game is over. It may leave notes in @board for play(). */
  int (*expand) (FfSameBitboard *board, const FfSameEvaluator *evaluator, FfSameChild *children);

  /* Fills in the network's inputs. NULL in a kernel with the linear evaluation. */
  void (*get_inputs) (const FfSameBitboard *board, gint16 *inputs);
} FfSameKernel;

extern const FfSameKernel FF_SAME_KERNEL_SMALL, FF_SAME_KERNEL_LARGE, FF_SAME_KERNEL_NETWORK;
extern const FfSameKernel FF_SAME_KERNEL_SMALL_X86, FF_SAME_KERNEL_LARGE_X86,
    FF_SAME_KERNEL_NETWORK_X86;

/* Returns the fastest kernel for this board, evaluator and processor. If FIVEFOLD_PORTABLE is set
 * in the environment, it returns one that runs on any processor. */
const FfSameKernel *ff_same_kernel_choose (const FfSamePosition *position,
                                           const FfSameEvaluator *evaluator);
