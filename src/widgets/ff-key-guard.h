#pragma once

#include <gtk/gtk.h>

/* If @guarded takes the focus from elsewhere in @ancestor while a key is being held or tapped, it
 * does not get that key until the player has paused. So the key that ends a game types no name. */
void ff_key_guard_add (GtkWidget *ancestor, GtkWidget *guarded);
