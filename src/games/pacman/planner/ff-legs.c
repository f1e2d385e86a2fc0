/* Both tables are direct-mapped, and know an entry by a 64-bit hash alone. A collision could only
 * mislead the search, since plans are built without them. */

#include "games/pacman/planner/ff-legs.h"

#include "geo/ff-open-set.h"

#include <string.h>

#define LEGS_PER_POINT 128
#define SITES_PER_POINT 8
#define MAX_LEG_BITS 18
#define MAX_SITE_BITS 16

#define STEPS_PER_LOOKUP 0.003
#define STEPS_PER_PATH 0.04
#define STEPS_PER_CORNER_SQUARED 0.15

typedef struct
{
  guint64 key;
  double metres;
  gint16 corners[2]; /* next to the end with the lower hash, and to the other */
} CachedLeg;

typedef struct
{
  guint64 key;
  FfSite site;
} CachedSite;

struct _FfLegs
{
  FfPathFinder *finder;
  CachedLeg *legs;
  CachedSite *sites;
  guint leg_bits, site_bits;
  double steps;
};

FfLegs *
ff_legs_new (const FfObstacles *obstacles, int n_points)
{
  FfLegs *self;

  if (obstacles == NULL)
    return NULL;

  self = g_new0 (FfLegs, 1);
  self->finder = ff_path_finder_new (obstacles);
  self->leg_bits = MIN (g_bit_storage ((gulong) n_points * LEGS_PER_POINT), MAX_LEG_BITS);
  self->site_bits = MIN (g_bit_storage ((gulong) n_points * SITES_PER_POINT), MAX_SITE_BITS);
  self->legs = g_new0 (CachedLeg, 1 << self->leg_bits);
  self->sites = g_new0 (CachedSite, 1 << self->site_bits);
  return self;
}

void
ff_legs_free (FfLegs *self)
{
  ff_path_finder_free (self->finder);
  g_free (self->legs);
  g_free (self->sites);
  g_free (self);
}

FfPathFinder *
ff_legs_get_path_finder (FfLegs *self)
{
  return self != NULL ? self->finder : NULL;
}

double
ff_legs_take_steps (FfLegs *self)
{
  const double steps = self != NULL ? self->steps : 0;

  if (self != NULL)
    self->steps = 0;
  return steps;
}

/* Never returns 0, which is the key of an empty entry. */
static inline guint64
mix (guint64 hash, guint64 bits)
{
  return (hash ^ hash >> 32 ^ bits) * 0x9e3779b97f4a7c15 | 1;
}

static inline guint64
hash_point (const FfCartesian *point)
{
  guint64 bits[FF_CARTESIAN_AXES];

  memcpy (bits, point->at, sizeof bits);
  return mix (mix (mix (0, bits[0]), bits[1]), bits[2] + 3 * bits[3]);
}

static FfPathEnd
locate (FfLegs *self, const FfCartesian *point, guint64 key)
{
  CachedSite *cached = &self->sites[key >> (64 - self->site_bits)];

  if (cached->key != key)
    *cached = (CachedSite){ key, ff_obstacles_locate (ff_path_finder_get_obstacles (self->finder),
                                                      ff_cartesian_to_location (*point)) };
  return (FfPathEnd){ cached->site, *point };
}

/* The finder measures along chords, which is too rough for a long path. */
static double
measure_ground (const FfLegs *self, const FfPath *path, FfCartesian from, FfCartesian to)
{
  double metres = 0;

  if (path->metres < FF_FLAT_METRES || isinf (path->metres))
    return path->metres;

  from.at[3] = to.at[3] = 0;
  for (int i = 0; i <= path->n_corners; i++)
    {
      const FfCartesian next =
          i < path->n_corners ? ff_path_finder_get_position (self->finder, path->corners[i]) : to;

      metres += ff_cartesian_arc_distance (&from, &next);
      from = next;
    }
  return metres;
}

static CachedLeg
find_leg (FfLegs *self, guint64 key, const FfCartesian *from, const FfCartesian *to)
{
  const FfPathEnd start = locate (self, from, hash_point (from));
  const FfPathEnd goal = locate (self, to, hash_point (to));
  const FfPath path = ff_path_finder_find (self->finder, &start, &goal, INFINITY);
  const double climb = to->at[3] - from->at[3];
  const double ground = measure_ground (self, &path, *from, *to);
  CachedLeg leg = { key, sqrt (ground * ground + climb * climb), { FF_NO_CORNER, FF_NO_CORNER } };

  self->steps += STEPS_PER_PATH + STEPS_PER_CORNER_SQUARED * path.n_corners * path.n_corners;
  if (path.n_corners > 0)
    {
      leg.corners[0] = (gint16) path.corners[0];
      leg.corners[1] = (gint16) path.corners[path.n_corners - 1];
    }
  return leg;
}

static inline const CachedLeg *
get_leg (FfLegs *self, const FfCartesian *from, const FfCartesian *to)
{
  const guint64 one = hash_point (from), other = hash_point (to);
  const guint64 key = mix (MIN (one, other), 3 * MAX (one, other));
  CachedLeg *cached = &self->legs[key >> (64 - self->leg_bits)];

  self->steps += STEPS_PER_LOOKUP;
  if (cached->key != key)
    *cached = one < other ? find_leg (self, key, from, to) : find_leg (self, key, to, from);
  return cached;
}

double
ff_legs_measure_path (FfLegs *self, const FfCartesian *from, const FfCartesian *to)
{
  return get_leg (self, from, to)->metres;
}

gboolean
ff_legs_find_first_corner (FfLegs *self,
                           const FfCartesian *from,
                           const FfCartesian *to,
                           FfCartesian *corner)
{
  const int index = self != NULL
                        ? get_leg (self, from, to)->corners[hash_point (from) >= hash_point (to)]
                        : FF_NO_CORNER;

  if (index == FF_NO_CORNER)
    return FALSE;

  *corner = ff_path_finder_get_position (self->finder, index);
  corner->at[3] = (from->at[3] + to->at[3]) / 2; /* roughly: the leg climbs evenly */
  return TRUE;
}
