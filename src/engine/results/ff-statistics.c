#include "engine/results/ff-statistics.h"

/* More than a menu can usefully list. */
#define MAX_RULE_SETS 100

static gboolean
is_same_rule_set (const FfRules *rules, const FfOptions *a, const FfOptions *b)
{
  return ff_options_equal (a, b) ||
         (ff_rules_get_puzzle (rules, a) > 0 && ff_rules_get_puzzle (rules, b) > 0);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const FfResult *first = a, *second = b;

  return (first->time > second->time) - (first->time < second->time);
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

static void
find_best_and_median (FfStatistics *self, gboolean lower_is_better)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (int));
  const int *sorted;
  guint lower; /* the index of the lower middle value */

  for (guint i = 0; i < self->finished->len; i++)
    {
      const FfResult *game = &g_array_index (self->finished, FfResult, i);
      const int value = lower_is_better ? MAX (game->result - game->target, 0) : game->result;

      if (game->has_target || !lower_is_better)
        g_array_append_val (values, value);
    }

  self->has_best = values->len > 0;
  if (!self->has_best)
    return;

  g_array_sort (values, compare_values);
  lower = (values->len - 1) / 2;
  sorted = &g_array_index (values, int, 0);
  self->best = sorted[lower_is_better ? 0 : values->len - 1];
  self->median = ((double) sorted[lower] + sorted[values->len - 1 - lower]) / 2;
}

FfStatistics *
ff_statistics_new (const FfResults *results, const FfOptions *options)
{
  FfStatistics *self = g_new0 (FfStatistics, 1);

  self->finished = g_array_new (FALSE, FALSE, sizeof (FfResult));
  for (guint i = 0; i < results->all->len; i++)
    {
      const FfResult *game = &g_array_index (results->all, FfResult, i);

      if (!is_same_rule_set (results->rules, &game->options, options))
        continue;
      self->n_played++;
      self->n_won += game->won;
      if (game->is_finished)
        g_array_append_vals (self->finished, game, 1);
    }

  g_array_sort (self->finished, compare_times);
  find_best_and_median (self, results->rules->lower_is_better);
  return self;
}

void
ff_statistics_free (FfStatistics *self)
{
  g_array_unref (self->finished);
  g_free (self);
}

GArray *
ff_statistics_list_rule_sets (const FfResults *results, const FfOptions *first)
{
  GArray *list = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FfOptions)), first, 1);

  for (guint i = results->all->len; i > 0 && list->len < MAX_RULE_SETS; i--)
    {
      const FfOptions *options = &g_array_index (results->all, FfResult, i - 1).options;
      guint n = 0;

      while (n < list->len &&
             !is_same_rule_set (results->rules, options, &g_array_index (list, FfOptions, n)))
        n++;
      if (n == list->len)
        g_array_append_vals (list, options, 1);
    }

  return list;
}
