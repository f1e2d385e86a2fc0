/* The table of board games, for code that must find one by the name in a save. Any thread may use
 * it. */
#pragma once

#include <glib-object.h>

/* The type of each board game in turn, from 0, and then G_TYPE_INVALID. */
GType ff_catalog_get_board_game (guint n);
