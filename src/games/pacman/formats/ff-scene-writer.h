/* Writes an FfScene as Pacman CSV. Any thread may call it, as long as the scene does not change
 * meanwhile. */

#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-scene.h"

/* Returns the file's contents, with the standard header and order of columns. Fails if @work is
 * cancelled, or if the file would be too large to open again. */
GBytes *ff_scene_write (const FfScene *scene, FfWork *work, GError **error);

/* Appends the fields of one item, and ends the row. */
void ff_scene_write_item (GString *csv, FfKind kind, const FfItem *item);
