#include "widgets/input/ff-focus.h"

/* Asks the window, since a widget has no focus child while another window is active. */
gboolean
ff_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

typedef struct
{
  void (*take_focus) (GtkWidget *heir);
  GtkWidget *heir;
} Succession;

/* Later versions of GTK give the button the focus once the popover has closed. */
static gboolean
pass_focus_again (GtkWidget *button, GdkFrameClock *clock, gpointer user_data)
{
  const Succession *succession = user_data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  if (focus != NULL && gtk_widget_get_parent (focus) == button)
    succession->take_focus (succession->heir);
  return G_SOURCE_REMOVE;
}

static void
pass_focus (GtkWidget *popover, const Succession *succession)
{
  succession->take_focus (succession->heir);
  gtk_widget_add_tick_callback (gtk_widget_get_parent (popover), pass_focus_again,
                                g_memdup2 (succession, sizeof *succession), g_free);
}

void
ff_popover_pass_focus (GtkPopover *popover, void (*take_focus) (GtkWidget *heir), GtkWidget *heir)
{
  Succession *succession = g_memdup2 (&(Succession){ take_focus, heir }, sizeof *succession);

  g_object_set_data_full (G_OBJECT (popover), "ff-succession", succession, g_free);
  g_signal_connect_after (popover, "closed", G_CALLBACK (pass_focus), succession);
}
