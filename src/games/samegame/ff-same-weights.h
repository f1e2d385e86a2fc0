/* The linear evaluation function of the SameGame solver: a weighted sum of these features. It
 * favours the tabu-colour strategy, in which the commonest colour is saved for one large, late
 * move. Models and weights are plain values that any thread may read. */
#pragma once

#include "engine/board/ff-position.h"

typedef enum
{
  /* What each colour would score if it were removed in one move, highest first. A weight of
   * FF_SAME_WEIGHT_ONE counts that score in full. */
  FF_SAME_FIRST_COLOR_SCORE,
  FF_SAME_SECOND_COLOR_SCORE,
  FF_SAME_OTHER_COLORS_SCORE,
  FF_SAME_POSSIBLE_BONUS, /* unless a colour is down to one ball */
  FF_SAME_N_SCORE_FEATURES,

  /* Counts of cells, of the tabu colour and of the others. A weight of FF_SAME_WEIGHT_ONE is one
   * point for each cell, on a tournament board. */
  FF_SAME_TABU_ALONE = FF_SAME_N_SCORE_FEATURES,
  FF_SAME_TABU_STACKED, /* on one of its colour */
  FF_SAME_TABU_BESIDE,  /* to the right of one */
  FF_SAME_TABU_RUNS,    /* runs of adjacent columns that have the colour */
  FF_SAME_OTHER_ALONE,
  FF_SAME_OTHER_ISOLATED, /* alone, and a small fall would not pair it */
  FF_SAME_OTHER_ALONE_LOW,
  FF_SAME_OTHER_STACKED,
  FF_SAME_OTHER_BESIDE,
  FF_SAME_OTHER_BURIED, /* somewhere under a ball of the tabu colour */
  FF_SAME_COLUMNS_LEFT,
  FF_SAME_ROUGHNESS, /* the steps between the tops of the columns */
  FF_SAME_N_FEATURES
} FfSameFeature;

#define FF_SAME_WEIGHT_ONE 256

typedef struct
{
  int of[FF_SAME_N_FEATURES];
} FfSameWeights;

/* The weights for a full and an empty board. In between they are interpolated by the number of
 * balls. */
typedef struct
{
  FfSameWeights full, empty;
} FfSameModel;

/* Returns the static model for a rule set, as fitted by build-aux/fit-samegame.c. */
const FfSameModel *ff_same_model_choose (const FfOptions *options);

/* Returns the weights for a board with @n_balls left, scaled to the points of that rule set. */
FfSameWeights
ff_same_model_get_weights (const FfSameModel *self, const FfOptions *options, int n_balls);
