/* Arithmetic on FfPoints as vectors, for inner loops. */
#pragma once

#include "base/ff-point.h"

static inline FfPoint
ff_vector_between (FfPoint from, FfPoint to)
{
  return (FfPoint){ to.x - from.x, to.y - from.y };
}

static inline FfPoint
ff_vector_scale (FfPoint vector, double factor)
{
  return (FfPoint){ vector.x * factor, vector.y * factor };
}

/* Returns @from + @factor * @vector. */
static inline FfPoint
ff_vector_add (FfPoint from, FfPoint vector, double factor)
{
  return (FfPoint){ from.x + vector.x * factor, from.y + vector.y * factor };
}

static inline double
ff_vector_dot (FfPoint a, FfPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive if @b points to the left of @a. */
static inline double
ff_vector_cross (FfPoint a, FfPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* Several times faster than hypot(). */
static inline double
ff_vector_length (FfPoint vector)
{
  return sqrt (ff_vector_dot (vector, vector));
}

/* The null vector gives east, as in the rules. */
static inline FfPoint
ff_vector_normalize (FfPoint vector)
{
  const double length = ff_vector_length (vector);

  return length > 0 ? ff_vector_scale (vector, 1 / length) : (FfPoint){ 1, 0 };
}

/* Turns left by the angle whose cosine and sine are given. */
static inline FfPoint
ff_vector_rotate (FfPoint vector, double cosine, double sine)
{
  return (FfPoint){ vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine };
}
