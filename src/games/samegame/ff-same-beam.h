/* One pass of beam search in SameGame, from a position to the end of the game. A pass runs on
 * the calling thread and shares nothing that it writes. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/samegame/ff-same-kernel.h"

/* Boards share a bucket if their balls of the tabu colour agree in the lowest four rows. */
#define FF_SAME_HASHED_ROWS 0xf

/* A position that a pass has expanded. Its values are estimates of the final score. */
typedef struct
{
  const FfSameBitboard *board;
  guint32 parent; /* counting the visits from 0, which is the start */
  int score;
  int value;            /* by its own evaluation; not set for the start */
  int best_child_value; /* by that of its best move */
} FfSameVisit;

typedef struct
{
  FfSameEvaluator evaluator;
  int width;        /* the most positions to expand for each number of balls */
  FfBudget *budget; /* see steps_per_move in FfSameKernel */
  double deadline;  /* a budget reading; once it is past, the pass finishes greedily */
  void (*observe) (const FfSameVisit *visit, gpointer data); /* for training; may be NULL */
  gpointer data;
} FfSamePass;

/* The most memory that a pass takes for each unit of its width. */
gsize ff_same_beam_get_bytes_per_width (const FfSamePosition *start,
                                        const FfSameEvaluator *evaluator);

/* Returns a new, complete solution. @start must not be over. */
FfSolution *ff_same_beam_search (const FfSamePosition *start, const FfSamePass *pass);
