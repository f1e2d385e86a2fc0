/* Between GPS and pixels, for a view of the Web Mercator square. */
#pragma once

#include "geo/ff-bounds.h"
#include "widgets/ff-view.h"

/* The world repeats sideways. This gives the copy of the place that is nearest the view's centre.
 */
FfPoint ff_projection_to_screen (const FfView *view, FfPlace place);

/* The same for the copy nearest to another pixel, so that a line between them takes the short way.
 */
FfPoint ff_projection_to_screen_near (const FfView *view, FfPlace place, FfPoint other);

/* Rounded to a millimetre or so, which keeps saved files readable. */
FfPlace ff_projection_to_place (const FfView *view, FfPoint screen);

double ff_projection_metres_per_pixel (const FfView *view, double lat);

/* The part of the world to show for these places: never so little that one place fills it. */
FfRect ff_projection_frame (const FfBounds *bounds);
