/* Judges every move, and follows the best few for two moves more. */

#include "games/lines/ff-lines-hint.h"

#include "games/lines/ff-lines-outlook.h"

#define MOST_CANDIDATES 10
#define LOST (G_MININT / 2)

/* What each ball costs that has come to a place that cannot be known. */
#define UNSEEN_BALL_COST 110

/* How many moves are followed, at each depth. */
static const int BREADTHS[] = { MOST_CANDIDATES, 3, 1 };

/* All that the player can see. The search is given nothing else. */
typedef struct
{
  FfLinesOutlook outlook;
  FfComingBall coming[FF_LINES_COMING]; /* with no cell if that is not known */
} View;

typedef struct
{
  int from, to, worth;
} Candidate;

typedef struct
{
  Candidate best[MOST_CANDIDATES];
  int length, room;
} Shortlist;

static void
look (View *view, const FfLinesPosition *position, FfLinesHidden hidden)
{
  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      const int color = ff_lines_get_ball (&position->balls, ff_lines_get_cell (i));

      if (color != 0)
        ff_lines_outlook_put (&view->outlook, i, color);
    }

  for (int i = 0; i < FF_LINES_COMING; i++)
    view->coming[i] = (FfComingBall){
      hidden & FF_LINES_COLORS_HIDDEN ? FF_LINES_FIRST_STRANGER + i : position->coming[i].color,
      hidden & FF_LINES_PLACES_HIDDEN ? FF_NO_CELL : position->coming[i].cell,
    };
}

/* Listing the moves */

/* Gives @bit to the empty cells that are joined to @cell, and to the balls around them. */
static void
mark_region (const FfLinesOutlook *outlook, FfCell cell, guint64 bit, guint64 *regions)
{
  const int index = ff_lines_get_index (cell);

  if (!ff_lines_contains (cell) || regions[index] & bit)
    return;

  regions[index] |= bit;
  for (guint side = 0; side < G_N_ELEMENTS (FF_SIDES) && outlook->balls[index] == 0; side++)
    mark_region (outlook, ff_cell_step (cell, FF_SIDES[side], 1), bit, regions);
}

static void
consider (Shortlist *self, Candidate candidate)
{
  int place;

  if (self->length == self->room && candidate.worth <= self->best[self->length - 1].worth)
    return;

  self->length = MIN (self->length + 1, self->room);
  for (place = self->length - 1; place > 0 && self->best[place - 1].worth < candidate.worth;
       place--)
    self->best[place] = self->best[place - 1];
  self->best[place] = candidate;
}

static void
list_moves (FfLinesOutlook *outlook, Shortlist *list, FfBudget *budget)
{
  guint64 regions[FF_LINES_CELLS] = { 0 };
  int n_regions = 0;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    if (outlook->balls[i] == 0 && regions[i] == 0)
      mark_region (outlook, ff_lines_get_cell (i), (guint64) 1 << n_regions++, regions);

  for (int from = 0; from < FF_LINES_CELLS; from++)
    {
      const int color = outlook->balls[from];

      if (color == 0 || regions[from] == 0)
        continue;

      ff_lines_outlook_take (outlook, from);
      for (int to = 0; to < FF_LINES_CELLS; to++)
        if (to != from && outlook->balls[to] == 0 && regions[to] & regions[from])
          {
            consider (list,
                      (Candidate){ from, to,
                                   outlook->worth + ff_lines_outlook_try (outlook, to, color) });
            budget->steps_taken++;
          }
      ff_lines_outlook_put (outlook, from, color);
    }
}

/* Looking ahead */

static void
bring_coming (View *view)
{
  for (FfComingBall *ball = view->coming; ball < view->coming + FF_LINES_COMING; ball++)
    {
      const int cell = ff_lines_get_index (ball->cell);

      if (ff_lines_contains (ball->cell) && view->outlook.balls[cell] == 0)
        {
          ff_lines_outlook_put (&view->outlook, cell, ball->color);
          ff_lines_outlook_clear (&view->outlook, cell);
        }
      else
        view->outlook.worth -= UNSEEN_BALL_COST;
      ball->cell = FF_NO_CELL;
    }
}

static void
play (View *view, Candidate move)
{
  const int color = view->outlook.balls[move.from];

  ff_lines_outlook_take (&view->outlook, move.from);
  ff_lines_outlook_put (&view->outlook, move.to, color);
  if (!ff_lines_outlook_clear (&view->outlook, move.to))
    bring_coming (view);
}

/* The worth of a move is mostly that of the best move after it, but partly that of its own board,
 * since balls that nobody has seen may spoil a plan. Its @from is -1 if there is no move. */
static Candidate
choose (View *view, guint depth, FfBudget *budget)
{
  Candidate best = { -1, -1, view->outlook.n_balls > 0 ? LOST : view->outlook.worth };
  Shortlist list = { .room = BREADTHS[depth] };

  list_moves (&view->outlook, &list, budget);
  for (int i = 0; i < list.length && (i == 0 || ff_budget_read (budget) < 1); i++)
    {
      Candidate move = list.best[i];
      View after = *view;

      play (&after, move);
      move.worth = after.outlook.worth;
      if (depth + 1 < G_N_ELEMENTS (BREADTHS))
        move.worth = (move.worth + 3 * choose (&after, depth + 1, budget).worth) / 4;
      if (i == 0 || move.worth > best.worth)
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
  View view = { 0 };
  Candidate best;

  look (&view, FF_LINES_POSITION (position), solver_mode);
  best = choose (&view, 0, &budget);
  if (best.from < 0)
    return ff_solution_new_move ((FfMove){ FF_LINES_PASS });

  return ff_solution_new_move (
      (FfMove){ FF_LINES_TRAVEL, { ff_lines_get_cell (best.from), ff_lines_get_cell (best.to) } });
}
