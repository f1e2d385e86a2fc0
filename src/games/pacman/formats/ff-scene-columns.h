/* FfColumns maps the columns of a Pacman CSV file to the fields of its items, from the file's
 * header or in the standard order. The scene reader owns one for the length of a read, on the
 * thread that reads. */

#pragma once

#include "base/io/ff-csv-reader.h"
#include "games/pacman/formats/ff-column-heading.h"

/* The index of a missing column. No row is this long, so its field always reads as empty. */
#define FF_NO_COLUMN G_MAXUINT

typedef struct
{
  GArray *headings; /* of FfHeading, by column */
  guint heading_columns[FF_HEADING_CUSTOM];
  guint field_columns[FF_N_KINDS][FF_N_FIELDS];
  FfUnit units[FF_HEADING_CUSTOM];
  guint last_known;
  gboolean has_x_and_y; /* for Lon and Lat */
} FfColumns;

/* Whether @row names the Type, Lat and Lon columns, or else Type, X and Y. */
gboolean ff_columns_is_header (const FfCsvRow *row);

/* Whether @row names at least two known columns. */
gboolean ff_columns_resembles_header (const FfCsvRow *row);

/* Whether every known name in @header stands where it does in a file that Fivefold writes. */
gboolean ff_columns_is_standard_header (const FfCsvRow *header);

/* Initialises @self to the order in which Fivefold writes the columns. */
void ff_columns_init_standard (FfColumns *self);
gboolean ff_columns_init_from_header (FfColumns *self,
                                      const FfCsvRow *header,
                                      FfSource *source,
                                      GError **error);
void ff_columns_clear (FfColumns *self);

/* Checks a header that is repeated further down. Fails unless its columns and units match @self. */
gboolean ff_columns_check_repeated_header (const FfColumns *self,
                                           const FfCsvRow *header,
                                           FfSource *source,
                                           GError **error);

/* Checks a row above the header. Fails if it gives a column a different unit than the header
 * does. */
gboolean ff_columns_check_title (const FfColumns *self,
                                 const FfCsvRow *row,
                                 const FfSource *source,
                                 GError **error);

FfUnit ff_columns_get_unit (const FfColumns *self, FfField field);
FfHeading ff_columns_get_heading (const FfColumns *self, guint column);
gboolean ff_columns_lon_is_first (const FfColumns *self);

/* Whether Lat comes before Lon, and Speed does not come after Radius. */
gboolean ff_columns_are_in_usual_order (const FfColumns *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfColumns, ff_columns_clear)
