/* Writes a plan as CSV, with a row for each of its FfStops. Any thread may call it. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/ff-pacman-game.h"

/* @game is an FfPacmanGame with a plan. It cannot fail. */
GBytes *
ff_timetable_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error);
