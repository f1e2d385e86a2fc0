/* The two sets of levels that are at hand: Fivefold's own, and the last that the user opened. That
 * one is read again at each start, without holding anything up.
 *
 * Signals:
 *   changed: the user's set has arrived, or is another.
 *   failed (message): its file has been broken since the last run, and is forgotten.
 */
#pragma once

#include "games/pipes/ff-pipes-game.h"

#define FF_TYPE_LEVEL_LIBRARY (ff_level_library_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelLibrary, ff_level_library, FF, LEVEL_LIBRARY, GObject)

FfLevelLibrary *ff_level_library_new (void);

FfLevelSet *ff_level_library_get_built_in (FfLevelLibrary *self);

/* NULL if there is none. */
FfLevelSet *ff_level_library_get_opened (FfLevelLibrary *self);

/* Makes @set, which has a file, the opened one. Fivefold's own changes nothing. */
void ff_level_library_set_opened (FfLevelLibrary *self, FfLevelSet *set);

/* Adopts the set that @game comes with, unless that is an older reading of the opened file. */
void ff_level_library_open_from_game (FfLevelLibrary *self, FfPipesGame *game);

/* The set that @game is a level of, or NULL. A save does not say, but a set at hand may have it. */
FfLevelSet *ff_level_library_find (FfLevelLibrary *self, FfPipesGame *game);

gboolean ff_level_library_is_built_in (FfLevelSet *set);
char *ff_level_library_get_title (FfLevelSet *set);
