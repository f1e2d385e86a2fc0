/* Steering assistance: turns the direction that a person asks for into a move. The rules are harsh
 * on a hand, since a wall costs a point on every tick and a near miss eats nothing. The moves that
 * result are ordinary ones, and score by the same rules. FfSteering is a plain value, which starts
 * as zeros. */
#pragma once

#include "games/pacman/chase/ff-chase.h"

typedef struct
{
  int sliding_until; /* up to this tick a wall is followed, and not bumped again */
} FfSteering;

/* Returns the heading for the next tick of @chase, rounded. It is @wanted, except that it leans
 * toward a fruit that would just be missed, and slides along a wall after one bump. */
double ff_steering_choose (FfSteering *self, const FfChase *chase, double wanted);
