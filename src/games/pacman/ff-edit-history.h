/* Writes and reads the part of a Pacman game's undo history that survives a restart. The format
 * is in docs/board-files.md. Every command in such a history holds an FfEdit. These functions
 * keep no state; call them on the thread that owns the history. */
#pragma once

#include "base/io/ff-source.h"
#include "engine/ff-history.h"
#include "games/pacman/ff-edit.h"

/* The most items that the kept edits may touch, for undo and again for redo. It bounds the time
 * that each autosave and the next start spend on them. */
#define FF_EDIT_HISTORY_MAX_ITEMS 20000

/* Return the index of the oldest command that is kept, and the index after the newest. */
guint ff_edit_history_find_start (const FfHistory *history);
guint ff_edit_history_find_end (const FfHistory *history);

/* The kept commands as CSV, or NULL if there are none. */
char *ff_edit_history_write (const FfHistory *history);

/* Fills the empty @history with commands of @type. It fails, and leaves it empty, unless each of
 * them can be undone or redone from @scene. */
gboolean ff_edit_history_read (FfHistory *history,
                               const FfCommandType *type,
                               const FfSource *source,
                               const FfScene *scene);
