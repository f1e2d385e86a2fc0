/* The keyboard shortcuts that work on every page. For the main thread. */
#pragma once

#include <gtk/gtk.h>

/* @window has an application. */
void ff_global_keys_add (GtkWindow *window);
