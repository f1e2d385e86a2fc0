/* A depth-limited search with forward pruning. At each node every legal move is scored by the
 * evaluation function (ff-lines-evaluator.h), and only the best few are followed: ten, then
 * three, then one. That is at most 41 move generations. The search never sees the random
 * generator, so balls whose cells are unknown are not placed but charged a fixed penalty. */

#include "games/lines/ff-lines-solver.h"

#include "games/lines/ff-lines-evaluator.h"

#define MAX_CANDIDATES 10
#define LOST (G_MININT / 2)

/* The penalty for each new ball whose cell is unknown. */
#define UNSEEN_BALL_COST 110

/* How many moves are followed, at each depth. */
static const int BREADTHS[] = { MAX_CANDIDATES, 3, 1 };

/* All that the player can see. The search is given nothing else. */
typedef struct
{
  FfLinesEvaluator evaluator;
  FfComingBall coming[FF_LINES_COMING]; /* with no cell if that is not known */
} VisibleState;

typedef struct
{
  int from, to, value;
} Candidate;

typedef struct
{
  Candidate best[MAX_CANDIDATES];
  int length, capacity;
} Shortlist;

static void
init_view (VisibleState *view, const FfLinesPosition *position, FfLinesHidden hidden)
{
  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      const int color = ff_lines_get_ball (&position->balls, ff_lines_get_cell (i));

      if (color != 0)
        ff_lines_evaluator_add_ball (&view->evaluator, i, color);
    }

  for (int i = 0; i < FF_LINES_COMING; i++)
    view->coming[i] = (FfComingBall){
      hidden & FF_LINES_COLORS_HIDDEN ? FF_LINES_FIRST_HIDDEN_COLOR + i : position->coming[i].color,
      hidden & FF_LINES_CELLS_HIDDEN ? FF_NO_CELL : position->coming[i].cell,
    };
}

/* Listing the moves */

/* Flood fill: sets @bit on the empty cells connected to @cell, and on the balls next to them. A
 * ball can reach a cell if the two share a bit. */
static void
mark_region (const FfLinesEvaluator *evaluator, FfCell cell, guint64 bit, guint64 *regions)
{
  const int index = ff_lines_get_index (cell);

  if (!ff_lines_contains (cell) || regions[index] & bit)
    return;

  regions[index] |= bit;
  for (guint side = 0; side < G_N_ELEMENTS (FF_SIDES) && evaluator->balls[index] == 0; side++)
    mark_region (evaluator, ff_cell_step (cell, FF_SIDES[side], 1), bit, regions);
}

static void
add_candidate (Shortlist *self, Candidate candidate)
{
  int rank;

  if (self->length == self->capacity && candidate.value <= self->best[self->length - 1].value)
    return;

  self->length = MIN (self->length + 1, self->capacity);
  for (rank = self->length - 1; rank > 0 && self->best[rank - 1].value < candidate.value; rank--)
    self->best[rank] = self->best[rank - 1];
  self->best[rank] = candidate;
}

static void
list_moves (FfLinesEvaluator *evaluator, Shortlist *list, FfBudget *budget)
{
  guint64 regions[FF_LINES_CELLS] = { 0 };
  int n_regions = 0;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    if (evaluator->balls[i] == 0 && regions[i] == 0)
      mark_region (evaluator, ff_lines_get_cell (i), (guint64) 1 << n_regions++, regions);

  for (int from = 0; from < FF_LINES_CELLS; from++)
    {
      const int color = evaluator->balls[from];

      if (color == 0 || regions[from] == 0)
        continue;

      ff_lines_evaluator_remove_ball (evaluator, from);
      for (int to = 0; to < FF_LINES_CELLS; to++)
        if (to != from && evaluator->balls[to] == 0 && regions[to] & regions[from])
          {
            add_candidate (list, (Candidate){ from, to,
                                              evaluator->value + ff_lines_evaluator_get_gain (
                                                                     evaluator, to, color) });
            budget->steps_taken++;
          }
      ff_lines_evaluator_add_ball (evaluator, from, color);
    }
}

/* Looking ahead */

static void
add_coming_balls (VisibleState *view)
{
  for (FfComingBall *ball = view->coming; ball < view->coming + FF_LINES_COMING; ball++)
    {
      const int cell = ff_lines_get_index (ball->cell);

      if (ff_lines_contains (ball->cell) && view->evaluator.balls[cell] == 0)
        {
          ff_lines_evaluator_add_ball (&view->evaluator, cell, ball->color);
          ff_lines_evaluator_clear_lines (&view->evaluator, cell);
        }
      else
        view->evaluator.value -= UNSEEN_BALL_COST;
      ball->cell = FF_NO_CELL;
    }
}

static void
play (VisibleState *view, Candidate move)
{
  const int color = view->evaluator.balls[move.from];

  ff_lines_evaluator_remove_ball (&view->evaluator, move.from);
  ff_lines_evaluator_add_ball (&view->evaluator, move.to, color);
  if (!ff_lines_evaluator_clear_lines (&view->evaluator, move.to))
    add_coming_balls (view);
}

/* Returns the best move, with a @from of -1 if there is none. A move's value is three quarters
 * that of the best move after it and one quarter that of its own board, since unknown balls may
 * spoil the plan. */
static Candidate
search_best_move (VisibleState *view, guint depth, FfBudget *budget)
{
  Candidate best = { -1, -1, view->evaluator.n_balls > 0 ? LOST : view->evaluator.value };
  Shortlist list = { .capacity = BREADTHS[depth] };

  list_moves (&view->evaluator, &list, budget);
  for (int i = 0; i < list.length && (i == 0 || ff_budget_get_spent (budget) < 1); i++)
    {
      Candidate move = list.best[i];
      VisibleState after = *view;

      play (&after, move);
      move.value = after.evaluator.value;
      if (depth + 1 < G_N_ELEMENTS (BREADTHS))
        move.value = (move.value + 3 * search_best_move (&after, depth + 1, budget).value) / 4;
      if (i == 0 || move.value > best.value)
        best = move;
    }

  return best;
}

FfSolution *
ff_lines_solve (const FfPosition *position,
                int solver_mode,
                const FfSearchLimits *limits,
                FfWork *work)
{
  FfBudget budget = ff_budget_start (limits, work);
  VisibleState view = { 0 };
  Candidate best;

  init_view (&view, FF_LINES_POSITION (position), solver_mode);
  best = search_best_move (&view, 0, &budget);
  if (best.from < 0)
    return ff_solution_new_move ((FfMove){ FF_LINES_PASS });

  return ff_solution_new_move (
      (FfMove){ FF_LINES_TRAVEL, { ff_lines_get_cell (best.from), ff_lines_get_cell (best.to) } });
}
