#include "pages/pacman/render/ff-projection.h"

#include "geo/ff-mercator.h"

#include <math.h>

#define MIN_EXTENT_METRES 40

FfPoint
ff_projection_to_screen_near (const FfView *view, FfGpsLocation location, FfPoint other)
{
  FfPoint world = ff_mercator_project (location);

  world.x += round (ff_view_to_world (view, other).x - world.x);
  return ff_view_to_screen (view, world);
}

FfPoint
ff_projection_to_screen (const FfView *view, FfGpsLocation location)
{
  return ff_projection_world_to_screen (view, ff_mercator_project (location));
}

FfGpsLocation
ff_projection_to_location (const FfView *view, FfPoint screen)
{
  FfGpsLocation location = ff_mercator_unproject (ff_view_to_world (view, screen));

  return (FfGpsLocation){ ff_degrees_round (location.lat), ff_degrees_round (location.lon) };
}

double
ff_projection_metres_per_pixel (const FfView *view, double lat)
{
  return ff_mercator_metres_per_unit (lat) / view->scale;
}

FfRect
ff_projection_get_extent (const FfBounds *bounds)
{
  FfRange lon = ff_bounds_get_longitudes (bounds);
  FfPoint north_west = ff_mercator_project ((FfGpsLocation){ bounds->lat.max, lon.min });
  FfPoint south_east = ff_mercator_project ((FfGpsLocation){ bounds->lat.min, lon.max });
  double smallest =
      MIN_EXTENT_METRES / ff_mercator_metres_per_unit (ff_bounds_get_centre (bounds).lat);
  double width = MAX (south_east.x - north_west.x, smallest);
  double height = MAX (south_east.y - north_west.y, smallest);

  g_return_val_if_fail (!ff_bounds_is_empty (bounds), (FfRect){ 0 });

  return (FfRect){ (north_west.x + south_east.x - width) / 2,
                   (north_west.y + south_east.y - height) / 2, width, height };
}

FfRect
ff_projection_get_rect_extent (FfGeoRect rect)
{
  const FfPoint north_west = ff_mercator_project ((FfGpsLocation){ rect.lat.max, rect.lon.min });
  const FfPoint south_west = ff_mercator_project ((FfGpsLocation){ rect.lat.min, rect.lon.min });

  return (FfRect){ north_west.x, north_west.y, (rect.lon.max - rect.lon.min) / 360,
                   south_west.y - north_west.y };
}
