/* The result of a solver: a line of moves from a position, with its score. The caller of the solver
 * owns it, and one thread at a time may use it. */
#pragma once

#include "base/ff-search.h"
#include "engine/board/ff-position.h"

typedef struct
{
  GArray *moves; /* of FfMove, each legal after those before it. The first is the hint */

  /* If complete, the moves end the game with this score, and neither chance nor an opponent can
   * change their outcome. */
  gboolean is_complete;
  int score;

  /* No other line is better. If the line is empty, this means that the game cannot be won. */
  gboolean is_optimal;
} FfSolution;

FfSolution *ff_solution_new (void);
FfSolution *ff_solution_new_move (FfMove move);
void ff_solution_free (FfSolution *self);

/* A game's solver. @position is not over. Each game defines the meaning of @solver_mode, and 0 is
 * the default. @work may be NULL; if it is cancelled, the solver returns the best line so far. */
typedef FfSolution *(*FfSolveFunc) (const FfPosition *position,
                                    int solver_mode,
                                    const FfSearchLimits *limits,
                                    FfWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSolution, ff_solution_free)
