/* The list of games: recognises a file by its content and loads it into a new model. */
#pragma once

#include "engine/ff-game.h"

/* The type of each board game in turn, from 0, and then G_TYPE_INVALID. */
GType ff_catalog_get_board_game (guint n);

FfGame *ff_catalog_read (FfSource *source, FfWork *work, GError **error);

/* The same kind of file as @source, in its clean form. */
GBytes *ff_catalog_tidy (FfSource *source, GError **error);

/* @encoding is the one that the user named, or NULL. */
FfGame *ff_catalog_load (GFile *file, const char *encoding, FfWork *work, GError **error);

/* The callback runs as soon as @work is cancelled, even if the file never answers. */
void ff_catalog_load_async (GFile *file,
                            const char *encoding,
                            FfWork *work,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
FfGame *ff_catalog_load_finish (GAsyncResult *result, GError **error);
