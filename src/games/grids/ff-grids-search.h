/* Looks ahead in Grids, for the most squares won less squares lost. */
#pragma once

#include "base/ff-search.h"
#include "games/grids/ff-grids-position.h"

typedef struct _FfGridsSearch FfGridsSearch;

/* The board is not full. @random decides between equal dots. A step is one position looked at. */
FfGridsSearch *
ff_grids_search_new (const FfGridsPosition *position, FfBudget *budget, FfRandom *random);
void ff_grids_search_free (FfGridsSearch *self);

/* The best dot as far as @depth moves show. Returns FALSE, and leaves @dot, once the budget is
 * spent. Two moves are always seen through. */
gboolean ff_grids_search_run (FfGridsSearch *self, int depth, FfCell *dot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfGridsSearch, ff_grids_search_free)
