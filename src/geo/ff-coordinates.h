/* Positions as people type and paste them. */
#pragma once

#include "geo/ff-gps-location.h"

/* Takes decimal degrees, degrees and minutes, or those and seconds, with signs or with N, S, E and
 * W, or a geo: URI. Without letters the latitude is first. Returns NULL, or else why the text is
 * refused. */
const char *ff_coordinates_parse (const char *text, FfGpsLocation *location);

/* Text that reads back as the same place. */
char *ff_coordinates_to_string (FfGpsLocation location);
