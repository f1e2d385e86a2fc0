/* A child of a GtkFlowBox that shows a number over a row of stars: a day of the calendar, or a
 * puzzle. The box owns it. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_TILE (ff_tile_get_type ())
G_DECLARE_FINAL_TYPE (FfTile, ff_tile, FF, TILE, GtkFlowBoxChild)

typedef struct
{
  int number; /* 0 for a blank */
  int n_earned, n_stars;
  gboolean is_played; /* it is tinted */
  const char *spoken;
} FfTileContents;

/* Returns the tile at @index of @box, after appending new ones if that has too few. */
FfTile *ff_tile_get_at (GtkFlowBox *box, int index);

void ff_tile_show (FfTile *self, const FfTileContents *contents);

/* Selects the tile, and makes it the focus of its window. */
void ff_tile_select (FfTile *self);
