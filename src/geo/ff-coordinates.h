/* Parses and formats GPS locations as people type and paste them. Any thread may call these. */
#pragma once

#include "geo/ff-gps-location.h"

/* Accepts decimal degrees, degrees and minutes, or degrees, minutes and seconds, with signs or
 * with N, S, E and W; or a geo: URI. Without letters the latitude comes first. Returns NULL, or
 * a static, translated message that says why the text is refused. */
const char *ff_coordinates_parse (const char *text, FfGpsLocation *location);

/* Whether @text is a position, or two angles whose values are refused. */
gboolean ff_coordinates_has_form (const char *text);

/* The same spellings for a latitude or a longitude by itself. Its range is not checked. Returns
 * FALSE if @text is no angle, and otherwise sets either @degrees or a static @message. */
gboolean ff_coordinates_parse_angle (const char *text,
                                     gboolean is_latitude,
                                     double *degrees,
                                     const char **message);

/* Returns new text that ff_coordinates_parse() reads back, to nine decimals. */
char *ff_coordinates_to_string (FfGpsLocation location);
