/* One game's top ten for each rule set, and the deals that its solver has shown. See
 * docs/board-files.md. */
#pragma once

#include "engine/board/ff-record.h"
#include "engine/scores/ff-score-file.h"

#define FF_SCORES_PER_TABLE 10

typedef struct
{
  FfOptions options; /* see ff_rules_find_table() */
  int points;
  gint64 time; /* in seconds since 1970 */
  gboolean helped;
  FfPlayerName name;
  guint32 game_id; /* see FfRecord. 0 matches no game */

  /* If the fewest points are best: the solver's, for the same deal. A score without one, as those
   * of version 1 are, is kept apart and has no place. */
  int par;
} FfScore;

/* Whether both are the same entry of one table. */
gboolean ff_score_is_same (const FfScore *a, const FfScore *b);

/* The points as they are ranked: a number, or its distance from par. */
char *ff_score_format_points (const FfScore *score);

typedef struct _FfScores FfScores;

extern const FfScoreFormat FF_SCORES_FORMAT;

FfScores *ff_scores_new (const FfRules *rules);
void ff_scores_free (FfScores *self);

/* These are FfScoreFuncs: each returns the score's place, from 1, or 0 if nothing has changed.
 *
 * A game has one entry. If it has one already, entering replaces that with a better score only, and
 * keeps the name. To rename is to give the name of @score to its entry, and to restore is to put
 * back an entry that was deleted. */
guint ff_scores_enter (FfScores *self, const FfScore *score);
guint ff_scores_rename (FfScores *self, const FfScore *score);
guint ff_scores_delete (FfScores *self, const FfScore *score);
guint ff_scores_restore (FfScores *self, const FfScore *score);

/* An edit that enters a game which has ended with @points. On the store's thread, it finds the par
 * and marks the score as helped if the deal was shown. Free its entry with g_free(). */
FfScoreEdit ff_scores_edit_for_game (const FfRecord *record, int points, const char *name);

/* Deals are known by ff_rules_get_fingerprint(). The first is an FfScoreFunc too. */
guint ff_scores_add_shown_deal (gpointer scores, const int *fingerprint);
gboolean ff_scores_has_shown_deal (gconstpointer scores, int fingerprint);

/* The score in a @rank, from 1, or NULL. The second counts those that lack a par. */
const FfScore *ff_scores_get (const FfScores *self, const FfOptions *options, guint rank);
const FfScore *ff_scores_get_unranked (const FfScores *self, const FfOptions *options, guint n);

/* The place of a game's entry, or 0. */
guint ff_scores_find_game (const FfScores *self, const FfOptions *options, guint32 game_id);

/* The FfOptions of each table that has a score. */
GArray *ff_scores_list_tables (const FfScores *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScores, ff_scores_free)
