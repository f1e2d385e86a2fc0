#include "games/pacman/chase/ff-chase-track.h"

#include "engine/scores/ff-score-fields.h"

/* A word's index is the base 2 logarithm of its slowdown. */
static const FfOption SPEED = { .words =
                                    (const char *[]){ "full", "half", "quarter", "steps", NULL } };

void
ff_chase_track_init (FfChaseTrack *self, const FfChaseRecording *recording)
{
  self->start = ff_chase_recording_get_snapshot (recording, 0)->player.location;
  self->n_moves = ff_chase_recording_get_state (recording)->tick;
  for (int i = 0; i < self->n_moves; i++)
    {
      const FfChaseSnapshot *snapshot = ff_chase_recording_get_snapshot (recording, i + 1);

      self->headings[i] = snapshot->player.heading;
      self->bumped[i] = (snapshot->events & FF_CHASE_BUMPED) != 0;
    }
}

GArray *
ff_chase_track_get_path (const FfChaseTrack *self)
{
  GArray *path = g_array_sized_new (FALSE, FALSE, sizeof (FfMover), self->n_moves + 1);
  FfMover player = { self->start, self->headings[0] };

  g_array_append_val (path, player);
  for (int i = 0; i < self->n_moves; i++)
    {
      player.heading = self->headings[i];
      if (!self->bumped[i])
        player.location = ff_chase_advance (player.location, player.heading, FF_CHASE_PLAYER_STEP);
      g_array_append_val (path, player);
    }
  return path;
}

void
ff_chase_track_read (FfChaseTrack *self, FfSaveReader *reader)
{
  *self = (FfChaseTrack){ 0 };

  ff_save_reader_expect_row (reader, "start");
  self->start.lat = ff_score_fields_read_decimal (reader);
  self->start.lon = ff_score_fields_read_decimal (reader);
  self->n_moves = (int) ff_save_reader_read_number (reader, 0, FF_CHASE_MAX_TICKS);

  for (int i = 0; i < self->n_moves; i++)
    {
      ff_save_reader_expect_row (reader, "move");
      ff_save_reader_read_ordinal (reader, i + 1);
      self->headings[i] = ff_score_fields_read_decimal (reader);
      self->bumped[i] = ff_save_reader_try_word (reader, "bump");
    }
}

void
ff_chase_track_write (const FfChaseTrack *self, GString *csv)
{
  ff_csv_add_text (csv, "start");
  ff_csv_add_number (csv, self->start.lat);
  ff_csv_add_number (csv, self->start.lon);
  ff_csv_add_count (csv, self->n_moves);
  ff_csv_end_row (csv);

  for (int i = 0; i < self->n_moves; i++)
    {
      ff_csv_add_text (csv, "move");
      ff_csv_add_count (csv, i + 1);
      ff_csv_add_number (csv, self->headings[i]);
      if (self->bumped[i])
        ff_csv_add_text (csv, "bump");
      ff_csv_end_row (csv);
    }
}

int
ff_chase_slowdown_read (FfSaveReader *reader)
{
  return 1 << ff_save_reader_read_option (reader, &SPEED);
}

void
ff_chase_slowdown_write (int slowdown, GString *csv)
{
  ff_save_writer_add_option (csv, &SPEED, MAX (g_bit_nth_msf (slowdown, -1), 0));
}
