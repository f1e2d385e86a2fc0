/* The map's context menu, which offers what can be done with the items or the position under the
 * pointer. There is none during the chase. Main thread only.
 *
 * Actions on the page: context-menu opens it at the marker, the selection or the view's centre. */
#pragma once

#include "pages/pacman/map/ff-edit-controller.h"
#include "widgets/ff-page.h"

void ff_context_menu_add (FfPage *page, FfMap *map, FfEditor *editor);
