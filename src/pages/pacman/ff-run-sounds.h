/* Plays the music of a run, and the effects for each meal and for its end. Main thread only. */
#pragma once

#include "pages/pacman/state/ff-playback.h"

#include <gtk/gtk.h>

/* The sounds follow @playback while @page is mapped. @page owns their state. */
void ff_run_sounds_add (GtkWidget *page, FfPlayback *playback);
