#include "sound/ff-mixer.h"

#include <math.h>
#include <string.h>

#define MIN_REPEAT_SECONDS 0.11

struct _FfMixer
{
  GArray *notes; /* of FfNote, sounding or scheduled */
  double time;
  double last_sound;
  double last_starts[FF_N_EFFECTS];

  gboolean is_music_playing;
  guint step;
  double step_time;
};

FfMixer *
ff_mixer_new (void)
{
  FfMixer *self = g_new0 (FfMixer, 1);

  self->notes = g_array_new (FALSE, FALSE, sizeof (FfNote));
  ff_mixer_drop_all (self);
  return self;
}

void
ff_mixer_free (FfMixer *self)
{
  g_array_unref (self->notes);
  g_free (self);
}

void
ff_mixer_add_effect (FfMixer *self, FfEffect effect, guint degree, double delay)
{
  const double start = self->time + delay;

  g_return_if_fail (effect < FF_N_EFFECTS);

  if (fabs (start - self->last_starts[effect]) < MIN_REPEAT_SECONDS)
    return;

  self->last_starts[effect] = start;
  ff_tunes_add_effect (self->notes, effect, degree, start);
}

void
ff_mixer_set_music (FfMixer *self, gboolean is_playing)
{
  self->is_music_playing = is_playing;
}

static void
drop_notes_from (FfMixer *self, double start)
{
  for (guint i = self->notes->len; i-- > 0;)
    if (g_array_index (self->notes, FfNote, i).start >= start)
      g_array_remove_index_fast (self->notes, i);
  for (int i = 0; i < FF_N_EFFECTS; i++)
    self->last_starts[i] = -INFINITY;
}

void
ff_mixer_drop_pending (FfMixer *self)
{
  drop_notes_from (self, self->time);
}

void
ff_mixer_drop_all (FfMixer *self)
{
  drop_notes_from (self, -INFINITY);
}

double
ff_mixer_render (FfMixer *self, float *samples, guint n_samples)
{
  const double end = self->time + (double) n_samples / FF_SAMPLE_RATE;

  if (self->is_music_playing)
    self->step_time = MAX (self->step_time, self->time);
  for (; self->is_music_playing && self->step_time < end; self->step_time += FF_MUSIC_STEP_SECONDS)
    ff_tunes_add_music (self->notes, self->step++, self->step_time);
  if (self->is_music_playing || self->notes->len > 0)
    self->last_sound = end;

  memset (samples, 0, n_samples * sizeof *samples);
  for (guint i = self->notes->len; i-- > 0;)
    {
      const FfNote *note = &g_array_index (self->notes, FfNote, i);

      ff_note_render (note, self->time, samples, n_samples);
      if (note->start + note->seconds <= end)
        g_array_remove_index_fast (self->notes, i);
    }

  /* Soft clipping keeps the sum within -1 to 1, however many notes overlap. */
  for (guint i = 0; i < n_samples; i++)
    samples[i] = tanhf (samples[i]);

  self->time = end;
  return end - self->last_sound;
}
