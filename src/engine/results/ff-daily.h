/* The daily deal. A day's deal is the one whose number is its date, such as 20261231, under the
 * game's daily rule set. So it is the same on every machine, and a save needs nothing more to be
 * known as one. Random deals have smaller numbers. Any thread may call these functions. */
#pragma once

#include "engine/board/ff-rules.h"

/* A date as the number YYYYMMDD, or 0 for none. */
typedef guint32 FfDay;

#define FF_FIRST_DAY 20000101
#define FF_LAST_DAY 99991231

FfDay ff_day_from_date (const GDate *date);

/* Returns FALSE if @day is no date from FF_FIRST_DAY to FF_LAST_DAY. */
gboolean ff_day_to_date (FfDay day, GDate *date);

/* In the local time zone. */
FfDay ff_day_get_today (void);

/* Returns the day whose deal is @start, or 0. A day after @today has no daily deal yet. */
FfDay ff_daily_find_day (const FfRules *rules, const FfPosition *start, FfDay today);
