#include "games/pacman/chase/ff-chase-score-table.h"

#include "engine/scores/ff-score-fields.h"

#include <glib/gi18n.h>

static gboolean
is_better (const FfChaseEntry *a, const FfChaseEntry *b)
{
  if (a->points != b->points)
    return a->points > b->points;
  return a->slowdown != b->slowdown ? a->slowdown < b->slowdown : a->time < b->time;
}

guint
ff_chase_score_table_find (const FfChaseScoreTable *self, guint32 game_id)
{
  for (guint i = 0; i < self->n_entries; i++)
    if (self->entries[i].game_id == game_id)
      return i + 1;

  return 0;
}

/* Returns the new entry's rank, or 0 if it was not entered. */
static guint
insert (FfChaseScoreTable *self, const FfChaseEntry *entry)
{
  guint index = 0;

  while (index < self->n_entries && !is_better (entry, &self->entries[index]))
    index++;
  if (index == FF_SCORES_PER_TABLE || ff_chase_score_table_find (self, entry->game_id) > 0)
    return 0;

  self->n_entries = MIN (self->n_entries + 1, FF_SCORES_PER_TABLE);
  for (guint i = self->n_entries - 1; i > index; i--)
    self->entries[i] = self->entries[i - 1];
  self->entries[index] = *entry;
  return index + 1;
}

guint
ff_chase_score_table_merge (FfChaseScoreTable *self, const FfChaseScoreTable *other)
{
  gboolean has_changed = FALSE;

  if (other->has_scale && (!self->has_scale || other->scale.bot_score > self->scale.bot_score))
    {
      self->has_scale = has_changed = TRUE;
      self->scale = other->scale;
    }

  for (guint i = 0; i < other->n_entries; i++)
    {
      const guint rank = insert (self, &other->entries[i]);

      has_changed |= rank > 0;
      if (rank == 1)
        self->best = other->best;
    }
  return has_changed;
}

/* The file */

static void
read_entry (FfChaseScoreTable *self, FfSaveReader *reader)
{
  const guint rank = self->n_entries + 1;
  FfChaseEntry entry;

  entry.points = ff_score_fields_read_decimal (reader);
  entry.time = ff_score_fields_read_time (reader);
  entry.slowdown = ff_chase_slowdown_read (reader);
  entry.game_id = ff_save_reader_read_number (reader, 0, G_MAXUINT32);

  /* In another order, the moves would not be those of the best game. */
  if (insert (self, &entry) != rank)
    ff_save_reader_refuse (reader, _ ("This row does not belong here."));
}

static void
read_rows (gpointer scores, FfSaveReader *reader, int version)
{
  FfChaseScoreTable *self = scores;

  self->has_scale = ff_save_reader_try_row (reader, "bot");
  if (self->has_scale)
    self->scale.bot_score = ff_score_fields_read_decimal (reader);
  if (self->has_scale && ff_save_reader_try_row (reader, "idle"))
    self->scale.idle_score = ff_score_fields_read_decimal (reader);

  while (ff_save_reader_try_row (reader, "score"))
    read_entry (self, reader);
  if (self->n_entries > 0)
    ff_chase_track_read (&self->best, reader);
}

static void
write_rows (gconstpointer scores, GString *csv)
{
  const FfChaseScoreTable *self = scores;

  if (self->has_scale)
    {
      ff_csv_add_text (csv, "bot");
      ff_csv_add_number (csv, self->scale.bot_score);
      ff_csv_end_row (csv);
    }
  if (self->scale.idle_score != 0)
    {
      ff_csv_add_text (csv, "idle");
      ff_csv_add_number (csv, self->scale.idle_score);
      ff_csv_end_row (csv);
    }

  for (guint i = 0; i < self->n_entries; i++)
    {
      ff_csv_add_text (csv, "score");
      ff_csv_add_number (csv, self->entries[i].points);
      ff_score_fields_add_time (csv, self->entries[i].time);
      ff_chase_slowdown_write (self->entries[i].slowdown, csv);
      ff_csv_add_count (csv, self->entries[i].game_id);
      ff_csv_end_row (csv);
    }
  if (self->n_entries > 0)
    ff_chase_track_write (&self->best, csv);
}

static gpointer
new_scores (const FfRules *rules)
{
  return g_new0 (FfChaseScoreTable, 1);
}

const FfScoreFormat FF_CHASE_SCORES_FORMAT = {
  .name = "chase",
  .version = 1,
  .new_scores = new_scores,
  .free_scores = g_free,
  .read_rows = read_rows,
  .write_rows = write_rows,
};
