#include "games/grids/ff-grids-solver.h"

#include "games/grids/ff-grids-search.h"

#define EASY_RANDOM_SHARE 0.3 /* the share of Easy's moves that are random */
#define MEDIUM_DEPTH 2
#define ENDGAME_DOTS 22

/* An odd depth ends on the computer's own move, and so sets traps. It wins more than an even
 * one. */
#define HARD_DEPTH 5

static int
count_free (const FfGridsPosition *position)
{
  return ff_position_count_cells (&position->base) - position->n_picked;
}

static FfCell
pick_any (const FfGridsPosition *position, FfRandom *random)
{
  int index = -1;

  for (int n = ff_random_pick (random, count_free (position)); n >= 0;)
    n -= position->dots[++index] == FF_GRIDS_NOBODY;
  return ff_position_get_cell (&position->base, index);
}

/* The mirror strategy: answer each dot with its reflection */

/* @across is the step that crosses the axis. */
static FfCell
reflect (const FfPosition *board, FfCell dot, FfCell across)
{
  return across.column != 0 ? (FfCell){ board->columns - 1 - dot.column, dot.row }
                            : (FfCell){ dot.column, board->rows - 1 - dot.row };
}

/* Finds the one dot that would make the board symmetric, about an axis that runs between dots. */
static gboolean
find_reflection (const FfGridsPosition *position, FfCell across, FfCell *dot)
{
  const FfPosition *board = &position->base;
  int n_lacking = 0;

  for (int i = 0; i < ff_position_count_cells (board); i++)
    {
      const FfCell image = reflect (board, ff_position_get_cell (board, i), across);

      if (position->dots[i] != FF_GRIDS_NOBODY &&
          ff_grids_get_dot (position, image) == FF_GRIDS_NOBODY)
        {
          *dot = image;
          n_lacking++;
        }
    }

  return n_lacking == 1 && (across.column != 0 ? board->columns : board->rows) % 2 == 0;
}

/* Whether playing @dot, and mirroring from then on, is sure to win. The player who mirrors gets
 * every open square on the axis, and half of the other open squares. */
static gboolean
mirror_wins (const FfGridsPosition *position, FfCell across, FfCell dot)
{
  const FfPosition *board = &position->base;
  const FfCell along = { across.row, across.column };
  FfCell square = { across.column * (board->columns / 2 - 1), across.row * (board->rows / 2 - 1) };
  FfGridsPosition after = *position;
  FfGridsCount count;
  int lead;

  ff_grids_pick (&after, dot);
  count = ff_grids_count (&after);
  lead = ff_grids_get_mover (position) == FF_GRIDS_RED ? count.red - count.blue
                                                       : count.blue - count.red;
  for (; ff_position_contains (board, ff_cell_step (square, along, 1));
       square = ff_cell_step (square, along, 1))
    lead += ff_grids_get_square (&after, square) == FF_GRIDS_NOBODY;

  return lead > 0;
}

/* Of two axes the longer is tried first, since it has more squares. */
static gboolean
find_winning_mirror (const FfGridsPosition *position, FfCell *dot)
{
  const int first = position->base.columns > position->base.rows;

  for (int i = 0; i < 2; i++)
    {
      const FfCell across = FF_SIDES[(first + i) % 2];
      FfCell image;

      if (find_reflection (position, across, &image) && mirror_wins (position, across, image))
        {
          *dot = image;
          return TRUE;
        }
    }

  return FALSE;
}

/* The strengths */

/* Each deeper search replaces the last answer if it finishes. Returns whether @dot is optimal. */
static gboolean
play_hard (const FfGridsPosition *position, FfGridsSearch *search, FfCell *dot)
{
  if (!find_winning_mirror (position, dot))
    {
      ff_grids_search_run (search, MEDIUM_DEPTH, dot);
      ff_grids_search_run (search, HARD_DEPTH, dot);
    }

  return count_free (position) <= ENDGAME_DOTS &&
         ff_grids_search_run (search, count_free (position), dot);
}

FfSolution *
ff_grids_solve (const FfPosition *position,
                int solver_mode,
                const FfSearchLimits *limits,
                FfWork *work)
{
  const FfGridsPosition *grids = FF_GRIDS_POSITION (position);
  FfRandom random = ff_search_start_random (limits, grids->n_picked);
  FfBudget budget = ff_budget_start (limits, work);
  g_autoptr (FfGridsSearch) search = NULL;
  FfMove move = { FF_GRIDS_PICK };
  gboolean is_optimal = FALSE;
  FfSolution *solution;

  g_return_val_if_fail (!ff_grids_is_over (grids), NULL);

  if (ff_grids_awaits_swap (grids))
    return ff_solution_new_move ((FfMove){ FF_GRIDS_SWAP });
  if (solver_mode == FF_GRIDS_EASY && ff_random_fraction (&random) < EASY_RANDOM_SHARE)
    return ff_solution_new_move ((FfMove){ FF_GRIDS_PICK, { pick_any (grids, &random) } });

  search = ff_grids_search_new (grids, &budget, &random);
  if (solver_mode == FF_GRIDS_HARD)
    is_optimal = play_hard (grids, search, &move.cells[0]);
  else
    ff_grids_search_run (search, solver_mode == FF_GRIDS_MEDIUM ? MEDIUM_DEPTH : 1, &move.cells[0]);

  solution = ff_solution_new_move (move);
  solution->is_optimal = is_optimal;
  return solution;
}
