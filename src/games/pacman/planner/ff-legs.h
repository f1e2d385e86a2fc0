/* The length of a leg, as the search sees it: straight, or bent round any obstacles. Every cost in
 * the search comes from ff_legs_measure().
 *
 * Without obstacles there is no FfLegs, and all functions take NULL. With them, it keeps recent
 * answers in a hash table of 8 MB at most. It belongs to one thread, and borrows the obstacles. */
#pragma once

#include "games/pacman/planner/ff-path-finder.h"

typedef struct _FfLegs FfLegs;

/* @n_points sizes the table. Returns NULL if @obstacles is NULL. */
FfLegs *ff_legs_new (const FfObstacles *obstacles, int n_points);
void ff_legs_free (FfLegs *self);

FfPathFinder *ff_legs_get_path_finder (FfLegs *self);

/* Returns an estimate of the work done since the last call, in steps of the search. */
double ff_legs_take_steps (FfLegs *self);

/* For ff_legs_measure() alone. */
double ff_legs_measure_path (FfLegs *self, const FfCartesian *from, const FfCartesian *to);

/* In metres, the same both ways, and never less than without @self. Infinite if there is no way. */
static inline double
ff_legs_measure (FfLegs *self, const FfCartesian *from, const FfCartesian *to)
{
  return G_LIKELY (self == NULL) ? ff_cartesian_arc_distance (from, to)
                                 : ff_legs_measure_path (self, from, to);
}

/* If the leg bends, returns TRUE and gives its corner that is next to @from. */
gboolean ff_legs_find_first_corner (FfLegs *self,
                                    const FfCartesian *from,
                                    const FfCartesian *to,
                                    FfCartesian *corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfLegs, ff_legs_free)
