/* FfInfoBar shows messages that are too long or too important for a toast, until it is closed or
 * cleared. Its parent widget owns it. Main thread only. */

#pragma once

#include "engine/ff-game.h"

#include <adwaita.h>

#define FF_TYPE_INFO_BAR (ff_info_bar_get_type ())
G_DECLARE_FINAL_TYPE (FfInfoBar, ff_info_bar, FF, INFO_BAR, AdwBin)

/* Sets the heading, adds the plain @text above any earlier messages, and shows the bar. */
void ff_info_bar_add (FfInfoBar *self, const char *heading, const char *text);

/* Adds a button that activates the detailed action name @action. It replaces a button with the
 * same label, and stays until the bar is cleared. */
void ff_info_bar_add_button (FfInfoBar *self, const char *label, const char *action);

/* Adds a button that reopens @file in an encoding of the user's choice. */
void ff_info_bar_add_reopen_button (FfInfoBar *self, GFile *file);

/* Clears the bar, and then shows any warnings from reading the file of @game. */
void ff_info_bar_show_warnings (FfInfoBar *self, FfGame *game);

void ff_info_bar_clear (FfInfoBar *self);
