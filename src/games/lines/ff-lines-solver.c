/* A depth-limited search with forward pruning. At each node every legal move is scored by the
 * evaluation function (ff-lines-evaluator.h), and only the best few are followed: ten, then
 * three, then one. That is at most 41 move generations. The search never sees the random
 * generator, so balls whose cells are unknown are not placed but charged a fixed penalty. */

#include "games/lines/ff-lines-solver.h"

#include "games/lines/ff-lines-evaluator.h"
#include "games/lines/ff-lines-goal-search.h"
#include "games/lines/ff-lines-routes.h"

#define MAX_CANDIDATES 10
#define MAX_DEPTH 3
#define LOST (G_MININT / 2)

/* The penalty for each new ball whose cell is unknown. */
#define UNSEEN_BALL_COST 110

/* The value of a point once the limit of moves is in sight, when the board no longer matters. */
#define LAST_POINT_VALUE 1000

/* The budget for analysing a challenge at full effort. */
#define GOAL_SEARCH_STEPS 30000000

/* How many moves are followed at each depth, up to a 0. The hint uses the first level. */
static const struct
{
  int min_effort;
  int breadths[MAX_DEPTH + 1];
} LEVELS[] = {
  { FF_FULL_EFFORT, { MAX_CANDIDATES, 3, 1 } },
  { 40, { 6, 2, 1 } },
  { 1, { 4, 1 } },
};

/* All that the player can see. The search is given nothing else. */
typedef struct
{
  FfLinesEvaluator evaluator;
  FfComingBall coming[FF_LINES_COMING]; /* with no cell if that is not known */
  int moves_left;
  int point_value;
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
  view->moves_left =
      ff_lines_is_endless (&position->base.options) ? G_MAXINT : position->moves_left;
  view->point_value = view->moves_left <= MAX_DEPTH ? LAST_POINT_VALUE : 0;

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
  guint64 regions[FF_LINES_CELLS];

  ff_lines_routes_find_regions (evaluator->balls, regions);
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

static gboolean
clear_lines (VisibleState *view, int cell)
{
  const int n_before = view->evaluator.n_balls;

  if (!ff_lines_evaluator_clear_lines (&view->evaluator, cell))
    return FALSE;

  view->evaluator.value += view->point_value * (n_before - view->evaluator.n_balls);
  return TRUE;
}

static void
add_coming_balls (VisibleState *view)
{
  for (FfComingBall *ball = view->coming; ball < view->coming + FF_LINES_COMING; ball++)
    {
      const int cell = ff_lines_get_index (ball->cell);

      if (ff_lines_contains (ball->cell) && view->evaluator.balls[cell] == 0)
        {
          ff_lines_evaluator_add_ball (&view->evaluator, cell, ball->color);
          clear_lines (view, cell);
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
  view->moves_left--;
  if (!clear_lines (view, move.to))
    add_coming_balls (view);
}

/* Returns the best move, with a @from of -1 if there is none. A move's value is three quarters
 * that of the best move after it and one quarter that of its own board, since unknown balls may
 * spoil the plan. */
static Candidate
search_best_move (VisibleState *view, const int *breadths, FfBudget *budget)
{
  Candidate best = { -1, -1, view->evaluator.n_balls > 0 ? LOST : view->evaluator.value };
  Shortlist list = { .capacity = breadths[0] };

  list_moves (&view->evaluator, &list, budget);
  for (int i = 0; i < list.length && (i == 0 || ff_budget_get_spent (budget) < 1); i++)
    {
      Candidate move = list.best[i];
      VisibleState after = *view;

      play (&after, move);
      move.value = after.evaluator.value;
      if (breadths[1] > 0 && after.moves_left > 0)
        move.value = (move.value + 3 * search_best_move (&after, breadths + 1, budget).value) / 4;
      if (i == 0 || move.value > best.value)
        best = move;
    }

  return best;
}

static FfMove
choose_move (const FfLinesPosition *position,
             FfLinesHidden hidden,
             const int *breadths,
             FfBudget *budget)
{
  VisibleState view = { 0 };
  Candidate best;

  init_view (&view, position, hidden);
  best = search_best_move (&view, breadths, budget);
  if (best.from < 0)
    return (FfMove){ FF_LINES_PASS };

  return (FfMove){ FF_LINES_TRAVEL,
                   { ff_lines_get_cell (best.from), ff_lines_get_cell (best.to) } };
}

FfSolution *
ff_lines_solve (const FfPosition *position,
                int solver_mode,
                const FfSearchLimits *limits,
                FfWork *work)
{
  FfBudget budget = ff_budget_start (limits, work);

  if (ff_lines_is_challenge (&position->options))
    return ff_lines_search_goal (FF_LINES_POSITION (position), &budget);

  return ff_solution_new_move (
      choose_move (FF_LINES_POSITION (position), solver_mode, LEVELS[0].breadths, &budget));
}

static FfSolution *
play_out (const FfAnalysisRequest *request, FfWork *work)
{
  FfLinesPosition position = *FF_LINES_POSITION (request->position);
  const int n_moves =
      ff_lines_is_endless (&position.base.options) ? request->horizon : position.moves_left;
  FfBudget unlimited = ff_budget_start (&(FfSearchLimits){ .seconds = G_MAXDOUBLE }, NULL);
  FfSolution *line = ff_solution_new ();
  guint level = 0;

  while (level + 1 < G_N_ELEMENTS (LEVELS) && request->effort < LEVELS[level].min_effort)
    level++;

  for (int i = 0; i < n_moves && !ff_lines_is_over (&position); i++)
    {
      FfLinesTurn turn;
      FfMove move;

      if (!ff_work_step (work, i, n_moves, NULL))
        return line;

      move = choose_move (&position, 0, LEVELS[level].breadths, &unlimited);
      g_array_append_val (line->moves, move);
      ff_lines_play (&position, move, &turn);
    }

  line->is_complete = TRUE;
  line->score = position.base.score;
  return line;
}

FfSolution *
ff_lines_analyse (const FfAnalysisRequest *request, FfWork *work)
{
  const FfSearchLimits limits = ff_analysis_get_limits (request, GOAL_SEARCH_STEPS);

  return ff_lines_is_challenge (&request->position->options)
             ? ff_lines_solve (request->position, 0, &limits, work)
             : play_out (request, work);
}
