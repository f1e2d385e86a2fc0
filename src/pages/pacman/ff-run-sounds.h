/* The music of a run, its meals and its end. */
#pragma once

#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

/* They are heard while @page is on show. */
void ff_run_sounds_add (GtkWidget *page, FfPlayback *playback);
