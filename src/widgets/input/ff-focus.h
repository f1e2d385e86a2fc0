/* Where the keyboard's keys go. */
#pragma once

#include <gtk/gtk.h>

/* Whether the keyboard's keys go to the widget or to something within it. */
gboolean ff_widget_holds_focus (GtkWidget *widget);

/* Calls @take_focus when a button's popover closes, or the focus would stay on the button, where
 * the game's keys do nothing. @heir is its argument, and must be an ancestor of the button. */
void ff_popover_pass_focus (GtkPopover *popover,
                            void (*take_focus) (GtkWidget *widget),
                            GtkWidget *widget);
