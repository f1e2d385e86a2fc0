/* A window in which to paint a level, try it, and save it. An FfLevelDraftFile autosaves the draft.
 * GTK owns it, and it is destroyed when it is closed. Main thread only.
 *
 * Signals:
 *   saved (FfLevelSet): the level is now the last of that set, and the window is about to close.
 */
#pragma once

#include "games/pipes/levels/ff-level-set.h"
#include "widgets/ff-modal-window.h"
#include "widgets/input/ff-keys.h"

#include <adwaita.h>

#define FF_TYPE_LEVEL_EDITOR (ff_level_editor_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelEditor, ff_level_editor, FF, LEVEL_EDITOR, FfModalWindow)

extern const FfKey FF_LEVEL_EDITOR_KEYS[];

/* The editor offers to copy @current_level, if it is not NULL, into the draft, and to add the draft
 * to @set. */
FfLevelEditor *
ff_level_editor_present (GtkWindow *parent, const FfLevel *current_level, FfLevelSet *set);
