/* The sound effects and the music, as constant tables of notes. All are in C major, so that they
 * harmonise. Any thread may call these functions. */

#pragma once

#include "sound/ff-note.h"

typedef enum
{
  FF_EFFECT_EAT,
  FF_EFFECT_POP,
  FF_EFFECT_TURN,
  FF_EFFECT_WATER,
  FF_EFFECT_PLACE,
  FF_EFFECT_POINT,
  FF_EFFECT_INVALID_MOVE,
  FF_EFFECT_WIN,
  FF_EFFECT_END, /* of a game that is not won */
  FF_EFFECT_COUNT,
  FF_EFFECT_GO,
  FF_EFFECT_STREAK, /* has only Cs, so that it stays in key on any degree */
  FF_EFFECT_CATCH,
  FF_EFFECT_MISS,
  FF_EFFECT_HIT,
  FF_EFFECT_PULSE,
  FF_EFFECT_WARNING,
  FF_EFFECT_BUMP,
  FF_EFFECT_TICK,
  FF_EFFECT_TIME_UP,
  FF_N_EFFECTS
} FfEffect;

#define FF_MUSIC_STEP_SECONDS 0.27

/* Both append FfNote values to @notes, timed from @start. An effect is raised by @degree steps of
 * the pentatonic scale, up to a limit. The music loops, so any @step is valid. */
void ff_tunes_add_effect (GArray *notes, FfEffect effect, guint degree, double start);
void ff_tunes_add_music (GArray *notes, guint step, double start);
