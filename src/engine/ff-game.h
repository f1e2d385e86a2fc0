/* The base class of every game's model: an undo history, the file that it belongs to, and a way to
 * be written. It knows nothing of GTK.
 *
 * A game's page and its autosaver share it, on the main thread. Another thread may make a game, and
 * may read a copy from ff_game_copy().
 *
 * Properties, all read-only: can-undo, can-redo, modified, file.
 *
 * Signals:
 *   changed: a command was performed, undone or redone.
 *   draft-needed (earlier game): undo will no longer reach that state once Fivefold is restarted,
 * so it should be kept as a draft.
 */
#pragma once

#include "base/io/ff-source.h"
#include "engine/ff-history.h"

#define FF_TYPE_GAME (ff_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfGame, ff_game, FF, GAME, GObject)

struct _FfGameClass
{
  GObjectClass parent_class;

  /* A game that another thread can write while this one is played on. */
  FfGame *(*copy) (FfGame *self);

  /* The contents of its file. */
  GBytes *(*write) (FfGame *self, FfWork *work, GError **error);

  /* Optional. Whether play has ended. By default it never does. */
  gboolean (*is_over) (FfGame *self);
  /* Whether changes to a game without a save of its own are just play, and not unsaved work. */
  gboolean saving_is_optional;

  /* Optional, for a game whose file holds no history: its undo and redo as text, for the resume
   * file, or NULL if it has none. Reading is for a game that was just read itself, and
   * fails if the text does not fit that game. */
  char *(*write_history) (FfGame *self);
  gboolean (*read_history) (FfGame *self, const FfSource *source);

  /* Optional, in the same way, for plans that the computer has made for the game. Those that do not
   * fit it are left out. */
  char *(*write_plans) (FfGame *self);
  void (*read_plans) (FfGame *self, const char *text);
};

/* For subclasses: every change is a command, whose target is the game. */
void ff_game_perform (FfGame *self, const FfCommandType *type, gpointer data);
FfHistory *ff_game_get_history (FfGame *self);

/* Emits "draft-needed". @earlier becomes a modified version of this game's file. */
void ff_game_request_draft (FfGame *self, FfGame *earlier);

/* Makes the last change one step of undo with the one before it. */
void ff_game_join_changes (FfGame *self);

gboolean ff_game_can_undo (FfGame *self);
gboolean ff_game_can_redo (FfGame *self);
void ff_game_undo (FfGame *self);
void ff_game_redo (FfGame *self);
guint ff_game_get_revision (FfGame *self);

/* Whether it differs from what was last opened or saved. */
gboolean ff_game_is_modified (FfGame *self);

/* Whether to tell the user that it is unsaved: it is modified, and was either saved before or is of
 * a kind that the user makes rather than plays. */
gboolean ff_game_has_unsaved_work (FfGame *self);

gboolean ff_game_is_over (FfGame *self);

/* How a game relates to its file. */
typedef struct
{
  GFile *file;          /* NULL if there is none */
  const char *etag;     /* of the file when it was read or written, or NULL */
  gboolean partly_read; /* see ff_game_is_partly_read() */
  gboolean modified;
  gboolean imported; /* the file is in a format that Save does not write, and is never replaced */
} FfFileState;

/* Neither passes ownership. */
FfFileState ff_game_get_file_state (FfGame *self);
void ff_game_set_file_state (FfGame *self, FfFileState file_state);

/* Records that @file holds the game as it was at @revision. */
void ff_game_set_saved (FfGame *self, GFile *file, const char *etag, guint revision);

/* The file last opened or saved, or NULL. */
GFile *ff_game_get_file (FfGame *self);

/* Whether that file holds something that the game does not, so that Save must not replace it. */
gboolean ff_game_is_partly_read (FfGame *self);

/* Whether that file had bytes that are not UTF-8, so that it may open better in another encoding.
 */
gboolean ff_game_has_invalid_bytes (FfGame *self);

/* The reader's warnings about the file, one on each line, or NULL. */
const char *ff_game_get_warnings (FfGame *self);
void ff_game_set_warnings (FfGame *self, const FfSource *source);

/* A snapshot, with the file state, that another thread can write. It is not for playing on. */
FfGame *ff_game_copy (FfGame *self);
GBytes *ff_game_write (FfGame *self, FfWork *work, GError **error);
