/* One game's top ten for each rule set. See docs/board-files.md. */
#pragma once

#include "engine/ff-player.h"
#include "engine/ff-score-file.h"

#define FF_SCORES_PER_TABLE 10

typedef struct
{
  FfOptions options; /* see ff_rules_find_table() */
  int points;
  gint64 time; /* in seconds since 1970 */
  gboolean helped;
  FfPlayerName name;
} FfScore;

typedef struct _FfScores FfScores;

extern const FfScoreFormat FF_SCORES_FORMAT;

FfScores *ff_scores_new (const FfRules *rules);
void ff_scores_free (FfScores *self);

/* Both return the score's place, from 1, or 0 if it has none and nothing has changed. To rename is
 * to give the name of @score to the entry that it made. */
guint ff_scores_enter (FfScores *self, const FfScore *score);
guint ff_scores_rename (FfScores *self, const FfScore *score);

/* The score in a @place, from 1, or NULL. */
const FfScore *ff_scores_get (const FfScores *self, const FfOptions *options, guint place);

/* The FfOptions of each table that has a score. */
GArray *ff_scores_list_tables (const FfScores *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScores, ff_scores_free)
