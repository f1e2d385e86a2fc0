/* Reads a map.txt, the format of sets of levels. See docs/pipes.md. Any thread may call these. */
#pragma once

#include "base/io/ff-source.h"
#include "games/pipes/levels/ff-level-set.h"

gboolean ff_level_set_recognise (const FfSource *source);

/* One mistake refuses the whole file. @work may be NULL. */
FfLevelSet *ff_level_set_read (const FfSource *source, FfWork *work, GError **error);

/* The same levels in their clean form. */
GBytes *ff_level_set_tidy (const FfSource *source, GError **error);
