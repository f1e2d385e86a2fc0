/* FfSound plays the effects and the music of all games. It opens the audio device in a worker
 * thread when there is something to play, and closes it after a few seconds of silence. If the
 * device fails, the games continue without sound.
 *
 * There is one instance, which lives until the program ends. Call it from the main thread only.
 *
 * Signals:
 *   error-changed: ff_sound_get_error_message() may have changed.
 */

#pragma once

#include "sound/ff-tunes.h"

#include <gio/gio.h>

#define FF_TYPE_SOUND (ff_sound_get_type ())
G_DECLARE_FINAL_TYPE (FfSound, ff_sound, FF, SOUND, GObject)

FfSound *ff_sound_get_default (void);

/* Both are off until the application enables them. */
void ff_sound_set_enabled (gboolean music, gboolean effects);

/* Why the last attempt to play failed, or NULL. */
const char *ff_sound_get_error_message (void);

/* Plays @effect after @delay seconds, so that it can be timed to an animation. */
void ff_sound_play (FfEffect effect, double delay);

/* The same, @degree steps of a scale higher. */
void ff_sound_play_raised (FfEffect effect, guint degree, double delay);

/* Cancels the notes that have not started yet. */
void ff_sound_cancel_pending (void);

/* Sets whether the current activity has music. It plays only if music is enabled too. */
void ff_sound_set_music_wanted (gboolean wanted);

/* Opens the device without playing anything, to bring the error message up to date. */
void ff_sound_probe_device (void);

/* Stops playback for good, and waits up to half a second for the device to close. */
void ff_sound_shut_down (void);
