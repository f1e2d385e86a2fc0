/* FfOptionsButton opens the menu of what a board game's player wants only now and then: the game's
 * own options, Restart, and the zoom buttons. The popover is built when it is first opened.
 *
 * The board page owns it. Main thread only. */
#pragma once

#include <adwaita.h>

#define FF_TYPE_OPTIONS_BUTTON (ff_options_button_get_type ())
G_DECLARE_FINAL_TYPE (FfOptionsButton, ff_options_button, FF, OPTIONS_BUTTON, AdwBin)

/* Puts the items and sections of @items at the start of the menu. */
void ff_options_button_prepend (FfOptionsButton *self, GMenuModel *items);

/* Adds an item that opens Preferences, for a game that has a page there. */
void ff_options_button_add_preferences (FfOptionsButton *self);
