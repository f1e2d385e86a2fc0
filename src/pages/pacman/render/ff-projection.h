/* Between GPS and pixels, for a view of the Web Mercator square. */
#pragma once

#include "base/ff-view.h"
#include "geo/ff-bounds.h"

/* The world repeats sideways. This gives the copy of the place that is nearest the view's centre.
 */
FfPoint ff_projection_to_screen (const FfView *view, FfGpsLocation location);

/* The same for a point of the square. It is for crowds, and so it is inline. */
static inline FfPoint
ff_projection_world_to_screen (const FfView *view, FfPoint world)
{
  const double x = world.x - view->centre.x;
  const double turns = (int) (x + copysign (0.5, x));

  return (FfPoint){ (x - turns) * view->scale + view->width / 2,
                    (world.y - view->centre.y) * view->scale + view->height / 2 };
}

/* The same for the copy nearest to another pixel, so that a line between them takes the short way.
 */
FfPoint ff_projection_to_screen_near (const FfView *view, FfGpsLocation location, FfPoint other);

/* Rounded, as by ff_degrees_round(). */
FfGpsLocation ff_projection_to_location (const FfView *view, FfPoint screen);

double ff_projection_metres_per_pixel (const FfView *view, double lat);

/* The part of the world to show for these places: never so little that one place fills it. */
FfRect ff_projection_get_extent (const FfBounds *bounds);
