/* Timers for animated drawings. Each is an AdwAnimation whose value is the elapsed time in
 * seconds, so it follows the system's animation setting and ends when its widget is unmapped.
 * The caller owns the animation. Main thread only. */

#pragma once

#include <adwaita.h>

/* Returns a new animation that redraws @widget on every frame while it runs. */
AdwAnimation *ff_animation_new (gpointer widget);

/* Both restart the animation. Playing counts up from 0 to @seconds, and rewinding counts down. */
void ff_animation_play (AdwAnimation *animation, double seconds);
void ff_animation_rewind (AdwAnimation *animation, double seconds);

/* Gets the current time. Returns FALSE if the animation is not running. */
gboolean ff_animation_get_time (AdwAnimation *animation, double *seconds);

/* Returns the progress at @time, from 0 to 1, of a phase that begins at @start and lasts
 * @seconds. */
static inline double
ff_animation_phase (double time, double start, double seconds)
{
  return CLAMP ((time - start) / seconds, 0, 1);
}
