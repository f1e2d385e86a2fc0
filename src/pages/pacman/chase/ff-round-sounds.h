/* Gives a round of the chase its sound effects and its music. Main thread only. */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"

#include <gtk/gtk.h>

/* They last as long as @page. */
void ff_round_sounds_add (GtkWidget *page, FfChaseRound *round);
