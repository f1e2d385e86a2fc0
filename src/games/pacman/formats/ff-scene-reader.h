/* Reads a Pacman CSV file into a new FfScene, which the caller owns. docs/pacman-files.md lists
 * what it accepts. It keeps no state between calls, so any thread may use it. */

#pragma once

#include "base/io/ff-source.h"
#include "games/pacman/ff-scene.h"

/* Whether the text has a Pacman header or item row, even if the rest of it is invalid. */
gboolean ff_scene_recognise (const FfSource *source);

/* Returns the scene, or NULL on error, and adds any warnings to @source. @axes_may_be_swapped is
 * set if the header puts Lon before Lat. */
FfScene *
ff_scene_read (FfSource *source, FfWork *work, gboolean *axes_may_be_swapped, GError **error);
