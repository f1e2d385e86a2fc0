/* Generate and test, in two stages. What is still to be won depends only on which dots are free, so
 * the first stage tries sets of free dots until the obvious moves fail, which about one set in 150
 * does. The second plays the other dots in random orders, until the squares already won give Red a
 * suitable margin.
 *
 * Each set is solved by dynamic programming over its subsets, in N_FREE × 2^N_FREE steps. For so
 * few dots that is faster than FfGridsSearch, which can thus change without changing a deal. */

#include "games/grids/ff-grids-problem.h"

#include "games/grids/ff-grids-deal.h"

#define N_FREE 9
#define ALL_FREE ((1 << N_FREE) - 1)
#define LONE_ODDS 40 /* against freeing a dot that has no free neighbour */
#define MIN_MARGIN 3
#define MAX_MARGIN 5
#define MAX_ORDERS 100

/* The index of each array is a set of the dots that are still free, with a bit for each. */
typedef struct
{
  int n_open[ALL_FREE + 1]; /* the squares that are still to be won */
  int values[ALL_FREE + 1]; /* the mover's squares from there, less the opponent's, by best play */
} Table;

static gboolean
has_free_neighbour (const FfGridsPosition *self, FfCell dot)
{
  for (int i = 0; i < 3 * 3; i++)
    if (ff_grids_is_free (self, ff_cell_step (dot, (FfCell){ i % 3 - 1, i / 3 - 1 }, 1)))
      return TRUE;

  return FALSE;
}

/* Returns @board with all but N_FREE of its free dots made neutral, and lists those in @dots. */
static FfGridsPosition
choose_ending (const FfGridsPosition *board, FfRandom *random, FfCell dots[N_FREE])
{
  FfGridsPosition ending = *board;

  for (int i = 0; i < ff_position_count_cells (&board->base); i++)
    if (board->dots[i] == FF_GRIDS_NOBODY)
      ending.dots[i] = FF_GRIDS_NEUTRAL;

  for (ending.n_free = 0; ending.n_free < N_FREE;)
    {
      const FfCell dot = ff_position_get_cell (
          &board->base, ff_random_pick (random, ff_position_count_cells (&board->base)));

      if (!ff_grids_is_free (board, dot) || ff_grids_is_free (&ending, dot) ||
          (!has_free_neighbour (&ending, dot) && ff_random_pick (random, LONE_ODDS) > 0))
        continue;
      dots[ending.n_free] = dot;
      ff_grids_set_dot (&ending, dot, FF_GRIDS_NOBODY);
    }

  return ending;
}

static int
get_gain (const Table *self, int set, int dot)
{
  return self->n_open[set] - self->n_open[set ^ 1 << dot];
}

static void
fill_table (Table *self, const FfGridsPosition *board, const FfCell dots[N_FREE])
{
  int corners[FF_GRIDS_MAX_DOTS] = { 0 }; /* for each square, the set of its free corners */

  self->n_open[0] = self->values[0] = 0;
  for (int dot = 0; dot < N_FREE; dot++)
    {
      int others[FF_GRIDS_CORNERS], n_squares = 0;

      for (int i = 0; i < FF_GRIDS_CORNERS; i++)
        {
          const FfCell square = ff_cell_step (dots[dot], (FfCell){ i % 2, i / 2 }, -1);

          if (!ff_grids_has_square (board, square))
            continue;
          others[n_squares++] = corners[ff_position_get_index (&board->base, square)];
          corners[ff_position_get_index (&board->base, square)] |= 1 << dot;
        }

      /* The sets in which this dot is the highest. */
      for (int set = 1 << dot; set < 2 << dot; set++)
        {
          self->n_open[set] = self->n_open[set ^ 1 << dot];
          for (int i = 0; i < n_squares; i++)
            self->n_open[set] += (others[i] & set) == 0;

          self->values[set] = G_MININT;
          for (int i = 0; i <= dot; i++)
            if (set >> i & 1)
              self->values[set] =
                  MAX (self->values[set], get_gain (self, set, i) - self->values[set ^ 1 << i]);
        }
    }
}

/* What @dot wins at once, less the opponent's best reply if that is foreseen. */
static int
get_apparent_value (const Table *self, int dot, gboolean sees_reply)
{
  int reply = 0;

  for (int i = 0; sees_reply && i < N_FREE; i++)
    if (i != dot)
      reply = MAX (reply, get_gain (self, ALL_FREE ^ 1 << dot, i));

  return get_gain (self, ALL_FREE, dot) - reply;
}

/* Whether every dot that looks best falls short of best play. */
static gboolean
obvious_moves_fail (const Table *self, gboolean sees_reply)
{
  int best = G_MININT;

  for (int dot = 0; dot < N_FREE; dot++)
    best = MAX (best, get_apparent_value (self, dot, sees_reply));

  for (int dot = 0; dot < N_FREE; dot++)
    if (get_apparent_value (self, dot, sees_reply) == best &&
        get_gain (self, ALL_FREE, dot) - self->values[ALL_FREE ^ 1 << dot] ==
            self->values[ALL_FREE])
      return FALSE;

  return TRUE;
}

/* Returns a game on @board, played at random until just the dots of @ending are free. */
static FfGridsPosition
play_up_to (const FfGridsPosition *board, const FfGridsPosition *ending, FfRandom *random)
{
  FfGridsPosition game = *board;

  while (game.n_free > ending->n_free)
    {
      const FfCell dot = ff_grids_choose_free (&game, random);

      if (!ff_grids_is_free (ending, dot))
        ff_grids_pick (&game, dot);
    }

  ff_grids_begin (&game);
  game.base.score = 0;
  return game;
}

static gboolean
try_to_deal (FfGridsPosition *position, const FfGridsPosition *board, FfRandom *random)
{
  FfCell dots[N_FREE];
  const FfGridsPosition ending = choose_ending (board, random, dots);
  Table table;

  fill_table (&table, board, dots);
  if (!obvious_moves_fail (&table, FALSE) || !obvious_moves_fail (&table, TRUE))
    return FALSE;

  for (int i = 0; i < MAX_ORDERS; i++)
    {
      int margin;

      *position = play_up_to (board, &ending, random);
      margin = ff_grids_get_lead (position) + table.values[ALL_FREE];
      if (margin >= MIN_MARGIN && margin <= MAX_MARGIN)
        return TRUE;
    }

  return FALSE;
}

void
ff_grids_deal_problem (FfGridsPosition *position, FfRandom *random)
{
  FfGridsPosition board = *position;

  ff_grids_deal_board (&board, random);
  while (!try_to_deal (position, &board, random))
    continue;
}
