#include "widgets/input/ff-key-guard.h"

#include "widgets/input/ff-focus.h"

#define PAUSE_MS 700 /* longer than the delay before a held key repeats */

typedef struct
{
  GtkWidget *guarded;
  guint keyval; /* the last key pressed outside the guarded widget, or 0 */
  guint32 time;
} Guard;

/* Home, End and the page keys count too, since they also move on the board. */
static gboolean
is_arrow (guint keyval)
{
  return (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) ||
         (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End);
}

/* Ctrl with an arrow key does not count, because it moves on the board. */
static gboolean
is_shortcut (guint keyval, GdkModifierType state)
{
  return (state & GDK_ALT_MASK) != 0 || ((state & GDK_CONTROL_MASK) != 0 && !is_arrow (keyval));
}

static gboolean
on_key (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state, Guard *self)
{
  guint32 time = gtk_event_controller_get_current_event_time (keys);
  gboolean is_inside = ff_widget_holds_focus (self->guarded);
  gboolean is_same_input = self->keyval != 0 && (keyval == self->keyval || is_arrow (keyval));
  gboolean is_repeat = is_same_input && time - self->time < PAUSE_MS;

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (keys)) ||
      is_shortcut (keyval, state))
    return GDK_EVENT_PROPAGATE;

  if (!is_inside || !is_repeat)
    self->keyval =
        !is_inside && keyval != GDK_KEY_Tab && keyval != GDK_KEY_ISO_Left_Tab ? keyval : 0;
  self->time = time;
  return is_inside && is_repeat;
}

void
ff_key_guard_add (GtkWidget *ancestor, GtkWidget *guarded)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  Guard *self = g_memdup2 (&(Guard){ guarded }, sizeof *self);

  g_object_set_data_full (G_OBJECT (keys), "ff-guard", self, g_free);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (ancestor, keys);
}
