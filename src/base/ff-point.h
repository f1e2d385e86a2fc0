/* Plane geometry in doubles: Graphene's floats cannot tell metres apart on a map of the world. */
#pragma once

typedef struct
{
  double x, y;
} FfPoint;

typedef struct
{
  double x, y, width, height;
} FfRect;
