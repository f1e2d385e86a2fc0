#include "engine/ff-scores.h"

#include <glib/gi18n.h>

struct _FfScores
{
  const FfRules *rules;
  GTree *tables; /* from FfOptions to a GArray of FfScore, best first */
};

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
  while ((rival = look_up (self, &score->options, place)) != NULL &&
         !ff_rules_is_better (self->rules, score->points, rival->points))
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
          ff_player_set_name (entry->name, score->name);
          return place;
        }
    }

  return 0;
}

GArray *
ff_scores_list_tables (const FfScores *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (FfOptions));

  for (GTreeNode *node = g_tree_node_first (self->tables); node; node = g_tree_node_next (node))
    g_array_append_vals (list, g_tree_node_key (node), 1);

  return list;
}

/* The file */

static gint64
read_time (FfForm *form)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (ff_form_take_text (form), NULL);
  g_autoptr (GDateTime) utc = time != NULL ? g_date_time_to_utc (time) : NULL;

  /* The first and last years are beyond the calendar in some time zones. */
  if (utc != NULL && g_date_time_get_year (utc) > 1 && g_date_time_get_year (utc) < 9999)
    return g_date_time_to_unix (utc);

  ff_form_refuse (form, _ ("The date should be written like 2025-06-01T12:00:00Z."));
  return 0;
}

static void
read_row (gpointer book, FfForm *form)
{
  FfScores *self = book;
  FfScore score = { .points = (int) ff_form_take_number (form, 1, G_MAXINT) };

  ff_player_set_name (score.name, ff_form_take_text (form));
  score.time = read_time (form);
  score.helped = ff_form_take_flag (form);
  score.options = ff_form_take_options (form, ff_rules_get_table_keys (self->rules));
  ff_scores_enter (self, &score);
}

static void
write_score (const FfRules *rules, const FfScore *score, GString *csv)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (score->time);
  g_autofree char *date = g_date_time_format_iso8601 (time);

  ff_csv_add_text (csv, FF_SCORES_FORMAT.keyword);
  ff_csv_add_count (csv, score->points);
  ff_csv_add_text (csv, score->name);
  ff_csv_add_text (csv, date);
  ff_form_add_flag (csv, score->helped);
  ff_form_add_options (csv, ff_rules_get_table_keys (rules), &score->options);
  ff_csv_end_row (csv);
}

static void
write_rows (gconstpointer book, GString *csv)
{
  const FfScores *self = book;

  for (GTreeNode *node = g_tree_node_first (self->tables); node; node = g_tree_node_next (node))
    {
      const GArray *table = g_tree_node_value (node);

      for (guint i = 0; i < table->len; i++)
        write_score (self->rules, &g_array_index (table, FfScore, i), csv);
    }
}

static gpointer
new_book (const FfRules *rules)
{
  return ff_scores_new (rules);
}

const FfScoreFormat FF_SCORES_FORMAT = {
  "score", new_book, (GDestroyNotify) ff_scores_free, read_row, write_rows,
};
