#include "games/grids/ff-grids-position.h"

/* From a square's top left dot. */
static const FfCell CORNERS[FF_GRIDS_CORNERS] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } };

void
ff_grids_set_up (FfGridsPosition *self)
{
  self->base.columns = self->base.options.values[FF_GRIDS_COLUMNS];
  self->base.rows = self->base.options.values[FF_GRIDS_ROWS];
  self->game = 1;
  ff_grids_begin (self);
}

void
ff_grids_begin (FfGridsPosition *self)
{
  self->last = FF_NO_CELL;
  self->n_picked = self->n_free = 0;
  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    self->n_free += self->dots[i] == FF_GRIDS_NOBODY;
}

FfGridsBoardKind
ff_grids_get_board_kind (const FfGridsPosition *self)
{
  return self->base.options.values[FF_GRIDS_BOARD_KIND];
}

static FfGridsPlayer
get_owner (const FfGridsPosition *self, const guint8 *owners, FfCell cell)
{
  return ff_position_contains (&self->base, cell)
             ? owners[ff_position_get_index (&self->base, cell)]
             : FF_GRIDS_NOBODY;
}

FfGridsPlayer
ff_grids_get_dot (const FfGridsPosition *self, FfCell dot)
{
  return get_owner (self, self->dots, dot);
}

FfGridsPlayer
ff_grids_get_square (const FfGridsPosition *self, FfCell square)
{
  return get_owner (self, self->squares, square);
}

void
ff_grids_set_dot (FfGridsPosition *self, FfCell dot, FfGridsPlayer owner)
{
  self->n_free += (owner == FF_GRIDS_NOBODY) - ff_grids_is_free (self, dot);
  self->dots[ff_position_get_index (&self->base, dot)] = owner;
}

gboolean
ff_grids_has_dot (const FfGridsPosition *self, FfCell dot)
{
  return ff_position_contains (&self->base, dot) && ff_grids_get_dot (self, dot) != FF_GRIDS_HOLE;
}

gboolean
ff_grids_is_free (const FfGridsPosition *self, FfCell dot)
{
  return ff_position_contains (&self->base, dot) && ff_grids_get_dot (self, dot) == FF_GRIDS_NOBODY;
}

gboolean
ff_grids_is_taken (const FfGridsPosition *self, FfCell dot)
{
  const FfGridsPlayer owner = ff_grids_get_dot (self, dot);

  return owner != FF_GRIDS_NOBODY && owner != FF_GRIDS_HOLE;
}

gboolean
ff_grids_has_square (const FfGridsPosition *self, FfCell square)
{
  for (int i = 0; i < FF_GRIDS_CORNERS; i++)
    if (!ff_grids_has_dot (self, ff_cell_step (square, CORNERS[i], 1)))
      return FALSE;

  return TRUE;
}

static gboolean
is_full (const FfGridsPosition *self)
{
  return self->n_free == 0;
}

FfGridsPlayer
ff_grids_get_mover (const FfGridsPosition *self)
{
  if (is_full (self))
    return FF_GRIDS_NOBODY;

  return (self->game + self->n_picked) % 2 == 1 ? FF_GRIDS_RED : FF_GRIDS_BLUE;
}

int
ff_grids_count_taken_corners (const FfGridsPosition *self, FfCell square)
{
  int count = 0;

  for (int i = 0; i < FF_GRIDS_CORNERS; i++)
    count += ff_grids_is_taken (self, ff_cell_step (square, CORNERS[i], 1));

  return count;
}

FfCell
ff_grids_choose_free (const FfGridsPosition *self, FfRandom *random)
{
  int index = -1;

  for (int n = ff_random_pick (random, self->n_free); n >= 0;)
    n -= self->dots[++index] == FF_GRIDS_NOBODY;
  return ff_position_get_cell (&self->base, index);
}

int
ff_grids_find_wins (const FfGridsPosition *self, FfCell dot, FfCell squares[FF_GRIDS_CORNERS])
{
  int count = 0;

  if (!ff_grids_is_free (self, dot))
    return 0;

  /* A square that lies over the edge or a hole never has three taken corners beside a free one. */
  for (int i = 0; i < FF_GRIDS_CORNERS; i++)
    {
      FfCell square = ff_cell_step (dot, CORNERS[i], -1);

      if (ff_grids_count_taken_corners (self, square) < FF_GRIDS_CORNERS - 1)
        continue;
      if (squares != NULL)
        squares[count] = square;
      count++;
    }

  return count;
}

void
ff_grids_pick (FfGridsPosition *self, FfCell dot)
{
  FfGridsPlayer mover = ff_grids_get_mover (self);
  FfCell squares[FF_GRIDS_CORNERS];
  int n_won = ff_grids_find_wins (self, dot, squares);

  g_return_if_fail (ff_grids_is_free (self, dot));

  for (int i = 0; i < n_won; i++)
    self->squares[ff_position_get_index (&self->base, squares[i])] = mover;

  self->dots[ff_position_get_index (&self->base, dot)] = mover;
  self->base.score += n_won;
  self->n_picked++;
  self->n_free--;
  self->last = dot;
}

void
ff_grids_swap (FfGridsPosition *self)
{
  g_return_if_fail (self->game < self->base.options.values[FF_GRIDS_GAMES]);

  self->game++;
  self->earlier = ff_grids_count (self);
  memset (self->squares, FF_GRIDS_NOBODY, sizeof self->squares);
  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    if (self->dots[i] == FF_GRIDS_RED || self->dots[i] == FF_GRIDS_BLUE)
      self->dots[i] = FF_GRIDS_NOBODY;
  ff_grids_begin (self);
}

gboolean
ff_grids_awaits_swap (const FfGridsPosition *self)
{
  return is_full (self) && !ff_grids_is_over (self);
}

gboolean
ff_grids_is_over (const FfGridsPosition *self)
{
  return is_full (self) && self->game == self->base.options.values[FF_GRIDS_GAMES];
}

FfGridsCount
ff_grids_count (const FfGridsPosition *self)
{
  FfGridsCount count = { 0 };

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    {
      count.red += self->squares[i] == FF_GRIDS_RED;
      count.blue += self->squares[i] == FF_GRIDS_BLUE;
    }

  return count;
}

FfGridsCount
ff_grids_count_all (const FfGridsPosition *self)
{
  FfGridsCount count = ff_grids_count (self);

  return (FfGridsCount){ count.red + self->earlier.red, count.blue + self->earlier.blue };
}

int
ff_grids_get_lead (const FfGridsPosition *self)
{
  const FfGridsCount count = ff_grids_count_all (self);

  return count.red - count.blue;
}

FfGridsPlayer
ff_grids_get_leader (FfGridsCount count)
{
  if (count.red == count.blue)
    return FF_GRIDS_NOBODY;

  return count.red > count.blue ? FF_GRIDS_RED : FF_GRIDS_BLUE;
}
