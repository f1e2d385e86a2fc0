/* Keeps one kind of game in the user's state folder, so that none is lost: the game in play, a
 * second after each change, and the last one that was replaced while it was unsaved.
 *
 * Signals:
 *   failed (message): an unsaved game could not be kept. Not repeated until a write has succeeded.
 */
#pragma once

#include "engine/ff-game.h"

#define FF_TYPE_KEEPER (ff_keeper_get_type ())
G_DECLARE_FINAL_TYPE (FfKeeper, ff_keeper, FF, KEEPER, GObject)

FfKeeper *ff_keeper_new (const char *name, GType game_type, FfGameReader read);

/* The game that was last in play, which it then follows. NULL without an error means that there was
 * none. A file that cannot be read is set aside. */
FfGame *ff_keeper_resume (FfKeeper *self, GError **error);

/* Makes @game the one in play. */
void ff_keeper_follow (FfKeeper *self, FfGame *game);

/* Keeps the game in play without delay. Fails only if something unsaved is not kept. */
void ff_keeper_flush_async (FfKeeper *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean ff_keeper_flush_finish (FfKeeper *self, GAsyncResult *result, GError **error);

/* The last game that was replaced while it was unsaved. */
gboolean ff_keeper_has_unsaved (FfKeeper *self);
void
ff_keeper_load_unsaved_async (FfKeeper *self, GAsyncReadyCallback callback, gpointer user_data);
FfGame *ff_keeper_load_unsaved_finish (FfKeeper *self, GAsyncResult *result, GError **error);
