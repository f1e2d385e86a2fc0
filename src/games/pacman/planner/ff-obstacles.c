#include "games/pacman/planner/ff-obstacles.h"

#include "geo/ff-bvh.h"
#include "geo/ff-regions.h"

/* In degrees. Rounded boxes either touch or are 1e-8 apart. Corners and regions keep further from
 * a box than lines must, so rounding errors never block a path within a region. */
#define GROWTH 1e-9
#define CLEARANCE 2e-9
#define NUDGE 7.5e-9 /* takes a point on an edge past the rounding and the clearance */
#define INSET 1e-10  /* keeps a point in a cell off the cell's edge */

/* A fruit that is just in reach of a box's edge stays so, in spite of the clearance. */
#define REACH_SLACK_METRES 0.001

#define LEAF_SIZE 4

struct _FfObstacles
{
  gboolean is_pacific; /* longitudes run from 0° to 360° */
  int n_boxes;
  FfGeoRect *rects; /* rounded, in the order of the leaves of @bvh */
  FfAabb *boxes;    /* the same, grown */
  FfBvh bvh;
  GArray *cells; /* of FfOpenCell */
};

static FfPoint
project (const FfObstacles *self, FfGpsLocation location)
{
  return (FfPoint){ location.lon + (self->is_pacific && location.lon < 0 ? 360 : 0), location.lat };
}

static FfRange
round_range (double a, double b)
{
  return (FfRange){ ff_degrees_round (MIN (a, b)), ff_degrees_round (MAX (a, b)) };
}

static FfGeoRect
grow (FfGeoRect rect, double degrees)
{
  return (FfGeoRect){ { rect.lat.min - degrees, rect.lat.max + degrees },
                      { rect.lon.min - degrees, rect.lon.max + degrees } };
}

static void
index_boxes (FfObstacles *self, const FfScene *scene)
{
  g_autofree FfGeoRect *rects = g_new (FfGeoRect, self->n_boxes);
  g_autofree FfAabb *boxes = g_new (FfAabb, self->n_boxes);

  for (int i = 0; i < self->n_boxes; i++)
    {
      const FfItem *item = ff_scene_get (scene, FF_KIND_BOX, i);
      const FfPoint a = project (self, item->location), b = project (self, item->corner);
      FfGeoRect grown;

      rects[i] = (FfGeoRect){ round_range (a.y, b.y), round_range (a.x, b.x) };
      grown = grow (rects[i], GROWTH);
      boxes[i] = ff_aabb_between ((FfPoint){ grown.lon.min, grown.lat.min },
                                  (FfPoint){ grown.lon.max, grown.lat.max });
    }

  ff_bvh_init (&self->bvh, boxes, self->n_boxes, LEAF_SIZE);
  self->rects = g_new (FfGeoRect, self->n_boxes);
  self->boxes = g_new (FfAabb, self->n_boxes);
  for (int i = 0; i < self->n_boxes; i++)
    {
      self->rects[i] = rects[self->bvh.order[i]];
      self->boxes[i] = boxes[self->bvh.order[i]];
    }
}

static void
find_regions (FfObstacles *self)
{
  const FfGeoRect world = { { -90 - INSET, 90 + INSET }, { -360, 720 } };
  g_autofree FfGeoRect *closed = g_new (FfGeoRect, self->n_boxes);

  for (int i = 0; i < self->n_boxes; i++)
    closed[i] = grow (self->rects[i], CLEARANCE);
  self->cells = ff_regions_find (world, closed, self->n_boxes);
}

FfObstacles *
ff_obstacles_new (const FfScene *scene)
{
  FfObstacles *self;
  FfBounds bounds;

  if (!ff_scene_get_rules (scene)->avoids_boxes || ff_scene_count (scene, FF_KIND_BOX) == 0)
    return NULL;

  bounds = ff_scene_get_bounds (scene);
  self = g_new0 (FfObstacles, 1);
  self->is_pacific = ff_bounds_get_longitudes (&bounds).max > 180;
  self->n_boxes = (int) ff_scene_count (scene, FF_KIND_BOX);
  index_boxes (self, scene);
  find_regions (self);
  return self;
}

void
ff_obstacles_free (FfObstacles *self)
{
  g_free (self->rects);
  g_free (self->boxes);
  ff_bvh_clear (&self->bvh);
  g_array_unref (self->cells);
  g_free (self);
}

int
ff_obstacles_count (const FfObstacles *self)
{
  return self->n_boxes;
}

FfBoxCorner
ff_obstacles_get_corner (const FfObstacles *self, int box, int corner)
{
  const FfGeoRect *rect = &self->rects[box];
  const int east = corner & 1 ? 1 : -1, north = corner & 2 ? 1 : -1;
  const double lon = east > 0 ? rect->lon.max : rect->lon.min;
  const double lat = north > 0 ? rect->lat.max : rect->lat.min;

  return (FfBoxCorner){ { lon + east * CLEARANCE, lat + north * CLEARANCE },
                        { lat, ff_longitude_wrap (lon) },
                        east * north };
}

FfSite
ff_obstacles_locate (const FfObstacles *self, FfGpsLocation location)
{
  static const FfPoint nudges[] = { { 0, 0 }, { 0, 1 },  { 0, -1 }, { 1, 0 },  { -1, 0 },
                                    { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } };
  const FfPoint exact = project (self, location);

  for (guint i = 0; i < G_N_ELEMENTS (nudges); i++)
    {
      const FfPoint point = ff_vector_add (exact, nudges[i], NUDGE);
      const FfOpenCell *cell =
          ff_regions_get_cell (self->cells, (FfGpsLocation){ point.y, point.x });

      if (cell != NULL)
        return (FfSite){ point, (int) cell->region };
    }

  return (FfSite){ exact, FF_NO_REGION };
}

int
ff_obstacles_find_blocker (const FfObstacles *self, FfPoint from, FfPoint to, int suspect)
{
  const FfPoint half = ff_vector_scale (ff_vector_between (from, to), 0.5);
  const FfPoint middle = ff_vector_add (from, half, 1);
  int stack[FF_BVH_MAX_DEPTH], depth = 0;

  if (suspect != FF_NO_BOX && ff_aabb_meets_segment (&self->boxes[suspect], 0, middle, half))
    return suspect;

  for (stack[depth++] = 1; depth > 0;)
    {
      const int index = stack[--depth];
      const FfBvhNode *node = &self->bvh.nodes[index];

      if (!ff_aabb_meets_segment (&node->bounds, 0, middle, half))
        continue;

      if (index < self->bvh.first_leaf)
        {
          stack[depth++] = 2 * index;
          stack[depth++] = 2 * index + 1;
        }
      else
        for (int box = node->first; box < node->end; box++)
          if (ff_aabb_meets_segment (&self->boxes[box], 0, middle, half))
            return box;
    }

  return FF_NO_BOX;
}

/* Reach */

/* Returns the index of the first cell that reaches north of @lat. */
static int
find_strip (const FfObstacles *self, double lat)
{
  int low = 0, high = (int) self->cells->len;

  while (low < high)
    {
      const int middle = (low + high) / 2;

      if (g_array_index (self->cells, FfOpenCell, middle).rect.lat.max > lat)
        high = middle;
      else
        low = middle + 1;
    }

  return low;
}

/* Moves @location to the nearest point of @region, if that is within about @metres. The cells are
 * in order of latitude, so it scans them northwards and then southwards until they are too far. */
static gboolean
move_into_region (const FfObstacles *self, int region, double metres, FfGpsLocation *location)
{
  const FfPoint from = project (self, *location);
  const double narrowing = cos (from.y * FF_RADIANS_PER_DEGREE);
  const int first = find_strip (self, from.y);
  double nearest = 1.1 * metres / FF_METRES_PER_DEGREE + NUDGE;
  gboolean is_found = FALSE;

  for (int step = 1; step >= -1; step -= 2)
    for (int i = step > 0 ? first : first - 1; i >= 0 && i < (int) self->cells->len; i += step)
      {
        const FfOpenCell *cell = &g_array_index (self->cells, FfOpenCell, i);
        const FfGeoRect rect = grow (cell->rect, -INSET);
        const FfPoint to = { CLAMP (from.x, rect.lon.min, rect.lon.max),
                             CLAMP (from.y, rect.lat.min, rect.lat.max) };
        const double degrees =
            ff_vector_length ((FfPoint){ (to.x - from.x) * narrowing, to.y - from.y });

        if (fabs (to.y - from.y) > nearest)
          break;
        if ((int) cell->region == region && degrees < nearest)
          {
            nearest = degrees;
            *location = (FfGpsLocation){ to.y, ff_longitude_wrap (to.x), location->alt };
            is_found = TRUE;
          }
      }

  return is_found;
}

/* Takes the point of @region that is nearest to @start, if @fruit is in reach from there. */
static gboolean
fit_near (
    const FfObstacles *self, int region, FfGpsLocation fruit, double radius, FfGpsLocation *start)
{
  return ff_obstacles_locate (self, *start).region == region ||
         (radius > 0 && move_into_region (self, region, radius, start) &&
          ff_gps_location_distance (*start, fruit) <= radius + REACH_SLACK_METRES);
}

gboolean
ff_obstacles_fit_in_reach (const FfObstacles *self,
                           int region,
                           FfGpsLocation fruit,
                           double radius,
                           FfGpsLocation *location)
{
  const double gap = radius > 0 ? ff_gps_location_distance (fruit, *location) : INFINITY;

  if (gap > radius)
    *location = ff_gps_location_between (fruit, *location, radius / gap);
  if (self == NULL || fit_near (self, region, fruit, radius, location))
    return TRUE;

  *location = fruit;
  return fit_near (self, region, fruit, radius, location);
}
