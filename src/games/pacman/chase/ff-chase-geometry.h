/* The geometry of the chase, in metres and degrees, as pure functions. It is that of the course's
 * engine, and not the great circles of a planned run. */
#pragma once

#include "geo/ff-gps-location.h"

#define FF_CHASE_PLAYER_STEP 2.0 /* metres a tick */

/* The heading towards one's own place. */
#define FF_CHASE_EAST 90.0

double ff_chase_distance (FfGpsLocation from, FfGpsLocation to);
double ff_chase_bearing (FfGpsLocation from, FfGpsLocation to);
FfGpsLocation ff_chase_advance (FfGpsLocation from, double heading, double metres);

/* Rounds to a thousandth of a degree, from 0 to below 360, which keeps a file of moves readable. */
double ff_chase_quantize_heading (double heading);

/* Whether the distance is less than @metres. It is quick to say no. */
gboolean ff_chase_is_within (FfGpsLocation from, FfGpsLocation to, double metres);

/* A quick lower bound of the squared distance to any place between the corners @min and @max.
 * @narrowing is the cosine of the latitude of @from. */
double
ff_chase_bound_square (FfGpsLocation from, double narrowing, FfGpsLocation min, FfGpsLocation max);
