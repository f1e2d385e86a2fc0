#include "sound/ff-speaker.h"

#include "sound/ff-note.h"

#include <glib/gi18n.h>
#include <gst/gst.h>

#define BLOCK_SAMPLES (FF_SAMPLE_RATE / 100)
#define BUFFER_MICROSECONDS 60000 /* the default of 200 ms is an audible lag */

typedef struct
{
  FfSpeakerFillFunc fill;
  gpointer user_data;
  guint64 n_blocks;
} Stream;

static void
on_need_data (GstElement *source, guint length, Stream *stream)
{
  float samples[BLOCK_SAMPLES];
  gboolean has_more = stream->fill (samples, BLOCK_SAMPLES, stream->user_data);
  g_autoptr (GstBuffer) buffer = gst_buffer_new_memdup (samples, sizeof samples);
  GstFlowReturn flow;

  GST_BUFFER_DURATION (buffer) = BLOCK_SAMPLES * GST_SECOND / FF_SAMPLE_RATE;
  GST_BUFFER_PTS (buffer) = stream->n_blocks++ * GST_BUFFER_DURATION (buffer);
  g_signal_emit_by_name (source, "push-buffer", buffer, &flow);
  if (!has_more)
    g_signal_emit_by_name (source, "end-of-stream", &flow);
}

static void
on_element_added (GstBin *pipeline, GstBin *bin, GstElement *element)
{
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (element), "buffer-time") != NULL)
    g_object_set (element, "buffer-time", (gint64) BUFFER_MICROSECONDS, NULL);
}

static GstElement *
new_pipeline (GError **error)
{
  const char *sink = g_getenv ("FIVEFOLD_AUDIO_SINK");
  g_autofree char *description =
      g_strdup_printf ("appsrc name=source format=time "
                       "caps=audio/x-raw,layout=interleaved,channels=1,format=%s,rate=%d "
                       "! audioconvert ! audioresample ! %s",
                       G_BYTE_ORDER == G_LITTLE_ENDIAN ? "F32LE" : "F32BE", FF_SAMPLE_RATE,
                       sink != NULL ? sink : "autoaudiosink");
  g_autoptr (GstParseContext) context = gst_parse_context_new ();
  GstElement *pipeline =
      gst_parse_launch_full (description, context, GST_PARSE_FLAG_FATAL_ERRORS, error);
  g_auto (GStrv) missing = gst_parse_context_get_missing_elements (context);

  if (missing != NULL)
    {
      g_clear_error (error);
      g_set_error (error, GST_CORE_ERROR, GST_CORE_ERROR_MISSING_PLUGIN,
                   _ ("GStreamer’s plug-in for “%s” is not installed."), missing[0]);
    }

  return pipeline != NULL ? gst_object_ref_sink (pipeline) : NULL;
}

/* Returns TRUE for the end of the stream. Turns an error or a warning into @error. */
static gboolean
check_message (GstMessage *message, const char *summary, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_EOS)
    return TRUE;

  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR)
    gst_message_parse_error (message, &cause, NULL);
  else
    gst_message_parse_warning (message, &cause, NULL);
  g_set_error (error, cause->domain, cause->code, "%s\n%s", summary, cause->message);
  return FALSE;
}

static gboolean
play_to_end (GstElement *pipeline, GError **error)
{
  g_autoptr (GstBus) bus = gst_element_get_bus (pipeline);
  g_autoptr (GstMessage) message = NULL;
  gboolean has_begun;

  /* When autoaudiosink finds no device it only warns, and would then discard the samples. */
  gst_element_set_state (pipeline, GST_STATE_READY);
  message = gst_bus_pop_filtered (bus, GST_MESSAGE_ERROR | GST_MESSAGE_WARNING);
  if (message != NULL)
    return check_message (message, _ ("No audio device could be opened."), error);

  has_begun = gst_element_set_state (pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE;
  message = gst_bus_timed_pop_filtered (bus, has_begun ? GST_CLOCK_TIME_NONE : 0,
                                        GST_MESSAGE_ERROR | GST_MESSAGE_EOS);

  if (message != NULL)
    return check_message (message, _ ("The audio device has failed."), error);

  g_set_error_literal (error, GST_CORE_ERROR, GST_CORE_ERROR_STATE_CHANGE,
                       _ ("The audio device has failed."));
  return FALSE;
}

gboolean
ff_speaker_play (FfSpeakerFillFunc fill, gpointer user_data, GError **error)
{
  Stream stream = { fill, user_data };
  g_autoptr (GstElement) pipeline =
      gst_init_check (NULL, NULL, error) ? new_pipeline (error) : NULL;
  g_autoptr (GstElement) source = NULL;
  gboolean has_played;

  if (pipeline == NULL)
    return FALSE;

  source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  g_signal_connect (source, "need-data", G_CALLBACK (on_need_data), &stream);
  g_signal_connect (pipeline, "deep-element-added", G_CALLBACK (on_element_added), NULL);

  has_played = play_to_end (pipeline, error);
  gst_element_set_state (pipeline, GST_STATE_NULL);
  return has_played;
}
