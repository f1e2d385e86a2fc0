/* All that the games sound. The audio device is opened on another thread when there is something to
 * hear, and closed after a few seconds of silence. If that fails, the games go on without.
 *
 * Properties:
 *   music, effects: the two switches. Both are off until the application binds them.
 *   problem: why there was no sound at the last try, or NULL.
 */
#pragma once

#include "sound/ff-tunes.h"

#include <gio/gio.h>

#define FF_TYPE_SOUND (ff_sound_get_type ())
G_DECLARE_FINAL_TYPE (FfSound, ff_sound, FF, SOUND, GObject)

FfSound *ff_sound_get_default (void);

/* After @delay seconds, so that it can go with an animation. */
void ff_sound_play (FfEffect effect, double delay);

/* Drops the effects that are still to come. */
void ff_sound_cut_short (void);

/* Whether something is going on that has music. */
void ff_sound_want_music (gboolean wanted);

/* Tries the device in silence, which brings "problem" up to date. */
void ff_sound_check (void);

/* Before the program ends. Waits a moment for the device to close. */
void ff_sound_shut_down (void);
