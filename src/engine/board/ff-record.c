#include "engine/board/ff-record.h"

#include "engine/solver/ff-move-cursor.h"

#include <glib/gi18n.h>

/* Lower ids are reserved for games that were scored under version 1 of the format: see
 * migrate_from_version_1(). */
#define FIRST_ID 1000000000

static guint32
make_id (guint32 bits)
{
  return FIRST_ID + bits % (G_MAXUINT32 - FIRST_ID);
}

static int
get_save_version (const FfRecord *self)
{
  return ff_options_use_optional (&self->start->options, self->rules->options)
             ? FF_OPTIONAL_OPTIONS_VERSION
             : MAX (self->rules->save_version, 1);
}

FfRecord *
ff_record_new (const FfRules *rules, const FfPosition *start)
{
  FfRecord *self = g_new0 (FfRecord, 1);

  self->rules = rules;
  self->start = ff_rules_copy (rules, start);
  self->moves = g_array_new (FALSE, FALSE, sizeof (FfMove));
  self->id = make_id (g_random_int ());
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

gboolean
ff_record_is_eligible (const FfRecord *self)
{
  return !self->computer_played &&
         (self->players[0].kind == FF_PLAYER_PERSON || self->players[1].kind == FF_PLAYER_PERSON);
}

int
ff_record_get_sign (const FfRecord *self)
{
  return self->players[0].kind != FF_PLAYER_PERSON && self->players[1].kind == FF_PLAYER_PERSON ? -1
                                                                                                : 1;
}

/* Reading */

static FfOptions
read_options (const FfRules *rules, FfSaveReader *reader)
{
  FfOptions options = { 0 };
  const char *reason;

  for (int i = 0; rules->options[i].name != NULL; i++)
    {
      if (!rules->options[i].is_optional)
        ff_save_reader_expect_row (reader, rules->options[i].name);
      else if (!ff_save_reader_try_row (reader, rules->options[i].name))
        continue;
      options.values[i] = ff_save_reader_read_option (reader, &rules->options[i]);
    }

  reason = ff_rules_check_options (rules, &options);
  if (reason == NULL)
    return options;

  /* The rest of the file is still read, so it needs options that the rules accept. */
  ff_save_reader_refuse (reader, "%s", reason);
  for (int i = 0; rules->options[i].name != NULL; i++)
    options.values[i] = rules->options[i].is_optional ? 0 : options.values[i];
  return options;
}

static FfPosition *
read_start (const FfRules *rules, FfSaveReader *reader)
{
  FfPosition *start = g_malloc0 (rules->position_size);

  start->options = read_options (rules, reader);
  ff_save_reader_expect_row (reader, "seed");
  start->has_seed = !ff_save_reader_try_word (reader, "none");
  if (start->has_seed)
    start->seed = ff_save_reader_read_number (reader, 0, G_MAXUINT32);

  if (rules->read_start != NULL)
    rules->read_start (start, reader);
  else
    rules->deal (start);
  return start;
}

static FfMove
read_move (const FfRules *rules, FfSaveReader *reader, const FfPosition *position)
{
  for (FfMove move = { 0 }; rules->move_kinds[move.kind].name != NULL; move.kind++)
    if (ff_save_reader_try_word (reader, rules->move_kinds[move.kind].name))
      {
        for (int i = 0; i < rules->move_kinds[move.kind].n_cells; i++)
          move.cells[i] = ff_save_reader_read_cell (reader, position);
        return move;
      }

  ff_save_reader_refuse (reader, _ ("Column 3 should name a move, such as “%s”."),
                         rules->move_kinds[0].name);
  return (FfMove){ 0 };
}

static void
read_moves (FfRecord *self, FfSaveReader *reader, const char *keyword, FfMoveCursor *cursor)
{
  while (ff_save_reader_try_row (reader, keyword))
    {
      const char *reason;
      FfMove move;

      ff_save_reader_read_ordinal (reader, self->moves->len + 1);
      move = read_move (self->rules, reader, cursor->position);
      reason = ff_rules_check_move (self->rules, cursor->position, move);
      if (reason != NULL)
        ff_save_reader_refuse (reader, _ ("This move cannot be played. %s"), reason);
      if (ff_save_reader_has_failed (reader))
        return;

      g_array_append_val (self->moves, move);
      ff_move_cursor_next (cursor);
    }
}

/* Without this row, a file that was cut between two moves would pass for a shorter game. */
static void
read_end (const FfRecord *self, FfSaveReader *reader, int score)
{
  ff_save_reader_expect_row (reader, "end");
  ff_save_reader_read_ordinal (reader, self->moves->len);
  if (ff_save_reader_read_number (reader, 0, G_MAXINT) != score)
    ff_save_reader_refuse (reader, _ ("Column 3 should be %d, which is what the moves score."),
                           score);
}

static gboolean
read_flag (FfSaveReader *reader, const char *keyword)
{
  ff_save_reader_expect_row (reader, keyword);
  return ff_save_reader_read_flag (reader);
}

static void
read_players (FfRecord *self, FfSaveReader *reader)
{
  self->has_players =
      self->rules->player_kinds != NULL && ff_save_reader_try_row (reader, "player");
  for (guint i = 0; self->has_players && i < G_N_ELEMENTS (self->players); i++)
    {
      if (i > 0)
        ff_save_reader_expect_row (reader, "player");
      ff_save_reader_read_ordinal (reader, i + 1);
      self->players[i] = ff_player_read (reader, self->rules->player_kinds);
    }
}

/* The rows between the start and the moves. */
static void
read_metadata (FfRecord *self, FfSaveReader *reader, int version)
{
  if (version > 1)
    {
      ff_save_reader_expect_row (reader, "id");
      self->id = ff_save_reader_read_number (reader, 0, G_MAXUINT32);
      read_players (self, reader);
      self->computer_played = read_flag (reader, "computer");
    }

  self->helped = read_flag (reader, "helped");
  self->scored = read_flag (reader, "scored");
  if (version > 1 && self->scored)
    self->best_score = (int) ff_save_reader_read_number (reader, 0, G_MAXINT);
}

/* Version 1 had no ids. A game that was scored takes its points as its id, as its entry in the
 * score file does. Any other game gets a hash of its contents, so that it has the same id each time
 * it is opened. @last is the position after all the moves, including undone ones. */
static void
migrate_from_version_1 (FfRecord *self, const FfPosition *last)
{
  g_autoptr (GBytes) moves =
      g_bytes_new_static (self->moves->data, self->moves->len * sizeof (FfMove));
  const int best = self->rules->lower_is_better ? 0 : G_MAXINT, worst = G_MAXINT - best;

  if (self->scored && self->rules->is_over (last))
    {
      self->id = self->best_score = last->score;
      return;
    }

  /* If the moves no longer reach the result that was scored, its entry cannot be found. In a top
   * ten the next result then gets a new entry, so it must beat best_score. A tally must not count
   * the game twice, so there no result may beat it. */
  self->id = make_id (ff_rules_get_fingerprint (self->rules, self->start) ^ g_bytes_hash (moves));
  if (self->scored)
    self->best_score = self->rules->player_kinds != NULL ? best : worst;
}

FfRecord *
ff_record_read (const FfRules *rules, FfSaveReader *reader, GError **error)
{
  const int version = ff_save_reader_check_version (
      reader, rules->save_version > 1 ? FF_OPTIONAL_OPTIONS_VERSION : 1);
  g_autofree FfPosition *start = read_start (rules, reader);
  g_autoptr (FfRecord) self = ff_record_new (rules, start);
  g_autoptr (FfMoveCursor) cursor = ff_move_cursor_new (rules, start, self->moves);
  int score;

  read_metadata (self, reader, version);
  read_moves (self, reader, "move", cursor);
  self->n_played = self->moves->len;
  score = version == 1 && rules->score_in_version_1 != NULL
              ? rules->score_in_version_1 ((const FfMove *) self->moves->data, self->n_played)
              : cursor->position->score;
  read_moves (self, reader, "undone", cursor);
  read_end (self, reader, score);
  if (!ff_save_reader_finish (reader, error))
    return NULL;

  if (version == 1)
    migrate_from_version_1 (self, cursor->position);
  return g_steal_pointer (&self);
}

/* Writing */

static void
write_flag (GString *csv, const char *keyword, gboolean flag)
{
  ff_csv_add_text (csv, keyword);
  ff_save_writer_add_flag (csv, flag);
  ff_csv_end_row (csv);
}

static void
write_players (const FfRecord *self, GString *csv)
{
  for (guint i = 0; self->has_players && i < G_N_ELEMENTS (self->players); i++)
    {
      ff_csv_add_text (csv, "player");
      ff_csv_add_count (csv, i + 1);
      ff_player_write (&self->players[i], self->rules->player_kinds, csv);
      ff_csv_end_row (csv);
    }
}

static void
write_metadata (const FfRecord *self, GString *csv, int version)
{
  if (version > 1)
    {
      ff_csv_add_text (csv, "id");
      ff_csv_add_count (csv, self->id);
      ff_csv_end_row (csv);
      write_players (self, csv);
      write_flag (csv, "computer", self->computer_played);
    }

  write_flag (csv, "helped", self->helped);
  ff_csv_add_text (csv, "scored");
  ff_save_writer_add_flag (csv, self->scored);
  if (version > 1 && self->scored)
    ff_csv_add_count (csv, self->best_score);
  ff_csv_end_row (csv);
}

static void
write_move (const FfRecord *self, guint index, GString *csv)
{
  FfMove move = g_array_index (self->moves, FfMove, index);
  const FfMoveKind *kind = &self->rules->move_kinds[move.kind];

  ff_csv_add_text (csv, index < self->n_played ? "move" : "undone");
  ff_csv_add_count (csv, index + 1);
  ff_csv_add_text (csv, kind->name);
  for (int i = 0; i < kind->n_cells; i++)
    ff_save_writer_add_cell (csv, move.cells[i]);
  ff_csv_end_row (csv);
}

GBytes *
ff_record_write (const FfRecord *self, FfWork *work, GError **error)
{
  const int version = get_save_version (self);
  g_autoptr (GString) csv = ff_save_writer_begin (self->rules->name, version);
  g_autoptr (FfMoveCursor) cursor = ff_move_cursor_new (self->rules, self->start, self->moves);

  ff_rules_write_start (self->rules, self->start, csv);
  write_metadata (self, csv, version);

  for (guint i = 0; i < self->moves->len; i++)
    {
      if (!ff_work_step (work, i, self->moves->len, error))
        return NULL;
      if (i < self->n_played)
        ff_move_cursor_next (cursor);
      write_move (self, i, csv);
    }

  ff_csv_add_text (csv, "end");
  ff_csv_add_count (csv, self->moves->len);
  ff_csv_add_count (csv, cursor->position->score);
  ff_csv_end_row (csv);
  return ff_save_writer_end (g_steal_pointer (&csv), error);
}
