#include "sound/ff-tunes.h"

#define MAX_NOTES 6
#define STEPS_PER_BAR 8

/* clang-format off */
enum
{
  F2 = 41, G2 = 43, A2 = 45,
  C3 = 48, E3 = 52, G3 = 55, A3 = 57,
  C4 = 60, D4 = 62, E4 = 64, G4 = 67, A4 = 69, B4 = 71,
  C5 = 72, D5 = 74, E5 = 76, F5 = 77, G5 = 79, A5 = 81,
  C6 = 84, FIFTH = 7, OCTAVE = 12,
  oo = 0, /* a rest */
};

static const struct
{
  guint8 melody[STEPS_PER_BAR];
  guint8 root;
} BARS[] = {
  { { E5, oo, G5, E5, C5, oo, D5, E5 }, C3 },
  { { C5, oo, A4, oo, oo, oo, A4, C5 }, A2 },
  { { F5, oo, E5, C5, A4, oo, C5, D5 }, F2 },
  { { D5, oo, B4, oo, G4, oo, oo, oo }, G2 },

  { { E5, oo, G5, E5, C5, oo, D5, E5 }, C3 },
  { { G5, oo, B4, oo, oo, oo, E5, G5 }, E3 },
  { { A5, oo, G5, F5, E5, oo, C5, E5 }, F2 },
  { { D5, oo, oo, oo, oo, oo, oo, oo }, G2 },

  { { oo, A4, C5, E5, oo, E5, D5, C5 }, A2 },
  { { oo, A4, C5, F5, oo, F5, E5, D5 }, F2 },
  { { oo, G4, C5, E5, G5, oo, E5, C5 }, C3 },
  { { D5, oo, B4, oo, D5, oo, oo, oo }, G2 },

  { { A5, oo, F5, oo, C5, oo, F5, E5 }, F2 },
  { { D5, oo, G5, oo, B4, oo, D5, B4 }, G2 },
  { { C5, oo, E5, oo, G4, oo, A4, B4 }, C3 },
  { { C5, oo, oo, oo, oo, oo, oo, oo }, C3 },
};
/* clang-format on */

/* The bass line of every bar, in semitones above the bar's root. -1 is a rest. */
static const int BASS_LINE[STEPS_PER_BAR] = { 0, -1, -1, FIFTH, OCTAVE, -1, FIFTH, -1 };

/* In semitones. Any higher would be shrill. */
static const int PENTATONIC_SCALE[] = { 0, 2, 4, 7, 9, 12, 14, 16, 19 };

static const FfNote EFFECTS[FF_N_EFFECTS][MAX_NOTES] = {
  [FF_EFFECT_EAT] = {
    { FF_TIMBRE_BUBBLE, 0, 0.06, G4, 0.13, -5 },
    { FF_TIMBRE_BUBBLE, 0.06, 0.08, G4, 0.13, OCTAVE },
  },
  [FF_EFFECT_POP] = {
    { FF_TIMBRE_BUBBLE, 0, 0.07, E4, 0.24, 14 },
    { FF_TIMBRE_BUBBLE, 0.04, 0.06, C5, 0.1, OCTAVE },
  },
  [FF_EFFECT_TURN] = {
    { FF_TIMBRE_MARIMBA, 0, 0.04, G4, 0.16 },
    { FF_TIMBRE_MARIMBA, 0.07, 0.05, C5, 0.2 },
  },
  [FF_EFFECT_WATER] = {
    { FF_TIMBRE_BUBBLE, 0, 0.08, C5, 0.09, 7 },
    { FF_TIMBRE_BUBBLE, 0.07, 0.06, G5, 0.06, 5 },
    { FF_TIMBRE_BUBBLE, 0.12, 0.09, A4, 0.09, 9 },
    { FF_TIMBRE_BUBBLE, 0.22, 0.06, E5, 0.06, 7 },
    { FF_TIMBRE_BUBBLE, 0.3, 0.07, A5, 0.04, 6 },
  },
  [FF_EFFECT_PLACE] = {
    { FF_TIMBRE_MARIMBA, 0, 0.16, G4, 0.24 },
  },
  [FF_EFFECT_POINT] = {
    { FF_TIMBRE_BELL, 0, 0.35, E5, 0.14 },
    { FF_TIMBRE_BELL, 0.09, 0.5, A5, 0.14 },
  },
  [FF_EFFECT_INVALID_MOVE] = {
    { FF_TIMBRE_BASS, 0, 0.13, G3, 0.2, -3 },
  },
  [FF_EFFECT_WIN] = {
    { FF_TIMBRE_BELL, 0, 0.5, C5, 0.13 },
    { FF_TIMBRE_BELL, 0.11, 0.5, E5, 0.13 },
    { FF_TIMBRE_BELL, 0.22, 0.5, G5, 0.13 },
    { FF_TIMBRE_BELL, 0.36, 1.1, C6, 0.12 },
    { FF_TIMBRE_BELL, 0.36, 1.1, E5, 0.07 },
    { FF_TIMBRE_BASS, 0.36, 1.1, C4, 0.09 },
  },
  [FF_EFFECT_END] = {
    { FF_TIMBRE_MARIMBA, 0, 0.4, E5, 0.16 },
    { FF_TIMBRE_MARIMBA, 0.18, 0.4, C5, 0.16 },
    { FF_TIMBRE_MARIMBA, 0.36, 0.9, A4, 0.16 },
    { FF_TIMBRE_BASS, 0.36, 0.9, A3, 0.09 },
  },
  [FF_EFFECT_COUNT] = {
    { FF_TIMBRE_BELL, 0, 0.22, G4, 0.18 },
  },
  [FF_EFFECT_GO] = {
    { FF_TIMBRE_BELL, 0, 0.6, G5, 0.14 },
    { FF_TIMBRE_BELL, 0, 0.6, C5, 0.1 },
    { FF_TIMBRE_BASS, 0, 0.5, C4, 0.08 },
  },
  [FF_EFFECT_STREAK] = {
    { FF_TIMBRE_BUBBLE, 0, 0.04, C4, 0.12, OCTAVE },
    { FF_TIMBRE_BUBBLE, 0.03, 0.14, C5, 0.16 },
  },
  [FF_EFFECT_CATCH] = {
    { FF_TIMBRE_BUBBLE, 0, 0.12, C4, 0.18, OCTAVE + FIFTH },
    { FF_TIMBRE_BELL, 0.08, 0.2, E5, 0.11 },
    { FF_TIMBRE_BELL, 0.14, 0.2, G5, 0.11 },
    { FF_TIMBRE_BELL, 0.2, 0.35, C6, 0.11 },
  },
  [FF_EFFECT_MISS] = {
    { FF_TIMBRE_BUBBLE, 0, 0.11, E4, 0.06, -4 },
  },
  [FF_EFFECT_HIT] = {
    { FF_TIMBRE_BASS, 0, 0.16, E5, 0.15, -FIFTH },
    { FF_TIMBRE_BASS, 0.11, 0.16, B4, 0.15, -FIFTH },
    { FF_TIMBRE_BASS, 0.22, 0.3, E4, 0.17, -OCTAVE },
    { FF_TIMBRE_MARIMBA, 0, 0.3, E3, 0.2, -5 },
  },
  [FF_EFFECT_PULSE] = {
    { FF_TIMBRE_BUBBLE, 0, 0.2, A4, 0.03 },
    { FF_TIMBRE_BUBBLE, 0, 0.2, E5, 0.025 },
  },
  [FF_EFFECT_WARNING] = {
    { FF_TIMBRE_MARIMBA, 0, 0.14, A4, 0.14 },
    { FF_TIMBRE_MARIMBA, 0.1, 0.25, D4, 0.16 },
  },
  [FF_EFFECT_BUMP] = {
    { FF_TIMBRE_MARIMBA, 0, 0.09, G3, 0.22, -5 },
    { FF_TIMBRE_BASS, 0, 0.08, C3, 0.12, -5 },
  },
  [FF_EFFECT_TICK] = {
    { FF_TIMBRE_MARIMBA, 0, 0.05, D5, 0.16 },
    { FF_TIMBRE_MARIMBA, 0.12, 0.05, D5, 0.09 },
  },
  [FF_EFFECT_TIME_UP] = {
    { FF_TIMBRE_BELL, 0, 0.3, G5, 0.12 },
    { FF_TIMBRE_BELL, 0.16, 0.3, E5, 0.12 },
    { FF_TIMBRE_BELL, 0.32, 0.3, D5, 0.12 },
    { FF_TIMBRE_BELL, 0.48, 0.9, C5, 0.13 },
    { FF_TIMBRE_BASS, 0.48, 0.9, C3, 0.1 },
  },
};

static void
add_note (GArray *notes, FfNote note, double start)
{
  note.start += start;
  if (note.level > 0)
    g_array_append_val (notes, note);
}

void
ff_tunes_add_effect (GArray *notes, FfEffect effect, guint degree, double start)
{
  for (int i = 0; i < MAX_NOTES; i++)
    {
      FfNote note = EFFECTS[effect][i];

      note.pitch += PENTATONIC_SCALE[MIN (degree, G_N_ELEMENTS (PENTATONIC_SCALE) - 1)];
      add_note (notes, note, start);
    }
}

void
ff_tunes_add_music (GArray *notes, guint step, double start)
{
  const guint bar = step / STEPS_PER_BAR % G_N_ELEMENTS (BARS), beat = step % STEPS_PER_BAR;
  const int melody = BARS[bar].melody[beat];
  const double stress = beat % 2 == 0 ? 1 : 0.8;

  if (melody != oo)
    add_note (notes, (FfNote){ FF_TIMBRE_MARIMBA, 0, 0.7, melody, 0.1 * stress }, start);
  if (BASS_LINE[beat] >= 0)
    add_note (notes,
              (FfNote){ FF_TIMBRE_BASS, 0, 0.6, BARS[bar].root + BASS_LINE[beat], 0.09 * stress },
              start);
}
