/* Reads a Pacman CSV. What it accepts is listed in docs/pacman-files.md. */
#pragma once

#include "base/io/ff-source.h"
#include "games/pacman/ff-scene.h"

/* Whether the text has a Pacman header or row, however broken the rest. */
gboolean ff_scene_recognise (const FfSource *source);

/* Adds any warnings to @source. @axes_in_doubt tells whether Lat and Lon may be mixed up. */
FfScene *
ff_scene_read (FfSource *source, FfWork *work, gboolean *axes_may_be_swapped, GError **error);
