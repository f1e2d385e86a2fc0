#include "widgets/ff-card-grid.h"

#include "widgets/ff-widget-utils.h"

static void
on_card_clicked (GtkListItem *item, int n_presses, double x, double y)
{
  GtkWidget *card = gtk_list_item_get_child (item);
  GtkWindow *parent = gtk_window_get_transient_for (ff_widget_get_window (card));

  if (!gtk_widget_contains (card, x, y))
    return;

  ff_widget_ignore_second_click (gtk_window_get_child (parent));
  gtk_widget_activate_action (card, "list.activate-item", "u", gtk_list_item_get_position (item));
}

/* Each card has a click gesture, because with the grid's own single-click-activate the selection
 * would follow the pointer. */
void
ff_card_grid_set_up_item (GtkListItem *item, GtkWidget *card)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_object (click, "released", G_CALLBACK (on_card_clicked), item,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (card, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, card);
}

/* The label goes on the parent, because the grid's own item widget is what takes the focus. */
void
ff_card_grid_label_card (gpointer card, const char *spoken)
{
  ff_widget_set_accessible_label (gtk_widget_get_parent (card), spoken);
}

gboolean
ff_card_grid_go_to (GtkWidget *grid, guint position)
{
  if (gtk_widget_get_height (grid) == 0)
    return FALSE;

  gtk_selection_model_select_item (gtk_grid_view_get_model (GTK_GRID_VIEW (grid)), position, TRUE);
  gtk_widget_activate_action (grid, "list.scroll-to-item", "u", position);
  return TRUE;
}

void
ff_card_grid_focus_selected (GtkWidget *grid)
{
  for (GtkWidget *item = gtk_widget_get_first_child (grid); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if ((gtk_widget_get_state_flags (item) & GTK_STATE_FLAG_SELECTED) != 0)
      gtk_widget_grab_focus (item);
}
