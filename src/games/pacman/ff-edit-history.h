/* The part of a Pacman game's undo history that is kept across a restart, and its text in the
 * resume file. See docs/board-files.md. Every command of such a history holds an FfEdit. */
#pragma once

#include "base/io/ff-source.h"
#include "engine/ff-history.h"
#include "games/pacman/ff-edit.h"

/* The most items that the kept edits may touch, for undo and again for redo. It bounds the time
 * that each autosave and the next start spend on them. */
#define FF_EDIT_HISTORY_MAX_ITEMS 20000

/* The index of the oldest command that is kept, and one beyond that of the newest. */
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
