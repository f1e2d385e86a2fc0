#include "games/pacman/formats/ff-route-output.h"

#include "games/pacman/ff-plan.h"

#include <glib/gi18n.h>

/* In Unix time. No time zone has reached the year 10000 by then. */
#define LAST_DAY_OF_9999 253402214400.0

gboolean
ff_route_output_includes (const FfWriteOptions *options, guint pacman)
{
  return options->part == NULL || options->part->index == pacman;
}

GDateTime *
ff_route_output_get_start (const FfScene *scene)
{
  GDateTime *start = ff_route_rules_get_start (ff_scene_get_rules (scene));

  return start != NULL ? start : g_date_time_new_now_local ();
}

gboolean
ff_route_output_check_end (GDateTime *start, double seconds, GError **error)
{
  if ((double) g_date_time_to_unix (start) + seconds < LAST_DAY_OF_9999 - 1)
    return TRUE;

  g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_TOO_LONG,
                       _ ("The game would last until the end of the year 9999, where dates end."));
  return FALSE;
}

void
ff_route_output_print_time (GString *text, GDateTime *time, char separator)
{
  int year, month, day;

  g_date_time_get_ymd (time, &year, &month, &day);
  g_string_printf (text, "%04d-%02d-%02d%c%02d:%02d:%02d", year, month, day, separator,
                   g_date_time_get_hour (time), g_date_time_get_minute (time),
                   g_date_time_get_second (time));
}
