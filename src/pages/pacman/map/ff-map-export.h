/* Export Picture: the map as it is on show, without the marks of editing. */
#pragma once

#include "pages/pacman/map/ff-map.h"

/* The end of the file's name chooses PNG, SVG or PDF. The task's source is the game. */
void ff_map_export_async (FfMap *map,
                          FfGame *game,
                          GFile *file,
                          FfWork *work,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
