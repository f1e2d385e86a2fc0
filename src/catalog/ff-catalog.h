/* The list of games: recognises a file by its content and loads it into a new model. */
#pragma once

#include "engine/ff-game.h"

/* @file is where the source came from, or NULL. */
FfGame *ff_catalog_read (FfSource *source, GFile *file, FfWork *work, GError **error);

FfGame *ff_catalog_load (GFile *file, FfWork *work, GError **error);

/* The callback runs as soon as @work is cancelled, even if the file never answers. */
void
ff_catalog_load_async (GFile *file, FfWork *work, GAsyncReadyCallback callback, gpointer user_data);
FfGame *ff_catalog_load_finish (GAsyncResult *result, GError **error);
