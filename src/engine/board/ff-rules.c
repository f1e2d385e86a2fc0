#include "engine/board/ff-rules.h"

#include <glib/gi18n.h>

#define SOLUTION_SECONDS 0.85
#define SOLUTION_THREADS 4

/* With a budget of steps, the clock only stops a search on a machine that has all but stalled. */
#define STALLED_SECONDS 120

FfPosition *
ff_rules_deal (const FfRules *self, FfOptions options, guint32 seed)
{
  FfPosition *position = g_malloc0 (self->position_size);

  *position = (FfPosition){ .options = options, .has_seed = TRUE, .seed = seed };
  self->deal (position);
  return position;
}

FfPosition *
ff_rules_copy (const FfRules *self, const FfPosition *position)
{
  return g_memdup2 (position, self->position_size);
}

const char *
ff_rules_check_move (const FfRules *self, const FfPosition *position, FfMove move)
{
  if (self->is_over (position))
    return _ ("The game is over.");

  for (int i = 0; i < self->move_kinds[move.kind].n_cells; i++)
    if (!ff_position_contains (position, move.cells[i]))
      return _ ("That cell is not on the board.");

  return self->check_move (position, move);
}

gboolean
ff_rules_is_better (const FfRules *self, int score, int other)
{
  return self->lower_is_better ? score < other : score > other;
}

gboolean
ff_rules_has_deals (const FfRules *self, const FfOptions *options)
{
  return self->has_fixed_start == NULL || !self->has_fixed_start (options);
}

const char *
ff_rules_check_options (const FfRules *self, const FfOptions *options)
{
  return self->check_options != NULL ? self->check_options (options) : NULL;
}

int
ff_rules_get_result (const FfRules *self, const FfPosition *end)
{
  return self->get_result != NULL ? self->get_result (end) : end->score;
}

gboolean
ff_rules_is_endless (const FfRules *self, const FfOptions *options)
{
  return self->is_endless != NULL && self->is_endless (options);
}

gboolean
ff_rules_is_altered_puzzle (const FfRules *self, const FfOptions *options)
{
  const int number = ff_rules_get_puzzle (self, options);
  const FfOptions own = number > 0 ? self->puzzles->get_options (number) : *options;

  return !ff_options_equal (options, &own);
}

int
ff_rules_get_puzzle (const FfRules *self, const FfOptions *options)
{
  return self->puzzles != NULL ? options->values[self->puzzles->option] : 0;
}

void
ff_rules_write_start (const FfRules *self, const FfPosition *start, GString *csv)
{
  for (int i = 0; self->options[i].name != NULL; i++)
    if (!self->options[i].is_optional || start->options.values[i] != 0)
      {
        ff_csv_add_text (csv, self->options[i].name);
        ff_save_writer_add_option (csv, &self->options[i], start->options.values[i]);
        ff_csv_end_row (csv);
      }

  ff_csv_add_text (csv, "seed");
  if (start->has_seed)
    ff_csv_add_count (csv, start->seed);
  else
    ff_csv_add_text (csv, "none");
  ff_csv_end_row (csv);

  if (self->write_start != NULL)
    self->write_start (start, csv);
}

int
ff_rules_get_fingerprint (const FfRules *self, const FfPosition *start)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autofree char *digest = NULL;

  ff_rules_write_start (self, start, csv);
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, csv->str, -1);
  digest[16] = '\0';
  return 1 + (int) (g_ascii_strtoull (digest, NULL, 16) % FF_MAX_FINGERPRINT);
}

FfSolution *
ff_rules_solve (const FfRules *self,
                const FfPosition *position,
                int solver_mode,
                const FfSearchLimits *limits,
                FfWork *work)
{
  g_return_val_if_fail (self->solve != NULL && !self->is_over (position), NULL);

  return self->solve (position, solver_mode, limits, work);
}

FfSearchLimits
ff_rules_get_solver_limits (const FfRules *self)
{
  const int spare_cores = (int) g_get_num_processors () - 1;

  if (self->solver_steps > 0)
    return (FfSearchLimits){ STALLED_SECONDS, self->solver_steps, 1, 1 };
  return (FfSearchLimits){ SOLUTION_SECONDS, 0, CLAMP (spare_cores, 1, SOLUTION_THREADS),
                           g_random_int () };
}

FfSearchLimits
ff_analysis_get_limits (const FfAnalysisRequest *request, gint64 full_steps)
{
  return (FfSearchLimits){ STALLED_SECONDS, MAX (full_steps * request->effort / FF_FULL_EFFORT, 1),
                           1, 1 };
}

FfSolution *
ff_rules_analyse (const FfRules *self, const FfAnalysisRequest *request, FfWork *work)
{
  const FfSearchLimits limits = ff_analysis_get_limits (request, self->solver_steps);

  g_return_val_if_fail (!self->is_over (request->position), NULL);

  return self->analyse != NULL ? self->analyse (request, work)
                               : ff_rules_solve (self, request->position, 0, &limits, work);
}

int
ff_rules_count_stars (const FfRules *self, int result, int target)
{
  static const int percentages[FF_MAX_STARS] = { 30, 60, 85 };
  int n_stars = 0;

  if (self->count_stars != NULL)
    return self->count_stars (result, target);

  while (n_stars < FF_MAX_STARS && (gint64) result * 100 >= (gint64) target * percentages[n_stars])
    n_stars++;
  return n_stars;
}

const FfOption *
ff_rules_get_table_keys (const FfRules *self)
{
  return self->table_keys != NULL ? self->table_keys : self->options;
}

gboolean
ff_rules_is_dealt (const FfRules *self, const FfPosition *start)
{
  g_autofree FfPosition *dealt = ff_rules_deal (self, start->options, start->seed);

  return memcmp (dealt, start, self->position_size) == 0;
}

FfOptions
ff_rules_find_table (const FfRules *self, const FfPosition *start)
{
  FfOptions table = start->options;

  if (self->find_table != NULL)
    return self->find_table (self, start);

  if (!ff_rules_is_dealt (self, start) || ff_rules_is_altered_puzzle (self, &start->options))
    table.values[FF_TABLE_POSITION] = ff_rules_get_fingerprint (self, start);
  return table;
}

gboolean
ff_rules_is_rule_set (const FfRules *self, const FfOptions *table)
{
  FfOptions options = { 0 };

  for (int i = 0; self->options[i].name != NULL; i++)
    options.values[i] = table->values[i];

  return ff_options_equal (&options, table);
}
