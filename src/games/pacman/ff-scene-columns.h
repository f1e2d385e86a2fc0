/* The header of a Pacman file: which column holds what. */
#pragma once

#include "base/ff-csv-reader.h"
#include "games/pacman/ff-item.h"

/* No row reaches this far, so it reads as empty. */
#define FF_NO_COLUMN G_MAXUINT

typedef enum
{
  FF_HEADING_TYPE,
  FF_HEADING_ID,
  FF_HEADING_LAT,
  FF_HEADING_LON,
  FF_HEADING_ALT,
  FF_HEADING_SPEED,
  FF_HEADING_WEIGHT,
  FF_HEADING_RADIUS,
  FF_HEADING_OWN,  /* a name that means nothing to the game */
  FF_HEADING_NONE, /* no name, or one of the counts that end the header */
} FfHeading;

typedef struct
{
  GArray *headings; /* of FfHeading, by column */
  guint of_heading[FF_HEADING_OWN];
  guint of_field[FF_N_KINDS][FF_N_FIELDS];
  guint last_known;
} FfColumns;

/* Whether the row names Type, Lat and Lon; and whether it names any two known columns. */
gboolean ff_columns_is_header (const FfCsvRow *row);
gboolean ff_columns_resembles_header (const FfCsvRow *row);

/* The order in which files are written. */
void ff_columns_init_standard (FfColumns *self);
gboolean ff_columns_init_from_header (FfColumns *self,
                                      const FfCsvRow *header,
                                      FfSource *source,
                                      GError **error);
void ff_columns_clear (FfColumns *self);

/* Whether every known name in @header stands where it is already taken to be. */
gboolean ff_columns_agree_with (const FfColumns *self, const FfCsvRow *header);

FfHeading ff_columns_get_heading (const FfColumns *self, guint column);
gboolean ff_columns_lon_is_first (const FfColumns *self);

/* Lat before Lon, and Speed before Radius. */
gboolean ff_columns_are_in_usual_order (const FfColumns *self);
