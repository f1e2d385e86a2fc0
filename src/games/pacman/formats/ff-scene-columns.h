/* The header of a Pacman file: which column holds what. */
#pragma once

#include "base/io/ff-csv-reader.h"
#include "games/pacman/formats/ff-scene-heading.h"

/* No row reaches this far, so it reads as empty. */
#define FF_NO_COLUMN G_MAXUINT

typedef struct
{
  GArray *headings; /* of FfHeading, by column */
  guint heading_columns[FF_HEADING_CUSTOM];
  guint field_columns[FF_N_KINDS][FF_N_FIELDS];
  FfUnit units[FF_HEADING_CUSTOM];
  guint last_known;
} FfColumns;

/* Whether the row names Type, Lat and Lon; and whether it names any two known columns. */
gboolean ff_columns_is_header (const FfCsvRow *row);
gboolean ff_columns_resembles_header (const FfCsvRow *row);

/* Whether every known name in @header stands where it does in a file that Fivefold writes. */
gboolean ff_columns_is_standard_header (const FfCsvRow *header);

/* The order in which files are written. */
void ff_columns_init_standard (FfColumns *self);
gboolean ff_columns_init_from_header (FfColumns *self,
                                      const FfCsvRow *header,
                                      FfSource *source,
                                      GError **error);
void ff_columns_clear (FfColumns *self);

/* For a header further down. Fails unless it has the columns and units that are in use. */
gboolean ff_columns_check_repeated_header (const FfColumns *self,
                                           const FfCsvRow *header,
                                           FfSource *source,
                                           GError **error);

/* For a row above the header. Fails if it gives a column another unit than the header does. */
gboolean ff_columns_check_title (const FfColumns *self,
                                 const FfCsvRow *row,
                                 const FfSource *source,
                                 GError **error);

FfUnit ff_columns_get_unit (const FfColumns *self, FfField field);
FfHeading ff_columns_get_heading (const FfColumns *self, guint column);
gboolean ff_columns_lon_is_first (const FfColumns *self);

/* Lat before Lon, and Speed before Radius. */
gboolean ff_columns_are_in_usual_order (const FfColumns *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfColumns, ff_columns_clear)
