/* The two sets of levels that are at hand: Fivefold's own, and the last that the user opened. That
 * one is read again at each start, without holding anything up.
 *
 * Signals:
 *   changed: the user's set has arrived, or is another.
 */
#pragma once

#include "games/pipes/ff-level-set.h"

#define FF_TYPE_LEVEL_LIBRARY (ff_level_library_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelLibrary, ff_level_library, FF, LEVEL_LIBRARY, GObject)

FfLevelLibrary *ff_level_library_new (void);

FfLevelSet *ff_level_library_get_own (FfLevelLibrary *self);

/* NULL if there is none. */
FfLevelSet *ff_level_library_get_opened (FfLevelLibrary *self);

/* Makes @set, which has a file, the opened one. Fivefold's own changes nothing. */
void ff_level_library_adopt (FfLevelLibrary *self, FfLevelSet *set);

/* The set that has that level under that number, or NULL. */
FfLevelSet *ff_level_library_find (FfLevelLibrary *self, int number, const FfLevel *level);

gboolean ff_level_set_is_own (FfLevelSet *set);
char *ff_level_set_get_title (FfLevelSet *set);
