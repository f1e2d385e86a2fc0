/* Exports the map as an image file, without the editing aids. Call it on the main thread; the
 * drawing and writing happen on a worker thread, with a frame and a renderer of their own. */
#pragma once

#include "games/pacman/ff-pacman-game.h"
#include "pages/pacman/map/ff-map.h"

/* Draws @game at @time of its plan, with the map's present view and background. The suffix of @file
 * chooses PNG, SVG or PDF. The task's source object is @game, and it returns a boolean. */
void ff_map_export_async (FfMap *map,
                          FfPacmanGame *game,
                          double time,
                          GFile *file,
                          FfWork *work,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
