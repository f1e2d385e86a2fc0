/* One pass of beam search in SameGame, from a position to the end of the game. A pass runs on
 * the calling thread and shares nothing that it writes. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/samegame/ff-same-kernel.h"

typedef struct
{
  FfSameEvaluator evaluator;
  int width;        /* the most positions to expand for each number of balls */
  FfBudget *budget; /* a step is one move evaluated */
  double deadline;  /* a budget reading; once it is past, the pass finishes greedily */
} FfSamePass;

/* The most memory that a pass takes for each unit of its width. */
gsize ff_same_beam_get_bytes_per_width (const FfSamePosition *start);

/* Returns a new, complete solution. @start must not be over. */
FfSolution *ff_same_beam_search (const FfSamePosition *start, const FfSamePass *pass);
