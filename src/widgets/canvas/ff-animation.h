/* Clocks for drawings that move. Each is an AdwAnimation whose value is the seconds gone by, so it
 * obeys the system's setting, ends when its widget is hidden, and leaves no timer running. */
#pragma once

#include <adwaita.h>

/* Redraws @widget for as long as it runs. */
AdwAnimation *ff_animation_new (gpointer widget);

/* Both begin afresh. The second counts down to 0. */
void ff_animation_play (AdwAnimation *animation, double seconds);
void ff_animation_rewind (AdwAnimation *animation, double seconds);

/* Returns FALSE if it is not running. */
gboolean ff_animation_get_time (AdwAnimation *animation, double *seconds);

/* How far, from 0 to 1, a phase has come that begins at @start. */
static inline double
ff_animation_phase (double time, double start, double seconds)
{
  return CLAMP ((time - start) / seconds, 0, 1);
}
