/* The clock by which a plan is watched.
 *
 * Signals:
 *   changed: the plan, the time, or whether it is playing.
 */
#pragma once

#include "games/pacman/ff-plan.h"

#include <glib-object.h>

#define FF_TYPE_PLAYBACK (ff_playback_get_type ())
G_DECLARE_FINAL_TYPE (FfPlayback, ff_playback, FF, PLAYBACK, GObject)

FfPlayback *ff_playback_new (void);

/* Stops and rewinds. @plan may be NULL. */
void ff_playback_set_plan (FfPlayback *self, FfPlan *plan);
FfPlan *ff_playback_get_plan (FfPlayback *self);

/* Goes on from where it was paused, or from the start if it had ended. */
void ff_playback_play (FfPlayback *self);
void ff_playback_pause (FfPlayback *self);
gboolean ff_playback_is_playing (FfPlayback *self);
gboolean ff_playback_is_paused (FfPlayback *self); /* somewhere between start and end */
gboolean ff_playback_has_ended (FfPlayback *self);

/* Lets real time pass. */
void ff_playback_advance (FfPlayback *self, double seconds);

/* In the game's seconds. */
void ff_playback_seek (FfPlayback *self, double time);
double ff_playback_get_time (FfPlayback *self);
double ff_playback_get_duration (FfPlayback *self);

void ff_playback_set_speed (FfPlayback *self, double speed);
double ff_playback_get_speed (FfPlayback *self);

/* The pacman as it is shown now. Without a plan it waits at its start in @scene. */
FfMoment ff_playback_get_moment (FfPlayback *self, const FfScene *scene, guint pacman);

/* The game's seconds since the fruit was eaten; negative while it is still there. */
double ff_playback_get_time_since_meal (FfPlayback *self, guint fruit);
