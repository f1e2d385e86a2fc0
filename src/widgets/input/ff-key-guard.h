/* Keeps a player who is still pressing keys when a game ends from activating, by accident, the
 * buttons that then take the focus. The guard is an event controller that the ancestor owns.
 * Main thread only. */

#pragma once

#include <gtk/gtk.h>

/* If @guarded takes the focus from elsewhere in @ancestor while a key is held or tapped
 * repeatedly, it receives neither that key nor the arrow keys until the player pauses. Shortcuts
 * always pass. */
void ff_key_guard_add (GtkWidget *ancestor, GtkWidget *guarded);
