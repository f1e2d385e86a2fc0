/* Solves a board of No Leaks as a player does, one piece at a time and without guessing. It keeps
 * no state, so any thread may call it. See docs/solvers.md.
 *
 * Seeds deal the boards that these rules solve, and saves are checked with them. So the rules must
 * never change. */
#pragma once

#include "games/pipes/ff-pipes-position.h"

/* A piece is settled once the rules leave it one set of openings. */
typedef struct
{
  int n_settled;
  guint8 order[FF_PIPES_MAX_CELLS];    /* each follows from the walls and those before it */
  guint8 openings[FF_PIPES_MAX_CELLS]; /* by cell, or 0 if it is not settled */
} FfNoLeaksDeduction;

/* The facts that leave a piece one set of openings. The first three are sets of sides. */
typedef struct
{
  guint walls;
  guint pipes;             /* a settled neighbour points at it */
  guint closed;            /* a settled neighbour does not */
  gboolean avoids_cut_off; /* it cannot join only dead ends, which would be cut off from the rest */
} FfNoLeaksReason;

/* Settles all that it can, whichever way the pieces face. Returns whether that was every piece. */
gboolean ff_no_leaks_deduce (const FfPipesPosition *position, FfNoLeaksDeduction *deduction);

/* Finds the fewest facts that settle the piece at @index. It relies only on pieces that are settled
 * in the same way and already face as they must. Returns FALSE if those are not enough. */
gboolean ff_no_leaks_explain (const FfPipesPosition *position, int index, FfNoLeaksReason *reason);

/* Says why the pieces are not a board of No Leaks, or returns NULL. */
const char *ff_no_leaks_check (const FfPipesPosition *position);
