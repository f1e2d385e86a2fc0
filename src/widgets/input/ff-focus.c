#include "widgets/input/ff-focus.h"

/* This asks the root, because a widget has no focus child while another window is active. */
gboolean
ff_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

typedef struct
{
  void (*take_focus) (GtkWidget *widget);
  GtkWidget *widget;
} FocusTarget;

/* Newer versions of GTK focus the button after "closed", so check again on the next frame. */
static gboolean
pass_focus_again (GtkWidget *button, GdkFrameClock *clock, gpointer user_data)
{
  const FocusTarget *target = user_data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  if (focus != NULL && gtk_widget_get_parent (focus) == button)
    target->take_focus (target->widget);
  return G_SOURCE_REMOVE;
}

static void
pass_focus (GtkWidget *popover, const FocusTarget *target)
{
  target->take_focus (target->widget);
  gtk_widget_add_tick_callback (gtk_widget_get_parent (popover), pass_focus_again,
                                g_memdup2 (target, sizeof *target), g_free);
}

void
ff_popover_pass_focus (GtkPopover *popover,
                       void (*take_focus) (GtkWidget *widget),
                       GtkWidget *widget)
{
  FocusTarget *target = g_memdup2 (&(FocusTarget){ take_focus, widget }, sizeof *target);

  g_object_set_data_full (G_OBJECT (popover), "ff-focus-target", target, g_free);
  g_signal_connect_after (popover, "closed", G_CALLBACK (pass_focus), target);
}
