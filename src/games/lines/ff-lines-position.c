/* Saves hold only the seed of the balls that came, so the order in which this file draws random
 * numbers is part of their format. */

#include "games/lines/ff-lines-position.h"

enum
{
  STREAM_OF_DEAL,
  STREAM_OF_PLAY,
};

int
ff_lines_get_ball (const FfLinesBalls *balls, FfCell cell)
{
  return ff_lines_contains (cell) ? balls->at[cell.row][cell.column] : 0;
}

static void
set_ball (FfLinesBalls *balls, FfCell cell, int color)
{
  balls->at[cell.row][cell.column] = color;
}

int
ff_lines_count_balls (const FfLinesBalls *balls, int color)
{
  int count = 0;

  for (int row = 0; row < FF_LINES_SIDE; row++)
    for (int column = 0; column < FF_LINES_SIDE; column++)
      count += balls->at[row][column] == color;

  return count;
}

int
ff_lines_count_free (const FfLinesBalls *balls)
{
  return ff_lines_count_balls (balls, 0);
}

static gboolean
is_full (const FfLinesPosition *self)
{
  return memchr (self->balls.at, 0, sizeof self->balls.at) == NULL;
}

static gboolean
is_empty (const FfLinesPosition *self)
{
  return ff_lines_count_free (&self->balls) == FF_LINES_CELLS;
}

static gboolean
is_out_of_moves (const FfLinesPosition *self)
{
  return !ff_lines_is_endless (&self->base.options) && self->moves_left == 0;
}

gboolean
ff_lines_is_over (const FfLinesPosition *self)
{
  return is_full (self) || is_out_of_moves (self) || self->has_reached_goal ||
         (ff_lines_is_challenge (&self->base.options) && is_empty (self));
}

gboolean
ff_lines_is_won (const FfLinesPosition *self)
{
  if (ff_lines_is_challenge (&self->base.options))
    return self->has_reached_goal;
  return is_out_of_moves (self) && !is_full (self);
}

int
ff_lines_get_coming (const FfLinesPosition *self, FfCell cell)
{
  for (int i = 0; i < FF_LINES_COMING && ff_lines_contains (cell); i++)
    if (ff_cell_equal (self->coming[i].cell, cell))
      return self->coming[i].color;

  return 0;
}

/* Lines */

static int
count_run (const FfLinesBalls *balls, FfCell cell, int color, FfCell direction, int sign)
{
  int length = 0;

  while (ff_lines_get_ball (balls, ff_cell_step (cell, direction, sign * (length + 1))) == color)
    length++;

  return length;
}

/* The lines that a ball of @color makes, or would make, at @cell. @lines has room for four. */
static int
find_lines (const FfLinesBalls *balls, FfCell cell, int color, FfLine *lines)
{
  int n_lines = 0;

  for (guint i = 0; i < G_N_ELEMENTS (FF_LINES_DIRECTIONS); i++)
    {
      int behind = count_run (balls, cell, color, FF_LINES_DIRECTIONS[i], -1);
      int ahead = count_run (balls, cell, color, FF_LINES_DIRECTIONS[i], 1);

      if (behind + 1 + ahead >= FF_LINES_SHORTEST)
        lines[n_lines++] = (FfLine){ ff_cell_step (cell, FF_LINES_DIRECTIONS[i], -behind),
                                     ff_cell_step (cell, FF_LINES_DIRECTIONS[i], ahead), color };
    }

  return n_lines;
}

static void
erase_line (FfLinesBalls *balls, const FfLine *line)
{
  FfCell step = { CLAMP (line->last.column - line->first.column, -1, 1),
                  CLAMP (line->last.row - line->first.row, -1, 1) };

  for (FfCell at = line->first; !ff_cell_equal (at, line->last); at = ff_cell_step (at, step, 1))
    set_ball (balls, at, 0);
  set_ball (balls, line->last, 0);
}

/* All lines are found before any is erased, since they may share a ball. */
static gboolean
clear_lines (FfLinesPosition *self, const FfCell *cells, int n_cells, FfLinesTurn *turn)
{
  FfLinesEvent event = { .before = self->balls };

  for (int i = 0; i < n_cells; i++)
    event.n_lines += find_lines (&self->balls, cells[i], ff_lines_get_ball (&self->balls, cells[i]),
                                 event.lines + event.n_lines);
  if (event.n_lines == 0)
    return FALSE;

  for (int i = 0; i < event.n_lines; i++)
    erase_line (&self->balls, &event.lines[i]);

  event.after = self->balls;
  event.points = ff_lines_count_free (&event.after) - ff_lines_count_free (&event.before);
  self->base.score += event.points;
  turn->events[turn->n_events++] = event;
  return TRUE;
}

/* Challenges */

/* @event is the vanishing of the lines that a move has made. */
static gboolean
reaches_goal (const FfLinesPosition *self, const FfLinesEvent *event)
{
  const int target = self->base.options.values[FF_LINES_TARGET];
  int longest = 0;

  for (const FfLine *line = event->lines; line < event->lines + event->n_lines; line++)
    longest = MAX (longest, 1 + MAX (line->last.column - line->first.column,
                                     line->last.row - line->first.row));

  switch (self->base.options.values[FF_LINES_GOAL])
    {
    case FF_LINES_GOAL_LINES:
      return event->n_lines >= target;
    case FF_LINES_GOAL_LENGTH:
      return longest >= target;
    case FF_LINES_GOAL_COLOR:
      return event->lines[0].color == target && ff_lines_count_balls (&self->balls, target) == 0;
    default:
      return is_empty (self);
    }
}

static void
end_challenge_turn (FfLinesPosition *self, FfLinesTurn *turn)
{
  if (turn->n_events == 0 || !reaches_goal (self, &turn->events[0]))
    return;

  self->has_reached_goal = TRUE;
  turn->events[0].points += FF_LINES_GOAL_SCORE - self->base.score;
  self->base.score = FF_LINES_GOAL_SCORE;
}

/* New balls */

/* Returns a random free cell that no coming ball has reserved, or FF_NO_CELL. If @around is not
 * NULL, @color must make no line there with those balls. */
static FfCell
pick_cell (FfLinesPosition *self, int color, const FfLinesBalls *around)
{
  FfCell candidates[FF_LINES_CELLS];
  FfLine lines[G_N_ELEMENTS (FF_LINES_DIRECTIONS)];
  int n_candidates = 0;

  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      FfCell cell = ff_lines_get_cell (i);

      if (ff_lines_get_ball (&self->balls, cell) == 0 && ff_lines_get_coming (self, cell) == 0 &&
          (around == NULL || find_lines (around, cell, color, lines) == 0))
        candidates[n_candidates++] = cell;
    }

  return n_candidates > 0 ? candidates[ff_random_below (&self->random, n_candidates)] : FF_NO_CELL;
}

static FfLinesBalls
add_coming (const FfLinesPosition *self)
{
  FfLinesBalls balls = self->balls;

  for (int i = 0; i < FF_LINES_COMING; i++)
    if (ff_lines_contains (self->coming[i].cell))
      set_ball (&balls, self->coming[i].cell, self->coming[i].color);

  return balls;
}

/* Gives each coming ball a cell if it has none. It prefers a cell where the ball makes no line
 * even with the other coming balls, then one where it makes none alone, and then any. */
static void
place_coming (FfLinesPosition *self)
{
  for (FfComingBall *ball = self->coming; ball < self->coming + FF_LINES_COMING; ball++)
    {
      FfLinesBalls with_others = add_coming (self);
      const FfLinesBalls *tries[] = { &with_others, &self->balls, NULL };

      for (guint i = 0; i < G_N_ELEMENTS (tries) && !ff_lines_contains (ball->cell); i++)
        ball->cell = pick_cell (self, ball->color, tries[i]);
    }
}

static void
draw_coming (FfLinesPosition *self)
{
  int n_colors = self->base.options.values[FF_LINES_COLORS];

  for (int i = 0; i < FF_LINES_COMING; i++)
    self->coming[i] = (FfComingBall){ 1 + ff_random_below (&self->random, n_colors), FF_NO_CELL };
  place_coming (self);
}

static void
spawn_coming (FfLinesPosition *self, FfLinesTurn *turn)
{
  FfCell cells[FF_LINES_COMING];
  int n_cells = 0;

  for (FfComingBall *ball = self->coming; ball < self->coming + FF_LINES_COMING; ball++)
    {
      if (ff_lines_get_ball (&self->balls, ball->cell) != 0)
        ball->cell = pick_cell (self, ball->color, NULL);
      if (ff_lines_contains (ball->cell))
        cells[n_cells++] = ball->cell;
    }

  turn->events[turn->n_events++] =
      (FfLinesEvent){ .before = self->balls, .after = add_coming (self) };
  self->balls = add_coming (self);
  clear_lines (self, cells, n_cells, turn);
  draw_coming (self);
}

void
ff_lines_set_up (FfLinesPosition *self)
{
  self->base.columns = self->base.rows = FF_LINES_SIDE;
  self->moves_left = self->base.options.values[FF_LINES_MOVES];
  self->random = ff_random_start (self->base.seed, STREAM_OF_PLAY);
  for (int i = 0; i < FF_LINES_COMING; i++)
    self->coming[i].cell = FF_NO_CELL;
}

/* The deal uses its own random stream, so that play depends only on a save's start and seed. */
void
ff_lines_deal (FfPosition *position)
{
  FfLinesPosition *self = (FfLinesPosition *) position;

  ff_lines_set_up (self);
  self->random = ff_random_start (self->base.seed, STREAM_OF_DEAL);
  draw_coming (self);
  spawn_coming (self, &(FfLinesTurn){ 0 });
  self->random = ff_random_start (self->base.seed, STREAM_OF_PLAY);
}

void
ff_lines_play (FfLinesPosition *self, FfMove move, FfLinesTurn *turn)
{
  turn->n_events = 0;
  self->moves_left = MAX (self->moves_left - 1, 0);
  if (move.kind == FF_LINES_TRAVEL)
    {
      set_ball (&self->balls, move.cells[1], ff_lines_get_ball (&self->balls, move.cells[0]));
      set_ball (&self->balls, move.cells[0], 0);
      clear_lines (self, &move.cells[1], 1, turn);
    }

  if (ff_lines_is_challenge (&self->base.options))
    {
      end_challenge_turn (self, turn);
      return;
    }

  if (turn->n_events > 0)
    place_coming (self); /* there may now be room for one that had none */
  else
    spawn_coming (self, turn);

  if (is_empty (self))
    spawn_coming (self, turn);
}
