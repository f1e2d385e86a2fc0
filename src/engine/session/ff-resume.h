/* A game as it is kept between runs: how it stands to its file, its history, a blank line, and then
 * what saving it would write. See docs/board-files.md. */
#pragma once

#include "engine/ff-format.h"

GBytes *ff_resume_write (FfGame *game, GError **error);

/* Fails unless one of @formats finds a game of @type. */
FfGame *ff_resume_read (FfSource *source, GType type, const FfFormat *formats, GError **error);
