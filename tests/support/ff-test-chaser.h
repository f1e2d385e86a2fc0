/* Stands in for a person who plays the chase by keys. It steers in eight directions toward the
 * nearest fruit, holds each key for 0.2 to 0.4 s, is now and then 0.2 s late, and notices only some
 * of the ghosts in time. */
#pragma once

#include "games/pacman/chase/ff-chase.h"

/* Plays a whole game from the offered start. */
FfChase *ff_test_play_chase (FfArena *arena, guint32 seed);

/* Whether ways at least @width metres wide lead from the offered start to all the fruit. */
gboolean ff_test_can_reach_all_fruit (FfArena *arena, double width);
