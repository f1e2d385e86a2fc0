/* Adding points to the open Pacman game, from a file or from the clipboard. Either is read on a
 * thread, and is one step of undo. Main thread only. */
#pragma once

#include "pages/pacman/map/ff-map.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-page.h"

/* Adds "add-points" and "paste", and their keys, to @page. A file's warnings go to @warnings. The
 * page must own both widgets. */
void ff_import_actions_add (FfPage *page, FfMap *map, FfInfoBar *warnings);
