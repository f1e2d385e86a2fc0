/* The solver's judgement of a board is a weighted sum of these measures. The commonest colour is
 * "saved", to be taken in one last move, and the balls of other colours are "spare". */
#pragma once

#include "engine/board/ff-position.h"

typedef enum
{
  /* Prizes: what a colour would score in one move. They are weighed in parts of FF_SAME_WEIGHT_ONE.
   */
  FF_SAME_FIRST_COLOR_SCORE,
  FF_SAME_SECOND_COLOR_SCORE,
  FF_SAME_OTHER_COLORS_SCORE,
  FF_SAME_POSSIBLE_BONUS, /* unless a colour is down to one ball */
  FF_SAME_N_SCORE_FEATURES,

  /* Counts of cells. A weight of FF_SAME_WEIGHT_ONE is one point for each, on a tournament board.
   */
  FF_SAME_TABU_ALONE = FF_SAME_N_SCORE_FEATURES,
  FF_SAME_TABU_STACKED, /* on one of its colour */
  FF_SAME_TABU_BESIDE,  /* to the right of one */
  FF_SAME_TABU_RUNS,    /* of columns that have the colour */
  FF_SAME_OTHER_ALONE,
  FF_SAME_OTHER_ISOLATED, /* alone, and with none of its colour at a corner or two cells up or down
                           */
  FF_SAME_OTHER_ALONE_LOW,
  FF_SAME_OTHER_STACKED,
  FF_SAME_OTHER_BESIDE,
  FF_SAME_OTHER_BURIED, /* somewhere under a saved ball */
  FF_SAME_COLUMNS_LEFT,
  FF_SAME_ROUGHNESS, /* the steps between the tops of the columns */
  FF_SAME_N_FEATURES
} FfSameFeature;

#define FF_SAME_WEIGHT_ONE 256

typedef struct
{
  int of[FF_SAME_N_FEATURES];
} FfSameWeights;

/* The weights go evenly from the one to the other, as the balls do. */
typedef struct
{
  FfSameWeights full, empty;
} FfSameModel;

/* These are fitted by build-aux/fit-samegame.c. */
const FfSameModel *ff_same_model_choose (const FfOptions *options);

/* For a board with @n_balls left, in the points of that rule set. */
FfSameWeights
ff_same_model_get_weights (const FfSameModel *self, const FfOptions *options, int n_balls);
