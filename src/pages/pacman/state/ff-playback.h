/* FfPlayback: the position, speed and play state of the plan that is being watched. It has no
 * timer of its own, but is told how much time has passed.
 *
 * The page owns it and shares it with its widgets. Main thread only.
 *
 * Signals:
 *   changed: the plan, the time or the play state has changed. */
#pragma once

#include "games/pacman/ff-plan.h"

#include <glib-object.h>

#define FF_TYPE_PLAYBACK (ff_playback_get_type ())
G_DECLARE_FINAL_TYPE (FfPlayback, ff_playback, FF, PLAYBACK, GObject)

FfPlayback *ff_playback_new (void);

/* Stops and rewinds. @plan may be NULL. */
void ff_playback_set_plan (FfPlayback *self, FfPlan *plan);

/* For the same routes in an edited scene. The run goes on. */
void ff_playback_carry_over (FfPlayback *self, FfPlan *plan);
FfPlan *ff_playback_get_plan (FfPlayback *self);

/* Resumes, or starts again if the run has ended. There must be a plan. */
void ff_playback_play (FfPlayback *self);
void ff_playback_pause (FfPlayback *self);

/* A run that is rewound and not playing has not begun: even fruit that is eaten at time 0 is still
 * there. A paused run has begun and has not ended. */
gboolean ff_playback_has_begun (FfPlayback *self);
gboolean ff_playback_is_playing (FfPlayback *self);
gboolean ff_playback_is_paused (FfPlayback *self);
gboolean ff_playback_has_ended (FfPlayback *self);

/* If it is playing, moves on by @seconds of real time, multiplied by the speed. */
void ff_playback_advance (FfPlayback *self, double seconds);

/* Times are in the game's seconds. Seeking clamps to the plan's duration. */
void ff_playback_seek (FfPlayback *self, double time);
double ff_playback_get_time (FfPlayback *self);
double ff_playback_get_duration (FfPlayback *self);

/* The game's seconds per real second, above 0. Until one is set, and after a reset, it is the
 * default for the plan. */
void ff_playback_set_speed (FfPlayback *self, double speed);
void ff_playback_reset_speed (FfPlayback *self);
double ff_playback_get_speed (FfPlayback *self);

/* The speeds to offer are 1, 2, 3, 5, 10, 20 and so on. The default is the one that shows the run
 * in about half a minute; this returns its @n. */
double ff_playback_nth_speed (guint n);
guint ff_playback_find_default_speed (FfPlayback *self);
