/* Plane geometry in doubles: Graphene's floats cannot tell metres apart on a map of the world. */
#pragma once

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
