#include "pages/pacman/chase/ff-round-sounds.h"

#include "pages/pacman/chase/ff-chase-sounds.h"
#include "sound/ff-sound.h"

#define STREAK_TICKS 15 /* a meal this soon after another continues a streak */
#define TICKS_PER_PULSE 10

typedef struct
{
  GtkWidget *page;
  FfChaseRound *round;
  int count; /* that was last sounded */
  gboolean wants_music;
  int last_meal;
  guint streak;
} RoundSounds;

static const struct
{
  FfChaseEvents event;
  FfChaseSound sound;
} EVENT_SOUNDS[] = {
  { FF_CHASE_ATE_FRUIT, FF_CHASE_SOUND_FRUIT },
  { FF_CHASE_ATE_PACMAN, FF_CHASE_SOUND_PACMAN },
  { FF_CHASE_HIT, FF_CHASE_SOUND_HIT },
  { FF_CHASE_BUMPED, FF_CHASE_SOUND_BUMP },
  { FF_CHASE_LOST_FRUIT, FF_CHASE_SOUND_LOST_FRUIT },
};

static void
play (const RoundSounds *self, FfChaseSound sound)
{
  ff_chase_sounds_play (self->page, sound, self->streak);
}

static void
on_tick_reached (RoundSounds *self, int tick)
{
  const FfChaseRecording *recording = ff_chase_round_get_recording (self->round);
  const FfChaseSnapshot *now = ff_chase_recording_get_snapshot (recording, tick);
  const int ticks_left = FF_CHASE_MAX_TICKS - tick, safe_ticks = now->safe_until - tick;

  if (now->events & FF_CHASE_ATE_FRUIT)
    {
      self->streak =
          tick > self->last_meal && tick - self->last_meal <= STREAK_TICKS ? self->streak + 1 : 0;
      self->last_meal = tick;
    }
  for (guint i = 0; i < G_N_ELEMENTS (EVENT_SOUNDS); i++)
    if (now->events & EVENT_SOUNDS[i].event)
      play (self, EVENT_SOUNDS[i].sound);

  if (now->n_fruit_left == 0 || ticks_left == 0)
    play (self, now->n_fruit_left == 0 ? FF_CHASE_SOUND_FINISHED : FF_CHASE_SOUND_TIME_UP);
  else if (now->score.n_hits > 0 && safe_ticks >= 0 && safe_ticks < FF_CHASE_SAFE_TICKS &&
           safe_ticks % TICKS_PER_PULSE == 0)
    play (self, safe_ticks > 0 ? FF_CHASE_SOUND_SAFE : FF_CHASE_SOUND_SAFE_ENDS);
  else if (ticks_left <= FF_ROUND_HURRY_TICKS && ticks_left % FF_CHASE_TICKS_PER_SECOND == 0)
    play (self, FF_CHASE_SOUND_HURRY);
}

static void
on_round_changed (RoundSounds *self)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (self->round);
  const gboolean is_running = ff_chase_round_is_running (self->round);
  const int count =
      phase == FF_ROUND_COUNTDOWN && is_running ? ff_chase_round_get_count (self->round) : 0;
  const gboolean wants_music = phase == FF_ROUND_PLAYING && is_running &&
                               !ff_chase_round_is_at_end (self->round) &&
                               !ff_chase_round_is_stepping (self->round);

  if (count != self->count && is_running)
    play (self, count > 0 ? FF_CHASE_SOUND_COUNT : FF_CHASE_SOUND_GO);
  if (wants_music != self->wants_music)
    ff_sound_set_music_wanted (wants_music);
  self->count = count;
  self->wants_music = wants_music;
}

static void
round_sounds_free (gpointer data)
{
  RoundSounds *self = data;

  g_signal_handlers_disconnect_by_data (self->round, self);
  g_object_unref (self->round);
  g_free (self);
}

void
ff_round_sounds_add (GtkWidget *page, FfChaseRound *round)
{
  RoundSounds *self = g_new (RoundSounds, 1);

  *self = (RoundSounds){ page, g_object_ref (round), .last_meal = FF_CHASE_NEVER };
  g_object_set_data_full (G_OBJECT (page), "ff-round-sounds", self, round_sounds_free);
  g_signal_connect_swapped (round, "changed", G_CALLBACK (on_round_changed), self);
  g_signal_connect_swapped (round, "tick-reached", G_CALLBACK (on_tick_reached), self);
}
