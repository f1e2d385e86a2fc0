/* Reads the waypoints of a GPX file as fruit. docs/points-files.md says what it accepts. Any thread
 * may call these. */
#pragma once

#include "engine/ff-game.h"

gboolean ff_gpx_points_recognise (const FfSource *source);

/* Returns an FfPacmanGame. */
FfGame *ff_gpx_points_read (FfSource *source, FfWork *work, GError **error);
