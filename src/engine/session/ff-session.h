/* The life of a window's games: opening, saving, exporting, autosave, drafts and closing.
 *
 * The session has one current game of each type, with an FfAutosaver that writes it to disk. Each
 * command becomes a request. A request may wait for the user or for a thread, so requests queue and
 * run one at a time: no save overtakes another, and the session never closes during one. The one
 * exception to their order is that a save goes before all requests that would replace its game.
 *
 * The session has no user interface. Its owner, the window, answers its signals. For the main
 * thread only.
 *
 * Signals, each with the const FfRequest that it concerns:
 *   busy: the queue was empty, and now is not.
 *   started: the request has come to the head of the queue, and is about to run.
 *   progress: it has begun slow work, which its FfWork follows and can cancel.
 *   choose-file: it needs a file. Answer with ff_session_file_chosen().
 *   conflict: another program has changed the file. Answer with ff_session_resolve_conflict().
 *   export: a lossy format is to be written. A handler that does that itself returns TRUE, and
 *     later calls ff_session_export_done().
 *   finished: it has succeeded, or has an error. Not emitted if the user dismissed a question.
 */
#pragma once

#include "engine/session/ff-autosaver.h"

typedef enum
{
  FF_REQUEST_OPEN,
  FF_REQUEST_OPEN_DRAFT,
  FF_REQUEST_NEW_GAME, /* only waits for its turn: the owner makes the game when it has finished */
  FF_REQUEST_WRITE,    /* a save or an export, as the format says */
  FF_REQUEST_CLOSE,
} FfRequestType;

typedef struct
{
  FfRequestType type;
  GType game_type;        /* that it acts on. For a close, the one that could not be autosaved */
  GFile *file;            /* that is read or written, once that is known */
  const FfFormat *format; /* that is written */
  FfPart *part;           /* that is exported, or NULL for the whole game */
  FfWork *work;           /* while a file is read or written */
  FfGame *game;           /* that was opened, or is being written */
  GError *error;
} FfRequest;

typedef enum
{
  FF_CONFLICT_CANCEL,
  FF_CONFLICT_SAVE_AS,
  FF_CONFLICT_SAVE_ANYWAY,
} FfConflictResponse;

#define FF_TYPE_SESSION (ff_session_get_type ())
G_DECLARE_FINAL_TYPE (FfSession, ff_session, FF, SESSION, GObject)

FfSession *ff_session_new (const FfFormat *formats);

/* Starts to autosave games of a type, in files that are called after @name. The session owns the
 * autosaver. Give it a game before the next request, by resuming one or ff_session_set_game(). */
FfAutosaver *ff_session_add_autosaver (FfSession *self, const char *name, GType game_type);
FfAutosaver *ff_session_get_autosaver (FfSession *self, GType game_type);

/* Makes @game the current one of its type. An unsaved game that it replaces becomes a draft. */
void ff_session_set_game (FfSession *self, FfGame *game);

/* With a NULL @file, it asks for one. @encoding is the one that the user named, or NULL. An opened
 * game comes with "finished", and is not current until the owner makes it so. */
void ff_session_open (FfSession *self, GFile *file, const char *encoding);
void ff_session_open_draft (FfSession *self, GType game_type, gint64 id);
void ff_session_new_game (FfSession *self, GType game_type);

/* Saves the current game of that type to its own file. It asks for another if there is none, or if
 * replacing that one would lose something. */
void ff_session_save (FfSession *self, GType game_type);

/* Save As and Export: asks for a file. The suffix of its name may choose another lossy format. */
void ff_session_write_as (FfSession *self, GType game_type, FfFormatUse use);

/* The same for one lossy format, and for only @part of the game unless that is NULL. */
void ff_session_export (FfSession *self, const FfFormat *format, const FfPart *part);

/* Cancels opening, lets writes end, and autosaves every game. Once that has finished without an
 * error, no further request runs. A second call cancels the writes too; and a game that cannot be
 * autosaved fails only the first close, so that pressing Quit twice quits anyway. */
void ff_session_close (FfSession *self);

/* For a process that must end now: starts every autosave, and asks nothing. ff_storage_drain()
 * waits for them. Returns FALSE if a request is still under way, and so needs the session. */
gboolean ff_session_terminate (FfSession *self);

/* The answers to the signals. @file is NULL if the user chose none. The last takes @error. */
void ff_session_file_chosen (FfSession *self, GFile *file);
void ff_session_resolve_conflict (FfSession *self, FfConflictResponse response);
void ff_session_export_done (FfSession *self, GError *error);
