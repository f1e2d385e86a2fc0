/* A game's scores in the user's data folder. Each use reads the file afresh, on the store's thread.
 */
#pragma once

#include "engine/ff-scores.h"

/* ff_scores_enter() or ff_scores_rename(). */
typedef guint (*FfScoreEdit) (FfScores *scores, const FfScore *score);

typedef struct
{
  FfScores *scores;
  guint place;  /* what the edit returned */
  char *damage; /* what to tell the user of a file that was set aside, or NULL */
} FfScoreReport;

void ff_score_report_free (FfScoreReport *self);

/* With a NULL @edit and @score, it only reads. A file from a later version is left as it is. */
void ff_score_file_update_async (const FfRules *rules,
                                 FfScoreEdit edit,
                                 const FfScore *score,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
FfScoreReport *ff_score_file_update_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScoreReport, ff_score_report_free)
