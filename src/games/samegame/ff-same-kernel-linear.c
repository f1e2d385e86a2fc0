/* The kernel with the linear evaluation function (ff-same-weights.h), for any rules. */

#include "games/samegame/ff-same-kernel-bitboard.h"

#define LOW_ROWS 0x7

typedef struct
{
  int counts[FF_SAME_MAX_COLORS + 1], scores[FF_SAME_MAX_COLORS + 1]; /* by colour */
  int n_balls;
} ColorCounts;

static inline void
recount (ColorCounts *colors, int color, int change, const FfOptions *options)
{
  const int n = colors->counts[color] += change;

  colors->scores[color] = n < 2 ? 0 : ff_same_score_move (options, n, 0);
  colors->n_balls += change;
}

/* Returns the tabu colour, which is the commonest. */
static inline int
compute_score_features (const ColorCounts *colors, const FfOptions *options, int *features)
{
  int commonest = 0, first = 0, second = 0, sum = 0;
  gboolean has_single = FALSE;

  for (int color = 1; color <= FF_SAME_MAX_COLORS; color++)
    {
      second = MAX (second, MIN (first, colors->scores[color]));
      first = MAX (first, colors->scores[color]);
      sum += colors->scores[color];
      commonest = MAX (commonest, colors->counts[color] << N_PLANES | color);
      has_single |= colors->counts[color] == 1;
    }

  features[FF_SAME_FIRST_COLOR_SCORE] = first;
  features[FF_SAME_SECOND_COLOR_SCORE] = second;
  features[FF_SAME_OTHER_COLORS_SCORE] = sum - first - second;
  features[FF_SAME_POSSIBLE_BONUS] = has_single ? 0 : options->values[FF_SAME_BONUS];
  return commonest % (1 << N_PLANES);
}

/* Returns FALSE if the game is over. */
static inline gboolean
compute_cell_features (const FfSameBitboard *board, Set tabu, int *features)
{
  const Set *planes = board->planes, balls = planes[0] | planes[1] | planes[2];
  const FfSameBitboard shifted = { { move_right (planes[0]), move_right (planes[1]),
                                     move_right (planes[2]) } };
  const Set stacked = match (board, board, 1), beside = match (board, &shifted, 0);
  const Set alone = balls & ~(stacked | stacked >> 1 | beside | move_left (beside));
  const Set others = balls & ~tabu, buried = fill_down (tabu);

  features[FF_SAME_TABU_ALONE] = count (tabu & alone);
  features[FF_SAME_TABU_STACKED] = count (tabu & stacked);
  features[FF_SAME_TABU_BESIDE] = count (tabu & beside);
  features[FF_SAME_TABU_RUNS] = count (buried & ~move_right (buried) & 1);
  features[FF_SAME_OTHER_ALONE] = count (others & alone);
  features[FF_SAME_OTHER_ISOLATED] = count (others & alone & ~find_near_pairs (board, &shifted));
  features[FF_SAME_OTHER_ALONE_LOW] = count (others & alone & LOW_ROWS);
  features[FF_SAME_OTHER_STACKED] = count (others & stacked);
  features[FF_SAME_OTHER_BESIDE] = count (others & beside);
  features[FF_SAME_OTHER_BURIED] = count (others & buried);
  features[FF_SAME_COLUMNS_LEFT] = count (balls & 1);
  features[FF_SAME_ROUGHNESS] =
      count (balls ^ (shifted.planes[0] | shifted.planes[1] | shifted.planes[2]));
  return !is_empty (stacked | beside);
}

static inline void
evaluate (const FfSameBitboard *board,
          const ColorCounts *colors,
          const FfSameEvaluator *evaluator,
          FfSameChild *child)
{
  const int *weights = evaluator->weights[colors->n_balls].of;
  int features[FF_SAME_N_FEATURES];
  const Set tabu = get_color (board, compute_score_features (colors, evaluator->options, features));
  const gboolean goes_on = compute_cell_features (board, tabu, features);
  gint64 sum = 0;

#pragma GCC unroll 16
  for (int i = 0; i < FF_SAME_N_FEATURES; i++)
    sum += (gint64) weights[i] * features[i];

  child->estimate = goes_on ? (int) (sum / FF_SAME_WEIGHT_ONE) : FF_SAME_OVER;
  child->bucket_hash = hash_bottom_rows (tabu, evaluator);
}

static int
expand (FfSameBitboard *board, const FfSameEvaluator *evaluator, FfSameChild *children)
{
  const int n_colors = evaluator->options->values[FF_SAME_COLORS];
  FfSameChild *child = children;
  ColorCounts colors = { 0 };

  for (int color = 1; color <= n_colors; color++)
    recount (&colors, color, count (get_color (board, color)), evaluator->options);

  for (int color = 1; color <= n_colors; color++)
    {
      Set rest = get_color (board, color);

      for (rest &= get_around (rest); !is_empty (rest); child++)
        {
          const FfSameBitCell seed_cell = find_first (rest);
          const Set group = find_group (rest, seed_cell);
          ColorCounts left = colors;
          FfSameBitboard after;

          rest &= ~group;
          *child = (FfSameChild){ seed_cell, count (group) };
          remove_group (board, group, seed_cell.column, &after);
          recount (&left, color, -child->size, evaluator->options);
          evaluate (&after, &left, evaluator, child);
        }
    }

  return (int) (child - children);
}

const FfSameKernel FF_KERNEL_NAME = { sizeof (FfSameBitboard), 1, pack, play, expand };
