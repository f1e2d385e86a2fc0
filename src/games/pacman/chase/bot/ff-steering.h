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
} FfSteering;

/* Plays until the waypoint is reached or gone, or the game is over. @next may be NULL. Returns
 * FALSE if it gave up. */
gboolean ff_steering_pursue (FfSteering *self, const FfWaypoint *waypoint, const FfWaypoint *next);

/* Plays to the end of the game with nothing to pursue. */
void ff_steering_idle (FfSteering *self);

/* The place to head for at present, which for fruit is an open one. */
FfPoint ff_steering_locate (const FfSteering *self, const FfWaypoint *waypoint);
