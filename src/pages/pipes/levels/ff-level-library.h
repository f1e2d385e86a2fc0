/* The two sets of levels that are available: the built-in set, and the last one that the user
 * opened, which is reloaded in the background at each start. The Pipes page owns it. Main thread
 * only.
 *
 * Signals:
 *   changed: the opened set has been loaded or replaced.
 *   failed (message): its file has become invalid since the last run, and is forgotten.
 */
#pragma once

#include "games/pipes/ff-pipes-game.h"

#define FF_TYPE_LEVEL_LIBRARY (ff_level_library_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelLibrary, ff_level_library, FF, LEVEL_LIBRARY, GObject)

FfLevelLibrary *ff_level_library_new (void);

FfLevelSet *ff_level_library_get_built_in (FfLevelLibrary *self);

/* NULL if there is none. */
FfLevelSet *ff_level_library_get_opened (FfLevelLibrary *self);

/* Makes @set, which must have a file, the opened set. Does nothing for the built-in set. */
void ff_level_library_set_opened (FfLevelLibrary *self, FfLevelSet *set);

/* Makes the set of @game the opened set. If it is an older copy of the file that is already open,
 * detaches it from the game instead. */
void ff_level_library_open_from_game (FfLevelLibrary *self, FfPipesGame *game);

/* Returns the set that the level of @game belongs to, or NULL. A save does not record its set, so
 * the level is looked for in both. */
FfLevelSet *ff_level_library_find (FfLevelLibrary *self, FfPipesGame *game);

gboolean ff_level_library_is_built_in (FfLevelSet *set);
char *ff_level_library_get_title (FfLevelSet *set);
