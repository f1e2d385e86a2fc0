#include "engine/results/ff-daily.h"

FfDay
ff_day_from_date (const GDate *date)
{
  return g_date_get_year (date) * 10000 + g_date_get_month (date) * 100 + g_date_get_day (date);
}

gboolean
ff_day_to_date (FfDay day, GDate *date)
{
  const GDateYear year = day / 10000;
  const GDateMonth month = day / 100 % 100;

  if (day < FF_FIRST_DAY || day > FF_LAST_DAY || !g_date_valid_dmy (day % 100, month, year))
    return FALSE;

  g_date_clear (date, 1);
  g_date_set_dmy (date, day % 100, month, year);
  return TRUE;
}

FfDay
ff_day_get_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, g_get_real_time () / G_USEC_PER_SEC);
  return ff_day_from_date (&date);
}

FfDay
ff_daily_find_day (const FfRules *rules, const FfPosition *start, FfDay today)
{
  GDate date;

  return start->seed <= today && ff_day_to_date (start->seed, &date) &&
                 ff_options_equal (&start->options, &rules->daily_options) &&
                 ff_rules_is_dealt (rules, start)
             ? start->seed
             : 0;
}
