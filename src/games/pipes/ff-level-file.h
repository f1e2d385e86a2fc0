/* Reading and writing files of levels, off the main thread. Each task gives the set that the file
 * then holds. */
#pragma once

#include "games/pipes/ff-level-set.h"

void ff_level_file_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);

/* Writes the levels of @base and then @level, or with a NULL @base that alone. @base is read
 * afresh, so that what another program has added to it is kept. */
void ff_level_file_save_async (GFile *file,
                               GFile *base,
                               const FfLevel *level,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

FfLevelSet *ff_level_file_finish (GAsyncResult *result, GError **error);
