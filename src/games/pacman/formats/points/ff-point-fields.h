/* Sets the position and the name of an item from the text of a file. Each returns NULL, or a new
 * message that says why the text is refused. Any thread may call these. */
#pragma once

#include "games/pacman/ff-item.h"

/* A latitude or a longitude: a number, or any spelling of ff_coordinates_parse_angle(). */
char *ff_point_parse_degrees (FfItem *item, FfField field, const char *text);

/* Both of them. The message says which is at fault. */
char *ff_point_parse_position (FfItem *item, const char *lat, const char *lon);

/* The longitude, the latitude and perhaps a height, between commas or spaces, as in KML and WKT.
 * The height becomes the altitude only if @has_altitude. */
char *ff_point_parse_tuple (FfItem *item, const char *text, gboolean has_altitude);

/* Trims @name. If it is NULL or blank, the id stays as it is. */
char *ff_point_set_name (FfItem *item, const char *name);
