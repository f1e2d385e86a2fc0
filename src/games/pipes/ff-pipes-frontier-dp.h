/* One sweep of the Pipes solver over a board. */
#pragma once

#include "base/ff-search.h"
#include "games/pipes/ff-pipes-position.h"

#define FF_PIPES_N_SIDE_SETS (1 << FF_N_SIDES)

/* Ways for the water to go. */
typedef struct
{
  int cost;                         /* FF_PIPES_NEVER if none is known */
  guint8 sides[FF_LEVEL_MAX_CELLS]; /* that it passes, of each cell */
} FfPipesNetwork;

typedef struct
{
  const FfPipesPosition *position;
  int costs[FF_LEVEL_MAX_CELLS][FF_PIPES_N_SIDE_SETS]; /* to open just those sides of a cell */
  FfBudget budget;                                     /* a step is one border extended */
  FfPipesNetwork best;
} FfPipesFrontierDp;

/* Looks for a plumbing that is cheaper than the best, and keeps about @width borders at each cell.
 * Returns whether that and the time were enough to miss none. */
gboolean ff_pipes_frontier_dp_run (FfPipesFrontierDp *self, guint width);
