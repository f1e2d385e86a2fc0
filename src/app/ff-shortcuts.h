/* The Keyboard Shortcuts window, which is built from the tables that bind the keys (see
 * ff-keys.h). GTK owns the window until it closes. Main thread only. */

#pragma once

#include "widgets/ff-page.h"

/* Shows the shortcuts of every widget in @parent, those of @current_page first. */
void ff_shortcuts_present (GtkWindow *parent, FfPage *current_page);
