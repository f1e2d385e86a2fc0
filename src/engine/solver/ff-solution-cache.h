/* Remembers the best known line to the end of the game from each position, like a transposition
 * table of principal variations. Two searches seldom agree, so without it each hint would abandon
 * the plan of the one before.
 *
 * An FfBoardGame owns its cache. Main thread only. */
#pragma once

#include "engine/board/ff-rules.h"

typedef struct _FfSolutionCache FfSolutionCache;

FfSolutionCache *ff_solution_cache_new (const FfRules *rules);
void ff_solution_cache_free (FfSolutionCache *self);

/* Stores each position along @solution, which starts at @position, up to the first one for which a
 * line as good is known. Ignores a solution that is not complete. */
void ff_solution_cache_add (FfSolutionCache *self,
                            const FfPosition *position,
                            const FfSolution *solution);

/* Returns a new solution with the best known line from @position, or NULL if none is known. */
FfSolution *ff_solution_cache_look_up (FfSolutionCache *self, const FfPosition *position);
