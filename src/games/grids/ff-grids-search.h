/* The game-tree search of Grids, which maximises squares won minus squares lost. A search
 * belongs to the thread that made it, and borrows its budget. */
#pragma once

#include "base/ff-search.h"
#include "games/grids/ff-grids-position.h"

typedef struct _FfGridsSearch FfGridsSearch;

/* The board must not be full. @random breaks ties between dots. A step is one position visited. */
FfGridsSearch *
ff_grids_search_new (const FfGridsPosition *position, FfBudget *budget, FfRandom *random);
void ff_grids_search_free (FfGridsSearch *self);

/* Finds the best dot by looking @depth moves ahead. If the budget runs out, it returns FALSE and
 * leaves @dot alone. A search of up to two moves always finishes. */
gboolean ff_grids_search_run (FfGridsSearch *self, int depth, FfCell *dot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfGridsSearch, ff_grids_search_free)
