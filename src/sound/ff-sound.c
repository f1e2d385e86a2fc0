#include "sound/ff-sound.h"

#include "sound/ff-mixer.h"
#include "sound/ff-speaker.h"

#define LINGER_SECONDS 3 /* so that quick moves find the device open */
#define RETRY_SECONDS 5
#define STALE_MICROSECONDS G_TIME_SPAN_SECOND
#define CLOSING_MICROSECONDS (G_TIME_SPAN_SECOND / 2)

/* A spell lasts from when the device is opened until it is closed. */
struct _FfSound
{
  GObject parent_instance;

  gboolean music, effects, wants_music;
  char *problem;
  guint retry_timer; /* after a failure. No spell begins while it runs */
  gboolean has_spell;

  GMutex lock; /* of all that follows */
  GCond closed;
  FfMixer *mixer;
  gboolean is_open, is_heard, is_shut_down;
  gint64 opened_at;
  gboolean has_news; /* something was added that the speaker has yet to take */
};

G_DEFINE_FINAL_TYPE (FfSound, ff_sound, G_TYPE_OBJECT)

enum
{
  PROP_MUSIC = 1,
  PROP_EFFECTS,
  PROP_PROBLEM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_problem (FfSound *self, const char *problem)
{
  g_free (self->problem);
  self->problem = g_strdup (problem);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static gboolean
on_heard (gpointer self)
{
  set_problem (self, NULL);
  return G_SOURCE_REMOVE;
}

/* On other threads */

static void
begin_to_sound (FfSound *self)
{
  self->is_heard = TRUE;
  if (g_get_monotonic_time () - self->opened_at > STALE_MICROSECONDS)
    ff_mixer_hush (self->mixer);

  /* Ahead of the spell's end, which may have another problem to tell. */
  g_idle_add_full (G_PRIORITY_HIGH, on_heard, self, NULL);
}

static gboolean
fill (float *samples, guint n_samples, gpointer user_data)
{
  FfSound *self = user_data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (!self->is_heard)
    begin_to_sound (self);
  self->has_news = FALSE;
  return ff_mixer_render (self->mixer, samples, n_samples) < LINGER_SECONDS && !self->is_shut_down;
}

static void
run_spell (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  FfSound *self = source;
  GError *error = NULL;

  ff_speaker_play (fill, self, &error);

  g_mutex_lock (&self->lock);
  self->is_open = self->is_heard = FALSE;
  g_cond_signal (&self->closed);
  g_mutex_unlock (&self->lock);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* On the main thread */

static void announce_news (FfSound *self);
static void update_music (FfSound *self);

static void
on_time_to_retry (gpointer self)
{
  FF_SOUND (self)->retry_timer = 0;
  update_music (self);
}

static void
on_spell_ended (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FfSound *self = FF_SOUND (source);
  g_autoptr (GError) error = NULL;

  self->has_spell = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->retry_timer = g_timeout_add_once (RETRY_SECONDS * 1000, on_time_to_retry, self);
      set_problem (self, error->message);
    }

  /* News may have come while the device was closing; no other thread is left to touch the flag.
   * After a failure, this drops what was not played. */
  if (self->has_news || error != NULL)
    announce_news (self);
}

/* Sees to it that what the mixer has been given is either played, or dropped. */
static void
announce_news (FfSound *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GTask) task = NULL;

  self->has_news = TRUE;
  if (self->has_spell)
    return;
  if (self->is_shut_down || self->retry_timer != 0)
    {
      ff_mixer_hush (self->mixer);
      return;
    }

  self->has_spell = self->is_open = TRUE;
  self->opened_at = g_get_monotonic_time ();
  task = g_task_new (self, NULL, on_spell_ended, NULL);
  g_task_run_in_thread (task, run_spell);
}

static void
update_music (FfSound *self)
{
  const gboolean plays = self->music && self->wants_music;

  g_mutex_lock (&self->lock);
  ff_mixer_set_music (self->mixer, plays);
  g_mutex_unlock (&self->lock);

  if (plays)
    announce_news (self);
}

void
ff_sound_play (FfEffect effect, double delay)
{
  FfSound *self = ff_sound_get_default ();

  if (!self->effects)
    return;

  g_mutex_lock (&self->lock);
  ff_mixer_add_effect (self->mixer, effect, delay);
  g_mutex_unlock (&self->lock);
  announce_news (self);
}

void
ff_sound_cut_short (void)
{
  FfSound *self = ff_sound_get_default ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  ff_mixer_cut_short (self->mixer);
}

void
ff_sound_want_music (gboolean wanted)
{
  ff_sound_get_default ()->wants_music = wanted;
  update_music (ff_sound_get_default ());
}

void
ff_sound_check (void)
{
  g_clear_handle_id (&ff_sound_get_default ()->retry_timer, g_source_remove);
  announce_news (ff_sound_get_default ());
}

void
ff_sound_shut_down (void)
{
  FfSound *self = ff_sound_get_default ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const gint64 deadline = g_get_monotonic_time () + CLOSING_MICROSECONDS;

  self->is_shut_down = TRUE;
  while (self->is_open && g_cond_wait_until (&self->closed, &self->lock, deadline))
    continue;
}

/* The object */

static void
ff_sound_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FfSound *self = FF_SOUND (object);

  if (id == PROP_MUSIC)
    g_value_set_boolean (value, self->music);
  else if (id == PROP_EFFECTS)
    g_value_set_boolean (value, self->effects);
  else if (id == PROP_PROBLEM)
    g_value_set_string (value, self->problem);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_sound_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FfSound *self = FF_SOUND (object);

  if (id == PROP_MUSIC)
    self->music = g_value_get_boolean (value);
  else if (id == PROP_EFFECTS)
    self->effects = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  update_music (self);
}

static void
ff_sound_class_init (FfSoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ff_sound_get_property;
  object_class->set_property = ff_sound_set_property;

  properties[PROP_MUSIC] = g_param_spec_boolean ("music", NULL, NULL, FALSE, flags);
  properties[PROP_EFFECTS] = g_param_spec_boolean ("effects", NULL, NULL, FALSE, flags);
  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ff_sound_init (FfSound *self)
{
  g_mutex_init (&self->lock);
  g_cond_init (&self->closed);
  self->mixer = ff_mixer_new ();
}

/* It is never freed, since a device that hangs can keep a thread in it to the end. */
FfSound *
ff_sound_get_default (void)
{
  static FfSound *sound;

  if (sound == NULL)
    sound = g_object_new (FF_TYPE_SOUND, NULL);
  return sound;
}
