/* Each pacman's figures and the game's total, at the moment that is being shown. */
#pragma once

#include "pages/pacman/state/ff-editor.h"
#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

#define FF_TYPE_STANDINGS (ff_standings_get_type ())
G_DECLARE_FINAL_TYPE (FfStandings, ff_standings, FF, STANDINGS, GtkBox)

void ff_standings_bind (FfStandings *self, FfEditor *editor, FfPlayback *playback);
