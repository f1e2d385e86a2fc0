#include "pages/pacman/chase/ff-chase-round.h"

#include "games/pacman/chase/ff-chase-bot-task.h"
#include "games/pacman/chase/ff-chase-motion.h"
#include "games/pacman/chase/ff-steering.h"

#include <math.h>

#define COUNT_FROM 3
#define SECONDS_PER_COUNT 0.8
#define TICKS_PER_SAVE 10
#define TICKS_AFTER_END 8
#define STEP_SPEED 3 /* times real time, at which a step is shown */

/* The steps end these searches, so that the score that stars are measured against is the same on
 * every machine. */
static const FfSearchLimits BOT_GAME_LIMITS = { 60, 2 * FF_CHASE_BOT_STEPS_PER_SECOND, 1 };
static const FfSearchLimits AUTOPILOT_LIMITS = { 3, FF_CHASE_BOT_STEPS_PER_SECOND / 2, 1 };

struct _FfChaseRound
{
  GObject parent_instance;

  FfArena *arena;
  FfChaseScores *scores;
  FfChaseGuide *guide;        /* or NULL */
  FfChaseRecording *bot_game; /* the bot's whole game, or NULL while @bot_game_search goes on */
  FfWork *bot_game_search;

  FfRoundPhase phase;
  FfChaseRecording *recording;
  FfChaseAids aids;
  gboolean is_demonstration; /* the bot began this game, so it is not worth storing */
  GArray *shadow;

  double time;
  double countdown; /* seconds */
  gboolean is_paused;
  int slowdown;

  FfAutopilotState autopilot_state;
  double heading;
  FfSteering steering;
  FfChaseRecording *autopilot; /* the game that the bot is steering by */
  FfWork *autopilot_search;    /* NULL also while it waits for @bot_game instead */
};

G_DEFINE_FINAL_TYPE (FfChaseRound, ff_chase_round, G_TYPE_OBJECT)

static guint changed_signal;
static guint tick_reached_signal;
static guint stepped_signal;
static guint message_signal;

static void
emit_changed (FfChaseRound *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_message (FfChaseRound *self, const char *text)
{
  g_signal_emit (self, message_signal, 0, text);
}

static const FfChase *
get_state (FfChaseRound *self)
{
  return ff_chase_recording_get_state (self->recording);
}

static gboolean
is_under_way (FfChaseRound *self)
{
  return self->recording != NULL && !self->is_demonstration && get_state (self)->tick > 0 &&
         !ff_chase_is_over (get_state (self));
}

static FfMover
get_player (const FfChaseRecording *recording, int tick)
{
  return ff_chase_recording_get_snapshot (recording, tick)->player;
}

static void
stop_search (FfWork **search)
{
  g_cancellable_cancel (G_CANCELLABLE (*search));
  g_clear_object (search);
}

static void
stop_autopilot (FfChaseRound *self)
{
  stop_search (&self->autopilot_search);
  g_clear_pointer (&self->autopilot, ff_chase_recording_unref);
  self->autopilot_state = FF_AUTOPILOT_OFF;
}

/* A player who does nothing should at least set off toward a fruit. */
static double
find_first_heading (const FfChase *state)
{
  const FfNeighbour nearest =
      ff_fruit_left_find_nearest (state->fruit_left, state->player.location);
  const FfItem *fruit =
      ff_scene_get (ff_arena_get_scene (state->arena), FF_KIND_FRUIT, nearest.number);

  return ff_chase_bearing (state->player.location, fruit->location);
}

/* Steps need no countdown. */
static void
set_phase (FfChaseRound *self, FfRoundPhase phase)
{
  self->phase =
      phase == FF_ROUND_COUNTDOWN && ff_chase_round_is_in_steps (self) ? FF_ROUND_PLAYING : phase;
  self->countdown = COUNT_FROM * SECONDS_PER_COUNT;
}

/* Takes @recording, and stands at its last tick. */
static void
set_game (FfChaseRound *self, FfChaseRecording *recording, FfRoundPhase phase)
{
  const FfChase *state = ff_chase_recording_get_state (recording);

  stop_autopilot (self);
  g_clear_pointer (&self->recording, ff_chase_recording_unref);
  self->recording = recording;
  set_phase (self, phase);
  self->aids = (FfChaseAids){ .slowdown = 1 };
  self->is_demonstration = FALSE;
  self->time = state->tick;
  self->is_paused = FALSE;
  self->steering = (FfSteering){ 0 };
  self->heading = state->tick > 0 ? state->player.heading : find_first_heading (state);
}

static void
start_game (FfChaseRound *self, FfGpsLocation start, FfRoundPhase phase)
{
  if (is_under_way (self))
    ff_chase_resume_delete (self->arena);
  set_game (self, ff_chase_recording_new (self->arena, start), phase);
}

/* The bot. The callback of a cancelled search gets no result, and must not touch the round. */

static gboolean
awaits_bot_game (FfChaseRound *self)
{
  return self->autopilot_state == FF_AUTOPILOT_THINKING && self->autopilot_search == NULL;
}

static void
demonstrate (FfChaseRound *self)
{
  start_game (self, get_player (self->bot_game, 0).location, FF_ROUND_PLAYING);
  self->is_demonstration = TRUE;
  self->autopilot = ff_chase_recording_ref (self->bot_game);
  self->autopilot_state = FF_AUTOPILOT_ON;
}

static void
on_bot_game_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FfStarScale scale;
  FfChaseRecording *bot_game = ff_chase_bot_play_finish (result, &scale.idle_score, NULL);
  FfChaseRound *self = user_data;

  if (bot_game == NULL)
    return;

  self->bot_game = bot_game;
  g_clear_object (&self->bot_game_search);
  scale.bot_score = ff_chase_score_get_total (&ff_chase_recording_get_state (bot_game)->score);
  ff_chase_scores_set_scale (self->scores, scale);
  if (awaits_bot_game (self))
    demonstrate (self);
  emit_changed (self);
}

static void
on_autopilot_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FfChaseRecording *autopilot = ff_chase_bot_play_finish (result, NULL, NULL);
  FfChaseRound *self = user_data;

  if (autopilot == NULL)
    return;

  self->autopilot = autopilot;
  self->autopilot_state = FF_AUTOPILOT_ON;
  g_clear_object (&self->autopilot_search);
  emit_changed (self);
}

/* Ticks */

/* Enters the game's score if it is over, and stores or forgets the game. */
static void
store_game (FfChaseRound *self)
{
  if (ff_chase_is_over (get_state (self)) && !self->aids.is_assisted)
    ff_chase_scores_add (self->scores, self->recording, self->aids.slowdown);
  if (!self->is_demonstration)
    ff_chase_resume_save (self->recording, self->aids);
}

static void
play_tick (FfChaseRound *self)
{
  const FfChase *state = get_state (self);

  if (self->autopilot_state == FF_AUTOPILOT_ON)
    {
      self->heading = get_player (self->autopilot, state->tick + 1).heading;
      self->aids.is_assisted = TRUE;
    }
  self->aids.slowdown = MAX (self->aids.slowdown, self->slowdown);
  ff_chase_recording_tick (self->recording,
                           self->autopilot_state == FF_AUTOPILOT_ON
                               ? self->heading
                               : ff_steering_choose (&self->steering, state, self->heading));

  if (ff_chase_is_over (state) || state->tick % TICKS_PER_SAVE == 0)
    store_game (self);
}

static void
count_down (FfChaseRound *self, double seconds)
{
  const int count = ff_chase_round_get_count (self);

  self->countdown -= seconds;
  if (self->countdown <= 0)
    self->phase = FF_ROUND_PLAYING;
  if (ff_chase_round_get_count (self) != count)
    emit_changed (self);
}

static void
run_until (FfChaseRound *self, double time)
{
  const FfChase *state = get_state (self);
  const int first = (int) self->time + 1;

  if (ff_chase_round_is_stepping (self) && !ff_chase_is_over (state))
    time = MIN (time, state->tick);
  while (state->tick < time && !ff_chase_is_over (state))
    play_tick (self);

  self->time = MIN (time, state->tick + TICKS_AFTER_END);
  for (int tick = first; tick <= self->time && tick <= state->tick; tick++)
    g_signal_emit (self, tick_reached_signal, 0, tick);

  if (self->time == state->tick + TICKS_AFTER_END)
    {
      stop_autopilot (self);
      self->phase = FF_ROUND_OVER;
      self->is_paused = TRUE;
    }
  if (first <= self->time)
    emit_changed (self);
}

/* The object */

static void
clear (FfChaseRound *self)
{
  if (is_under_way (self))
    ff_chase_resume_save (self->recording, self->aids);

  stop_autopilot (self);
  stop_search (&self->bot_game_search);
  g_clear_pointer (&self->bot_game, ff_chase_recording_unref);
  g_clear_pointer (&self->recording, ff_chase_recording_unref);
  g_clear_pointer (&self->shadow, g_array_unref);
  g_clear_pointer (&self->guide, ff_chase_guide_free);
  g_clear_pointer (&self->arena, ff_arena_unref);
  g_clear_object (&self->scores);
  self->phase = FF_ROUND_CLOSED;
}

static void
set_arena (FfChaseRound *self, FfArena *arena)
{
  ff_arena_ref (arena);
  clear (self);
  self->arena = arena;
  self->scores = ff_chase_scores_new (arena);
  g_signal_connect_object (self->scores, "error", G_CALLBACK (emit_message), self,
                           G_CONNECT_SWAPPED);
  self->bot_game_search = ff_work_new ();
  ff_chase_bot_play_async (arena, NULL, &BOT_GAME_LIMITS, self->bot_game_search, on_bot_game_found,
                           self);
}

static void
ff_chase_round_dispose (GObject *object)
{
  clear (FF_CHASE_ROUND (object));

  G_OBJECT_CLASS (ff_chase_round_parent_class)->dispose (object);
}

static void
ff_chase_round_class_init (FfChaseRoundClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_chase_round_dispose;

  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  tick_reached_signal = g_signal_new ("tick-reached", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  stepped_signal = g_signal_new ("stepped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  message_signal = g_signal_new ("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_chase_round_init (FfChaseRound *self)
{
  self->slowdown = 1;
}

FfChaseRound *
ff_chase_round_new (void)
{
  return g_object_new (FF_TYPE_CHASE_ROUND, NULL);
}

void
ff_chase_round_open (FfChaseRound *self, FfArena *arena)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self));

  set_arena (self, arena);
  start_game (self, ff_arena_get_offered_start (arena), FF_ROUND_CHOOSING);
  emit_changed (self);
}

void
ff_chase_round_restore (FfChaseRound *self, FfChaseRecording *recording, FfChaseAids aids)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self));

  set_arena (self, ff_chase_recording_get_state (recording)->arena);
  set_game (self, ff_chase_recording_ref (recording), FF_ROUND_COUNTDOWN);
  self->aids = aids;
  self->is_paused = TRUE;
  emit_changed (self);
}

void
ff_chase_round_close (FfChaseRound *self)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self));

  if (self->phase == FF_ROUND_CLOSED)
    return;

  clear (self);
  emit_changed (self);
}

void
ff_chase_round_give_up (FfChaseRound *self)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self));

  if (is_under_way (self))
    ff_chase_resume_delete (self->arena);
  g_clear_pointer (&self->recording, ff_chase_recording_unref);
  ff_chase_round_close (self);
}

FfRoundPhase
ff_chase_round_get_phase (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), FF_ROUND_CLOSED);

  return self->phase;
}

FfArena *
ff_chase_round_get_arena (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), NULL);

  return self->arena;
}

FfChaseRecording *
ff_chase_round_get_recording (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), NULL);

  return self->recording;
}

FfChaseScores *
ff_chase_round_get_scores (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), NULL);

  return self->scores;
}

FfChaseGuide *
ff_chase_round_get_guide (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self) && self->arena != NULL, NULL);

  if (self->guide == NULL)
    self->guide = ff_chase_guide_new (self->arena);
  return self->guide;
}

/* Starting */

gboolean
ff_chase_round_choose (FfChaseRound *self, FfGpsLocation start)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self) && self->arena != NULL, FALSE);

  if (!ff_arena_is_open (self->arena, start))
    return FALSE;

  g_clear_pointer (&self->shadow, g_array_unref);
  start_game (self, start, FF_ROUND_CHOOSING);
  emit_changed (self);
  return TRUE;
}

FfGpsLocation
ff_chase_round_get_start (FfChaseRound *self)
{
  return get_player (self->recording, 0).location;
}

void
ff_chase_round_begin (FfChaseRound *self)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self) && self->arena != NULL);

  start_game (self, ff_chase_round_get_start (self), FF_ROUND_COUNTDOWN);
  emit_changed (self);
}

/* Takes @shadow, which may be NULL. */
static gboolean
race (FfChaseRound *self, GArray *shadow)
{
  if (shadow == NULL)
    return FALSE;

  g_clear_pointer (&self->shadow, g_array_unref);
  self->shadow = shadow;
  start_game (self, g_array_index (shadow, FfMover, 0).location, FF_ROUND_COUNTDOWN);
  self->heading = g_array_index (shadow, FfMover, 1).heading;
  emit_changed (self);
  return TRUE;
}

gboolean
ff_chase_round_race_best (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self) && self->arena != NULL, FALSE);

  return race (self, ff_chase_scores_get_best_path (self->scores));
}

gboolean
ff_chase_round_race_bot (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self) && self->arena != NULL, FALSE);

  return self->bot_game != NULL && race (self, ff_chase_recording_get_path (self->bot_game));
}

GArray *
ff_chase_round_get_shadow (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), NULL);

  return self->shadow;
}

/* Time */

/* Relative to real time. */
static double
get_speed (FfChaseRound *self)
{
  if (ff_chase_round_is_stepping (self))
    return STEP_SPEED;
  return ff_chase_round_is_in_steps (self) ? 1 : 1.0 / self->slowdown;
}

static gboolean
awaits_step (FfChaseRound *self)
{
  return ff_chase_round_is_stepping (self) && self->time >= get_state (self)->tick &&
         !ff_chase_is_over (get_state (self));
}

void
ff_chase_round_advance (FfChaseRound *self, double seconds)
{
  if (!ff_chase_round_is_running (self))
    return;

  if (self->phase == FF_ROUND_COUNTDOWN)
    count_down (self, seconds);
  else
    run_until (self, self->time + seconds * FF_CHASE_TICKS_PER_SECOND * get_speed (self));
}

gboolean
ff_chase_round_is_running (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), FALSE);

  return self->phase > FF_ROUND_CHOOSING && !self->is_paused &&
         self->autopilot_state != FF_AUTOPILOT_THINKING && !awaits_step (self);
}

void
ff_chase_round_set_paused (FfChaseRound *self, gboolean is_paused)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self));

  /* A demonstration must not begin behind a dialog, or on a page that is not in front. */
  if (is_paused && awaits_bot_game (self))
    ff_chase_round_set_autopilot (self, FALSE);
  if (self->phase <= FF_ROUND_CHOOSING || is_paused == self->is_paused)
    return;

  self->is_paused = is_paused;
  if (is_paused && is_under_way (self))
    ff_chase_resume_save (self->recording, self->aids);
  if (!is_paused && self->phase == FF_ROUND_OVER && ff_chase_round_is_at_end (self))
    self->time = 0;
  emit_changed (self);
}

gboolean
ff_chase_round_is_paused (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), FALSE);

  return self->is_paused;
}

void
ff_chase_round_seek (FfChaseRound *self, double time)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self) && self->phase == FF_ROUND_OVER);

  self->time =
      time < get_state (self)->tick ? MAX (time, 0) : get_state (self)->tick + TICKS_AFTER_END;
  self->is_paused |= ff_chase_round_is_at_end (self);
  emit_changed (self);
}

double
ff_chase_round_get_time (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), 0);

  return self->time;
}

gboolean
ff_chase_round_is_at_end (FfChaseRound *self)
{
  return ff_chase_is_over (get_state (self)) && self->time >= get_state (self)->tick;
}

int
ff_chase_round_get_tick (FfChaseRound *self)
{
  return MIN ((int) self->time, get_state (self)->tick);
}

const FfChaseSnapshot *
ff_chase_round_get_snapshot (FfChaseRound *self)
{
  return ff_chase_recording_get_snapshot (self->recording, ff_chase_round_get_tick (self));
}

int
ff_chase_round_get_count (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), 0);

  return (int) CLAMP (ceil (self->countdown / SECONDS_PER_COUNT), 0, COUNT_FROM);
}

void
ff_chase_round_set_slowdown (FfChaseRound *self, int slowdown)
{
  gboolean was_in_steps, was_stepping;

  g_return_if_fail (FF_IS_CHASE_ROUND (self) && slowdown >= 1);

  was_in_steps = ff_chase_round_is_in_steps (self);
  was_stepping = ff_chase_round_is_stepping (self) && !ff_chase_is_over (get_state (self));
  self->slowdown = slowdown;
  if (was_in_steps == ff_chase_round_is_in_steps (self) || self->phase == FF_ROUND_CLOSED)
    return;

  /* Real time begins with a countdown, and steps end one. */
  if (was_stepping || self->phase == FF_ROUND_COUNTDOWN)
    set_phase (self, FF_ROUND_COUNTDOWN);
  emit_changed (self);
}

gboolean
ff_chase_round_is_in_steps (FfChaseRound *self)
{
  return self->slowdown == FF_CHASE_IN_STEPS;
}

FfChaseAids
ff_chase_round_get_aids (FfChaseRound *self)
{
  return self->aids;
}

/* Steering */

void
ff_chase_round_set_heading (FfChaseRound *self, double heading)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self) && isfinite (heading));

  if (self->autopilot_state == FF_AUTOPILOT_OFF)
    self->heading = heading;
}

double
ff_chase_round_get_heading (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), 0);

  return self->heading;
}

gboolean
ff_chase_round_is_stepping (FfChaseRound *self)
{
  return ff_chase_round_is_in_steps (self) && self->phase == FF_ROUND_PLAYING &&
         self->autopilot_state == FF_AUTOPILOT_OFF;
}

void
ff_chase_round_step (FfChaseRound *self, double heading)
{
  FfChaseStep step;

  g_return_if_fail (FF_IS_CHASE_ROUND (self) && isfinite (heading));

  if (!ff_chase_round_is_stepping (self) || ff_chase_is_over (get_state (self)))
    return;

  run_until (self, get_state (self)->tick); /* a fast player does not wait for the last step */
  self->is_paused = FALSE;
  self->heading = heading;
  step = ff_chase_step_play (self->recording, ff_chase_round_get_guide (self), heading);
  if (step.n_ticks > 0)
    {
      self->aids.slowdown = FF_CHASE_IN_STEPS;
      store_game (self);
    }

  g_signal_emit (self, stepped_signal, 0, &step);
  emit_changed (self);
}

void
ff_chase_round_set_autopilot (FfChaseRound *self, gboolean is_on)
{
  g_return_if_fail (FF_IS_CHASE_ROUND (self) && self->arena != NULL);

  if (self->phase == FF_ROUND_PLAYING && ff_chase_is_over (get_state (self)))
    return; /* the result is about to be shown */

  /* The player's hand is still on the button. */
  if (!is_on && self->autopilot_state == FF_AUTOPILOT_ON)
    set_phase (self, FF_ROUND_COUNTDOWN);

  stop_autopilot (self);
  if (is_on && (self->phase == FF_ROUND_CHOOSING || self->phase == FF_ROUND_OVER))
    {
      self->autopilot_state = FF_AUTOPILOT_THINKING;
      if (self->bot_game != NULL)
        demonstrate (self);
    }
  else if (is_on)
    {
      self->autopilot_state = FF_AUTOPILOT_THINKING;
      self->phase = FF_ROUND_PLAYING;
      self->is_paused = FALSE;
      self->autopilot_search = ff_work_new ();
      ff_chase_bot_play_async (self->arena, self->recording, &AUTOPILOT_LIMITS,
                               self->autopilot_search, on_autopilot_found, self);
    }

  emit_changed (self);
}

FfAutopilotState
ff_chase_round_get_autopilot (FfChaseRound *self)
{
  g_return_val_if_fail (FF_IS_CHASE_ROUND (self), FF_AUTOPILOT_OFF);

  return self->autopilot_state;
}
