/* Makes a fair arena from a number, anywhere on Earth. The same number and view give the same arena
 * on every machine. Any thread may call it, and it takes a few milliseconds. */
#pragma once

#include "games/pacman/ff-pacman-game.h"

/* The arena's field covers @view if that is of a playable size. Otherwise it is of a playable size,
 * round the centre of @view. The game has no file and is modified, so that it is kept as a draft
 * when another replaces it. */
FfPacmanGame *ff_arena_generate (const FfBounds *view, guint32 number);
