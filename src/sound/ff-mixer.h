/* FfMixer mixes effects and music into one stream of samples. It measures time by the samples
 * that it has rendered, so it needs no clock.
 *
 * FfSound owns it. It does no locking, so its owner must let only one thread use it at a time.
 */

#pragma once

#include "sound/ff-tunes.h"

typedef struct _FfMixer FfMixer;

FfMixer *ff_mixer_new (void);
void ff_mixer_free (FfMixer *self);

/* Schedules @effect in @delay seconds. It is skipped if it would start very close to the last of
 * the same effect, so that a rapid series does not become a buzz. For @degree, see
 * ff_tunes_add_effect(). */
void ff_mixer_add_effect (FfMixer *self, FfEffect effect, guint degree, double delay);

/* Starts or pauses the music. It resumes where it paused, and sounding notes play to their end. */
void ff_mixer_set_music (FfMixer *self, gboolean is_playing);

/* Drops the notes that have not started yet. */
void ff_mixer_drop_pending (FfMixer *self);

/* Drops all notes, including those that are sounding. */
void ff_mixer_drop_all (FfMixer *self);

/* Renders the next @n_samples. Returns the seconds for which the mixer has had nothing to play. */
double ff_mixer_render (FfMixer *self, float *samples, guint n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfMixer, ff_mixer_free)
