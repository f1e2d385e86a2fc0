/* The format of autosaves and drafts: a key file with the game's file state, undo history and
 * plans, a blank line, and then what saving the game would write. See docs/board-files.md. Any
 * thread may use it, on a game that no other thread changes. */
#pragma once

#include "engine/ff-format.h"

GBytes *ff_resume_write (FfGame *game, GError **error);

/* Fails unless one of @formats finds a game of @type. */
FfGame *ff_resume_read (FfSource *source, GType type, const FfFormat *formats, GError **error);
