/* What the writers of a plan share: which routes they write, and their clock times. Any thread may
 * call these. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/ff-scene.h"

/* A tenth of a millimetre, in both. */
#define FF_OUTPUT_DEGREE_DECIMALS 9
#define FF_OUTPUT_METRE_DECIMALS 4

/* Whether @options ask for the route of @pacman. */
gboolean ff_route_output_includes (const FfWriteOptions *options, guint pacman);

/* Returns the start time of @scene, or if it has none, the local time now. */
GDateTime *ff_route_output_get_start (const FfScene *scene);

/* Fails if a run of @seconds would end after the year 9999, where dates end. */
gboolean ff_route_output_check_end (GDateTime *start, double seconds, GError **error);

/* Sets @text to the date and the time in whole seconds, as in ISO 8601, without a zone. */
void ff_route_output_print_time (GString *text, GDateTime *time, char separator);
