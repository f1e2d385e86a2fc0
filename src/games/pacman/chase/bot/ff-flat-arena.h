/* An arena in an equirectangular projection, in which the bot needs no trigonometry. Boxes are
 * rectangles there, and whoever heads for a place moves in a straight line. It never changes, so
 * any thread may read it.
 *
 * y is in metres north of the field's centre, and x in metres east at that latitude. Elsewhere,
 * x must be multiplied by ff_flat_arena_get_scale(). */
#pragma once

#include "games/pacman/chase/ff-arena.h"
#include "geo/ff-bvh.h"

/* How far the bot keeps from a box, in metres. It covers the rounding of moves. */
#define FF_BOX_CLEARANCE 0.02

/* A target is a fruit's index, or a pacman's index plus the number of fruit, or this. */
#define FF_NO_TARGET (-1)

#define FF_FRUIT_PER_LEAF 16

/* The bot counts its work in units of about a nanosecond, so that a step takes about the same time
 * on any arena. */
typedef gint64 FfCost;

typedef struct
{
  FfPoint place;
  double alt, weight;
  double reach;        /* on the ground, within which the player eats it; 0 if it is too high */
  FfPoint access;      /* the nearest open place */
  gboolean is_edible;  /* from @access */
  gboolean needs_bump; /* to be eaten, because it is deep in a box */
  int number;          /* in file order */
  int leaf;
} FfFlatFruit;

/* What never changes about a pacman or a ghost. */
typedef struct
{
  double step, radius, alt;
  double reach; /* on the ground, within which the player eats it or is hit by it */
} FfFlatMover;

typedef struct
{
  FfGpsLocation origin;
  double cos_lat, tan_lat; /* of the origin */
  FfAabb field;
  double reach;

  int n_fruit, n_pacmen, n_ghosts, n_boxes;
  FfFlatFruit *fruit; /* in the order of their tree */
  FfFlatMover *pacmen, *ghosts;
  FfAabb *boxes; /* in the order of their tree */
  FfBvh fruit_tree, box_tree;

  gboolean is_level;  /* all fruit is at one altitude */
  double mean_weight; /* of the edible fruit that is worth anything, or else 1 */
} FfFlatArena;

FfFlatArena *ff_flat_arena_new (const FfArena *arena);
void ff_flat_arena_free (FfFlatArena *self);

FfPoint ff_flat_arena_project (const FfFlatArena *self, FfGpsLocation location);
FfGpsLocation ff_flat_arena_unproject (const FfFlatArena *self, FfPoint point);

/* Whether the whole segment is open. @from must be in the field. */
gboolean ff_flat_arena_is_clear (const FfFlatArena *self, FfPoint from, FfPoint to, FfCost *cost);
gboolean ff_flat_arena_is_open (const FfFlatArena *self, FfPoint point, FfCost *cost);

/* The metres in one unit of x, at @y. */
static inline double
ff_flat_arena_get_scale (const FfFlatArena *self, double y)
{
  const double angle = y * (1 / FF_EARTH_RADIUS);

  if (G_LIKELY (fabs (angle) < 1e-3))
    return 1 - angle * (self->tan_lat + angle / 2);
  return cos (angle) - self->tan_lat * sin (angle);
}

/* Metres east and north, where the scale is @scale. */
static inline FfPoint
ff_flat_offset (FfPoint from, FfPoint to, double scale)
{
  return (FfPoint){ (to.x - from.x) * scale, to.y - from.y };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfFlatArena, ff_flat_arena_free)
