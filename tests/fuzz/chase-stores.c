/* An arena's scores, and the chase under way. */

#include "fuzz.h"

#include "games/pacman/chase/ff-chase-resume.h"
#include "games/pacman/chase/ff-chase-score-table.h"

static GBytes *
rewrite_scores (FfSource *source, GError **error)
{
  g_autofree FfChaseScoreTable *table =
      ff_score_format_read (&FF_CHASE_SCORES_FORMAT, NULL, source, error);

  if (table == NULL)
    return NULL;

  g_array_unref (ff_chase_track_get_path (&table->best));
  return ff_score_format_write (&FF_CHASE_SCORES_FORMAT, NULL, table, error);
}

static GBytes *
rewrite_resume (FfSource *source, GError **error)
{
  FfChaseResume resume;

  return ff_chase_resume_read (&resume, source, error) ? ff_chase_resume_write (&resume, error)
                                                       : NULL;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite_scores);
  ff_fuzz_round_trip (data, size, rewrite_resume);
  return 0;
}
