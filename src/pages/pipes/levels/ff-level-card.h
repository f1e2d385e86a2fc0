/* One level in the chooser: its number, and its best score or else its size. A list item of the
 * chooser owns it. Main thread only. */
#pragma once

#include "engine/scores/ff-scores.h"
#include "games/pipes/levels/ff-level.h"

#include <gtk/gtk.h>

#define FF_TYPE_LEVEL_CARD (ff_level_card_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelCard, ff_level_card, FF, LEVEL_CARD, GtkBox)

/* @best is NULL if the level has not been solved. */
void ff_level_card_show (FfLevelCard *self, int number, const FfLevel *level, const FfScore *best);
