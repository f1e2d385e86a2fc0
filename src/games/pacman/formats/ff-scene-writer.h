#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-scene.h"

/* The scene as CSV, in the form that the course's programs read. Fails when it is cancelled, or if
 * the file would be too large to read again. */
GBytes *ff_scene_write (const FfScene *scene, FfWork *work, GError **error);

/* Appends the fields of one item, and ends the row. */
void ff_scene_write_item (GString *csv, FfKind kind, const FfItem *item);
