/* Keeps one kind of game in the user's state folder, so that none is lost: the game in play, a
 * second after each change, and as drafts all that were replaced while they were unsaved.
 *
 * Where two instances share that folder, the first locks the resume file, and the other keeps its
 * game in play as a draft.
 *
 * Signals:
 *   failed (message): an unsaved game could not be kept. Not repeated for each further move.
 *   writing (is slow): an autosave has lasted long enough to be shown, or one has ended.
 */
#pragma once

#include "engine/ff-game.h"

#define FF_TYPE_KEEPER (ff_keeper_get_type ())
G_DECLARE_FINAL_TYPE (FfKeeper, ff_keeper, FF, KEEPER, GObject)

FfKeeper *ff_keeper_new (const char *name, GType game_type, FfGameReader read);

/* The game that was last in play, which it then follows. NULL without an error means that there was
 * none. A file that cannot be read is set aside. */
FfGame *ff_keeper_resume (FfKeeper *self, GError **error);

/* Makes @game the one in play, and deletes its draft if it came from one. */
void ff_keeper_follow (FfKeeper *self, FfGame *game);

/* Keeps everything without delay. It fails if something unsaved is not kept, but only once: to ask
 * again, with nothing changed, is to give that up. */
void ff_keeper_flush_async (FfKeeper *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean ff_keeper_flush_finish (FfKeeper *self, GAsyncResult *result, GError **error);

/* Whether something has changed that is neither kept nor given up. */
gboolean ff_keeper_is_behind (FfKeeper *self);

/* The gint64 id of each draft, newest first. See ff-draft-store.h. */
GArray *ff_keeper_list_drafts (FfKeeper *self);
void ff_keeper_discard_draft (FfKeeper *self, gint64 id);

/* Reads a draft, and leaves it in place. */
void
ff_keeper_fetch_async (FfKeeper *self, gint64 id, GAsyncReadyCallback callback, gpointer user_data);
FfGame *ff_keeper_fetch_finish (FfKeeper *self, GAsyncResult *result, GError **error);
