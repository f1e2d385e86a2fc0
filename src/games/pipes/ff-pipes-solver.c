#include "games/pipes/ff-pipes-solver.h"

#include "games/pipes/ff-pipes-frontier-dp.h"
#include "games/pipes/no-leaks/ff-no-leaks-deduction.h"

/* The widths of successive passes. The narrow ones are beam searches, which give an early answer
 * and an upper bound that prunes the last, exact pass. */
static const guint WIDTHS[] = { 200, 3000, G_MAXUINT };

typedef enum
{
  FEWEST_PIPES,
  FEWEST_TURNS,
} Objective;

/* Whether an optimal network could use exactly those sides of a cell. */
static gboolean
is_useful (const FfPipesPosition *position, int index, guint sides)
{
  const FfPiece piece = position->pieces[index];
  int n_sides = 0;

  for (int side = 0; side < FF_N_SIDES; side++)
    if (ff_sides_have (sides, side))
      {
        if (ff_pipes_get_neighbour (position, index, side) < 0)
          return FALSE;
        n_sides++;
      }

  return piece == FF_PIECE_SINK ? n_sides == 1 : piece == FF_PIECE_TAP || n_sides != 1;
}

static void
set_costs (FfPipesFrontierDp *dp, Objective objective)
{
  const FfPipesPosition *position = dp->position;

  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    for (guint sides = 0; sides < FF_PIPES_N_SIDE_SETS; sides++)
      {
        const int turns = ff_pipes_find_turns (position, i, sides);
        const gboolean is_pipe = position->pieces[i] < FF_PIECE_TAP;

        if (turns == FF_PIPES_NEVER || !is_useful (position, i, sides))
          dp->costs[i][sides] = FF_PIPES_NEVER;
        else
          dp->costs[i][sides] = objective == FEWEST_TURNS ? ABS (turns) : is_pipe && sides != 0;
      }
}

/* Returns whether @best is proven optimal. */
static gboolean
solve (const FfPipesPosition *position, Objective objective, FfBudget budget, FfPipesNetwork *best)
{
  FfPipesFrontierDp dp = { position, .budget = budget, .best = { FF_PIPES_NEVER } };
  gboolean is_optimal = FALSE;

  set_costs (&dp, objective);
  for (guint i = 0; i < G_N_ELEMENTS (WIDTHS) && !is_optimal; i++)
    is_optimal = ff_pipes_frontier_dp_run (&dp, WIDTHS[i]);

  *best = dp.best;
  return is_optimal;
}

FfPipesMinimum
ff_pipes_find_minimum (const FfLevel *level, const FfSearchLimits *limits, FfWork *work)
{
  FfPipesPosition position = { 0 };
  FfPipesNetwork best;
  gboolean is_optimal;

  ff_pipes_set_level (&position, level);
  is_optimal = solve (&position, FEWEST_PIPES, ff_budget_start (limits, work), &best);
  return (FfPipesMinimum){ best.cost, is_optimal };
}

/* Turns */

static void
add_move (FfSolution *solution, FfPipesPosition *position, int kind, int index)
{
  const FfMove move = { kind, { ff_position_get_cell (&position->base, index) } };

  g_array_append_val (solution->moves, move);
  if (kind != FF_PIPES_LOCK)
    ff_pipes_turn (position, index, kind == FF_PIPES_TURN ? 1 : -1);
}

static void
open_to (FfSolution *solution, FfPipesPosition *position, int index, guint sides)
{
  const int turns = ff_pipes_find_turns (position, index, sides);

  if (turns != 0 && position->locks[index] && !ff_pipes_is_solved (position))
    add_move (solution, position, FF_PIPES_LOCK, index);
  for (int i = 0; i < ABS (turns) && !ff_pipes_is_solved (position); i++)
    add_move (solution, position, turns > 0 ? FF_PIPES_TURN : FF_PIPES_TURN_BACK, index);
}

/* Adds the moves that turn a piece and then those that it feeds, and clears them from @rest. A
 * network that is not optimal may win before all its moves are made. */
static void
add_moves_from (FfSolution *solution, FfPipesPosition *position, FfPipesNetwork *rest, int index)
{
  const guint sides = rest->sides[index];

  open_to (solution, position, index, sides);
  rest->sides[index] = 0;
  for (int side = 0; side < FF_N_SIDES; side++)
    if (ff_sides_have (sides, side))
      add_moves_from (solution, position, rest, ff_pipes_get_neighbour (position, index, side));
}

static FfSolution *
solve_level (const FfPosition *position, const FfSearchLimits *limits, FfWork *work)
{
  FfPipesPosition board = *FF_PIPES_POSITION (position);
  FfPipesPosition before_run = board;
  const int last = board.run.index;
  FfSolution *solution = ff_solution_new ();
  FfPipesNetwork best;

  /* Further turns of the piece that was turned last join its run, so its cost counts from the
   * facing that it had before the run. */
  before_run.facings[last] = (board.facings[last] + FF_N_SIDES - board.run.quarters) % FF_N_SIDES;
  solution->is_optimal = solve (&before_run, FEWEST_TURNS, ff_budget_start (limits, work), &best);
  solution->is_complete = best.cost < FF_PIPES_NEVER;
  if (solution->is_complete && board.run.cost > 0)
    {
      const int turns = ff_pipes_find_turns (&before_run, last, best.sides[last]);
      const int facing = (before_run.facings[last] + FF_N_SIDES + turns) % FF_N_SIDES;

      open_to (solution, &board, last, ff_piece_get_openings (board.pieces[last], facing));
    }

  for (int i = 0; i < ff_position_count_cells (position); i++)
    if (board.pieces[i] == FF_PIECE_TAP)
      add_moves_from (solution, &board, &best, i);

  solution->score = board.base.score;
  return solution;
}

/* There is one solution, so each piece takes the shortest way to it. Further turns of the piece
 * that was turned last join its run, so that piece comes first. */
static FfSolution *
solve_no_leaks (FfPipesPosition board, int solver_mode)
{
  FfSolution *solution = ff_solution_new ();
  const int last = board.run.index;
  FfNoLeaksDeduction deduction;
  FfNoLeaksReason reason;

  solution->is_complete = solution->is_optimal = ff_no_leaks_deduce (&board, &deduction);
  if (!solution->is_complete)
    return solution;

  if (board.run.cost > 0 && ff_pipes_get_openings (&board, last) != deduction.openings[last])
    {
      solution->is_optimal =
          solver_mode == FF_PIPES_FEWEST_TURNS || ff_no_leaks_explain (&board, last, &reason);
      if (solution->is_optimal)
        open_to (solution, &board, last, deduction.openings[last]);
    }

  for (int i = 0; i < deduction.n_settled; i++)
    open_to (solution, &board, deduction.order[i], deduction.openings[deduction.order[i]]);

  solution->score = board.base.score;
  return solution;
}

FfSolution *
ff_pipes_solve (const FfPosition *position,
                int solver_mode,
                const FfSearchLimits *limits,
                FfWork *work)
{
  if (ff_pipes_is_no_leaks (FF_PIPES_POSITION (position)))
    return solve_no_leaks (*FF_PIPES_POSITION (position), solver_mode);
  return solve_level (position, limits, work);
}
