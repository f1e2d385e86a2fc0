/* Has a screen reader speak a round of the chase: its start, pauses, steps and result. Main thread
 * only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"

#include <gtk/gtk.h>

/* It lasts as long as @page. */
void ff_round_announcer_add (GtkWidget *page, FfChaseRound *round);
