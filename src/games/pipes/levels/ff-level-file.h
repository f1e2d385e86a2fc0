/* Loads and saves files of levels on a thread, for the level chooser and the editor. Each task
 * returns the set that the file then holds. */
#pragma once

#include "games/pipes/levels/ff-level-set.h"

#define FF_LEVEL_FILE_ERROR (ff_level_file_error_quark ())
GQuark ff_level_file_error_quark (void);

typedef enum
{
  FF_LEVEL_FILE_ERROR_SUFFIX,    /* the name promises another format */
  FF_LEVEL_FILE_ERROR_HOLDS_SET, /* it holds several levels, to which the new one could be added */
  FF_LEVEL_FILE_ERROR_HOLDS_OTHER, /* it holds something that is not understood */
} FfLevelFileError;

/* Both write a refusal to the user's log. The first blocks. */
FfLevelSet *ff_level_file_load (GFile *file, GError **error);
void ff_level_file_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);

/* Writes the levels of @base and then @level, or with a NULL @base that alone. @base is read
 * afresh, so that what another program has added to it is kept.
 *
 * A @file other than @base must not have the suffix of another format, and is replaced only if it
 * holds no more than one level. */
void ff_level_file_save_async (GFile *file,
                               GFile *base,
                               const FfLevel *level,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

FfLevelSet *ff_level_file_finish (GAsyncResult *result, GError **error);
