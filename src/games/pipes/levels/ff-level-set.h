/* The levels of one map.txt, numbered from 1. It is filled on one thread; once it is shared it does
 * not change, and any thread that holds a reference may read it. */
#pragma once

#include "games/pipes/levels/ff-level.h"

#include <gio/gio.h>

#define FF_LEVEL_SET_MAX_MIB 16

#define FF_TYPE_LEVEL_SET (ff_level_set_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelSet, ff_level_set, FF, LEVEL_SET, GObject)

FfLevelSet *ff_level_set_new (void);
void ff_level_set_add (FfLevelSet *self, const FfLevel *level);

int ff_level_set_count (FfLevelSet *self);
FfLevel ff_level_set_get (FfLevelSet *self, int number);

/* Whether that is its level of that number. Any number will do. */
gboolean ff_level_set_has (FfLevelSet *self, int number, const FfLevel *level);

/* Where it came from, or NULL. */
GFile *ff_level_set_get_file (FfLevelSet *self);
void ff_level_set_set_file (FfLevelSet *self, GFile *file);

/* The clean form of a map.txt. Fails if that would be too large to read again. */
GBytes *ff_level_set_write (FfLevelSet *self, GError **error);
