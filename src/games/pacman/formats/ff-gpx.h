/* Writes a plan as GPX 1.1, for phones and GPS devices. Any thread may call it. */
#pragma once

#include "engine/ff-format.h"

/* @game is an FfPacmanGame with a plan. It begins at the start time in @options. */
GBytes *ff_gpx_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error);
