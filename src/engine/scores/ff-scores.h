/* The contents of a top-ten score file: a table of the ten best scores for each rule set, and the
 * deals that the solver has shown. See docs/board-files.md.
 *
 * Its holder owns it, and one thread at a time may use it: the storage thread reads and edits it,
 * and then hands it to the main thread. */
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

  /* Only if lower is better: the solver's score for the same deal. A score without a par, such as
   * one of version 1, is listed separately and is not ranked. */
  int par;
} FfScore;

/* Whether both are the same entry of one table. */
gboolean ff_score_is_same (const FfScore *a, const FfScore *b);

/* Returns "Par", or such as "Par +2". */
char *ff_format_over_par (int n_over);

/* Returns the points as they are ranked: a number, or the distance from par. */
char *ff_score_format_points (const FfScore *score);

typedef struct _FfScores FfScores;

extern const FfScoreFormat FF_SCORES_FORMAT;

FfScores *ff_scores_new (const FfRules *rules);
void ff_scores_free (FfScores *self);

/* These are FfScoreFuncs: each returns the score's rank, from 1, or 0 if nothing has changed.
 *
 * A game has one entry. If it already has one, adding replaces that only with a better score, and
 * keeps the name. Renaming gives the name of @score to its entry. Restoring puts back an entry that
 * was deleted. */
guint ff_scores_add (FfScores *self, const FfScore *score);
guint ff_scores_rename (FfScores *self, const FfScore *score);
guint ff_scores_delete (FfScores *self, const FfScore *score);
guint ff_scores_restore (FfScores *self, const FfScore *score);

/* Returns an edit that adds a game which has ended with @points. When it is applied, on the storage
 * thread, it finds the par, and marks the score as helped if the deal was shown. Free its entry
 * with g_free(). */
FfScoreEdit ff_scores_edit_for_game (const FfRecord *record, int points, const char *name);

/* @scores is an FfScores. Deals are identified by ff_rules_get_fingerprint(). The first returns 1
 * if the deal is new, and otherwise 0, as an FfScoreFunc does. */
guint ff_scores_add_shown_deal (gpointer scores, const int *fingerprint);
gboolean ff_scores_has_shown_deal (gconstpointer scores, int fingerprint);

/* Return the score at @rank, from 1, or NULL. The second looks among the scores without a par. */
const FfScore *ff_scores_get (const FfScores *self, const FfOptions *options, guint rank);
const FfScore *ff_scores_get_unranked (const FfScores *self, const FfOptions *options, guint n);

/* Returns the rank of a game's entry, or 0. */
guint ff_scores_find_game (const FfScores *self, const FfOptions *options, guint32 game_id);

/* Returns a new array with the FfOptions of each table that has a score. */
GArray *ff_scores_list_tables (const FfScores *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScores, ff_scores_free)
