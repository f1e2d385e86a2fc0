/* The solver's judgement of a board is a weighted sum of these measures. The commonest colour is
 * "saved", to be taken in one last move, and the balls of other colours are "spare". */
#pragma once

#include "engine/board/ff-position.h"

typedef enum
{
  /* Prizes: what a colour would score in one move. They are weighed in parts of FF_SAME_WHOLE. */
  FF_SAME_FIRST_PRIZE,
  FF_SAME_SECOND_PRIZE,
  FF_SAME_OTHER_PRIZES,
  FF_SAME_BONUS_PRIZE, /* unless a colour is down to one ball */
  FF_SAME_N_PRIZES,

  /* Counts of cells. A weight of FF_SAME_WHOLE is one point for each, on a tournament board. */
  FF_SAME_SAVED_ALONE = FF_SAME_N_PRIZES,
  FF_SAME_SAVED_STACKED, /* on one of its colour */
  FF_SAME_SAVED_ABREAST, /* to the right of one */
  FF_SAME_SAVED_RUNS,    /* of columns that have the colour */
  FF_SAME_SPARE_ALONE,
  FF_SAME_SPARE_FORLORN, /* alone, and with none of its colour at a corner or two cells up or down
                          */
  FF_SAME_SPARE_ALONE_LOW,
  FF_SAME_SPARE_STACKED,
  FF_SAME_SPARE_ABREAST,
  FF_SAME_SPARE_BURIED, /* somewhere under a saved ball */
  FF_SAME_COLUMNS_LEFT,
  FF_SAME_ROUGHNESS, /* the steps between the tops of the columns */
  FF_SAME_N_MEASURES
} FfSameMeasure;

#define FF_SAME_WHOLE 256

typedef struct
{
  int of[FF_SAME_N_MEASURES];
} FfSameWeights;

/* The weights go evenly from the one to the other, as the balls do. */
typedef struct
{
  FfSameWeights full, empty;
} FfSameTaste;

/* These are fitted by build-aux/fit-samegame.c. */
const FfSameTaste *ff_same_taste_choose (const FfOptions *options);

/* For a board with @n_balls left, in the points of that rule set. */
FfSameWeights ff_same_taste_weigh (const FfSameTaste *self, const FfOptions *options, int n_balls);
