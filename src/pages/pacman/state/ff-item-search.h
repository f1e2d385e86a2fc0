/* Finds the items of a scene by name, whatever the letter case and accents. Any thread may call
 * these. */
#pragma once

#include "games/pacman/ff-scene.h"

#include <gio/gio.h>

/* Returns a new array of FfSlot, in file order: the items whose name holds every word of @query. It
 * is incomplete if @cancellable, which may be NULL, is cancelled. */
GArray *ff_item_search (const FfScene *scene, const char *query, GCancellable *cancellable);

/* Returns the first fruit whose whole name is @name, or NULL. */
const FfItem *ff_item_search_fruit (const FfScene *scene, const char *name);
