/* Converts between GPS locations and the pixels of a view whose world is the Web Mercator unit
 * square. These are pure functions, for any thread. */
#pragma once

#include "base/ff-view.h"
#include "games/pacman/chase/ff-arena.h"

/* The world repeats sideways. This returns the copy of @location nearest to the view's centre. */
FfPoint ff_projection_to_screen (const FfView *view, FfGpsLocation location);

/* The same for a point of the square. It is inline because it runs for each fruit in each frame. */
static inline FfPoint
ff_projection_world_to_screen (const FfView *view, FfPoint world)
{
  const double x = world.x - view->centre.x;
  const double turns = (int) (x + copysign (0.5, x));

  return (FfPoint){ (x - turns) * view->scale + view->width / 2,
                    (world.y - view->centre.y) * view->scale + view->height / 2 };
}

/* Returns the copy nearest to the pixel @other, so that a line between them goes the short way. */
FfPoint ff_projection_to_screen_near (const FfView *view, FfGpsLocation location, FfPoint other);

/* The result is rounded with ff_degrees_round(). */
FfGpsLocation ff_projection_to_location (const FfView *view, FfPoint screen);

double ff_projection_metres_per_pixel (const FfView *view, double lat);

/* The rectangle of the square that shows @bounds, which must not be empty. It is at least 40 m on
 * each side, so that a single location can be fitted too. */
FfRect ff_projection_get_extent (const FfBounds *bounds);

/* The same for a field or a box, at its true size. */
FfRect ff_projection_get_rect_extent (FfGeoRect rect);
