/* The game-tree search of Grids, which maximises squares won minus squares lost. A search
 * belongs to the thread that made it, and borrows its budget. */
#pragma once

#include "base/ff-search.h"
#include "games/grids/ff-grids-position.h"

typedef struct _FfGridsSearch FfGridsSearch;

typedef struct
{
  FfCell dot;
  int value; /* the squares that the mover wins from here, less those that the opponent wins */
} FfGridsChoice;

/* The board must not be full. @random breaks ties between dots. A step is one position visited, in
 * a search or a playout. */
FfGridsSearch *
ff_grids_search_new (const FfGridsPosition *position, FfBudget *budget, FfRandom *random);
void ff_grids_search_free (FfGridsSearch *self);

/* Returns @least, or one more. A search favours whoever moves last in it, and at this depth that is
 * the player who has the last move of the game, and with it a real advantage. */
static inline int
ff_grids_search_align_depth (const FfGridsPosition *position, int least)
{
  return least + (position->n_free + least) % 2;
}

/* Finds the best dot by looking @depth moves ahead. If the budget runs out, it returns FALSE and
 * leaves @choice alone. A search of up to two moves always finishes. */
gboolean ff_grids_search_run (FfGridsSearch *self, int depth, FfGridsChoice *choice);

/* The same for the one dot that @choice holds, which must be free. */
gboolean ff_grids_search_evaluate (FfGridsSearch *self, int depth, FfGridsChoice *choice);

/* Replaces the result of a run to @depth with the dot of equal value that does best in random
 * playouts, as far as the budget allows. */
void
ff_grids_search_break_tie (FfGridsSearch *self, int depth, FfRandom *random, FfGridsChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfGridsSearch, ff_grids_search_free)
