/* Generate and test. An attempt places the taps and sinks at random. A randomised depth-first
 * search then lays a pipe from each sink to a tap, or to a pipe that is already fed, so the
 * level is solvable by construction. The other cells get decoy pieces, and all are shuffled.
 *
 * Decoys may open short cuts, so the level is kept only if ff_pipes_bound_turns() proves that it
 * needs enough turns. Otherwise the next attempt starts from an empty board. */

#include "games/pipes/ff-pipes-generator.h"

#include "games/pipes/ff-pipes-bound.h"

#define MAX_ENDS 6

typedef struct
{
  int side, n_taps, n_sinks;
  int min_distance; /* from any tap to any sink, by Manhattan distance */
  int min_turns;    /* that a win must need */
} Parameters;

static const Parameters PARAMETERS[] = {
  [FF_PIPES_EASY] = { 5, 1, 1, 5, 5 },
  [FF_PIPES_MEDIUM] = { 6, 1, 2, 5, 8 },
  [FF_PIPES_HARD] = { 8, 2, 4, 5, 12 },
};

typedef struct
{
  FfPipesPosition *position;
  FfRandom *random;
  const Parameters *parameters;
  int ends[MAX_ENDS];               /* the taps, and then the sinks */
  guint joints[FF_LEVEL_MAX_CELLS]; /* of the pipes laid so far */
} Generator;

static gboolean
is_end (const Generator *self, int index)
{
  return self->position->pieces[index] >= FF_PIECE_TAP;
}

static gboolean
keeps_clear_of_taps (const Generator *self, int sink)
{
  FfCell at = ff_position_get_cell (&self->position->base, sink);

  for (int i = 0; i < self->parameters->n_taps; i++)
    {
      FfCell tap = ff_position_get_cell (&self->position->base, self->ends[i]);

      if (ABS (tap.column - at.column) + ABS (tap.row - at.row) < self->parameters->min_distance)
        return FALSE;
    }

  return TRUE;
}

/* An end is a tap or a sink. Two of them side by side would look connected. */
static gboolean
has_room_for_end (const Generator *self, int index)
{
  for (int side = 0; side < FF_N_SIDES; side++)
    {
      int next = ff_pipes_get_neighbour (self->position, index, side);

      if (next >= 0 && is_end (self, next))
        return FALSE;
    }

  return !is_end (self, index);
}

static gboolean
place_ends (Generator *self)
{
  for (int i = 0; i < self->parameters->n_taps + self->parameters->n_sinks; i++)
    {
      gboolean is_tap = i < self->parameters->n_taps;
      int index = ff_random_below (self->random, ff_position_count_cells (&self->position->base));

      if (!has_room_for_end (self, index) || (!is_tap && !keeps_clear_of_taps (self, index)))
        return FALSE;

      self->ends[i] = index;
      self->position->pieces[index] = is_tap ? FF_PIECE_TAP : FF_PIECE_SINK;
    }

  return TRUE;
}

/* Whether a walk may end here: at @tap, or if that is -1, at any pipe with room for a branch. */
static gboolean
is_goal (const Generator *self, int index, int tap)
{
  return tap >= 0 ? index == tap
                  : !is_end (self, index) && __builtin_popcount (self->joints[index]) == 2;
}

/* Returns a random side by which the walk can continue, or -1. */
static int
choose_side (Generator *self, int here, int tap, const gboolean *seen)
{
  int sides[FF_N_SIDES], n_sides = 0;

  for (int side = 0; side < FF_N_SIDES; side++)
    {
      int next = ff_pipes_get_neighbour (self->position, here, side);

      if (next >= 0 && !seen[next] &&
          (is_goal (self, next, tap) || (!is_end (self, next) && self->joints[next] == 0)))
        sides[n_sides++] = side;
    }

  return n_sides > 0 ? sides[ff_random_below (self->random, n_sides)] : -1;
}

/* A random walk, which backs out of dead ends. */
static gboolean
lay_pipe (Generator *self, int sink, int tap)
{
  gboolean seen[FF_LEVEL_MAX_CELLS] = { FALSE };
  int path[FF_LEVEL_MAX_CELLS] = { sink }, sides[FF_LEVEL_MAX_CELLS], length = 0;

  while (length >= 0 && !is_goal (self, path[length], tap))
    {
      seen[path[length]] = TRUE;
      sides[length] = choose_side (self, path[length], tap, seen);
      if (sides[length] >= 0)
        path[length + 1] = ff_pipes_get_neighbour (self->position, path[length], sides[length]);
      length += sides[length] >= 0 ? 1 : -1;
    }

  for (int i = 0; i < length; i++)
    {
      self->joints[path[i]] |= 1U << sides[i];
      self->joints[path[i + 1]] |= 1U << ff_side_opposite (sides[i]);
    }

  return length > 0;
}

static gboolean
lay_pipes (Generator *self)
{
  const int n_taps = self->parameters->n_taps;

  for (int i = 0; i < self->parameters->n_sinks; i++)
    if (!lay_pipe (self, self->ends[n_taps + i], i < n_taps ? self->ends[i] : -1))
      return FALSE;

  return TRUE;
}

static void
choose_piece (Generator *self, int index)
{
  /* Three-ways are rare, since they fit almost anywhere and would open too many short cuts. */
  static const FfPiece decoys[] = {
    FF_PIECE_CURVE,    FF_PIECE_CURVE,    FF_PIECE_CURVE,    FF_PIECE_CURVE,
    FF_PIECE_STRAIGHT, FF_PIECE_STRAIGHT, FF_PIECE_STRAIGHT, FF_PIECE_THREE_WAY,
  };
  FfPipesPosition *position = self->position;

  if (self->joints[index] == 0)
    position->pieces[index] = decoys[ff_random_below (self->random, G_N_ELEMENTS (decoys))];

  for (FfPiece piece = 0; piece <= FF_PIECE_TAP && position->pieces[index] != FF_PIECE_SINK;
       piece++)
    for (int facing = 0; facing < FF_N_SIDES; facing++)
      if (ff_piece_get_openings (piece, facing) == self->joints[index])
        {
          position->pieces[index] = piece;
          position->facings[index] = facing;
        }
}

static gboolean
try_to_generate (Generator *generator, guint8 *solution)
{
  FfPipesPosition *position = generator->position;

  *position = (FfPipesPosition){ position->base };
  if (!place_ends (generator) || !lay_pipes (generator))
    return FALSE;

  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    choose_piece (generator, i);

  memcpy (solution, position->facings, (gsize) FF_LEVEL_MAX_CELLS);
  ff_pipes_shuffle (position, generator->random);
  return ff_pipes_bound_turns (position) >= generator->parameters->min_turns;
}

void
ff_pipes_generate (FfPipesPosition *self, guint8 solution[FF_LEVEL_MAX_CELLS])
{
  const int difficulty = self->base.options.values[FF_PIPES_DIFFICULTY];
  FfRandom random = ff_random_start (self->base.seed, difficulty);

  g_return_if_fail (difficulty >= FF_PIPES_EASY && difficulty <= FF_PIPES_HARD);

  self->base.columns = self->base.rows = PARAMETERS[difficulty].side;
  while (!try_to_generate (&(Generator){ self, &random, &PARAMETERS[difficulty] }, solution))
    continue;
}
