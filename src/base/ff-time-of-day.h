/* Reads a time of day as people type it. Any thread may call it. */
#pragma once

#include <glib.h>

/* Accepts "9", "9:30", "09.30", "0930" and "9:30:15", each also with "am" or "pm". @seconds is set
 * to the time since midnight. */
gboolean ff_time_of_day_parse (const char *text, int *seconds);
