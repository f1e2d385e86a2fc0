#include "widgets/canvas/ff-animation.h"

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
ff_animation_new (gpointer widget)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (redraw, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);
  return animation;
}

static void
run (AdwAnimation *animation, double seconds, gboolean reverse)
{
  g_return_if_fail (ADW_IS_TIMED_ANIMATION (animation));

  g_object_set (animation, "value-to", seconds, "duration", (guint) (seconds * 1000), "reverse",
                reverse, NULL);
  adw_animation_reset (animation); /* libadwaita 1.2 can leak if it is still playing */
  adw_animation_play (animation);
}

void
ff_animation_play (AdwAnimation *animation, double seconds)
{
  run (animation, seconds, FALSE);
}

void
ff_animation_rewind (AdwAnimation *animation, double seconds)
{
  run (animation, seconds, TRUE);
}

gboolean
ff_animation_get_time (AdwAnimation *animation, double *seconds)
{
  g_return_val_if_fail (ADW_IS_ANIMATION (animation), FALSE);

  *seconds = adw_animation_get_value (animation);
  return adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING;
}
