#include "games/grids/ff-tally.h"

/* So that no sum of two overflows. */
#define MAX_COUNT 999999999

struct _FfTally
{
  const FfRules *rules;
  GQueue rivalries;
  GHashTable *links; /* of that queue, by rivalry */
};

static gboolean
has_names (const FfRivalry *self, const char *first, const char *second)
{
  return g_str_equal (self->names[0], first) && g_str_equal (self->names[1], second);
}

static guint
hash_rivals (gconstpointer data)
{
  const FfRivalry *self = data;

  return g_str_hash (self->names[0]) * g_str_hash (self->names[1]);
}

static gboolean
are_same_rivals (gconstpointer a, gconstpointer b)
{
  const FfRivalry *self = a, *other = b;

  return ff_options_equal (&self->options, &other->options) &&
         (has_names (self, other->names[0], other->names[1]) ||
          has_names (self, other->names[1], other->names[0]));
}

static gpointer
new_book (const FfRules *rules)
{
  FfTally *self = g_new0 (FfTally, 1);

  self->rules = rules;
  self->links = g_hash_table_new (hash_rivals, are_same_rivals);
  return self;
}

static void
free_book (gpointer book)
{
  FfTally *self = book;

  g_hash_table_unref (self->links);
  g_queue_clear_full (&self->rivalries, g_free);
  g_free (self);
}

static void
add_counts (FfRivalry *self, const FfRivalry *more)
{
  gboolean is_swapped = !g_str_equal (self->names[0], more->names[0]);

  for (int i = 0; i < 2; i++)
    self->wins[i] = MIN (self->wins[i] + more->wins[i ^ is_swapped], MAX_COUNT);
  self->draws = MIN (self->draws + more->draws, MAX_COUNT);
  self->n_helped = MIN (self->n_helped + more->n_helped, MAX_COUNT);
}

guint
ff_tally_enter (FfTally *self, const FfRivalry *results)
{
  GList *link = g_hash_table_lookup (self->links, results);

  if (link != NULL)
    {
      add_counts (link->data, results);
      g_queue_unlink (&self->rivalries, link);
    }
  else
    {
      link = g_list_append (NULL, g_memdup2 (results, sizeof *results));
      g_hash_table_insert (self->links, link->data, link);
    }

  g_queue_push_tail_link (&self->rivalries, link);
  return 1;
}

void
ff_tally_look_up (const FfTally *self, FfRivalry *rivalry)
{
  const GList *link = g_hash_table_lookup (self->links, rivalry);

  rivalry->wins[0] = rivalry->wins[1] = rivalry->draws = rivalry->n_helped = 0;
  if (link != NULL)
    add_counts (rivalry, link->data);
}

const GList *
ff_tally_list (const FfTally *self)
{
  return self->rivalries.head;
}

static void
read_row (gpointer book, FfForm *form)
{
  FfTally *self = book;
  FfRivalry rivalry = { 0 };

  for (int i = 0; i < 2; i++)
    {
      ff_player_set_name (rivalry.names[i], ff_form_take_text (form));
      rivalry.wins[i] = (int) ff_form_take_number (form, 0, MAX_COUNT);
    }
  rivalry.draws = (int) ff_form_take_number (form, 0, MAX_COUNT);
  rivalry.n_helped = (int) ff_form_take_number (form, 0, MAX_COUNT);
  rivalry.options = ff_form_take_options (form, self->rules->options);
  ff_tally_enter (self, &rivalry);
}

static void
write_rows (gconstpointer book, GString *csv)
{
  const FfTally *self = book;

  for (const GList *link = ff_tally_list (self); link != NULL; link = link->next)
    {
      const FfRivalry *rivalry = link->data;

      ff_csv_add_text (csv, FF_TALLY_FORMAT.keyword);
      for (int i = 0; i < 2; i++)
        {
          ff_csv_add_text (csv, rivalry->names[i]);
          ff_csv_add_count (csv, rivalry->wins[i]);
        }
      ff_csv_add_count (csv, rivalry->draws);
      ff_csv_add_count (csv, rivalry->n_helped);
      ff_form_add_options (csv, self->rules->options, &rivalry->options);
      ff_csv_end_row (csv);
    }
}

const FfScoreFormat FF_TALLY_FORMAT = { "tally", new_book, free_book, read_row, write_rows };
