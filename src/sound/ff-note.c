#include "sound/ff-note.h"

#include <math.h>

#define N_PARTIALS 3
#define ATTACK_SECONDS 0.004 /* any quicker would click */

/* A sine wave at @ratio times the note's frequency. Higher @damping makes it decay faster. */
typedef struct
{
  double ratio, level, damping;
} Partial;

static const Partial TIMBRES[][N_PARTIALS] = {
  [FF_TIMBRE_BUBBLE] = { { 1, 1, 1 } },
  [FF_TIMBRE_MARIMBA] = { { 1, 0.8, 3 }, { 4, 0.2, 14 } },
  [FF_TIMBRE_BELL] = { { 1, 0.7, 2.5 }, { 2, 0.2, 4 }, { 3, 0.1, 8 } },
  [FF_TIMBRE_BASS] = { { 1, 0.6, 1.5 }, { 2, 0.3, 3 }, { 3, 0.1, 6 } },
};

/* The phase is the integral of the frequency, which changes exponentially during a glide. */
static double
get_phase (const FfNote *self, double age)
{
  const double hertz = 440 * exp2 ((self->pitch - 69) / 12);
  const double growth = self->glide / 12 * G_LN2 / self->seconds;

  return 2 * G_PI * hertz * (growth != 0 ? expm1 (growth * age) / growth : age);
}

static double
get_sample (const FfNote *self, double age)
{
  const double progress = age / self->seconds;
  const double phase = get_phase (self, age);
  const Partial *partials = TIMBRES[self->timbre];
  double sum = 0;

  for (int i = 0; i < N_PARTIALS && partials[i].level > 0; i++)
    sum +=
        partials[i].level * exp (-partials[i].damping * progress) * sin (partials[i].ratio * phase);

  return sum * self->level * MIN (age / ATTACK_SECONDS, 1) * (1 - progress);
}

void
ff_note_render (const FfNote *self, double time, float *samples, guint n_samples)
{
  for (guint i = 0; i < n_samples; i++)
    {
      double age = time + (double) i / FF_SAMPLE_RATE - self->start;

      if (age > 0 && age < self->seconds)
        samples[i] += (float) get_sample (self, age);
    }
}
