/* Remembers the best way to the end that is known from each position, so that one hint follows on
 * from the last, although two searches seldom agree. */
#pragma once

#include "engine/board/ff-rules.h"

typedef struct _FfSolutionCache FfSolutionCache;

FfSolutionCache *ff_solution_cache_new (const FfRules *rules);
void ff_solution_cache_free (FfSolutionCache *self);

/* Ignores solution that is not whole. */
void ff_solution_cache_add (FfSolutionCache *self,
                            const FfPosition *position,
                            const FfSolution *solution);

/* Returns NULL if nothing is known. */
FfSolution *ff_solution_cache_look_up (FfSolutionCache *self, const FfPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSolutionCache, ff_solution_cache_free)
