/* A window in which to choose a level of the built-in or the opened set, or endless play. GTK owns
 * it, and it is destroyed when it is closed. Main thread only.
 *
 * Signals:
 *   level-chosen (FfLevelSet, number)
 *   endless-chosen (FfPipesDifficulty)
 */
#pragma once

#include "engine/scores/ff-scores.h"
#include "pages/pipes/levels/ff-level-library.h"
#include "widgets/ff-modal-window.h"

#include <adwaita.h>

#define FF_TYPE_LEVEL_CHOOSER (ff_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelChooser, ff_level_chooser, FF, LEVEL_CHOOSER, FfModalWindow)

/* Takes ownership of @scores. It opens on level @number of @set, or on the first built-in level if
 * @set is not in the library. */
FfLevelChooser *ff_level_chooser_present (
    GtkWindow *parent, FfLevelLibrary *library, FfScores *scores, FfLevelSet *set, int number);
