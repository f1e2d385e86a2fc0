/* Steers the simulated player to one waypoint: round boxes, past ghosts, on an intercept course for
 * a pacman, and to that part of a target's reach which is best for going on. Each thread needs its
 * own. */
#pragma once

#include "games/pacman/chase/bot/ff-itinerary.h"
#include "games/pacman/chase/bot/ff-visibility-graph.h"

typedef struct
{
  const FfFlatArena *arena;
  FfSimulation *simulation;
  FfVisibilityGraph *graph;
  FfGpsLocation start; /* the last that was chosen */
  int n_dodges;        /* steps round ghosts in the last pursuit */
} FfGuidance;

/* Before the first tick, moves the player to the best start for @first and then @second, which may
 * be NULL, shifted by @offset. It stays where it is if there is no open place there. */
void ff_guidance_choose_start (FfGuidance *self,
                               const FfWaypoint *first,
                               const FfWaypoint *second,
                               FfPoint offset);

/* Plays until the waypoint is reached or gone, or the game is over. @next may be NULL. Returns
 * FALSE if it gave up. */
gboolean ff_guidance_pursue (FfGuidance *self, const FfWaypoint *waypoint, const FfWaypoint *next);

/* Plays to the end of the game with nothing to pursue. */
void ff_guidance_idle (FfGuidance *self);

/* The place to head for at present, which for fruit is an open one. */
FfPoint ff_guidance_locate (const FfGuidance *self, const FfWaypoint *waypoint);

/* Whether @target is left, and neither too high nor too deep in a box. */
gboolean ff_guidance_can_eat (const FfGuidance *self, int target);
