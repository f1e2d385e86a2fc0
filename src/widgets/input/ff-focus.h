/* Helpers for the keyboard focus. Main thread only. */

#pragma once

#include <gtk/gtk.h>

/* Whether the focus widget of the window is @widget or one of its descendants. */
gboolean ff_widget_holds_focus (GtkWidget *widget);

/* Calls @take_focus with @widget when the popover of a menu button closes. Otherwise the focus
 * would stay on the button, where the game's keys do nothing. @widget must be an ancestor of the
 * button. */
void ff_popover_pass_focus (GtkPopover *popover,
                            void (*take_focus) (GtkWidget *widget),
                            GtkWidget *widget);
