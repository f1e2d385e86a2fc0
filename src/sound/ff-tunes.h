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
  FF_N_EFFECTS
} FfEffect;

#define FF_MUSIC_STEP_SECONDS 0.27

/* Both append FfNote values to @notes, timed from @start. The music loops, so any @step is
 * valid. */
void ff_tunes_add_effect (GArray *notes, FfEffect effect, double start);
void ff_tunes_add_music (GArray *notes, guint step, double start);
