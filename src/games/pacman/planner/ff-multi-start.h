/* Multi-start search: the schedule of annealing runs, on all threads.
 *
 * Annealing has a good solution only at the end of a run. So the budget is cut into rounds, each a
 * few times as long as the one before, and a search that is stopped early has lately finished one.
 *
 * A round has two parts. Short restarts, most of them from a coarsened problem (ff-coarsening.h),
 * first try other ways to divide the fruit among the pacmen. Longer runs then refine the best
 * solution. After each part the threads wait for each other and share their best, so a search that
 * is limited by steps repeats exactly. */
#pragma once

#include "games/pacman/planner/ff-annealing.h"

typedef struct _FfMultiStart FfMultiStart;

/* Starts from @warm, or from the greedy plan if that is NULL. It borrows @problem and the
 * @contexts, one for each thread. */
FfMultiStart *ff_multi_start_new (const FfProblem *problem,
                                  const FfRoutingSolution *warm,
                                  FfAnnealingContext *contexts,
                                  int n_threads);
void ff_multi_start_free (FfMultiStart *self);

/* Returns FALSE if that was the last round. A small game ends before the budget does. */
gboolean ff_multi_start_run_round (FfMultiStart *self);

/* It never gets worse from round to round. */
const FfRoutingSolution *ff_multi_start_get_best (const FfMultiStart *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfMultiStart, ff_multi_start_free)
