/* The rules that a game's routes must obey, and the time at which its pacmen set off. This is a
 * plain value that a scene holds. All zeros is the default: no rule is on, and no time is set. */
#pragma once

#include <glib.h>

/* The longest stay, in seconds: a day. */
#define FF_MAX_STAY 86400

typedef struct
{
  gboolean returns;      /* each pacman ends where it began */
  double stay;           /* seconds that a pacman stands still after each meal */
  gboolean avoids_boxes; /* no leg enters a box */

  /* The start does not affect the routes, only how their times are shown. */
  gboolean has_start;
  gint64 start;   /* Unix time */
  int utc_offset; /* of the clock that shows the times, in seconds */
} FfRouteRules;

gboolean ff_route_rules_equal (const FfRouteRules *a, const FfRouteRules *b);

/* Returns a new GDateTime in the clock's time zone, or NULL if no start is set. */
GDateTime *ff_route_rules_get_start (const FfRouteRules *self);

/* Keeps whole seconds, and whole minutes of the offset. A NULL @start unsets it. */
void ff_route_rules_set_start (FfRouteRules *self, GDateTime *start);
