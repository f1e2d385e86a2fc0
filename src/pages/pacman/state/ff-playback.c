#include "pages/pacman/state/ff-playback.h"

#include <math.h>

/* How long a run takes to watch, unless the user chooses a speed. */
#define WATCH_SECONDS 30

struct _FfPlayback
{
  GObject parent_instance;

  FfPlan *plan;
  double time;
  double chosen_speed; /* 0 if the user has not chosen one */
  gboolean playing;
  gboolean has_begun;
};

G_DEFINE_FINAL_TYPE (FfPlayback, ff_playback, G_TYPE_OBJECT)

static guint changed_signal;

static void
ff_playback_finalize (GObject *object)
{
  g_clear_pointer (&FF_PLAYBACK (object)->plan, ff_plan_unref);

  G_OBJECT_CLASS (ff_playback_parent_class)->finalize (object);
}

static void
ff_playback_class_init (FfPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_playback_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ff_playback_init (FfPlayback *self)
{
}

FfPlayback *
ff_playback_new (void)
{
  return g_object_new (FF_TYPE_PLAYBACK, NULL);
}

void
ff_playback_set_plan (FfPlayback *self, FfPlan *plan)
{
  g_return_if_fail (FF_IS_PLAYBACK (self));

  g_clear_pointer (&self->plan, ff_plan_unref);
  self->plan = plan != NULL ? ff_plan_ref (plan) : NULL;
  self->playing = FALSE;
  ff_playback_seek (self, 0);
}

void
ff_playback_carry_over (FfPlayback *self, FfPlan *plan)
{
  g_return_if_fail (FF_IS_PLAYBACK (self) && self->plan != NULL);

  ff_plan_ref (plan);
  ff_plan_unref (self->plan);
  self->plan = plan;
  g_signal_emit (self, changed_signal, 0);
}

FfPlan *
ff_playback_get_plan (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), NULL);

  return self->plan;
}

void
ff_playback_play (FfPlayback *self)
{
  g_return_if_fail (FF_IS_PLAYBACK (self) && self->plan != NULL);

  self->playing = TRUE;
  ff_playback_seek (self, ff_playback_has_ended (self) ? 0 : self->time);
}

void
ff_playback_pause (FfPlayback *self)
{
  g_return_if_fail (FF_IS_PLAYBACK (self));

  self->playing = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ff_playback_is_playing (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), FALSE);

  return self->playing;
}

gboolean
ff_playback_is_paused (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), FALSE);

  return self->has_begun && !self->playing && !ff_playback_has_ended (self);
}

gboolean
ff_playback_has_ended (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), FALSE);

  return self->has_begun && self->time == ff_playback_get_duration (self);
}

void
ff_playback_advance (FfPlayback *self, double seconds)
{
  g_return_if_fail (FF_IS_PLAYBACK (self));

  if (self->playing)
    ff_playback_seek (self, self->time + seconds * ff_playback_get_speed (self));
}

void
ff_playback_seek (FfPlayback *self, double time)
{
  g_return_if_fail (FF_IS_PLAYBACK (self));

  self->time = CLAMP (time, 0, ff_playback_get_duration (self));
  self->has_begun = self->playing || self->time > 0;
  if (ff_playback_has_ended (self))
    self->playing = FALSE;

  g_signal_emit (self, changed_signal, 0);
}

double
ff_playback_get_time (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), 0);

  return self->time;
}

double
ff_playback_get_duration (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), 0);

  return self->plan != NULL ? ff_plan_get_time (self->plan) : 0;
}

void
ff_playback_set_speed (FfPlayback *self, double speed)
{
  g_return_if_fail (FF_IS_PLAYBACK (self) && speed > 0);

  self->chosen_speed = speed;
}

void
ff_playback_reset_speed (FfPlayback *self)
{
  g_return_if_fail (FF_IS_PLAYBACK (self));

  self->chosen_speed = 0;
}

double
ff_playback_nth_speed (guint n)
{
  static const double steps[] = { 1, 2, 3, 5 };
  const guint decade = n / G_N_ELEMENTS (steps);

  return steps[n % G_N_ELEMENTS (steps)] * pow (10, decade);
}

guint
ff_playback_find_default_speed (FfPlayback *self)
{
  const double wanted = ff_playback_get_duration (self) / WATCH_SECONDS;
  guint n = 0;

  /* Between two speeds, the nearer by ratio. */
  while (wanted / ff_playback_nth_speed (n) > ff_playback_nth_speed (n + 1) / wanted)
    n++;
  return n;
}

double
ff_playback_get_speed (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), 0);

  return self->chosen_speed > 0 ? self->chosen_speed
                                : ff_playback_nth_speed (ff_playback_find_default_speed (self));
}

gboolean
ff_playback_has_begun (FfPlayback *self)
{
  g_return_val_if_fail (FF_IS_PLAYBACK (self), FALSE);

  return self->has_begun;
}
