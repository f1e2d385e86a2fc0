/* Recent files, kept in the desktop's own list so that its privacy settings apply. For the main
 * thread. */
#pragma once

#include <gtk/gtk.h>

void ff_recent_add (GFile *file);
void ff_recent_remove (GFile *file);

/* Keeps @menu filled with the latest files, as items that activate win.open-uri. */
void ff_recent_bind_menu (GMenu *menu);
