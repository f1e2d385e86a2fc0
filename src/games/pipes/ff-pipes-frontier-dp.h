/* Frontier (broken-profile) dynamic programming for the cheapest network of pipes.
 *
 * An optimal network is a forest in which each tree has one tap, and sinks as its leaves. The
 * cells are decided in reading order. The undecided cells depend on the decided ones only
 * through the frontier between them: where pipes cross it, which of those are connected, and
 * which have water. So for each frontier it is enough to keep the cheapest way to reach it.
 *
 * The cost is linear in the rows and exponential in the columns. The caller owns the state,
 * which one thread uses at a time. */
#pragma once

#include "base/ff-search.h"
#include "games/pipes/ff-pipes-position.h"

#define FF_PIPES_N_SIDE_SETS (1 << FF_N_SIDES)

/* A network of pipes that feeds every sink. */
typedef struct
{
  int cost;                         /* FF_PIPES_NEVER if none is known */
  guint8 sides[FF_LEVEL_MAX_CELLS]; /* by cell: the sides that water crosses */
} FfPipesNetwork;

typedef struct
{
  const FfPipesPosition *position;
  int costs[FF_LEVEL_MAX_CELLS][FF_PIPES_N_SIDE_SETS]; /* to open just those sides of a cell */
  FfBudget budget;                                     /* a step is one frontier extended */
  FfPipesNetwork best;
} FfPipesFrontierDp;

/* Makes one pass over the board for a network cheaper than @self->best, keeping at most @width
 * frontiers at each cell. Returns TRUE if neither the width nor the budget cut it short, which
 * proves the best optimal. */
gboolean ff_pipes_frontier_dp_run (FfPipesFrontierDp *self, guint width);
