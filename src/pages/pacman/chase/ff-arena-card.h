/* One built-in arena in the chooser: its picture, its name and the stars earned on it. A list item
 * of the chooser owns it. Main thread only. */
#pragma once

#include "games/pacman/chase/ff-chase-scores.h"

#include <gtk/gtk.h>

#define FF_TYPE_ARENA_CARD (ff_arena_card_get_type ())
G_DECLARE_FINAL_TYPE (FfArenaCard, ff_arena_card, FF, ARENA_CARD, GtkBox)

/* Shows the arena at @index of the list, and follows its @scores. */
void ff_arena_card_show (FfArenaCard *self, guint index, FfChaseScores *scores);
