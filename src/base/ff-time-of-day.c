#include "base/ff-time-of-day.h"

#define PATTERN                                                                                    \
  "^\\s*([0-9]{1,2})(?:[:.]?([0-5][0-9])(?:[:.]([0-5][0-9]))?)?\\s*(?:([ap])\\.?m\\.?)?\\s*$"

/* 0 if the group did not match. */
static int
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return digits != NULL ? (int) g_ascii_strtoll (digits, NULL, 10) : 0;
}

gboolean
ff_time_of_day_parse (const char *text, int *seconds)
{
  g_autoptr (GRegex) regex = g_regex_new (PATTERN, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *half = NULL;
  int hour;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  hour = fetch_number (match, 1);
  half = g_match_info_fetch (match, 4);
  if (half != NULL && *half != '\0')
    {
      if (hour < 1 || hour > 12)
        return FALSE;
      hour = hour % 12 + (g_ascii_tolower (*half) == 'p' ? 12 : 0);
    }

  *seconds = (hour * 60 + fetch_number (match, 2)) * 60 + fetch_number (match, 3);
  return hour < 24;
}
