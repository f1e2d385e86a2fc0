#include "games/grids/ff-tally.h"

#include "engine/scores/ff-shown-deals.h"
#include "games/grids/ff-grids-game.h"

/* So that no sum of two overflows. */
#define MAX_COUNT 999999999

struct _FfTally
{
  const FfRules *rules;
  GQueue entries;
  GHashTable *links; /* from an entry to its link in that queue */
  GTree *counted;    /* the set of the ids of the games */
  FfShownDeals *shown_deals;
};

static const char *const COLORS[] = { "Red", "Blue" };

FfTallyEntry
ff_tally_entry_for_game (const FfRecord *record)
{
  FfTallyEntry entry = { record->start->options };

  for (int i = 0; i < 2; i++)
    {
      entry.players[i].kind = record->players[i].kind;
      if (record->players[i].kind != FF_PLAYER_PERSON)
        continue;
      ff_player_set_name (entry.players[i].name, COLORS[i]);
      ff_player_set_name (entry.players[i].name, record->players[i].name);
    }

  return entry;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_UINT (a) > GPOINTER_TO_UINT (b)) -
         (GPOINTER_TO_UINT (a) < GPOINTER_TO_UINT (b));
}

static gboolean
has_players (const FfTallyEntry *self, const FfPlayer *first, const FfPlayer *second)
{
  return ff_player_equal (&self->players[0], first) && ff_player_equal (&self->players[1], second);
}

/* The hash and the comparison both ignore which player is which colour. */
static guint
hash_players (gconstpointer data)
{
  const FfTallyEntry *self = data;

  return g_str_hash (self->players[0].name) * g_str_hash (self->players[1].name);
}

static gboolean
equal_players (gconstpointer a, gconstpointer b)
{
  const FfTallyEntry *self = a, *other = b;

  return ff_options_equal (&self->options, &other->options) &&
         (has_players (self, &other->players[0], &other->players[1]) ||
          has_players (self, &other->players[1], &other->players[0]));
}

static gpointer
new_scores (const FfRules *rules)
{
  FfTally *self = g_new0 (FfTally, 1);

  self->rules = rules;
  self->links = g_hash_table_new (hash_players, equal_players);
  self->counted = g_tree_new (compare_ids);
  self->shown_deals = ff_shown_deals_new ();
  return self;
}

static void
free_scores (gpointer scores)
{
  FfTally *self = scores;

  g_hash_table_unref (self->links);
  g_tree_unref (self->counted);
  ff_shown_deals_free (self->shown_deals);
  g_queue_clear_full (&self->entries, g_free);
  g_free (self);
}

/* @sign is 1 to add, or -1 to subtract. */
static void
add_counts (FfTallyEntry *self, const FfTallyEntry *more, int sign)
{
  gboolean is_swapped = !ff_player_equal (&self->players[0], &more->players[0]);

  for (int i = 0; i < 2; i++)
    self->wins[i] = CLAMP (self->wins[i] + sign * more->wins[i ^ is_swapped], 0, MAX_COUNT);
  self->draws = CLAMP (self->draws + sign * more->draws, 0, MAX_COUNT);
  self->n_helped = CLAMP (self->n_helped + sign * more->n_helped, 0, MAX_COUNT);
}

guint
ff_tally_add (FfTally *self, const FfTallyEntry *results)
{
  GList *link = g_hash_table_lookup (self->links, results);

  if (results->game_id != 0)
    {
      if (g_tree_lookup_node (self->counted, GUINT_TO_POINTER (results->game_id)) != NULL)
        return 0;
      g_tree_insert (self->counted, GUINT_TO_POINTER (results->game_id), NULL);
    }

  if (link != NULL)
    {
      add_counts (link->data, results, 1);
      g_queue_unlink (&self->entries, link);
    }
  else
    {
      link = g_list_append (NULL, g_memdup2 (results, sizeof *results));
      ((FfTallyEntry *) link->data)->game_id = 0;
      g_hash_table_insert (self->links, link->data, link);
    }

  g_queue_push_tail_link (&self->entries, link);
  return 1;
}

guint
ff_tally_delete (FfTally *self, const FfTallyEntry *results)
{
  GList *link = g_hash_table_lookup (self->links, results);
  FfTallyEntry *entry;

  if (link == NULL)
    return 0;

  entry = link->data;
  add_counts (entry, results, -1);
  if (entry->wins[0] == 0 && entry->wins[1] == 0 && entry->draws == 0)
    {
      g_hash_table_remove (self->links, entry);
      g_queue_delete_link (&self->entries, link);
      g_free (entry);
    }

  return 1;
}

void
ff_tally_look_up (const FfTally *self, FfTallyEntry *entry)
{
  const GList *link = g_hash_table_lookup (self->links, entry);

  entry->wins[0] = entry->wins[1] = entry->draws = entry->n_helped = 0;
  if (link != NULL)
    add_counts (entry, link->data, 1);
}

const GList *
ff_tally_list (const FfTally *self)
{
  return self->entries.head;
}

/* Version 1 had only names, and wrote those of the bots and the colours in the user's language. */
static FfPlayer
read_player_of_version_1 (FfSaveReader *reader)
{
  static const struct
  {
    const char *names[4];
    FfPlayer player;
  } translated[] = {
    { { "Hard Bot", "Bot schwer", "בוט קשה" }, { FF_GRIDS_KIND (FF_GRIDS_HARD) } },
    { { "Medium Bot", "Bot mittel", "בוט בינוני" }, { FF_GRIDS_KIND (FF_GRIDS_MEDIUM) } },
    { { "Easy Bot", "Bot leicht", "בוט קל" }, { FF_GRIDS_KIND (FF_GRIDS_EASY) } },
    { { "Rot", "אדום" }, { FF_PLAYER_PERSON, "Red" } },
    { { "Blau", "כחול" }, { FF_PLAYER_PERSON, "Blue" } },
  };
  FfPlayer player = { FF_PLAYER_PERSON };

  ff_player_set_name (player.name, ff_save_reader_read_text (reader));
  for (guint i = 0; i < G_N_ELEMENTS (translated); i++)
    if (g_strv_contains (translated[i].names, player.name))
      return translated[i].player;

  return player;
}

static void
read_entry (FfTally *self, FfSaveReader *reader, int version)
{
  FfTallyEntry entry = { 0 };

  for (int i = 0; i < 2; i++)
    {
      entry.players[i] = version > 1 ? ff_player_read (reader, self->rules->player_kinds)
                                     : read_player_of_version_1 (reader);
      entry.wins[i] = (int) ff_save_reader_read_number (reader, 0, MAX_COUNT);
    }
  entry.draws = (int) ff_save_reader_read_number (reader, 0, MAX_COUNT);
  entry.n_helped = (int) ff_save_reader_read_number (reader, 0, MAX_COUNT);
  entry.options = ff_save_reader_read_options (reader, self->rules->options);
  ff_save_reader_read_optional (reader, self->rules->options, &entry.options);
  ff_tally_add (self, &entry);
}

static void
read_rows (gpointer scores, FfSaveReader *reader, int version)
{
  FfTally *self = scores;

  while (ff_save_reader_try_row (reader, "tally"))
    read_entry (self, reader, version);

  while (version > 1 && ff_save_reader_try_row (reader, "counted"))
    g_tree_insert (self->counted,
                   GUINT_TO_POINTER (ff_save_reader_read_number (reader, 1, G_MAXUINT32)), NULL);

  if (version >= FF_OPTIONAL_OPTIONS_VERSION)
    ff_shown_deals_read (self->shown_deals, reader);
}

static void
write_rows (gconstpointer scores, GString *csv)
{
  const FfTally *self = scores;

  for (const GList *link = ff_tally_list (self); link != NULL; link = link->next)
    {
      const FfTallyEntry *entry = link->data;

      ff_csv_add_text (csv, "tally");
      for (int i = 0; i < 2; i++)
        {
          ff_player_write (&entry->players[i], self->rules->player_kinds, csv);
          ff_csv_add_count (csv, entry->wins[i]);
        }
      ff_csv_add_count (csv, entry->draws);
      ff_csv_add_count (csv, entry->n_helped);
      ff_save_writer_add_options (csv, self->rules->options, &entry->options);
      ff_save_writer_add_optional (csv, self->rules->options, &entry->options);
      ff_csv_end_row (csv);
    }

  for (GTreeNode *node = g_tree_node_first (self->counted); node; node = g_tree_node_next (node))
    {
      ff_csv_add_text (csv, "counted");
      ff_csv_add_count (csv, GPOINTER_TO_UINT (g_tree_node_key (node)));
      ff_csv_end_row (csv);
    }

  ff_shown_deals_write (self->shown_deals, csv);
}

static guint
add_shown_deal (gpointer scores, const int *fingerprint)
{
  return ff_shown_deals_add (((FfTally *) scores)->shown_deals, *fingerprint);
}

static gboolean
has_shown_deal (gconstpointer scores, int fingerprint)
{
  return ff_shown_deals_contain (((const FfTally *) scores)->shown_deals, fingerprint);
}

/* Only boards with an optional option are deals, and so can be shown. */
static gboolean
uses_optional (gconstpointer scores)
{
  const FfTally *self = scores;

  for (const GList *link = ff_tally_list (self); link != NULL; link = link->next)
    if (ff_options_use_optional (&((FfTallyEntry *) link->data)->options, self->rules->options))
      return TRUE;

  return !ff_shown_deals_is_empty (self->shown_deals);
}

static FfScoreEdit
edit_for_result (const FfRecord *record, const FfPosition *end, const char *name)
{
  const FfGridsPlayer winner = ff_grids_get_leader (ff_grids_count_all (FF_GRIDS_POSITION (end)));
  FfTallyEntry *entry = g_new (FfTallyEntry, 1);

  *entry = ff_tally_entry_for_game (record);
  entry->wins[0] = winner == FF_GRIDS_RED;
  entry->wins[1] = winner == FF_GRIDS_BLUE;
  entry->draws = winner == FF_GRIDS_NOBODY;
  entry->n_helped = record->helped;
  entry->game_id = record->id;
  return FF_SCORE_EDIT (ff_tally_add, entry);
}

const FfScoreFormat FF_TALLY_FORMAT = {
  .version = 2,
  .uses_optional = uses_optional,
  .new_scores = new_scores,
  .free_scores = free_scores,
  .read_rows = read_rows,
  .write_rows = write_rows,
  .edit_for_result = edit_for_result,
  .delete_entry = (FfScoreFunc) ff_tally_delete,
  .restore_entry = (FfScoreFunc) ff_tally_add,
  .entry_size = sizeof (FfTallyEntry),
  .add_shown_deal = add_shown_deal,
  .has_shown_deal = has_shown_deal,
};
