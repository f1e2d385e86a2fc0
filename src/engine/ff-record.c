#include "engine/ff-record.h"

#include <glib/gi18n.h>

FfRecord *
ff_record_new (const FfRules *rules, const FfPosition *start)
{
  FfRecord *self = g_new0 (FfRecord, 1);

  self->rules = rules;
  self->start = ff_rules_copy (rules, start);
  self->moves = g_array_new (FALSE, FALSE, sizeof (FfMove));
  return self;
}

FfRecord *
ff_record_copy (const FfRecord *self)
{
  FfRecord *copy = g_memdup2 (self, sizeof *self);

  copy->start = ff_rules_copy (self->rules, self->start);
  copy->moves = g_array_copy (self->moves);
  return copy;
}

void
ff_record_free (FfRecord *self)
{
  g_array_unref (self->moves);
  g_free (self->start);
  g_free (self);
}

/* Reading */

static FfPosition *
read_start (const FfRules *rules, FfForm *form)
{
  FfPosition *start = g_malloc0 (rules->position_size);

  for (int i = 0; rules->options[i].name != NULL; i++)
    {
      ff_form_expect_row (form, rules->options[i].name);
      start->options.values[i] = ff_form_take_option (form, &rules->options[i]);
    }

  ff_form_expect_row (form, "seed");
  start->has_seed = !ff_form_try_word (form, "none");
  if (start->has_seed)
    start->seed = ff_form_take_number (form, 0, G_MAXUINT32);

  if (rules->read_start != NULL)
    rules->read_start (start, form);
  else
    rules->deal (start);
  return start;
}

static FfMove
read_move (const FfRules *rules, FfForm *form, const FfPosition *position)
{
  for (FfMove move = { 0 }; rules->verbs[move.verb].name != NULL; move.verb++)
    if (ff_form_try_word (form, rules->verbs[move.verb].name))
      {
        for (int i = 0; i < rules->verbs[move.verb].n_cells; i++)
          move.cells[i] = ff_form_take_cell (form, position);
        return move;
      }

  ff_form_refuse (form, _ ("Column 3 should name a move, such as “%s”."), rules->verbs[0].name);
  return (FfMove){ 0 };
}

static void
read_moves (FfRecord *self, FfForm *form, const char *keyword, FfPosition *position)
{
  while (ff_form_try_row (form, keyword))
    {
      const char *objection;
      FfMove move;

      ff_form_take_ordinal (form, self->moves->len + 1);
      move = read_move (self->rules, form, position);
      objection = ff_rules_object_to (self->rules, position, move);
      if (objection != NULL)
        ff_form_refuse (form, _ ("This move cannot be played. %s"), objection);
      if (ff_form_has_failed (form))
        return;

      self->rules->play (position, move);
      g_array_append_val (self->moves, move);
    }
}

/* Without this row, a file that was cut between two moves would pass for a shorter game. */
static void
read_end (const FfRecord *self, FfForm *form, int score)
{
  ff_form_expect_row (form, "end");
  ff_form_take_ordinal (form, self->moves->len);
  if (ff_form_take_number (form, 0, G_MAXINT) != score)
    ff_form_refuse (form, _ ("Column 3 should be %d, which is what the moves score."), score);
}

static gboolean
read_flag (FfForm *form, const char *keyword)
{
  ff_form_expect_row (form, keyword);
  return ff_form_take_flag (form);
}

FfRecord *
ff_record_read (const FfRules *rules, FfForm *form, GError **error)
{
  g_autofree FfPosition *position = read_start (rules, form);
  g_autoptr (FfRecord) self = ff_record_new (rules, position);
  int score;

  self->helped = read_flag (form, "helped");
  self->scored = read_flag (form, "scored");

  read_moves (self, form, "move", position);
  self->n_played = self->moves->len;
  score = position->score;
  read_moves (self, form, "undone", position);
  read_end (self, form, score);

  return ff_form_finish (form, error) ? g_steal_pointer (&self) : NULL;
}

/* Writing */

static void
write_start (const FfRules *rules, const FfPosition *start, GString *csv)
{
  for (int i = 0; rules->options[i].name != NULL; i++)
    {
      ff_csv_add_text (csv, rules->options[i].name);
      ff_form_add_option (csv, &rules->options[i], start->options.values[i]);
      ff_csv_end_row (csv);
    }

  ff_csv_add_text (csv, "seed");
  if (start->has_seed)
    ff_csv_add_count (csv, start->seed);
  else
    ff_csv_add_text (csv, "none");
  ff_csv_end_row (csv);

  if (rules->write_start != NULL)
    rules->write_start (start, csv);
}

static void
write_flag (GString *csv, const char *keyword, gboolean flag)
{
  ff_csv_add_text (csv, keyword);
  ff_form_add_flag (csv, flag);
  ff_csv_end_row (csv);
}

static void
write_move (const FfRecord *self, guint index, GString *csv)
{
  FfMove move = g_array_index (self->moves, FfMove, index);
  const FfVerb *verb = &self->rules->verbs[move.verb];

  ff_csv_add_text (csv, index < self->n_played ? "move" : "undone");
  ff_csv_add_count (csv, index + 1);
  ff_csv_add_text (csv, verb->name);
  for (int i = 0; i < verb->n_cells; i++)
    ff_form_add_cell (csv, move.cells[i]);
  ff_csv_end_row (csv);
}

GBytes *
ff_record_write (const FfRecord *self, FfWork *work, GError **error)
{
  g_autoptr (GString) csv = ff_form_begin (self->rules->name);
  g_autofree FfPosition *position = ff_rules_copy (self->rules, self->start);

  write_start (self->rules, self->start, csv);
  write_flag (csv, "helped", self->helped);
  write_flag (csv, "scored", self->scored);

  for (guint i = 0; i < self->moves->len; i++)
    {
      if (!ff_work_step (work, i, self->moves->len, error))
        return NULL;
      if (i < self->n_played)
        self->rules->play (position, g_array_index (self->moves, FfMove, i));
      write_move (self, i, csv);
    }

  ff_csv_add_text (csv, "end");
  ff_csv_add_count (csv, self->moves->len);
  ff_csv_add_count (csv, position->score);
  ff_csv_end_row (csv);
  return ff_form_end (g_steal_pointer (&csv), error);
}
