/* Chained Lin-Kernighan, which shortens one route at a time and leaves its visit points alone.
 *
 * A Lin-Kernighan move is a chain of edge exchanges, each of which may lengthen the route as long
 * as the edges removed so far outweigh those added. As in Helsgaun's LKH, each link of the chain is
 * the best sequential 3-opt move on neighbour lists, which covers 2-opt and Or-opt. When no such
 * move is left, a double-bridge kick disturbs the route, the moves repair it, and the result is
 * kept by the Metropolis rule.
 *
 * An FfLinKernighan belongs to one thread, and borrows the tours and the random generator. */
#pragma once

#include "base/ff-random.h"
#include "games/pacman/planner/ff-tours.h"

typedef struct _FfLinKernighan FfLinKernighan;

FfLinKernighan *ff_lin_kernighan_new (FfTours *tours, FfRandom *random);
void ff_lin_kernighan_free (FfLinKernighan *self);

/* Spends about @steps on the route, as a change of its own. It first seeks moves wherever the route
 * has changed since the last call, and then kicks at a @temperature in metres. */
void ff_lin_kernighan_improve (FfLinKernighan *self, int route, double steps, double temperature);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfLinKernighan, ff_lin_kernighan_free)
