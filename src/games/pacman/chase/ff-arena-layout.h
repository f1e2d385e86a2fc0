/* Lays out a random arena in whole metres, without knowing where on Earth it is. Any thread may
 * call it.
 *
 * People pass numbers on to their friends, so a number must keep its layout in later releases. */
#pragma once

#include "games/pacman/chase/ff-lattice-loop.h"
#include "games/pacman/ff-item.h"

/* The playable sizes, in metres: the shortest side, and the greatest width plus height. */
#define FF_LAYOUT_MIN_SIDE 200
#define FF_LAYOUT_MAX_SIDES 950

typedef struct
{
  FfKind kind;
  FfOffset at, corner; /* a box has its south-west and north-east */
  int speed, radius, weight;
} FfLayoutItem;

/* Returns FfLayoutItems that come within 25 m of each side of a rectangle of @size. */
GArray *ff_arena_layout_generate (FfOffset size, guint32 number);
