#include "engine/scores/ff-scores.h"

#include "engine/scores/ff-score-fields.h"
#include "engine/scores/ff-shown-deals.h"

#include <glib/gi18n.h>

/* Both are of FfScore, best first. */
typedef struct
{
  GArray *ranked, *unranked;
} Table;

struct _FfScores
{
  const FfRules *rules;
  GTree *tables; /* from FfOptions to a Table that is not empty */
  FfShownDeals *shown_deals;
};

gboolean
ff_score_is_same (const FfScore *a, const FfScore *b)
{
  return a->game_id == b->game_id && a->points == b->points && a->time == b->time;
}

char *
ff_format_over_par (int n_over)
{
  return n_over > 0 ? g_strdup_printf (_ ("Par +%'d"), n_over) : g_strdup (_ ("Par"));
}

char *
ff_score_format_points (const FfScore *score)
{
  return score->par == 0 ? g_strdup_printf ("%'d", score->points)
                         : ff_format_over_par (score->points - score->par);
}

static void
table_free (gpointer data)
{
  Table *table = data;

  g_array_unref (table->ranked);
  g_array_unref (table->unranked);
  g_free (table);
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
  self->tables = g_tree_new_full (compare_options, NULL, g_free, table_free);
  self->shown_deals = ff_shown_deals_new ();
  return self;
}

void
ff_scores_free (FfScores *self)
{
  g_tree_unref (self->tables);
  ff_shown_deals_free (self->shown_deals);
  g_free (self);
}

static gboolean
is_ranked (const FfScores *self, const FfScore *score)
{
  return !self->rules->lower_is_better || score->par > 0;
}

/* NULL if there is no such table. */
static GArray *
get_list (const FfScores *self, const FfOptions *options, gboolean ranked)
{
  const Table *table = g_tree_lookup (self->tables, options);

  if (table == NULL)
    return NULL;
  return ranked ? table->ranked : table->unranked;
}

static FfScore *
get_at (GArray *list, guint rank)
{
  return list != NULL && rank <= list->len ? &g_array_index (list, FfScore, rank - 1) : NULL;
}

const FfScore *
ff_scores_get (const FfScores *self, const FfOptions *options, guint rank)
{
  g_return_val_if_fail (rank >= 1, NULL);

  return get_at (get_list (self, options, TRUE), rank);
}

const FfScore *
ff_scores_get_unranked (const FfScores *self, const FfOptions *options, guint n)
{
  g_return_val_if_fail (n >= 1, NULL);

  return get_at (get_list (self, options, FALSE), n);
}

/* Returns the best rank, from @first on, of an entry with @game_id, or 0. Entries of version 1 can
 * share an id. */
static guint
find_game (GArray *list, guint32 game_id, guint first)
{
  for (guint rank = first; game_id != 0 && get_at (list, rank) != NULL; rank++)
    if (get_at (list, rank)->game_id == game_id)
      return rank;

  return 0;
}

/* Whether the entry at @rank is one of several of version 1 with the same points. Any of those may
 * be another player's, so none may be replaced. */
static gboolean
is_ambiguous (GArray *list, guint rank)
{
  const FfScore *entry = get_at (list, rank);

  return entry->game_id == (guint32) entry->points &&
         find_game (list, entry->game_id, rank + 1) > 0;
}

guint
ff_scores_find_game (const FfScores *self, const FfOptions *options, guint32 game_id)
{
  return find_game (get_list (self, options, TRUE), game_id, 1);
}

/* Editing */

/* The list that @score belongs in, or NULL. */
static GArray *
get_own_list (const FfScores *self, const FfScore *score)
{
  return get_list (self, &score->options, is_ranked (self, score));
}

/* Returns the rank of the last entry that is the same as @score, or 0. Entries of version 1 may
 * differ in nothing but the name, so with @match_name that must be equal too. */
static guint
find_entry (GArray *list, const FfScore *score, gboolean match_name)
{
  for (guint rank = list != NULL ? list->len : 0; rank > 0; rank--)
    if (ff_score_is_same (get_at (list, rank), score) &&
        (!match_name || g_str_equal (get_at (list, rank)->name, score->name)))
      return rank;

  return 0;
}

static gboolean
is_better (const FfScores *self, const FfScore *score, const FfScore *other)
{
  return ff_rules_is_better (self->rules, score->points - score->par, other->points - other->par);
}

/* Puts @score below the entries that it ties with; with @by_date, only below the older ones. */
static guint
insert (FfScores *self, const FfScore *score, gboolean by_date)
{
  GArray *list = get_own_list (self, score);
  const FfScore *other;
  guint rank = 1;

  while ((other = get_at (list, rank)) != NULL && !is_better (self, score, other) &&
         !(by_date && score->time < other->time && !is_better (self, other, score)))
    rank++;
  if (score->points <= 0 || rank > FF_SCORES_PER_TABLE)
    return 0;

  if (list == NULL)
    {
      Table table = { g_array_new (FALSE, FALSE, sizeof (FfScore)),
                      g_array_new (FALSE, FALSE, sizeof (FfScore)) };

      g_tree_insert (self->tables, g_memdup2 (&score->options, sizeof score->options),
                     g_memdup2 (&table, sizeof table));
      list = get_own_list (self, score);
    }

  g_array_insert_vals (list, rank - 1, score, 1);
  g_array_set_size (list, MIN (list->len, FF_SCORES_PER_TABLE));
  return rank;
}

guint
ff_scores_add (FfScores *self, const FfScore *score)
{
  GArray *list = get_own_list (self, score);
  const guint old_rank = find_game (list, score->game_id, 1);
  FfScore entry = *score;

  if (old_rank > 0 && !is_better (self, score, get_at (list, old_rank)))
    return 0;

  if (old_rank > 0 && !is_ambiguous (list, old_rank))
    {
      ff_player_set_name (entry.name, get_at (list, old_rank)->name);
      g_array_remove_index (list, old_rank - 1);
    }

  return insert (self, &entry, FALSE);
}

guint
ff_scores_rename (FfScores *self, const FfScore *score)
{
  GArray *list = get_own_list (self, score);
  const guint rank = find_entry (list, score, FALSE);

  if (rank > 0)
    ff_player_set_name (get_at (list, rank)->name, score->name);
  return rank;
}

guint
ff_scores_delete (FfScores *self, const FfScore *score)
{
  const FfOptions options = score->options; /* @score may be the entry itself */
  const Table *table = g_tree_lookup (self->tables, &options);
  GArray *list = get_own_list (self, score);
  const guint rank = find_entry (list, score, TRUE);

  if (rank == 0)
    return 0;

  g_array_remove_index (list, rank - 1);
  if (table->ranked->len + table->unranked->len == 0)
    g_tree_remove (self->tables, &options);
  return rank;
}

guint
ff_scores_restore (FfScores *self, const FfScore *score)
{
  return insert (self, score, TRUE);
}

guint
ff_scores_add_shown_deal (gpointer scores, const int *fingerprint)
{
  return ff_shown_deals_add (((FfScores *) scores)->shown_deals, *fingerprint);
}

gboolean
ff_scores_has_shown_deal (gconstpointer scores, int fingerprint)
{
  return ff_shown_deals_contain (((const FfScores *) scores)->shown_deals, fingerprint);
}

typedef struct
{
  FfScore score;
  guint64 start[]; /* the game's own position */
} FinishedGame;

static guint
add_finished_game (gpointer scores, gconstpointer entry)
{
  FfScores *self = scores;
  const FinishedGame *game = entry;
  const FfPosition *start = (const FfPosition *) game->start;
  FfScore score = game->score;

  if (self->rules->lower_is_better)
    {
      const FfSearchLimits limits = ff_rules_get_solver_limits (self->rules);
      g_autoptr (FfSolution) solution = ff_rules_solve (self->rules, start, 0, &limits, NULL);

      /* A par that is not proven can be beaten. */
      score.par = solution->is_complete ? MIN (solution->score, score.points) : 0;
    }

  score.helped |= ff_scores_has_shown_deal (self, ff_rules_get_fingerprint (self->rules, start));
  return ff_scores_add (self, &score);
}

FfScoreEdit
ff_scores_edit_for_game (const FfRecord *record, int points, const char *name)
{
  const gsize size = sizeof (FinishedGame) + record->rules->position_size;
  FinishedGame *game = g_malloc0 (size);

  game->score =
      (FfScore){ ff_rules_find_table (record->rules, record->start), points,
                 g_get_real_time () / G_USEC_PER_SEC, record->helped, .game_id = record->id };
  ff_player_set_name (game->score.name, name);
  memcpy (game->start, record->start, record->rules->position_size);
  return (FfScoreEdit){ add_finished_game, game, size };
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

static void
read_score (FfScores *self, FfSaveReader *reader, int version)
{
  FfScore score = { .points = (int) ff_save_reader_read_number (reader, 1, G_MAXINT) };

  ff_player_set_name (score.name, ff_save_reader_read_text (reader));
  score.time = ff_score_fields_read_time (reader);
  score.helped = ff_save_reader_read_flag (reader);
  score.options = ff_save_reader_read_options (reader, ff_rules_get_table_keys (self->rules));

  /* Version 1 had no ids, so its entries and its saves both use the points as the id. */
  score.game_id = score.points;
  if (version > 1)
    {
      score.options.values[FF_TABLE_POSITION] =
          (int) ff_save_reader_read_number (reader, 0, FF_MAX_FINGERPRINT);
      score.game_id = ff_save_reader_read_number (reader, 0, G_MAXUINT32);
      score.par = (int) ff_save_reader_read_number (
          reader, 0, self->rules->lower_is_better ? score.points : 0);
    }

  ff_save_reader_read_optional (reader, self->rules->options, &score.options);
  insert (self, &score, FALSE);
}

static void
read_rows (gpointer scores, FfSaveReader *reader, int version)
{
  while (ff_save_reader_try_row (reader, "score"))
    read_score (scores, reader, version);

  if (version > 1)
    ff_shown_deals_read (((FfScores *) scores)->shown_deals, reader);
}

static void
write_score (const FfRules *rules, const FfScore *score, GString *csv)
{
  ff_csv_add_text (csv, "score");
  ff_csv_add_count (csv, score->points);
  ff_csv_add_text (csv, score->name);
  ff_score_fields_add_time (csv, score->time);
  ff_save_writer_add_flag (csv, score->helped);
  ff_save_writer_add_options (csv, ff_rules_get_table_keys (rules), &score->options);
  ff_csv_add_count (csv, score->options.values[FF_TABLE_POSITION]);
  ff_csv_add_count (csv, score->game_id);
  ff_csv_add_count (csv, score->par);
  ff_save_writer_add_optional (csv, rules->options, &score->options);
  ff_csv_end_row (csv);
}

static void
write_rows (gconstpointer scores, GString *csv)
{
  const FfScores *self = scores;

  for (GTreeNode *node = g_tree_node_first (self->tables); node; node = g_tree_node_next (node))
    {
      const Table *table = g_tree_node_value (node);

      for (guint rank = 1; rank <= table->ranked->len; rank++)
        write_score (self->rules, get_at (table->ranked, rank), csv);
      for (guint n = 1; n <= table->unranked->len; n++)
        write_score (self->rules, get_at (table->unranked, n), csv);
    }

  ff_shown_deals_write (self->shown_deals, csv);
}

static gboolean
uses_optional (gconstpointer scores)
{
  const FfScores *self = scores;

  for (GTreeNode *node = g_tree_node_first (self->tables); node; node = g_tree_node_next (node))
    if (ff_options_use_optional (g_tree_node_key (node), self->rules->options))
      return TRUE;

  return FALSE;
}

static gpointer
new_scores (const FfRules *rules)
{
  return ff_scores_new (rules);
}

static FfScoreEdit
edit_for_result (const FfRecord *record, const FfPosition *end, const char *name)
{
  return ff_scores_edit_for_game (record, end->score, name);
}

const FfScoreFormat FF_SCORES_FORMAT = {
  .version = 2,
  .uses_optional = uses_optional,
  .new_scores = new_scores,
  .free_scores = (GDestroyNotify) ff_scores_free,
  .read_rows = read_rows,
  .write_rows = write_rows,
  .edit_for_result = edit_for_result,
  .delete_entry = (FfScoreFunc) ff_scores_delete,
  .restore_entry = (FfScoreFunc) ff_scores_restore,
  .entry_size = sizeof (FfScore),
  .add_shown_deal = ff_scores_add_shown_deal,
  .has_shown_deal = ff_scores_has_shown_deal,
};
