/* A strip for what is too long or too important for a toast. It stays until it is closed. */
#pragma once

#include "engine/ff-game.h"

#include <adwaita.h>

#define FF_TYPE_INFO_BAR (ff_info_bar_get_type ())
G_DECLARE_FINAL_TYPE (FfInfoBar, ff_info_bar, FF, INFO_BAR, AdwBin)

/* Plain text, shown under its heading and above any that is there already. */
void ff_info_bar_add (FfInfoBar *self, const char *heading, const char *text);

/* Offers a way to put it right, until the notice is cleared. @action is a detailed action name. It
 * takes the place of an earlier offer with the same label. */
void ff_info_bar_offer (FfInfoBar *self, const char *label, const char *action);

/* Offers to open @file again in an encoding that the user names. */
void ff_info_bar_offer_encodings (FfInfoBar *self, GFile *file);

/* Shows what the reader had to say about the file of @game, if anything, and nothing else. */
void ff_info_bar_show_warnings (FfInfoBar *self, FfGame *game);

void ff_info_bar_clear (FfInfoBar *self);
