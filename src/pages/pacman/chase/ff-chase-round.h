/* FfChaseRound: one go at the chase, from choosing the start to watching the replay. It plays the
 * ticks, asks the bot, enters the score and keeps the game for the next start. It has no timer and
 * no widget, but is told how much time has passed and which way the player wants to go.
 *
 * Times are in ticks, with a fraction. While it is played, the recording is up to one tick, or one
 * step, ahead of the time, so that motion can be interpolated.
 *
 * The page owns it and shares it with its widgets. Main thread only.
 *
 * Signals:
 *   changed: anything but the time and the heading has changed, or the time has reached another
 *     whole tick or number of the countdown.
 *   tick-reached (tick): time has run on to that tick, in play or in the replay.
 *   stepped (FfChaseStep): a step was played. The time has yet to run on to its end.
 *   message (text): the player should be told this.
 */
#pragma once

#include "games/pacman/chase/ff-chase-resume.h"
#include "games/pacman/chase/ff-chase-scores.h"
#include "games/pacman/chase/ff-chase-step.h"

#define FF_ROUND_HURRY_TICKS 100 /* the last ones, for which the player is warned */

typedef enum
{
  FF_ROUND_CLOSED, /* there is no arena: the page is editing or planning */
  FF_ROUND_CHOOSING,
  FF_ROUND_COUNTDOWN,
  FF_ROUND_PLAYING,
  FF_ROUND_OVER,
} FfRoundPhase;

typedef enum
{
  FF_AUTOPILOT_OFF,
  FF_AUTOPILOT_THINKING, /* time stands still */
  FF_AUTOPILOT_ON,
} FfAutopilotState;

#define FF_TYPE_CHASE_ROUND (ff_chase_round_get_type ())
G_DECLARE_FINAL_TYPE (FfChaseRound, ff_chase_round, FF, CHASE_ROUND, GObject)

FfChaseRound *ff_chase_round_new (void);

/* Offers a start on @arena. */
void ff_chase_round_open (FfChaseRound *self, FfArena *arena);

/* Takes up an unfinished game, paused. */
void ff_chase_round_restore (FfChaseRound *self, FfChaseRecording *recording, FfChaseAids aids);

/* Both close it. The first keeps a game under way stored, and the second does not. */
void ff_chase_round_close (FfChaseRound *self);
void ff_chase_round_give_up (FfChaseRound *self);

FfRoundPhase ff_chase_round_get_phase (FfChaseRound *self);

/* These are NULL while it is closed. */
FfArena *ff_chase_round_get_arena (FfChaseRound *self);
FfChaseRecording *ff_chase_round_get_recording (FfChaseRound *self);
FfChaseScores *ff_chase_round_get_scores (FfChaseRound *self);

/* It must be open. The guide is made on first use. */
FfChaseGuide *ff_chase_round_get_guide (FfChaseRound *self);

/* Starting. Each gives up any game under way. */

/* Goes back to choosing, with @start on offer. Returns FALSE if that is not an open place. */
gboolean ff_chase_round_choose (FfChaseRound *self, FfGpsLocation start);
FfGpsLocation ff_chase_round_get_start (FfChaseRound *self);

/* Counts down to a new game from that start. The last game's shadow, if any, runs again. */
void ff_chase_round_begin (FfChaseRound *self);

/* These begin beside a shadow. They return FALSE if its game is not known. */
gboolean ff_chase_round_race_best (FfChaseRound *self);
gboolean ff_chase_round_race_bot (FfChaseRound *self);

/* The shadow's FfMover for each tick, or NULL. */
GArray *ff_chase_round_get_shadow (FfChaseRound *self);

/* Time */

/* Moves on by @seconds of real time, if it is running. */
void ff_chase_round_advance (FfChaseRound *self, double seconds);
gboolean ff_chase_round_is_running (FfChaseRound *self);

/* Once the game is over, these control its replay. */
void ff_chase_round_set_paused (FfChaseRound *self, gboolean is_paused);
gboolean ff_chase_round_is_paused (FfChaseRound *self);
void ff_chase_round_seek (FfChaseRound *self, double time);

/* It runs a little past the last tick, so that the last meal's effect can end. */
double ff_chase_round_get_time (FfChaseRound *self);
gboolean ff_chase_round_is_at_end (FfChaseRound *self);

/* The last whole tick of the time that the game has, and the game then. */
int ff_chase_round_get_tick (FfChaseRound *self);
const FfChaseSnapshot *ff_chase_round_get_snapshot (FfChaseRound *self);

/* The number that the countdown has reached, from 3 to 0. */
int ff_chase_round_get_count (FfChaseRound *self);

/* Time passes at 1 / @slowdown of its speed. With FF_CHASE_IN_STEPS there is no countdown, and time
 * stands still between steps, except for the bot and in the replay. */
void ff_chase_round_set_slowdown (FfChaseRound *self, int slowdown);
gboolean ff_chase_round_is_in_steps (FfChaseRound *self);
FfChaseAids ff_chase_round_get_aids (FfChaseRound *self);

/* Steering */

void ff_chase_round_set_heading (FfChaseRound *self, double heading);
double ff_chase_round_get_heading (FfChaseRound *self);

/* Whether a game is being played in steps, and not by the bot. */
gboolean ff_chase_round_is_stepping (FfChaseRound *self);

/* Plays a step if it is stepping and the game is not over. That ends a pause. */
void ff_chase_round_step (FfChaseRound *self, double heading);

/* Hands the steering to the bot, or takes it back after a countdown. Before the start or after the
 * end, the bot plays a whole game from a start of its own. */
void ff_chase_round_set_autopilot (FfChaseRound *self, gboolean is_on);
FfAutopilotState ff_chase_round_get_autopilot (FfChaseRound *self);
