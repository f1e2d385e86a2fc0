/* Turns effects and music into one stream of samples. Its time is the samples that it has made, so
 * it needs no clock. It does no locking. */
#pragma once

#include "sound/ff-tunes.h"

typedef struct _FfMixer FfMixer;

FfMixer *ff_mixer_new (void);
void ff_mixer_free (FfMixer *self);

/* One that would follow too closely on its like is left out, lest a feast become a buzz. */
void ff_mixer_add_effect (FfMixer *self, FfEffect effect, double delay);

/* The music goes on from where it was, and its last notes ring out when it stops. */
void ff_mixer_set_music (FfMixer *self, gboolean is_playing);

/* Drop the notes that have yet to begin, and those that have yet to end. */
void ff_mixer_drop_pending (FfMixer *self);
void ff_mixer_drop_all (FfMixer *self);

/* Returns the seconds for which there has been nothing to play. */
double ff_mixer_render (FfMixer *self, float *samples, guint n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfMixer, ff_mixer_free)
