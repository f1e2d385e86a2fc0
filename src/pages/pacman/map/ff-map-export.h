/* Exports the map as an image file, without the editing aids. Call it on the main thread; the
 * drawing and writing happen on a worker thread, with a frame and a renderer of their own. */
#pragma once

#include "base/ff-work.h"
#include "pages/pacman/map/ff-map.h"

/* Takes @frame, and draws it with the map's background. The suffix of @file chooses PNG, SVG or
 * PDF. The task returns a boolean. */
void ff_map_export_async (FfMap *map,
                          FfMapFrame frame,
                          GFile *file,
                          FfWork *work,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
