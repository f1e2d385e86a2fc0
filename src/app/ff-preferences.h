/* The preferences window has a page from ui/NAME-preferences.ui for each game that has that file.
 *
 * Each key of the game's settings is an action there, "settings.KEY". It is also bound to the
 * adjustment or the entry whose id is KEY. The page's own id is "page".
 */
#pragma once

#include <gtk/gtk.h>

/* Opens on the page of the game that is called @front, if it has one. */
void ff_preferences_present (GtkWindow *parent, const char *current_game);
