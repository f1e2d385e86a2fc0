/* FfPoint and FfRect are plain values that any thread may use. They hold doubles, because
 * Graphene's floats cannot resolve a metre on a map of the world. */

#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} FfPoint;

typedef struct
{
  double x, y, width, height;
} FfRect;

static inline double
ff_point_distance (FfPoint a, FfPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static inline gboolean
ff_rect_contains (FfRect rect, FfPoint point)
{
  return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
         point.y <= rect.y + rect.height;
}
