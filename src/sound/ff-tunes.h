/* The effects and the music, as notes. All are in C major, so that they go together. */
#pragma once

#include "sound/ff-note.h"

typedef enum
{
  FF_EFFECT_MEAL,
  FF_EFFECT_POP,
  FF_EFFECT_TURN,
  FF_EFFECT_WATER,
  FF_EFFECT_PLACE,
  FF_EFFECT_POINT,
  FF_EFFECT_REFUSAL,
  FF_EFFECT_WIN,
  FF_EFFECT_END, /* of a game that is not won */
  FF_N_EFFECTS
} FfEffect;

#define FF_MUSIC_STEP_SECONDS 0.27

/* Both append FfNotes that begin at @start. The music goes round, so any @step will do. */
void ff_tunes_add_effect (GArray *notes, FfEffect effect, double start);
void ff_tunes_add_music (GArray *notes, guint step, double start);
