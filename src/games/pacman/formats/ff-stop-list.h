/* Writes a plan as CSV for people, with a row for each stop: its name, clock time and place. Any
 * thread may call it. */
#pragma once

#include "engine/ff-format.h"

/* @game is an FfPacmanGame with a plan. Times are in the zone of the start time in @options. */
GBytes *
ff_stop_list_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error);
