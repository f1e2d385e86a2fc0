/* The contents of a results file: one result for each game that was begun, oldest first. The
 * statistics, the calendar of daily deals and the solved puzzles are all worked out from it. See
 * docs/board-files.md.
 *
 * Its holder owns it, and one thread at a time may use it: the storage thread reads and edits it,
 * and then hands it to the main thread. */
#pragma once

#include "engine/results/ff-daily.h"
#include "engine/scores/ff-score-file.h"

/* The oldest results are dropped beyond this many, except for daily deals and won puzzles. */
#define FF_MAX_RESULTS 50000

typedef struct
{
  guint32 game_id; /* see FfRecord */
  gint64 time;     /* in seconds since 1970: when it was finished, or else begun */
  FfOptions options;

  FfDay day;        /* if it is a daily deal */
  gboolean on_time; /* it was finished on that day */

  /* Both are the player's: see ff_record_get_sign(). */
  gboolean is_finished, has_target;
  int result, target;

  gboolean won, helped;
} FfResult;

typedef struct
{
  const FfRules *rules;
  GArray *all; /* of FfResult */
} FfResults;

extern const FfScoreFormat FF_RESULTS_FORMAT;

FfResults *ff_results_new (const FfRules *rules);
void ff_results_free (FfResults *self);

/* An FfScoreFunc. A game has one result, its best. So if it has one already, that only takes from
 * @result what is new or better. Returns 1, or 0 if nothing has changed. */
guint ff_results_add (FfResults *self, const FfResult *result);

/* Returns from 0 to FF_MAX_STARS, and 0 without a result or a target. */
int ff_result_count_stars (const FfResult *self, const FfRules *rules);

/* Returns the best game of that daily deal, or NULL. Of equal ones, it prefers one without help. */
const FfResult *ff_results_find_day (const FfResults *self, FfDay day);

/* Counts the days in a row whose deals were finished on time. They end today or, since today is not
 * over, yesterday. */
int ff_results_count_streak (const FfResults *self, FfDay today);

/* Returns a game that won the puzzle of that number, if possible without help, or NULL. */
const FfResult *ff_results_find_puzzle (const FfResults *self, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfResults, ff_results_free)
