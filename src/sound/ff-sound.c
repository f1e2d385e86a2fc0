#include "sound/ff-sound.h"

#include "sound/ff-mixer.h"
#include "sound/ff-speaker.h"

#define LINGER_SECONDS 3 /* the device stays open through this much silence */
#define RETRY_SECONDS 5
#define STALE_MICROSECONDS G_TIME_SPAN_SECOND
#define CLOSE_TIMEOUT_MICROSECONDS (G_TIME_SPAN_SECOND / 2)

/* One GTask at a time opens the device, plays until the mixer falls silent, and closes it. */
struct _FfSound
{
  GObject parent_instance;

  gboolean music, effects, wants_music;
  char *error_message;
  guint retry_timer; /* runs after a failure, and blocks new tasks meanwhile */
  gboolean has_task;

  GMutex lock; /* guards all the fields below */
  GCond closed;
  FfMixer *mixer;
  gboolean is_open, is_streaming, is_shut_down;
  gint64 opened_at;
  gboolean has_new_notes; /* the mixer has changed since it last rendered */
};

G_DEFINE_FINAL_TYPE (FfSound, ff_sound, G_TYPE_OBJECT)

static guint error_changed_signal;

static void
set_error_message (FfSound *self, const char *error_message)
{
  g_free (self->error_message);
  self->error_message = g_strdup (error_message);
  g_signal_emit (self, error_changed_signal, 0);
}

static gboolean
on_stream_started (gpointer self)
{
  set_error_message (self, NULL);
  return G_SOURCE_REMOVE;
}

/* On other threads */

static gboolean
fill (float *samples, guint n_samples, gpointer user_data)
{
  FfSound *self = user_data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (!self->is_streaming)
    {
      self->is_streaming = TRUE;
      /* If the device took long to open, the queued effects would come too late. */
      if (g_get_monotonic_time () - self->opened_at > STALE_MICROSECONDS)
        ff_mixer_drop_all (self->mixer);
      /* At high priority, so that it cannot clear an error that on_playback_done() sets. */
      g_idle_add_full (G_PRIORITY_HIGH, on_stream_started, self, NULL);
    }
  self->has_new_notes = FALSE;
  return ff_mixer_render (self->mixer, samples, n_samples) < LINGER_SECONDS && !self->is_shut_down;
}

static void
play_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  FfSound *self = source;
  GError *error = NULL;

  ff_speaker_play (fill, self, &error);

  g_mutex_lock (&self->lock);
  self->is_open = self->is_streaming = FALSE;
  g_cond_signal (&self->closed);
  g_mutex_unlock (&self->lock);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* On the main thread */

static void ensure_playback (FfSound *self);
static void update_music (FfSound *self);

static void
on_retry_timeout (gpointer self)
{
  FF_SOUND (self)->retry_timer = 0;
  update_music (self);
}

static void
on_playback_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FfSound *self = FF_SOUND (source);
  g_autoptr (GError) error = NULL;

  self->has_task = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->retry_timer = g_timeout_add_once (RETRY_SECONDS * 1000, on_retry_timeout, self);
      set_error_message (self, error->message);
    }

  /* Notes may have been added while the device was closing. Reading the flag needs no lock, as
   * the worker has finished. After a failure, ensure_playback() drops the unplayed notes. */
  if (self->has_new_notes || error != NULL)
    ensure_playback (self);
}

/* Starts the playback task unless it is running. If it may not start, drops the mixer's notes. */
static void
ensure_playback (FfSound *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GTask) task = NULL;

  self->has_new_notes = TRUE;
  if (self->has_task)
    return;
  if (self->is_shut_down || self->retry_timer != 0)
    {
      ff_mixer_drop_all (self->mixer);
      return;
    }

  self->has_task = self->is_open = TRUE;
  self->opened_at = g_get_monotonic_time ();
  task = g_task_new (self, NULL, on_playback_done, NULL);
  g_task_run_in_thread (task, play_in_thread);
}

static void
update_music (FfSound *self)
{
  const gboolean is_playing = self->music && self->wants_music;

  g_mutex_lock (&self->lock);
  ff_mixer_set_music (self->mixer, is_playing);
  g_mutex_unlock (&self->lock);

  if (is_playing)
    ensure_playback (self);
}

void
ff_sound_set_enabled (gboolean music, gboolean effects)
{
  FfSound *self = ff_sound_get_default ();

  self->music = music;
  self->effects = effects;
  update_music (self);
}

const char *
ff_sound_get_error_message (void)
{
  return ff_sound_get_default ()->error_message;
}

void
ff_sound_play_raised (FfEffect effect, guint degree, double delay)
{
  FfSound *self = ff_sound_get_default ();

  g_return_if_fail (effect < FF_N_EFFECTS);

  if (!self->effects)
    return;

  g_mutex_lock (&self->lock);
  ff_mixer_add_effect (self->mixer, effect, degree, delay);
  g_mutex_unlock (&self->lock);
  ensure_playback (self);
}

void
ff_sound_play (FfEffect effect, double delay)
{
  ff_sound_play_raised (effect, 0, delay);
}

void
ff_sound_cancel_pending (void)
{
  FfSound *self = ff_sound_get_default ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  ff_mixer_drop_pending (self->mixer);
}

void
ff_sound_set_music_wanted (gboolean wanted)
{
  ff_sound_get_default ()->wants_music = wanted;
  update_music (ff_sound_get_default ());
}

void
ff_sound_probe_device (void)
{
  g_clear_handle_id (&ff_sound_get_default ()->retry_timer, g_source_remove);
  ensure_playback (ff_sound_get_default ());
}

void
ff_sound_shut_down (void)
{
  FfSound *self = ff_sound_get_default ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const gint64 deadline = g_get_monotonic_time () + CLOSE_TIMEOUT_MICROSECONDS;

  self->is_shut_down = TRUE;
  while (self->is_open && g_cond_wait_until (&self->closed, &self->lock, deadline))
    continue;
}

/* The object */

static void
ff_sound_class_init (FfSoundClass *klass)
{
  error_changed_signal = g_signal_new ("error-changed", FF_TYPE_SOUND, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
ff_sound_init (FfSound *self)
{
  g_mutex_init (&self->lock);
  g_cond_init (&self->closed);
  self->mixer = ff_mixer_new ();
}

/* The instance is never freed, because a worker thread that is stuck in a hung device may use it
 * until the process exits. */
FfSound *
ff_sound_get_default (void)
{
  static FfSound *sound;

  if (sound == NULL)
    sound = g_object_new (FF_TYPE_SOUND, NULL);
  return sound;
}
