/* Plays samples through GStreamer, which is not started until then.
 *
 * FIVEFOLD_AUDIO_SINK can name another sink than the system's, as gst-launch would read it. */
#pragma once

#include <glib.h>

/* Called on another thread, for mono samples at FF_SAMPLE_RATE. Returns FALSE with the last. */
typedef gboolean (*FfSpeakerFillFunc) (float *samples, guint n_samples, gpointer user_data);

/* Blocks until the last has been played. An error's message is fit for the player. */
gboolean ff_speaker_play (FfSpeakerFillFunc fill, gpointer user_data, GError **error);
