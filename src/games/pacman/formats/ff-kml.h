/* Writes a plan or a chase as KML that Google Earth plays on its time slider. Any thread may call
 * it. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/ff-pacman-game.h"

/* @game is an FfPacmanGame with a plan or a recording. It begins at the start time in @options. */
GBytes *ff_kml_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error);
