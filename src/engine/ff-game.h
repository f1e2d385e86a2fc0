/* What the model of every game has: a history, a file, and a way to be written.
 *
 * Properties, all read-only: can-undo, can-redo, modified, file.
 *
 * Signals:
 *   changed: a command was performed, undone or redone.
 */
#pragma once

#include "base/ff-source.h"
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
};

/* For subclasses: every change is a command, whose target is the game. */
void ff_game_perform (FfGame *self, const FfCommandType *type, gpointer data);

/* Makes the last change one step of undo with the one before it. */
void ff_game_join_changes (FfGame *self);

gboolean ff_game_can_undo (FfGame *self);
gboolean ff_game_can_redo (FfGame *self);
void ff_game_undo (FfGame *self);
void ff_game_redo (FfGame *self);
guint ff_game_get_revision (FfGame *self);

/* Whether it differs from what was last opened or saved. */
gboolean ff_game_is_modified (FfGame *self);

/* Records what the game was read from. @file is NULL for a stream. */
void ff_game_set_origin (FfGame *self, const FfSource *source, GFile *file);

/* The file last opened or saved, or NULL. */
GFile *ff_game_get_file (FfGame *self);

/* Whether that file holds something that the game does not, so that Save must not replace it. */
gboolean ff_game_is_partly_read (FfGame *self);

/* What the reader had to say about the file, a line each, or NULL. */
const char *ff_game_get_warnings (FfGame *self);

GBytes *ff_game_write (FfGame *self, FfWork *work, GError **error);

/* Saves the game as it is now. Changes made in the meantime leave it modified. */
void ff_game_save_async (
    FfGame *self, GFile *file, FfWork *work, GAsyncReadyCallback callback, gpointer user_data);
gboolean ff_game_save_finish (FfGame *self, GAsyncResult *result, GError **error);
