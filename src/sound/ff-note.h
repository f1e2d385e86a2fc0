/* The synthesiser. A note is a function of time, so it can be rendered in pieces of any size. */
#pragma once

#include <glib.h>

#define FF_SAMPLE_RATE 24000

typedef enum
{
  FF_TIMBRE_BUBBLE,
  FF_TIMBRE_MARIMBA,
  FF_TIMBRE_BELL,
  FF_TIMBRE_BASS,
} FfTimbre;

typedef struct
{
  FfTimbre timbre;
  double start, seconds;
  double pitch; /* in semitones, where 69 is 440 Hz */
  double level; /* from 0 to 1 */
  double glide; /* the semitones by which it rises while it lasts */
} FfNote;

/* Adds to @samples what sounds of the note from @time on. */
void ff_note_render (const FfNote *self, double time, float *samples, guint n_samples);
