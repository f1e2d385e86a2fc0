/* The statistics of one rule set, worked out from the results. All of a game's puzzles count as one
 * rule set. The caller owns them, and any one thread may use them. */
#pragma once

#include "engine/results/ff-results.h"

typedef struct
{
  guint n_played, n_won;
  GArray *finished; /* of FfResult, in the order of their times */

  /* Where lower is better, deals differ too much to compare, so these two are distances from par,
   * and leave out any game without one. */
  gboolean has_best;
  int best;
  double median;
} FfStatistics;

FfStatistics *ff_statistics_new (const FfResults *results, const FfOptions *options);
void ff_statistics_free (FfStatistics *self);

/* Returns a new array of FfOptions: @first, and then one for each other rule set that has a result,
 * the most recently played first. */
GArray *ff_statistics_list_rule_sets (const FfResults *results, const FfOptions *first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfStatistics, ff_statistics_free)
