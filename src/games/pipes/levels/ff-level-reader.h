/* Reads a map.txt. See docs/pipes.md. */
#pragma once

#include "base/io/ff-source.h"
#include "games/pipes/levels/ff-level-set.h"

gboolean ff_level_set_recognise (const FfSource *source);

/* One fault refuses the whole file, and goes in the log. @work may be NULL. */
FfLevelSet *ff_level_set_read (const FfSource *source, FfWork *work, GError **error);
FfLevelSet *ff_level_set_load (GFile *file, GError **error);

/* Returns 0 if the text is not a sound map.txt. Nothing goes in the log. */
int ff_level_set_count_in (const FfSource *source);

GBytes *ff_level_set_tidy (const FfSource *source, GError **error);
