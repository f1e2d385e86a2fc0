/* The rules of Pipes. A position is a plain value that may be copied to any thread. A side is an
 * index into FF_SIDES, which runs clockwise from the right, and a set of sides is a bit mask. */
#pragma once

#include "base/ff-random.h"
#include "engine/board/ff-position.h"
#include "games/pipes/levels/ff-level.h"

#define FF_N_SIDES 4
#define FF_PIPES_DRY (-1)
#define FF_PIPES_NEVER 1000 /* more turns, or pipes, than any board takes */

#define FF_PIPES_MIN_SIDE 4 /* under No Leaks */
#define FF_PIPES_MAX_SIDE 15
#define FF_PIPES_MAX_CELLS (FF_PIPES_MAX_SIDE * FF_PIPES_MAX_SIDE)

/* The indices into FfOptions. */
enum
{
  FF_PIPES_DIFFICULTY,
  FF_PIPES_NO_LEAKS, /* the side of the board under that rule set, or 0 for the original rules */
  FF_PIPES_WRAPS,    /* whether opposite edges meet, only under No Leaks */
  FF_PIPES_N_OPTIONS
};

typedef enum
{
  FF_PIPES_UNRATED, /* a level that somebody made, or No Leaks */
  FF_PIPES_EASY,
  FF_PIPES_MEDIUM,
  FF_PIPES_HARD,
} FfPipesDifficulty;

enum
{
  FF_PIPES_TURN,
  FF_PIPES_TURN_BACK,
  FF_PIPES_LOCK, /* or unlock */
};

/* The latest run of consecutive turns of one piece. It is all zeros before the first turn. */
typedef struct
{
  int index;
  int quarters; /* clockwise, since it last had the openings that it began with */
  int cost;     /* what the run adds to the score */
} FfPipesRun;

/* Its score is the number of turns: see ff_pipes_turn(). */
typedef struct
{
  FfPosition base;
  int number; /* of the level in its set, or 0 */
  guint8 pieces[FF_PIPES_MAX_CELLS];
  guint8 facings[FF_PIPES_MAX_CELLS]; /* quarter turns clockwise */
  guint8 locks[FF_PIPES_MAX_CELLS];
  FfPipesRun run;
} FfPipesPosition;

#define FF_PIPES_POSITION(position) ((const FfPipesPosition *) (position))

/* Where the water goes. */
typedef struct
{
  int steps[FF_PIPES_MAX_CELLS];     /* from the nearest tap, or FF_PIPES_DRY */
  guint8 inlets[FF_PIPES_MAX_CELLS]; /* the side that it first comes in by */
  int n_sinks, n_fed;
  int n_wet; /* pieces of any kind */
} FfPipesFlow;

static inline gboolean
ff_pipes_is_no_leaks (const FfPipesPosition *self)
{
  return self->base.options.values[FF_PIPES_NO_LEAKS] != 0;
}

static inline gboolean
ff_pipes_wraps (const FfPipesPosition *self)
{
  return self->base.options.values[FF_PIPES_WRAPS] != 0;
}

/* Whether the boards of a rule set are generated, by difficulty or under No Leaks, and not levels.
 */
static inline gboolean
ff_pipes_is_generated (FfOptions options)
{
  return options.values[FF_PIPES_DIFFICULTY] != FF_PIPES_UNRATED ||
         options.values[FF_PIPES_NO_LEAKS] != 0;
}

static inline int
ff_side_opposite (int side)
{
  return (side + 2) % FF_N_SIDES;
}

static inline gboolean
ff_sides_have (guint sides, int side)
{
  return (sides >> side & 1) != 0;
}

/* Facing 0, a tap or an end opens to the right, a straight right and left, a curve right and
 * down, and a three-way right, down and left. */
guint ff_piece_get_openings (FfPiece piece, int facing);

/* Returns the first facing with exactly those openings, or -1. */
int ff_piece_find_facing (FfPiece piece, guint openings);

/* A board of No Leaks is not a level. */
void ff_pipes_set_level (FfPipesPosition *self, const FfLevel *level);
FfLevel ff_pipes_get_level (const FfPipesPosition *self);

/* Turns every piece at random, but never leaves the board solved. A level must have a sink. */
void ff_pipes_shuffle (FfPipesPosition *self, FfRandom *random);

/* Turns a piece a quarter, clockwise for a @direction of 1 and back for -1. Consecutive turns of
 * one piece count as the fewest that give the same openings, so three clockwise count as one. */
void ff_pipes_turn (FfPipesPosition *self, int index, int direction);

/* The index of the cell on that side, or -1 at the edge of a board that does not wrap. */
int ff_pipes_get_neighbour (const FfPipesPosition *self, int index, int side);

guint ff_pipes_get_openings (const FfPipesPosition *self, int index);

/* The fewest turns after which a piece is open to all of @sides, or FF_PIPES_NEVER. One turn back
 * is -1. */
int ff_pipes_find_turns (const FfPipesPosition *self, int index, guint sides);

/* Returns the openings of a piece that meet an opening of a neighbour. */
guint ff_pipes_get_joints (const FfPipesPosition *self, int index);

/* Returns its other openings. */
guint ff_pipes_get_open_ends (const FfPipesPosition *self, int index);
int ff_pipes_count_open_ends (const FfPipesPosition *self);

void ff_pipes_find_flow (const FfPipesPosition *self, FfPipesFlow *flow);

/* Whether every sink has water or, under No Leaks, every piece has water and no end is open. */
gboolean ff_pipes_is_solved (const FfPipesPosition *self);
