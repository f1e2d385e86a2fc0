/* Keeps GTK from dropping a click when the window is laid out while the button is down. */
#pragma once

#include <gtk/gtk.h>

/* Guards @widget and all within it. */
void ff_click_guard_add (GtkWidget *widget);
