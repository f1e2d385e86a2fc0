/* Plays a stream of samples through GStreamer, which is initialised on first use. The call
 * blocks, so FfSound makes it in a worker thread.
 *
 * FIVEFOLD_AUDIO_SINK replaces the system's sink with another, in gst-launch syntax.
 */

#pragma once

#include <glib.h>

/* Fills @samples with mono audio at FF_SAMPLE_RATE. It is called on GStreamer's streaming
 * thread, and returns FALSE if this block is the last. */
typedef gboolean (*FfSpeakerFillFunc) (float *samples, guint n_samples, gpointer user_data);

/* Blocks until the last block has been played. An error's message can be shown to the user. */
gboolean ff_speaker_play (FfSpeakerFillFunc fill, gpointer user_data, GError **error);
