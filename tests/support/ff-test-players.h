/* Simple baseline players to measure the solvers against, and functions that play whole games. */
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
} FfTestPlayer;

FfMove ff_test_player_move (const FfTestPlayer *self, const FfPosition *position);

/* A Grids baseline: maximises the squares won now, less the most that the opponent can then win. */
FfSolution *ff_test_two_ply_solve (const FfPosition *position,
                                   int solver_mode,
                                   const FfSearchLimits *limits,
                                   FfWork *work);

enum
{
  FF_TEST_LEFT_RIGHT = 1,
  FF_TEST_UP_DOWN = 2,
  FF_TEST_HALF_TURN = FF_TEST_LEFT_RIGHT | FF_TEST_UP_DOWN,
};

/* A Grids baseline: plays the image of the last dot under the symmetry @solver_mode, or as the
 * two-ply player if that is not free. */
FfSolution *ff_test_mirror_solve (const FfPosition *position,
                                  int solver_mode,
                                  const FfSearchLimits *limits,
                                  FfWork *work);

/* A Lines baseline: plays the move that makes the longest line of one colour. */
FfSolution *ff_test_longest_line_solve (const FfPosition *position,
                                        int solver_mode,
                                        const FfSearchLimits *limits,
                                        FfWork *work);

/* Plays a single game, and returns the first player's squares less the second's. */
int ff_test_play_grids (FfOptions options,
                        guint32 seed,
                        const FfTestPlayer *first,
                        const FfTestPlayer *second);

/* Returns the score. @n_moves gives the limit on moves, and returns how many were made. */
int ff_test_play_lines (FfOptions options, guint32 seed, const FfTestPlayer *player, int *n_moves);

/* A random Pipes level. Each cell that is no tap or sink is a three-way with probability
 * @three_ways, and otherwise a straight or a curve. */
FfLevel
ff_test_random_level (GRand *random, FfCell size, int n_taps, int n_sinks, double three_ways);
