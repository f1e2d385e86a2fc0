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

#include "engine/ff-format.h"

#define FF_TYPE_AUTOSAVER (ff_autosaver_get_type ())
G_DECLARE_FINAL_TYPE (FfAutosaver, ff_autosaver, FF, AUTOSAVER, GObject)

FfAutosaver *ff_autosaver_new (const char *name, GType game_type, const FfFormat *formats);

/* The game that was last in play, which it then follows. NULL without an error means that there was
 * none. A file that cannot be read is set aside. */
FfGame *ff_autosaver_resume (FfAutosaver *self, GError **error);

/* Makes @game the one in play, and deletes its draft if it came from one. */
void ff_autosaver_follow (FfAutosaver *self, FfGame *game);

/* Keeps everything without delay. It fails if something unsaved is not kept, but only once: to ask
 * again, with nothing changed, is to give that up. */
void ff_autosaver_flush_async (FfAutosaver *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean ff_autosaver_flush_finish (FfAutosaver *self, GAsyncResult *result, GError **error);

/* Whether something has changed that is neither kept nor given up. */
gboolean ff_autosaver_is_behind (FfAutosaver *self);

/* The gint64 id of each draft, newest first. See ff-draft-store.h. */
GArray *ff_autosaver_list_drafts (FfAutosaver *self);
void ff_autosaver_discard_draft (FfAutosaver *self, gint64 id);

/* Reads a draft, and leaves it in place. */
void ff_autosaver_fetch_async (FfAutosaver *self,
                               gint64 id,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
FfGame *ff_autosaver_fetch_finish (FfAutosaver *self, GAsyncResult *result, GError **error);
