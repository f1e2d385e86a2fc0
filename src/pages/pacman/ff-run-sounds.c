#include "pages/pacman/ff-run-sounds.h"

#include "sound/ff-sound.h"

#define STALL_MS 1000

typedef struct
{
  GtkWidget *page;
  FfPlayback *playback;
  gboolean is_running; /* playing, on a page that is mapped */
  guint n_meals;
  guint stall_timer;
} RunSounds;

static guint
count_meals (FfPlayback *playback)
{
  const FfPlan *plan = ff_playback_get_plan (playback);
  guint n_meals = 0;

  for (guint i = 0; plan != NULL && i < ff_plan_count_routes (plan); i++)
    n_meals += ff_plan_get_pacman_state (plan, i, ff_playback_get_time (playback)).n_meals;
  return n_meals;
}

/* A minimized or covered window gets no frames, so its run stalls. The music must stop too. */
static void
on_stalled (gpointer data)
{
  RunSounds *self = data;

  self->stall_timer = 0;
  self->is_running = FALSE;
  ff_sound_set_music_wanted (FALSE);
}

static void
update_sounds (RunSounds *self)
{
  const gboolean was_running = self->is_running;
  const guint n_earlier = self->n_meals;

  self->is_running = ff_playback_is_playing (self->playback) && gtk_widget_get_mapped (self->page);
  self->n_meals = self->is_running ? count_meals (self->playback) : 0;

  g_clear_handle_id (&self->stall_timer, g_source_remove);
  if (self->is_running)
    self->stall_timer = g_timeout_add_once (STALL_MS, on_stalled, self);

  if (self->is_running != was_running)
    ff_sound_set_music_wanted (self->is_running);
  if (was_running && self->n_meals > n_earlier)
    ff_sound_play (FF_EFFECT_EAT, 0);
  if (was_running && ff_playback_has_ended (self->playback))
    ff_sound_play (FF_EFFECT_WIN, 0);
}

static void
run_sounds_free (gpointer data)
{
  RunSounds *self = data;

  g_clear_handle_id (&self->stall_timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->playback, self);
  g_object_unref (self->playback);
  g_free (self);
}

void
ff_run_sounds_add (GtkWidget *page, FfPlayback *playback)
{
  RunSounds *self = g_memdup2 (&(RunSounds){ page, g_object_ref (playback) }, sizeof *self);

  g_object_set_data_full (G_OBJECT (page), "ff-run-sounds", self, run_sounds_free);
  g_signal_connect_swapped (playback, "changed", G_CALLBACK (update_sounds), self);
  g_signal_connect_swapped (page, "map", G_CALLBACK (update_sounds), self);
  g_signal_connect_swapped (page, "unmap", G_CALLBACK (update_sounds), self);
}
