/* Plain players to measure the solvers against, and the games between them. */
#pragma once

#include "engine/solver/ff-solution.h"
#include "games/pipes/levels/ff-level.h"

/* So much time that only steps can end a search. */
#define FF_TEST_LIMITS(n_steps, a_seed) (&(FfSearchLimits){ G_MAXINT, (n_steps), 1, (a_seed) })

typedef struct
{
  FfSolveFunc solve;
  int solver_mode;
  FfSearchLimits limits;
  GArray *times; /* if not NULL, it gets the milliseconds of each move */
} FfRival;

FfMove ff_rival_move (const FfRival *self, const FfPosition *position);

/* Grids: the most squares now, less the most that the other can then win. */
FfSolution *ff_rival_two_ply (const FfPosition *position,
                              int solver_mode,
                              const FfSearchLimits *limits,
                              FfWork *work);

/* Lines: the move that makes the longest line of one colour. */
FfSolution *ff_rival_longest_line (const FfPosition *position,
                                   int solver_mode,
                                   const FfSearchLimits *limits,
                                   FfWork *work);

/* The first player's squares less the second's. */
int ff_rival_play_grids (FfCell size, const FfRival *first, const FfRival *second);

/* Returns the score. @n_moves is the most that may be made, and then those that were. */
int ff_rival_play_lines (FfOptions options, guint32 seed, const FfRival *player, int *n_moves);

/* Each other cell is a three-way with that chance, and else a straight or a curve. */
FfLevel
ff_test_random_level (GRand *random, FfCell size, int n_taps, int n_sinks, double three_ways);
