/* Rejection sampling: holes and neutral dots are scattered until the board is asymmetric and has
 * no useless dot. It has an even number of free dots, and a head start for the first player.
 * An attempt takes time linear in the number of dots. */

#include "games/grids/ff-grids-deal.h"

#define DOTS_PER_HOLE 20
#define DOTS_PER_NEUTRAL 12
#define DOTS_PER_UNPAIRED 8

/* Whoever takes the last dot has an advantage, which grows with the board. That is always the
 * second player, so the first can win this many squares at once. The limits come from self-play:
 * see docs/benchmarks.md. */
static int
get_head_start (int n_dots)
{
  static const int LEAST_DOTS[FF_GRIDS_CORNERS] = { 0, 25, 56, 120 };
  int n_squares = 0;

  while (n_squares < FF_GRIDS_CORNERS && n_dots >= LEAST_DOTS[n_squares])
    n_squares++;
  return n_squares;
}

static void
scatter (FfGridsPosition *self, FfGridsPlayer kind, int count, FfRandom *random)
{
  for (int i = 0; i < count; i++)
    ff_grids_set_dot (self, ff_grids_choose_free (self, random), kind);
}

/* Counts the free dots whose image is not free, when the columns, the rows or both are reversed. */
static int
count_unpaired (const FfGridsPosition *self, gboolean flips_columns, gboolean flips_rows)
{
  int count = 0;

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    {
      const FfCell dot = ff_position_get_cell (&self->base, i);
      const FfCell image = { flips_columns ? self->base.columns - 1 - dot.column : dot.column,
                             flips_rows ? self->base.rows - 1 - dot.row : dot.row };

      count += ff_grids_is_free (self, dot) && !ff_grids_is_free (self, image);
    }

  return count;
}

static gboolean
is_asymmetric (const FfGridsPosition *self)
{
  const int least = ff_position_count_cells (&self->base) / DOTS_PER_UNPAIRED;

  return count_unpaired (self, TRUE, FALSE) >= least &&
         count_unpaired (self, FALSE, TRUE) >= least && count_unpaired (self, TRUE, TRUE) >= least;
}

static gboolean
is_corner (const FfGridsPosition *self, FfCell dot)
{
  for (int i = 0; i < FF_GRIDS_CORNERS; i++)
    if (ff_grids_has_square (self, ff_cell_step (dot, (FfCell){ i % 2, i / 2 }, -1)))
      return TRUE;

  return FALSE;
}

/* Whether every dot is a corner of a square, no square is complete, and no squares but those
 * of the head start can be won at once. */
static gboolean
is_sound (const FfGridsPosition *self, int head_start)
{
  int n_offered = 0;

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    {
      const FfCell cell = ff_position_get_cell (&self->base, i);

      if ((ff_grids_has_dot (self, cell) && !is_corner (self, cell)) ||
          ff_grids_count_taken_corners (self, cell) == FF_GRIDS_CORNERS)
        return FALSE;
      n_offered += ff_grids_find_wins (self, cell, NULL);
    }

  return n_offered == head_start;
}

/* Makes neutral the other corners of @n_squares squares around one dot, and returns that dot. */
static FfCell
offer_squares (FfGridsPosition *self, int n_squares, FfRandom *random)
{
  const int column = 1 + ff_random_pick (random, self->base.columns - 2);
  const FfCell dot = { column, 1 + ff_random_pick (random, self->base.rows - 2) };
  const int first = ff_random_pick (random, FF_GRIDS_CORNERS);

  for (int i = first; i < first + n_squares; i++)
    {
      const FfCell side = ff_cell_step (dot, FF_SIDES[i % FF_GRIDS_CORNERS], 1);
      const FfCell next = FF_SIDES[(i + 1) % FF_GRIDS_CORNERS];

      ff_grids_set_dot (self, side, FF_GRIDS_NEUTRAL);
      ff_grids_set_dot (self, ff_cell_step (side, next, 1), FF_GRIDS_NEUTRAL);
      ff_grids_set_dot (self, ff_cell_step (dot, next, 1), FF_GRIDS_NEUTRAL);
    }

  return dot;
}

void
ff_grids_deal_board (FfGridsPosition *position, FfRandom *random)
{
  const FfGridsPosition plain = *position;
  const int head_start = get_head_start (plain.n_free);
  FfCell offered;

  do
    {
      *position = plain;
      offered = offer_squares (position, head_start, random);
      scatter (position, FF_GRIDS_HOLE, MAX (plain.n_free / DOTS_PER_HOLE, 1), random);
      scatter (position, FF_GRIDS_NEUTRAL, plain.n_free / DOTS_PER_NEUTRAL, random);
      scatter (position, FF_GRIDS_NEUTRAL, position->n_free % 2, random);
    }
  while (ff_grids_find_wins (position, offered, NULL) != head_start ||
         !is_sound (position, head_start) || !is_asymmetric (position));
}
