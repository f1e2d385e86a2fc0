/* The tooltip that names the items under the pointer, while the map is being edited. Main thread
 * only. */
#pragma once

#include "pages/pacman/map/ff-map.h"

void ff_map_tooltip_add (FfMap *map);
