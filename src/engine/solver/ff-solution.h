/* What a game's solver has to say about a position. */
#pragma once

#include "base/ff-search.h"
#include "engine/board/ff-position.h"

typedef struct
{
  GArray *moves; /* of FfMove, each legal after those before it. The first is the hint */

  /* The moves end the game, with this score, and nothing but the player can change their course. */
  gboolean is_complete;
  int score;

  /* No other moves do better. If there are none, the game cannot be won. */
  gboolean is_optimal;
} FfSolution;

FfSolution *ff_solution_new (void);
FfSolution *ff_solution_new_move (FfMove move);
void ff_solution_free (FfSolution *self);

/* @position is not over. What @solver_mode means is the game's own affair; 0 is the usual one. Once
 * @work is cancelled, it gives the best so far. */
typedef FfSolution *(*FfSolveFunc) (const FfPosition *position,
                                    int solver_mode,
                                    const FfSearchLimits *limits,
                                    FfWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSolution, ff_solution_free)
