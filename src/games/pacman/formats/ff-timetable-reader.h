/* Rebuilds a game, with its plan, from a timetable. The plan has the file's own times and places.
 * Speeds, weights, the return and the stay are inferred from them. Any thread may call it. */
#pragma once

#include "engine/ff-game.h"

/* Returns an FfPacmanGame. The ids of its pacmen and fruit are their indices in the file. */
FfGame *ff_timetable_read (FfSource *source, FfWork *work, GError **error);
