#include "games/samegame/ff-same-weights.h"

#include "games/samegame/ff-same-position.h"

#define FEW_COLORS 3

static const FfSameModel FOR_FEW_COLORS = {
#include "games/samegame/fitted-classic.inc"
};

static const FfSameModel FOR_MANY_COLORS = {
#include "games/samegame/fitted-tournament.inc"
};

const FfSameModel *
ff_same_model_choose (const FfOptions *options)
{
  return options->values[FF_SAME_COLORS] <= FEW_COLORS ? &FOR_FEW_COLORS : &FOR_MANY_COLORS;
}

static int
count_cells (const FfOptions *options)
{
  return options->values[FF_SAME_COLUMNS] * options->values[FF_SAME_ROWS];
}

/* Roughly what one misplaced ball can cost: a ball of the largest group, and part of the bonus. */
static gint64
get_ball_cost (const FfOptions *options)
{
  return 2 * count_cells (options) / options->values[FF_SAME_COLORS] +
         options->values[FF_SAME_BONUS] / 20;
}

FfSameWeights
ff_same_model_get_weights (const FfSameModel *self, const FfOptions *options, int n_balls)
{
  FfSameWeights weights;

  for (int i = 0; i < FF_SAME_N_FEATURES; i++)
    {
      const gint64 range = self->full.of[i] - self->empty.of[i];
      const gint64 weight = self->empty.of[i] + range * n_balls / count_cells (options);

      weights.of[i] =
          (int) (i < FF_SAME_N_SCORE_FEATURES
                     ? weight
                     : weight * get_ball_cost (options) / get_ball_cost (&FF_SAME_TOURNAMENT));
    }

  return weights;
}
