/* A window with the levels of the sets at hand, and with endless play.
 *
 * Signals:
 *   level-chosen (set, number)
 *   endless-chosen (difficulty)
 */
#pragma once

#include "engine/scores/ff-scores.h"
#include "pages/pipes/levels/ff-level-library.h"
#include "widgets/ff-modal-window.h"

#include <adwaita.h>

#define FF_TYPE_LEVEL_CHOOSER (ff_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelChooser, ff_level_chooser, FF, LEVEL_CHOOSER, FfModalWindow)

/* Takes @scores. It opens on that level of @set, unless @set is NULL. */
FfLevelChooser *ff_level_chooser_present (
    GtkWindow *parent, FfLevelLibrary *library, FfScores *scores, FfLevelSet *set, int number);
