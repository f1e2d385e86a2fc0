#include "engine/ff-scores.h"

#include "base/ff-text.h"

#include <glib/gi18n.h>

struct _FfScores
{
  const FfRules *rules;
  GTree *tables; /* from FfOptions to a GArray of FfScore, best first */
};

void
ff_score_set_name (FfScore *self, const char *name)
{
  g_autofree char *printable = ff_text_printable (name);
  char shortened[sizeof self->name];
  const char *trimmed =
      ff_text_trim (g_utf8_strncpy (shortened, ff_text_trim (printable), FF_SCORE_MAX_NAME));

  if (*trimmed != '\0')
    g_strlcpy (self->name, trimmed, sizeof self->name);
}

static int
compare_options (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const int *these = ((const FfOptions *) a)->values, *those = ((const FfOptions *) b)->values;

  for (int i = 0; i < FF_MAX_OPTIONS; i++)
    if (these[i] != those[i])
      return these[i] - those[i];

  return 0;
}

FfScores *
ff_scores_new (const FfRules *rules)
{
  FfScores *self = g_new (FfScores, 1);

  self->rules = rules;
  self->tables = g_tree_new_full (compare_options, NULL, g_free, (GDestroyNotify) g_array_unref);
  return self;
}

void
ff_scores_free (FfScores *self)
{
  g_tree_unref (self->tables);
  g_free (self);
}

static FfScore *
look_up (const FfScores *self, const FfOptions *options, guint place)
{
  GArray *table = g_tree_lookup (self->tables, options);

  return table != NULL && place <= table->len ? &g_array_index (table, FfScore, place - 1) : NULL;
}

const FfScore *
ff_scores_get (const FfScores *self, const FfOptions *options, guint place)
{
  return look_up (self, options, place);
}

static GArray *
ensure_table (FfScores *self, const FfOptions *options)
{
  GArray *table = g_tree_lookup (self->tables, options);

  if (table == NULL)
    {
      table = g_array_new (FALSE, FALSE, sizeof (FfScore));
      g_tree_insert (self->tables, g_memdup2 (options, sizeof *options), table);
    }

  return table;
}

guint
ff_scores_enter (FfScores *self, const FfScore *score)
{
  const FfScore *rival;
  guint place = 1;
  GArray *table;

  /* A tie ranks below the older entry. */
  while ((rival = look_up (self, &score->options, place)) != NULL && rival->points >= score->points)
    place++;
  if (score->points <= 0 || place > FF_SCORES_PER_TABLE)
    return 0;

  table = g_array_insert_vals (ensure_table (self, &score->options), place - 1, score, 1);
  g_array_set_size (table, MIN (table->len, FF_SCORES_PER_TABLE));
  return place;
}

guint
ff_scores_rename (FfScores *self, const FfScore *score)
{
  for (guint place = FF_SCORES_PER_TABLE; place > 0; place--)
    {
      FfScore *entry = look_up (self, &score->options, place);

      if (entry != NULL && entry->points == score->points && entry->time == score->time)
        {
          ff_score_set_name (entry, score->name);
          return place;
        }
    }

  return 0;
}

GArray *
ff_scores_list_rule_sets (const FfScores *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (FfOptions));

  for (GTreeNode *node = g_tree_node_first (self->tables); node; node = g_tree_node_next (node))
    g_array_append_vals (list, g_tree_node_key (node), 1);

  return list;
}

/* The file */

static char *
get_form_name (const FfRules *rules)
{
  return g_strconcat (rules->name, "-scores", NULL);
}

static gint64
read_time (FfForm *form)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (ff_form_take_text (form), NULL);

  /* The first and last years are beyond the calendar in some time zones. */
  if (time != NULL && g_date_time_get_year (time) > 1 && g_date_time_get_year (time) < 9999)
    return g_date_time_to_unix (time);

  ff_form_refuse (form, _ ("The date should be written like 2025-06-01T12:00:00Z."));
  return 0;
}

static FfScore
read_score (const FfRules *rules, FfForm *form)
{
  FfScore score = { .points = (int) ff_form_take_number (form, 1, G_MAXINT) };

  ff_score_set_name (&score, ff_form_take_text (form));
  score.time = read_time (form);
  score.helped = ff_form_take_flag (form);
  for (int i = 0; rules->options[i].name != NULL; i++)
    score.options.values[i] = ff_form_take_option (form, &rules->options[i]);

  return score;
}

FfScores *
ff_scores_read (const FfRules *rules, const FfSource *source, GError **error)
{
  g_autoptr (FfScores) self = ff_scores_new (rules);
  g_autoptr (FfForm) form = ff_form_new (source, NULL);
  g_autofree char *name = get_form_name (rules);

  if (!g_str_equal (ff_form_get_name (form), name))
    ff_form_refuse (form, _ ("These are not the scores of this game."));

  while (ff_form_try_row (form, "score"))
    {
      FfScore score = read_score (rules, form);

      ff_scores_enter (self, &score);
    }

  /* A last number that has lost a digit is still a number. */
  ff_form_expect_row (form, "end");
  return ff_form_finish (form, error) ? g_steal_pointer (&self) : NULL;
}

static void
write_score (const FfRules *rules, const FfScore *score, GString *csv)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (score->time);
  g_autofree char *date = g_date_time_format_iso8601 (time);

  ff_csv_add_text (csv, "score");
  ff_csv_add_count (csv, score->points);
  ff_csv_add_text (csv, score->name);
  ff_csv_add_text (csv, date);
  ff_form_add_flag (csv, score->helped);
  for (int i = 0; rules->options[i].name != NULL; i++)
    ff_form_add_option (csv, &rules->options[i], score->options.values[i]);
  ff_csv_end_row (csv);
}

GBytes *
ff_scores_write (const FfScores *self, GError **error)
{
  g_autofree char *name = get_form_name (self->rules);
  GString *csv = ff_form_begin (name);

  for (GTreeNode *node = g_tree_node_first (self->tables); node; node = g_tree_node_next (node))
    {
      const GArray *table = g_tree_node_value (node);

      for (guint i = 0; i < table->len; i++)
        write_score (self->rules, &g_array_index (table, FfScore, i), csv);
    }

  ff_csv_add_text (csv, "end");
  ff_csv_end_row (csv);
  return ff_form_end (csv, error);
}
