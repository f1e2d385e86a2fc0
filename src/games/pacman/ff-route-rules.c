#include "games/pacman/ff-route-rules.h"

gboolean
ff_route_rules_equal (const FfRouteRules *a, const FfRouteRules *b)
{
  return a->returns == b->returns && a->stay == b->stay && a->avoids_boxes == b->avoids_boxes &&
         a->has_start == b->has_start && a->start == b->start && a->utc_offset == b->utc_offset;
}

GDateTime *
ff_route_rules_get_start (const FfRouteRules *self)
{
  g_autoptr (GDateTime) utc = self->has_start ? g_date_time_new_from_unix_utc (self->start) : NULL;
  g_autoptr (GTimeZone) zone = g_time_zone_new_offset (self->utc_offset);

  return utc != NULL ? g_date_time_to_timezone (utc, zone) : NULL;
}

void
ff_route_rules_set_start (FfRouteRules *self, GDateTime *start)
{
  self->has_start = start != NULL;
  self->start = start != NULL ? g_date_time_to_unix (start) : 0;
  self->utc_offset =
      start != NULL ? (int) (g_date_time_get_utc_offset (start) / G_TIME_SPAN_MINUTE) * 60 : 0;
}
