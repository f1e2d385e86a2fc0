/* One pass of beam search, from a position to the end of the game. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/samegame/ff-same-kernel.h"

typedef struct
{
  FfSameEvaluator evaluator;
  int width;        /* the most positions to expand for each number of balls */
  FfBudget *budget; /* a step is one move judged */
  double deadline; /* on the budget. A pass always reaches the end, and when it is late, greedily */
} FfSamePass;

/* The most memory that a pass takes for each unit of its width. */
gsize ff_same_beam_get_bytes_per_width (const FfSamePosition *start);

FfSolution *ff_same_beam_search (const FfSamePosition *start, const FfSamePass *pass);
