/* Chooses a start that suits a person: in the region with the most fruit, a moment's run from some
 * of it, clear of walls, and away from ghosts. Any thread may call it. */
#pragma once

#include "games/pacman/ff-scene.h"
#include "geo/ff-geo-rect.h"

/* The player eats within @reach. Returns FALSE if no place is open. */
gboolean ff_chase_start_choose (const FfScene *scene,
                                FfGeoRect field,
                                const FfGeoRect *boxes,
                                guint n_boxes,
                                double reach,
                                FfGpsLocation *start);
