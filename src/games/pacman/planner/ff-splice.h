/* The search's long moves: cut one or two routes into pieces, and join those in another way. They
 * turn a stretch round, move a far cluster to another pacman, or swap tails or whole routes. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/planner/ff-tours.h"

typedef struct _FfSplicer FfSplicer;

FfSplicer *ff_splicer_new (FfTours *tours, FfRandom *random);
void ff_splicer_free (FfSplicer *self);

/* Needed whenever anything else has changed the tours. */
void ff_splicer_survey (FfSplicer *self);

/* Makes a random move if it costs less than @allowance. Returns the nodes that it had to relink. */
int ff_splicer_try (FfSplicer *self, double allowance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSplicer, ff_splicer_free)
