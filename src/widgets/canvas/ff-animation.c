#include "widgets/canvas/ff-animation.h"

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
ff_animation_new (gpointer widget)
{
  AdwAnimation *motion = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (redraw, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (motion), ADW_LINEAR);
  return motion;
}

static void
run (AdwAnimation *motion, double seconds, gboolean reverse)
{
  g_object_set (motion, "value-to", seconds, "duration", (guint) (seconds * 1000), "reverse",
                reverse, NULL);
  adw_animation_reset (motion); /* libadwaita 1.2 can leak one that is played over itself */
  adw_animation_play (motion);
}

void
ff_animation_play (AdwAnimation *motion, double seconds)
{
  run (motion, seconds, FALSE);
}

void
ff_animation_rewind (AdwAnimation *motion, double seconds)
{
  run (motion, seconds, TRUE);
}

gboolean
ff_animation_get_time (AdwAnimation *motion, double *seconds)
{
  *seconds = adw_animation_get_value (motion);
  return adw_animation_get_state (motion) == ADW_ANIMATION_PLAYING;
}
