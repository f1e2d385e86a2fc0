/* The commands of the Pacman page that act on the selection, and the map's context menu. Main
 * thread only.
 *
 * Actions on the page: rename, copy, select-all-pacmen, select-all-fruit, context-menu. */
#pragma once

#include "pages/pacman/map/ff-edit-controller.h"
#include "widgets/ff-page.h"

/* Adds the actions to @page, and the menu and the tooltips to @map. */
void ff_edit_actions_add (FfPage *page, FfMap *map, FfEditor *editor);
