/* Works round GTK dropping a click if the window is laid out while the button is down. The guard
 * is an event controller that the widget owns. Main thread only. */

#pragma once

#include <gtk/gtk.h>

/* Guards @widget and its descendants. */
void ff_click_guard_add (GtkWidget *widget);
