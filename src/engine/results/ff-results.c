#include "engine/results/ff-results.h"

#include "engine/scores/ff-score-fields.h"

/* So that no difference of two overflows. */
#define MAX_RESULT 999999999

FfResults *
ff_results_new (const FfRules *rules)
{
  const FfResults self = { rules, g_array_new (FALSE, FALSE, sizeof (FfResult)) };

  return g_memdup2 (&self, sizeof self);
}

void
ff_results_free (FfResults *self)
{
  g_array_unref (self->all);
  g_free (self);
}

static FfResult *
get_at (const FfResults *self, guint index)
{
  return &g_array_index (self->all, FfResult, index);
}

static gboolean
is_better (const FfResults *self, const FfResult *result, const FfResult *other)
{
  return result->is_finished &&
         (!other->is_finished || ff_rules_is_better (self->rules, result->result, other->result));
}

static gboolean
is_won_puzzle (const FfResults *self, const FfResult *result)
{
  return result->won && ff_rules_get_puzzle (self->rules, &result->options) > 0;
}

static void
drop_oldest (FfResults *self)
{
  for (guint i = 0; i + 1 < self->all->len; i++)
    if (get_at (self, i)->day == 0 && !is_won_puzzle (self, get_at (self, i)))
      {
        g_array_remove_index (self->all, i);
        return;
      }
}

static gboolean
merge (const FfResults *self, FfResult *old, const FfResult *result)
{
  const gboolean on_time = old->on_time || result->on_time;

  /* A puzzle that was solved without help stays so, even if its score is improved with help. */
  if (is_won_puzzle (self, old) && !old->helped && result->helped && result->result != old->result)
    return FALSE;

  if (is_better (self, result, old))
    *old = *result;
  else if (result->has_target && !old->has_target && result->result == old->result)
    {
      old->has_target = TRUE;
      old->target = result->target;
    }
  else
    return FALSE;

  old->on_time = on_time;
  return TRUE;
}

guint
ff_results_add (FfResults *self, const FfResult *result)
{
  for (guint i = self->all->len; i > 0; i--)
    if (get_at (self, i - 1)->game_id == result->game_id &&
        ff_options_equal (&get_at (self, i - 1)->options, &result->options))
      return merge (self, get_at (self, i - 1), result);

  g_array_append_vals (self->all, result, 1);
  if (self->all->len > FF_MAX_RESULTS)
    drop_oldest (self);
  return 1;
}

int
ff_result_count_stars (const FfResult *self, const FfRules *rules)
{
  return self->is_finished && self->has_target
             ? ff_rules_count_stars (rules, self->result, self->target)
             : 0;
}

const FfResult *
ff_results_find_day (const FfResults *self, FfDay day)
{
  const FfResult *best = NULL;

  for (guint i = 0; i < self->all->len; i++)
    {
      const FfResult *result = get_at (self, i);

      if (result->day == day &&
          (best == NULL || is_better (self, result, best) ||
           (!is_better (self, best, result) && best->helped && !result->helped)))
        best = result;
    }

  return best;
}

int
ff_results_count_streak (const FfResults *self, FfDay today)
{
  g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);
  int count = 0;
  GDate date;

  if (!ff_day_to_date (today, &date))
    return 0;

  for (guint i = 0; i < self->all->len; i++)
    if (get_at (self, i)->on_time)
      g_hash_table_add (days, GUINT_TO_POINTER (get_at (self, i)->day));

  if (!g_hash_table_contains (days, GUINT_TO_POINTER (today)))
    g_date_subtract_days (&date, 1);
  for (; g_hash_table_contains (days, GUINT_TO_POINTER (ff_day_from_date (&date))); count++)
    g_date_subtract_days (&date, 1);
  return count;
}

const FfResult *
ff_results_find_puzzle (const FfResults *self, int number)
{
  const FfOptions options = self->rules->puzzles->get_options (number);
  const FfResult *found = NULL;

  for (guint i = 0; i < self->all->len && (found == NULL || found->helped); i++)
    if (get_at (self, i)->won && ff_options_equal (&get_at (self, i)->options, &options))
      found = get_at (self, i);

  return found;
}

/* The file */

/* Returns FALSE for "none". */
static gboolean
read_value (FfSaveReader *reader, int min, int max, int *value)
{
  if (ff_save_reader_try_word (reader, "none"))
    return FALSE;

  *value = (int) ff_save_reader_read_number (reader, min, max);
  return TRUE;
}

static void
read_result (FfResults *self, FfSaveReader *reader)
{
  FfResult result = { ff_save_reader_read_number (reader, 0, G_MAXUINT32) };
  const char *reason;
  int day = 0;

  result.time = ff_score_fields_read_time (reader);
  result.is_finished = read_value (reader, -MAX_RESULT, MAX_RESULT, &result.result);
  result.has_target = read_value (reader, -MAX_RESULT, MAX_RESULT, &result.target);
  result.won = ff_save_reader_read_flag (reader);
  result.helped = ff_save_reader_read_flag (reader);
  read_value (reader, FF_FIRST_DAY, FF_LAST_DAY, &day);
  result.day = day;
  result.on_time = ff_save_reader_read_flag (reader);
  result.options = ff_save_reader_read_options (reader, self->rules->options);
  ff_save_reader_read_optional (reader, self->rules->options, &result.options);

  reason = ff_rules_check_options (self->rules, &result.options);
  if (reason != NULL)
    ff_save_reader_refuse (reader, "%s", reason);
  g_array_append_val (self->all, result);
}

static void
read_rows (gpointer results, FfSaveReader *reader, int version)
{
  while (ff_save_reader_try_row (reader, "result"))
    read_result (results, reader);
}

static void
add_value (GString *csv, gboolean is_known, int value)
{
  if (is_known)
    ff_csv_add_fixed (csv, CLAMP (value, -MAX_RESULT, MAX_RESULT), 0);
  else
    ff_csv_add_text (csv, "none");
}

static void
write_rows (gconstpointer results, GString *csv)
{
  const FfResults *self = results;

  for (guint i = 0; i < self->all->len; i++)
    {
      const FfResult *result = get_at (self, i);

      ff_csv_add_text (csv, "result");
      ff_csv_add_count (csv, result->game_id);
      ff_score_fields_add_time (csv, result->time);
      add_value (csv, result->is_finished, result->result);
      add_value (csv, result->has_target, result->target);
      ff_save_writer_add_flag (csv, result->won);
      ff_save_writer_add_flag (csv, result->helped);
      add_value (csv, result->day != 0, (int) result->day);
      ff_save_writer_add_flag (csv, result->on_time);
      ff_save_writer_add_options (csv, self->rules->options, &result->options);
      ff_save_writer_add_optional (csv, self->rules->options, &result->options);
      ff_csv_end_row (csv);
    }
}

static gpointer
new_results (const FfRules *rules)
{
  return ff_results_new (rules);
}

const FfScoreFormat FF_RESULTS_FORMAT = {
  .suffix = "results",
  .version = 1,
  .new_scores = new_results,
  .free_scores = (GDestroyNotify) ff_results_free,
  .read_rows = read_rows,
  .write_rows = write_rows,
};
