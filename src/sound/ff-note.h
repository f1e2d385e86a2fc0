/* FfNote is one note of an additive synthesiser: up to three decaying sine partials under a
 * linear attack and release. A note is a pure function of time, so it can be rendered in blocks
 * of any size. It is a plain value that any thread may use. */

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
  double pitch; /* a MIDI note number: 69 is 440 Hz */
  double level; /* from 0 to 1 */
  double glide; /* the semitones by which it rises while it lasts */
} FfNote;

/* Adds the note's waveform to @samples, the first of which is at @time seconds. */
void ff_note_render (const FfNote *self, double time, float *samples, guint n_samples);
