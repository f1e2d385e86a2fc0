#include "pages/pacman/state/ff-box.h"

#include <math.h>

static double
get_degrees_east (const FfItem *box)
{
  return ff_longitude_wrap (box->corner.lon - box->location.lon);
}

void
ff_box_sort_corners (FfItem *box)
{
  const FfGpsLocation a = box->location, b = box->corner;
  const gboolean runs_east = get_degrees_east (box) >= 0;

  box->location = (FfGpsLocation){ MIN (a.lat, b.lat), runs_east ? a.lon : b.lon, a.alt };
  box->corner = (FfGpsLocation){ MAX (a.lat, b.lat), runs_east ? b.lon : a.lon, b.alt };
}

void
ff_box_move_edges (FfItem *box, FfEdges edges, FfGpsLocation to)
{
  ff_box_sort_corners (box);
  if (edges & FF_EDGE_NORTH)
    box->corner.lat = to.lat;
  if (edges & FF_EDGE_SOUTH)
    box->location.lat = to.lat;
  if (edges & FF_EDGE_WEST)
    box->location.lon = to.lon;
  if (edges & FF_EDGE_EAST)
    box->corner.lon = to.lon;
  ff_box_sort_corners (box);
}

double
ff_box_get_width (const FfItem *box)
{
  const double lat = (box->location.lat + box->corner.lat) / 2;

  return fabs (get_degrees_east (box)) * FF_METRES_PER_DEGREE * cos (lat * FF_RADIANS_PER_DEGREE);
}

double
ff_box_get_height (const FfItem *box)
{
  return fabs (box->corner.lat - box->location.lat) * FF_METRES_PER_DEGREE;
}

gboolean
ff_box_has_area (const FfItem *box)
{
  return ff_box_get_width (box) > 0 && ff_box_get_height (box) > 0;
}
