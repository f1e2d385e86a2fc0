/* Picks the columns that matter from the header of a table of places, which may have many others.
 * The results are plain values, and any thread may call these functions. */
#pragma once

#include "games/pacman/formats/ff-scene-columns.h"

/* Each is FF_NO_COLUMN if the table has none. */
typedef struct
{
  guint lat, lon;
  guint position;               /* both in one cell, if they have no columns of their own */
  guint lat_letter, lon_letter; /* N or S, and E or W, as GPS loggers write them */
  guint name, weight, type;
  gboolean is_certain; /* the names can mean nothing but a position, unlike X and Y */
} FfPointColumns;

/* Returns whether @header names a position. @row is the first below it, or NULL. It decides whether
 * X and Y are degrees, where other columns could be. */
gboolean ff_point_columns_find (FfPointColumns *self, const FfCsvRow *header, const FfCsvRow *row);

/* Whether a point takes anything from @column. */
gboolean ff_point_columns_uses (const FfPointColumns *self, guint column);

/* Whether @heading says that its angles are in radians, or count to the south or the west. */
gboolean ff_point_columns_has_other_unit (const char *heading);
