/* FfPacmanPage: Pacman's page. It owns the editor, the playback and the two controllers, connects
 * them to the map and the side panel, and provides the "pacman." actions and the status line.
 *
 * The window owns it. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-playback.h"
#include "widgets/ff-page.h"

#define FF_TYPE_PACMAN_PAGE (ff_pacman_page_get_type ())
G_DECLARE_FINAL_TYPE (FfPacmanPage, ff_pacman_page, FF, PACMAN_PAGE, FfPage)

FfPlayback *ff_pacman_page_get_playback (FfPacmanPage *self);
