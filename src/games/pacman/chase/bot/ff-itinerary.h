/* An itinerary is what the bot searches for: whom to eat in which order, and the places to pass on
 * the way. Every itinerary can be played, since a waypoint that is gone is skipped, and one that
 * ends too soon is completed greedily. It is a plain value. */
#pragma once

#include "games/pacman/chase/bot/ff-simulation.h"

#include <string.h>

/* A target that stands for the nearest fruit, until the itinerary is played. Its offset shifts the
 * place from which that is sought. */
#define FF_NEAREST_TARGET (-2)

#define FF_MAX_WAYPOINTS (2 * FF_CHASE_MAX_TICKS)

typedef struct
{
  int target;         /* or FF_NO_TARGET for a place to pass */
  gboolean takes_hit; /* rather than dodge a ghost on the way there */
  FfPoint place;      /* for a target, where it was last met */
  FfPoint offset;     /* shifts the aim, and so where the target's reach is touched */

  /* When the player was last done with it. */
  int tick;
  gboolean has_dodged;
  double points;
} FfWaypoint;

typedef struct
{
  FfPoint start_offset; /* from the first waypoint, where the start is free */
  int length;
  FfWaypoint waypoints[FF_MAX_WAYPOINTS];
} FfItinerary;

/* The waypoints that differ from those of another itinerary: from @first to before @end. */
typedef struct
{
  int first, end;
} FfItineraryChange;

/* Copies only the part in use. */
static inline void
ff_itinerary_copy (const FfItinerary *self, FfItinerary *copy)
{
  memcpy (copy, self, offsetof (FfItinerary, waypoints) + self->length * sizeof (FfWaypoint));
}
