/* What the choosers of levels and arenas share: a GtkGridView with the style class "cards" and a
 * single selection, in a window that closes when a card is activated. Main thread only. */
#pragma once

#include <gtk/gtk.h>

/* For the factory's "setup": makes @card the child of @item, which one click then activates. */
void ff_card_grid_set_up_item (GtkListItem *item, GtkWidget *card);

/* Sets what screen readers say for @card. */
void ff_card_grid_label_card (gpointer card, const char *spoken);

/* Selects a card and scrolls to it. Returns FALSE while @grid has no size, because it would lose
 * the scroll position. */
gboolean ff_card_grid_go_to (GtkWidget *grid, guint position);

void ff_card_grid_focus_selected (GtkWidget *grid);
