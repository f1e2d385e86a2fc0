/* The preferences window. It has a page for sound, and one for each game that has a file
 * ui/NAME-preferences.ui. GTK owns the window until it closes. Main thread only.
 *
 * In that file, the page has the id "page". Each key of the game's settings is available as the
 * action "settings.KEY", and is bound to the adjustment or entry whose id is KEY.
 */

#pragma once

#include <gtk/gtk.h>

/* Opens the window at the page of the game named @current_game, if it has one. */
void ff_preferences_present (GtkWindow *parent, const char *current_game);
