/* A window in which to choose a built-in arena, or the number of a new one. GTK owns it, and it is
 * destroyed when it is closed. Main thread only. */
#pragma once

#include "widgets/ff-modal-window.h"

#define FF_TYPE_ARENA_CHOOSER (ff_arena_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FfArenaChooser, ff_arena_chooser, FF, ARENA_CHOOSER, FfModalWindow)

/* Opens over the Pacman @page, on its arena if that is built in. The choice activates the action
 * "pacman.open-arena" with the index, or "pacman.new-arena" with the number. */
void ff_arena_chooser_present (GtkWidget *page);
