/* Remembers the best way to the end that is known from each position, so that one hint follows on
 * from the last, although two searches seldom agree. */
#pragma once

#include "engine/board/ff-rules.h"

typedef struct _FfNotebook FfNotebook;

FfNotebook *ff_notebook_new (const FfRules *rules);
void ff_notebook_free (FfNotebook *self);

/* Ignores advice that is not whole. */
void ff_notebook_add (FfNotebook *self, const FfPosition *position, const FfAdvice *advice);

/* Returns NULL if nothing is known. */
FfAdvice *ff_notebook_look_up (FfNotebook *self, const FfPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfNotebook, ff_notebook_free)
