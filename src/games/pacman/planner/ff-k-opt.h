/* The edge-exchange moves of the search, which change long parts of routes at once:
 * - 2-opt reverses a segment of a route;
 * - Or-opt moves a segment, of any length, within its route or to another;
 * - 2-opt* exchanges the tails of two routes;
 * - a route swap exchanges two whole routes.
 *
 * Each move describes its new routes as a few segments of the old ones. Prefix sums of the
 * distance along each route then give its cost in constant time, and only a move that passes
 * that test is applied, in time linear in its routes. The sums must match the tours: see
 * ff_k_opt_reindex().
 *
 * An FfKOpt belongs to one thread, and borrows the tours and the random generator. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/planner/ff-tours.h"

typedef struct _FfKOpt FfKOpt;

FfKOpt *ff_k_opt_new (FfTours *tours, FfRandom *random);
void ff_k_opt_free (FfKOpt *self);

/* Recomputes the prefix sums. Call it after anything else has changed the tours. */
void ff_k_opt_reindex (FfKOpt *self);

/* Makes a random move if it costs less than @threshold, and returns whether it did. */
gboolean ff_k_opt_try_move (FfKOpt *self, double threshold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfKOpt, ff_k_opt_free)
