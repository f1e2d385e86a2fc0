/* Parses one field of a Pacman file's header, such as "Speed (km/h)", into the column that it
 * names and its unit. The results are plain values, and any thread may call these functions. */

#pragma once

#include "games/pacman/ff-item.h"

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
  FF_HEADING_CUSTOM, /* a column of the user's, which the game ignores */
  FF_HEADING_NONE,   /* no name, or one of the counts that end the header */
} FfHeading;

typedef struct
{
  FfHeading heading;
  FfUnit unit;
  gboolean has_unknown_unit; /* or text that could be one */
  gboolean has_note;
} FfHeadingInfo;

FfHeading ff_heading_classify (const char *text);
FfHeadingInfo ff_heading_parse (const char *text);

/* Whether all of @text is a known unit for @heading. */
gboolean ff_heading_parse_unit (FfHeading heading, const char *text, FfUnit *unit);
