#include "games/pacman/chase/ff-chase-start.h"

#include "geo/ff-regions.h"

#include <math.h>

/* Larger games are sampled. */
#define MAX_FRUIT 256
#define MAX_FRUIT_CIRCLED 32
#define MAX_CELLS 128

#define N_DIRECTIONS 8
#define MIN_DECIMALS 5
#define MAX_DECIMALS 15

/* In metres. The first is best for the nearest fruit, and more than the others is no better. */
#define FRUIT_DISTANCE 30.0
#define GHOST_DISTANCE 150.0
#define WALL_DISTANCE 20.0

typedef struct
{
  const FfScene *scene;
  FfGeoRect field;
  const FfGeoRect *boxes;
  guint n_boxes;
  GArray *cells;
  guint region;
  FfGpsLocation fruit[MAX_FRUIT];
  guint n_fruit;
  FfGpsLocation best;
  double best_rating;
} Choice;

static guint
get_stride (guint count, guint limit)
{
  return count / limit + 1;
}

static void
sample_fruit (Choice *self, double reach)
{
  guint count = ff_scene_count (self->scene, FF_KIND_FRUIT);

  for (guint i = 0; i < count; i += get_stride (count, MAX_FRUIT))
    {
      FfGpsLocation location = ff_scene_get (self->scene, FF_KIND_FRUIT, i)->location;

      if (fabs (location.alt) < reach)
        self->fruit[self->n_fruit++] = ff_geo_rect_unwrap (&self->field, location);
    }
}

static double
get_area (FfGeoRect rect)
{
  return (rect.lat.max - rect.lat.min) * (rect.lon.max - rect.lon.min);
}

/* The one with the most fruit, and of those the largest. */
static guint
choose_region (const Choice *self)
{
  g_autofree double *worth = g_new0 (double, self->cells->len);
  guint best = 0;

  for (guint i = 0; i < self->cells->len; i++)
    {
      const FfOpenCell *cell = &g_array_index (self->cells, FfOpenCell, i);

      worth[cell->region] += get_area (cell->rect) / get_area (self->field);
    }
  for (guint i = 0; i < self->n_fruit; i++)
    {
      const FfOpenCell *cell = ff_regions_get_cell (self->cells, self->fruit[i]);

      if (cell != NULL)
        worth[cell->region]++;
    }

  for (guint i = 0; i < self->cells->len; i++)
    best = worth[i] > worth[best] ? i : best;
  return best;
}

/* On a flat map, on which a degree of longitude is @narrowing times one of latitude. */
static double
measure (FfGpsLocation a, FfGpsLocation b, double narrowing)
{
  double north = b.lat - a.lat, east = (b.lon - a.lon) * narrowing;

  return sqrt (north * north + east * east) * FF_METRES_PER_DEGREE;
}

static double
measure_to_walls (const Choice *self, FfGpsLocation place, double narrowing)
{
  FfRange lat = self->field.lat, lon = self->field.lon;
  double nearest =
      FF_METRES_PER_DEGREE * fmin (fmin (place.lat - lat.min, lat.max - place.lat),
                                   fmin (place.lon - lon.min, lon.max - place.lon) * narrowing);

  for (const FfGeoRect *box = self->boxes; box < self->boxes + self->n_boxes; box++)
    {
      FfGpsLocation edge = { CLAMP (place.lat, box->lat.min, box->lat.max),
                             CLAMP (place.lon, box->lon.min, box->lon.max) };

      nearest = fmin (nearest, measure (place, edge, narrowing));
    }
  return nearest;
}

static double
rate (const Choice *self, FfGpsLocation place)
{
  double narrowing = cos (place.lat * FF_RADIANS_PER_DEGREE);
  double to_wall = fmin (measure_to_walls (self, place, narrowing), WALL_DISTANCE);
  double to_ghost = GHOST_DISTANCE, to_fruit = self->n_fruit > 0 ? INFINITY : FRUIT_DISTANCE;

  for (guint i = 0; i < ff_scene_count (self->scene, FF_KIND_GHOST); i++)
    {
      FfGpsLocation ghost = ff_scene_get (self->scene, FF_KIND_GHOST, i)->location;

      to_ghost =
          fmin (to_ghost, measure (place, ff_geo_rect_unwrap (&self->field, ghost), narrowing));
    }
  for (guint i = 0; i < self->n_fruit; i++)
    to_fruit = fmin (to_fruit, measure (place, self->fruit[i], narrowing));

  return 3 * to_ghost / GHOST_DISTANCE + 2 * to_wall / WALL_DISTANCE -
         fabs (to_fruit - FRUIT_DISTANCE) / (2 * FRUIT_DISTANCE);
}

static gboolean
is_in_region (const Choice *self, FfGpsLocation place)
{
  const FfOpenCell *cell =
      ff_regions_get_cell (self->cells, ff_geo_rect_unwrap (&self->field, place));

  return cell != NULL && cell->region == self->region &&
         ff_geo_rect_is_open (&self->field, self->boxes, self->n_boxes, place);
}

/* Considers @place, with as few decimals as keep it in the region. */
static void
consider (Choice *self, FfGpsLocation place)
{
  if (!is_in_region (self, place))
    return;

  for (int decimals = MIN_DECIMALS; decimals <= MAX_DECIMALS; decimals++)
    {
      double scale = pow (10, decimals), rating;
      FfGpsLocation rounded = { round (place.lat * scale) / scale,
                                round (ff_longitude_wrap (place.lon) * scale) / scale };

      if (!is_in_region (self, rounded))
        continue;

      rating = rate (self, ff_geo_rect_unwrap (&self->field, rounded));
      if (rating > self->best_rating)
        {
          self->best = rounded;
          self->best_rating = rating;
        }
      return;
    }
}

static void
consider_round_fruit (Choice *self)
{
  const double degrees = FRUIT_DISTANCE / FF_METRES_PER_DEGREE;

  for (guint i = 0; i < self->n_fruit; i += get_stride (self->n_fruit, MAX_FRUIT_CIRCLED))
    for (int direction = 0; direction < N_DIRECTIONS; direction++)
      {
        FfGpsLocation place = self->fruit[i];
        double angle = 2 * G_PI * direction / N_DIRECTIONS;

        place.lon += degrees * sin (angle) / cos (place.lat * FF_RADIANS_PER_DEGREE);
        place.lat += degrees * cos (angle);
        consider (self, place);
      }
}

static void
consider_cells (Choice *self)
{
  guint count = 0, n_seen = 0;

  for (guint i = 0; i < self->cells->len; i++)
    count += g_array_index (self->cells, FfOpenCell, i).region == self->region;

  for (guint i = 0; i < self->cells->len; i++)
    {
      const FfOpenCell *cell = &g_array_index (self->cells, FfOpenCell, i);

      if (cell->region == self->region && n_seen++ % get_stride (count, MAX_CELLS) == 0)
        consider (self, (FfGpsLocation){ (cell->rect.lat.min + cell->rect.lat.max) / 2,
                                         (cell->rect.lon.min + cell->rect.lon.max) / 2 });
    }
}

gboolean
ff_chase_start_choose (const FfScene *scene,
                       FfGeoRect field,
                       const FfGeoRect *boxes,
                       guint n_boxes,
                       double reach,
                       FfGpsLocation *start)
{
  g_autoptr (GArray) cells = ff_regions_find (field, boxes, n_boxes);
  Choice choice = { scene, field, boxes, n_boxes, cells, .best_rating = -INFINITY };

  if (cells->len == 0)
    return FALSE;

  sample_fruit (&choice, reach);
  choice.region = choose_region (&choice);
  consider_round_fruit (&choice);
  consider_cells (&choice);

  *start = choice.best;
  return choice.best_rating > -INFINITY;
}
