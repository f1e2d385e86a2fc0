/* Results, days and daily deals in the user's language. The caller frees each string. Main thread
 * only. */
#pragma once

#include "engine/results/ff-results.h"

#include <gtk/gtk.h>

/* A score, a number of turns or, in a game for two, a lead with its sign. */
char *ff_format_result (const FfRules *rules, int result);

/* Such as "5 Jun 2025". @time is in seconds since 1970. */
char *ff_format_date (gint64 time);

/* @format is that of g_date_time_format(), and @day must be valid. */
char *ff_format_day (FfDay day, const char *format);

/* "Daily Deal" or, in a game for two, "Daily Problem". The string is static. */
const char *ff_get_daily_title (const FfRules *rules);

/* Returns a finished game's result, with its target and any help, as part of a sentence. */
char *ff_describe_result (const FfRules *rules, const FfResult *result);

/* Puts a finished daily deal's result on the clipboard, as a line to send to a friend. */
void ff_copy_daily_result (GtkWidget *widget, const FfRules *rules, const FfResult *result);
