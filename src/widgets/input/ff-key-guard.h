#pragma once

#include <gtk/gtk.h>

/* If @guarded takes the focus from elsewhere in @ancestor while a key is being held or tapped, it
 * gets neither that key nor the arrows until the player has paused. So a player who plays on past
 * the end of a game takes no offer. Shortcuts always pass. */
void ff_key_guard_add (GtkWidget *ancestor, GtkWidget *guarded);
