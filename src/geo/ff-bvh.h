/* A bounding volume hierarchy: a complete binary tree of axis-aligned bounding boxes, split at the
 * median of the longer side. It is built in O(n log n) and never changes, so any thread may read
 * it. The root is node 1, and the children of node i are 2i and 2i + 1. */
#pragma once

#include "base/ff-vector.h"

/* Enough for the stack of a depth-first traversal. */
#define FF_BVH_MAX_DEPTH 32

/* An axis-aligned bounding box, edges included. */
typedef struct
{
  FfPoint centre, half_size;
} FfAabb;

typedef struct
{
  FfAabb bounds;
  int first, end; /* its range of FfBvh.order */
} FfBvhNode;

typedef struct
{
  FfBvhNode *nodes;
  int first_leaf; /* which is also the number of leaves */
  int *order;     /* the items' indices, leaf by leaf */
} FfBvh;

void ff_bvh_init (FfBvh *self, const FfAabb *items, int n_items, int leaf_size);
void ff_bvh_clear (FfBvh *self);

FfAabb ff_aabb_between (FfPoint a, FfPoint b);

static inline gboolean
ff_aabb_contains (const FfAabb *self, FfPoint point)
{
  return fabs (point.x - self->centre.x) <= self->half_size.x &&
         fabs (point.y - self->centre.y) <= self->half_size.y;
}

/* Whether the segment @middle ± @half touches the box, grown by @margin. This is the separating
 * axis test, without branches because they would be hard to predict. */
static inline gboolean
ff_aabb_meets_segment (const FfAabb *self, double margin, FfPoint middle, FfPoint half)
{
  const FfPoint apart = ff_vector_between (middle, self->centre);
  const double width = self->half_size.x + margin, height = self->half_size.y + margin;

  return (fabs (apart.x) <= width + fabs (half.x)) & (fabs (apart.y) <= height + fabs (half.y)) &
         (fabs (ff_vector_cross (half, apart)) <= width * fabs (half.y) + height * fabs (half.x));
}
