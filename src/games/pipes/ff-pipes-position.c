#include "games/pipes/ff-pipes-position.h"

#define ALL_SIDES 0xf

guint
ff_piece_get_openings (FfPiece piece, int facing)
{
  static const guint unturned[FF_N_PIECES] = {
    [FF_PIECE_STRAIGHT] = 0x5, [FF_PIECE_CURVE] = 0x3,      [FF_PIECE_THREE_WAY] = 0x7,
    [FF_PIECE_TAP] = 0x1,      [FF_PIECE_SINK] = ALL_SIDES, [FF_PIECE_END] = 0x1,
  };

  return (unturned[piece] << facing | unturned[piece] >> (FF_N_SIDES - facing)) & ALL_SIDES;
}

int
ff_piece_find_facing (FfPiece piece, guint openings)
{
  for (int facing = 0; facing < FF_N_SIDES; facing++)
    if (ff_piece_get_openings (piece, facing) == openings)
      return facing;

  return -1;
}

void
ff_pipes_set_level (FfPipesPosition *self, const FfLevel *level)
{
  self->base.columns = level->columns;
  self->base.rows = level->rows;
  memcpy (self->pieces, level->pieces, sizeof level->pieces);
}

FfLevel
ff_pipes_get_level (const FfPipesPosition *self)
{
  FfLevel level = { self->base.rows, self->base.columns };

  g_return_val_if_fail (!ff_pipes_is_no_leaks (self), (FfLevel){ 0 });

  memcpy (level.pieces, self->pieces, sizeof level.pieces);
  return level;
}

/* The loop ends, because each neighbour of a sink has a facing that does not feed it, and a
 * board of No Leaks has only one solution. */
void
ff_pipes_shuffle (FfPipesPosition *self, FfRandom *random)
{
  g_return_if_fail (ff_pipes_is_no_leaks (self) ||
                    memchr (self->pieces, FF_PIECE_SINK, sizeof self->pieces) != NULL);

  do
    for (int i = 0; i < ff_position_count_cells (&self->base); i++)
      self->facings[i] =
          self->pieces[i] != FF_PIECE_SINK ? ff_random_below (random, FF_N_SIDES) : 0;
  while (ff_pipes_is_solved (self));
}

static gboolean
is_solved_after (FfPipesPosition position, int index, int direction)
{
  position.facings[index] = (position.facings[index] + FF_N_SIDES + direction) % FF_N_SIDES;
  return ff_pipes_is_solved (&position);
}

void
ff_pipes_turn (FfPipesPosition *self, int index, int direction)
{
  FfPipesRun *run = &self->run;
  const int period = self->pieces[index] == FF_PIECE_STRAIGHT ? FF_N_SIDES / 2 : FF_N_SIDES;

  g_return_if_fail (ABS (direction) == 1);

  if (run->index != index)
    *run = (FfPipesRun){ index };

  self->facings[index] = (self->facings[index] + FF_N_SIDES + direction) % FF_N_SIDES;
  run->quarters = (run->quarters + FF_N_SIDES + direction) % period;
  self->base.score -= run->cost;
  run->cost = MIN (run->quarters, period - run->quarters);

  /* Three turns one way would have counted as one, but the level was won after two. */
  if (run->cost == 2 && ff_pipes_is_solved (self) && is_solved_after (*self, index, direction))
    run->cost = 1;
  self->base.score += run->cost;
}

int
ff_pipes_get_neighbour (const FfPipesPosition *self, int index, int side)
{
  FfCell cell = ff_cell_step (ff_position_get_cell (&self->base, index), FF_SIDES[side], 1);

  if (ff_pipes_wraps (self))
    cell = (FfCell){ (cell.column + self->base.columns) % self->base.columns,
                     (cell.row + self->base.rows) % self->base.rows };
  return ff_position_contains (&self->base, cell) ? ff_position_get_index (&self->base, cell) : -1;
}

guint
ff_pipes_get_openings (const FfPipesPosition *self, int index)
{
  return ff_piece_get_openings (self->pieces[index], self->facings[index]);
}

int
ff_pipes_find_turns (const FfPipesPosition *self, int index, guint sides)
{
  static const int turns[FF_N_SIDES] = { 0, 1, -1, 2 };

  for (int i = 0; i < FF_N_SIDES; i++)
    {
      const int facing = (self->facings[index] + FF_N_SIDES + turns[i]) % FF_N_SIDES;

      if ((ff_piece_get_openings (self->pieces[index], facing) & sides) == sides)
        return turns[i];
    }

  return FF_PIPES_NEVER;
}

guint
ff_pipes_get_joints (const FfPipesPosition *self, int index)
{
  guint met = 0;

  for (int side = 0; side < FF_N_SIDES; side++)
    {
      int next = ff_pipes_get_neighbour (self, index, side);

      if (next >= 0 && ff_sides_have (ff_pipes_get_openings (self, next), ff_side_opposite (side)))
        met |= 1U << side;
    }

  return met & ff_pipes_get_openings (self, index);
}

guint
ff_pipes_get_open_ends (const FfPipesPosition *self, int index)
{
  return ff_pipes_get_openings (self, index) & ~ff_pipes_get_joints (self, index);
}

int
ff_pipes_count_open_ends (const FfPipesPosition *self)
{
  int count = 0;

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    count += __builtin_popcount (ff_pipes_get_open_ends (self, i));
  return count;
}

/* Breadth first, from all the taps at once. */
void
ff_pipes_find_flow (const FfPipesPosition *self, FfPipesFlow *flow)
{
  int queue[FF_PIPES_MAX_CELLS], length = 0;

  *flow = (FfPipesFlow){ .n_sinks = 0 };
  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    {
      flow->steps[i] = self->pieces[i] == FF_PIECE_TAP ? 0 : FF_PIPES_DRY;
      flow->n_sinks += self->pieces[i] == FF_PIECE_SINK;
      if (self->pieces[i] == FF_PIECE_TAP)
        queue[length++] = i;
    }

  for (int head = 0; head < length; head++)
    {
      const int here = queue[head];
      guint outlets = self->pieces[here] != FF_PIECE_SINK ? ff_pipes_get_joints (self, here) : 0;

      flow->n_fed += self->pieces[here] == FF_PIECE_SINK;
      for (int side = 0; side < FF_N_SIDES; side++)
        {
          int next = ff_pipes_get_neighbour (self, here, side);

          if (!ff_sides_have (outlets, side) || flow->steps[next] != FF_PIPES_DRY)
            continue;
          flow->steps[next] = flow->steps[here] + 1;
          flow->inlets[next] = ff_side_opposite (side);
          queue[length++] = next;
        }
    }

  flow->n_wet = length;
}

gboolean
ff_pipes_is_solved (const FfPipesPosition *self)
{
  FfPipesFlow flow;

  ff_pipes_find_flow (self, &flow);
  if (ff_pipes_is_no_leaks (self))
    return flow.n_wet == ff_position_count_cells (&self->base) &&
           ff_pipes_count_open_ends (self) == 0;
  return flow.n_fed == flow.n_sinks;
}
