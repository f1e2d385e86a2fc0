/* Autosave for one type of game. It writes the current game to a resume file in the user's state
 * folder, a second after each change. A game that is replaced while it is unsaved is written as a
 * draft, so that no game is ever lost.
 *
 * If two instances of Fivefold share that folder, the first locks the resume file, and the other
 * writes its current game as a draft.
 *
 * The FfSession owns it. For the main thread only: files are written from copies of the games, on
 * the storage thread.
 *
 * Signals:
 *   failed (message): an unsaved game could not be written. Not repeated for each further move.
 *   writing (is slow): an autosave has lasted long enough to be shown, or one has ended.
 */
#pragma once

#include "engine/ff-format.h"

#define FF_TYPE_AUTOSAVER (ff_autosaver_get_type ())
G_DECLARE_FINAL_TYPE (FfAutosaver, ff_autosaver, FF, AUTOSAVER, GObject)

/* Its files are NAME.resume and those in the folder NAME-unsaved. */
FfAutosaver *ff_autosaver_new (const char *name, GType game_type, const FfFormat *formats);
GType ff_autosaver_get_game_type (FfAutosaver *self);

/* Reads the resume file, and makes its game the current one. NULL without an error means that there
 * is no such file. One that cannot be read is renamed, so that it is not overwritten. */
FfGame *ff_autosaver_resume (FfAutosaver *self, GError **error);

/* Makes @game the current one. If it came from a draft, that is deleted once the game is written.
 */
void ff_autosaver_set_game (FfAutosaver *self, FfGame *game);
FfGame *ff_autosaver_get_game (FfAutosaver *self);

/* Does all pending writes now. If an unsaved game cannot be written, the first call reports the
 * error. A second call with no change in between succeeds, so that pressing Quit twice quits
 * anyway.
 */
void ff_autosaver_flush_async (FfAutosaver *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean ff_autosaver_flush_finish (FfAutosaver *self, GAsyncResult *result, GError **error);

/* Whether there is a change that no flush has written, or tried to. */
gboolean ff_autosaver_has_pending_changes (FfAutosaver *self);

/* The gint64 id of each draft, newest first. See ff-draft-store.h. */
GArray *ff_autosaver_list_drafts (FfAutosaver *self);
void ff_autosaver_discard_draft (FfAutosaver *self, gint64 id);

/* Reads a draft, and leaves its file in place. */
void ff_autosaver_load_draft_async (FfAutosaver *self,
                                    gint64 id,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
FfGame *ff_autosaver_load_draft_finish (FfAutosaver *self, GAsyncResult *result, GError **error);
