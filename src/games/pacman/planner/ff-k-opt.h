/* The search's long moves: cut one or two routes into pieces, and join those in another way. They
 * turn a stretch round, move a far cluster to another pacman, or swap tails or whole routes. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/planner/ff-tours.h"

typedef struct _FfKOpt FfKOpt;

FfKOpt *ff_k_opt_new (FfTours *tours, FfRandom *random);
void ff_k_opt_free (FfKOpt *self);

/* Needed whenever anything else has changed the tours. */
void ff_k_opt_reindex (FfKOpt *self);

/* Makes a random move if it costs less than @threshold. Returns the nodes that it had to relink. */
int ff_k_opt_try_move (FfKOpt *self, double threshold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfKOpt, ff_k_opt_free)
