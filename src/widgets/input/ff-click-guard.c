/* After each layout GTK synthesises a motion event, without a time, from the pointer's current
 * state, which can be ahead of the events still in the queue. If a button release is among
 * those, the motion has no button down, so GtkGestureSingle assumes that it missed the release
 * and resets itself. The guard therefore blocks synthetic motions between a press and its
 * release. */

#include "widgets/input/ff-click-guard.h"

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, gboolean *is_pressed)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return *is_pressed;

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *is_pressed = type == GDK_BUTTON_PRESS;
  else if (type == GDK_MOTION_NOTIFY) /* the release may have gone to a menu */
    *is_pressed = (gdk_event_get_modifier_state (event) & BUTTONS) != 0;
  return GDK_EVENT_PROPAGATE;
}

void
ff_click_guard_add (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  gboolean *is_pressed = g_new0 (gboolean, 1);

  g_object_set_data_full (G_OBJECT (controller), "ff-is-pressed", is_pressed, g_free);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), is_pressed);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
}
