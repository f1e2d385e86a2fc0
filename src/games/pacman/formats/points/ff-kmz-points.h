/* Reads the points of a KMZ file, which is KML in a zip archive. docs/points-files.md says what it
 * accepts. Any thread may call these. */
#pragma once

#include "engine/ff-game.h"

gboolean ff_kmz_points_recognise (const FfSource *source);

/* Returns an FfPacmanGame. */
FfGame *ff_kmz_points_read (FfSource *source, FfWork *work, GError **error);
