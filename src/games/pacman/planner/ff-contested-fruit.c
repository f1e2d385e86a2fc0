/* Each fruit keeps a lower bound on its first candidate. The rivals for a fruit can differ by as
 * little as the rounding of their times, so the scan's bounds are nearly that tight, and only the
 * pacmen that they cannot rule out are measured by ff_gps_location_distance(). */

#include "games/pacman/planner/ff-contested-fruit.h"

#include "geo/ff-location-array.h"

#include <float.h>
#include <math.h>

#define NONE G_MAXUINT

/* Times that differ by less than this fraction may do so by rounding alone. */
#define ROUNDING (16 * DBL_EPSILON)

/* A bound that undercuts another by this fraction is loose, as on legs of hundreds of km. */
#define LOOSENESS 1e-9

/* New fruit is bounded through a landmark, by the triangle inequality, with room for rounding. */
#define FRUIT_PER_LANDMARK 16
#define SLACK_FACTOR (1 + 1e-8)
#define SLACK_METRES 1e-7

typedef struct
{
  FfCandidate candidate;
  guint exact_at; /* the value of @n_updates when it was made exact */
} Fruit;

struct _FfContestedFruit
{
  const FfPlan *plan;
  guint n_updates;
  double *distances, *arrivals; /* the lower bounds of the latest scan */

  /* The pacmen, in the order in which they joined. */
  guint n_pacmen;
  guint *slot_of; /* by pacman, or NONE */
  guint *pacmen;
  FfLocationArray *stops;
  double *times, *radii;
  double *paces; /* seconds per metre, rounded down */

  guint n_fruit;
  Fruit *fruit;
  FfLocationArray *locations;
  guint first; /* or NONE if it is not known */
};

FfContestedFruit *
ff_contested_fruit_new (const FfPlan *plan, guint capacity)
{
  const guint n_pacmen = ff_plan_count_routes (plan);
  FfContestedFruit *self = g_new (FfContestedFruit, 1);

  *self = (FfContestedFruit){
    .plan = plan,
    .distances = g_new (double, MAX (n_pacmen, capacity)),
    .arrivals = g_new (double, n_pacmen),
    .slot_of = g_new (guint, n_pacmen),
    .pacmen = g_new (guint, n_pacmen),
    .stops = ff_location_array_new (n_pacmen),
    .times = g_new (double, n_pacmen),
    .radii = g_new (double, n_pacmen),
    .paces = g_new (double, n_pacmen),
    .fruit = g_new (Fruit, capacity),
    .locations = ff_location_array_new (capacity),
    .first = NONE,
  };
  for (guint i = 0; i < n_pacmen; i++)
    self->slot_of[i] = NONE;
  return self;
}

void
ff_contested_fruit_free (FfContestedFruit *self)
{
  g_free (self->distances);
  g_free (self->arrivals);
  g_free (self->slot_of);
  g_free (self->pacmen);
  ff_location_array_free (self->stops);
  g_free (self->times);
  g_free (self->radii);
  g_free (self->paces);
  g_free (self->fruit);
  ff_location_array_free (self->locations);
  g_free (self);
}

static FfGpsLocation
get_fruit (const FfContestedFruit *self, guint fruit)
{
  return ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_FRUIT, fruit)->location;
}

static FfCandidate
measure (const FfContestedFruit *self, guint slot, guint fruit)
{
  const guint pacman = self->pacmen[slot];
  const double distance = ff_gps_location_distance (
      ff_plan_get_last_stop (self->plan, pacman)->location, get_fruit (self, fruit));

  return (
      FfCandidate){ ff_plan_get_arrival (self->plan, pacman, MAX (0, distance - self->radii[slot])),
                    pacman,
                    { fruit, distance } };
}

/* Without branches, so that loops of it are vectorised. */
static inline double
bound_arrival (const FfContestedFruit *self, guint slot, double distance)
{
  const double metres = distance - self->radii[slot];

  return self->times[slot] + (metres + fabs (metres)) / 2 * self->paces[slot];
}

/* With several running minima, which do not wait for each other. */
static double
find_least (const double *values, guint count)
{
  double a = INFINITY, b = INFINITY, c = INFINITY, d = INFINITY;

  for (; count >= 4; count -= 4, values += 4)
    {
      a = MIN (a, values[0]);
      b = MIN (b, values[1]);
      c = MIN (c, values[2]);
      d = MIN (d, values[3]);
    }
  for (guint i = 0; i < count; i++)
    a = MIN (a, values[i]);
  return MIN (MIN (a, b), MIN (c, d));
}

static void
scan_pacmen (FfContestedFruit *self, guint fruit)
{
  ff_location_array_bound_distances (self->stops, self->n_pacmen, get_fruit (self, fruit),
                                     self->distances);
}

/* Bounds each pacman's arrival within @metres of the scanned fruit, and returns the least bound. */
static double
bound_arrivals (FfContestedFruit *self, double metres)
{
  const guint n_pacmen = self->n_pacmen;

  for (guint i = 0; i < n_pacmen; i++)
    self->arrivals[i] = bound_arrival (self, i, self->distances[i] - metres);
  return find_least (self->arrivals, n_pacmen);
}

static guint
add_pacman (FfContestedFruit *self, guint pacman)
{
  const FfItem *item = ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_PACMAN, pacman);
  const guint slot = self->n_pacmen++;

  self->slot_of[pacman] = slot;
  self->pacmen[slot] = pacman;
  self->radii[slot] = item->radius;
  self->paces[slot] = nextafter (item->speed > 0 ? 1 / item->speed : INFINITY, 0);
  return slot;
}

void
ff_contested_fruit_update_pacman (FfContestedFruit *self, guint pacman)
{
  const FfStop *stop = ff_plan_get_last_stop (self->plan, pacman);
  const guint slot =
      self->slot_of[pacman] != NONE ? self->slot_of[pacman] : add_pacman (self, pacman);

  self->n_updates++;
  self->first = NONE;
  self->times[slot] = stop->time;
  ff_location_array_set (self->stops, slot, stop->location);
  if (self->n_fruit == 0)
    return;

  /* A detour makes no arrival earlier, except by rounding. But that can decide who eats. */
  ff_location_array_bound_distances (self->locations, self->n_fruit, stop->location,
                                     self->distances);
  for (guint i = 0; i < self->n_fruit; i++)
    {
      FfCandidate *kept = &self->fruit[i].candidate;
      FfCandidate bound = { bound_arrival (self, slot, self->distances[i]),
                            pacman,
                            { kept->fruit.number, self->distances[i] } };

      if (bound.time > kept->time)
        continue;
      if (bound.time < kept->time * (1 - LOOSENESS))
        bound = measure (self, slot, kept->fruit.number);
      if (ff_candidate_precedes (&bound, kept))
        *kept = bound;
    }
}

void
ff_contested_fruit_add (FfContestedFruit *self, const guint *fruit, guint count)
{
  guint landmark = 0;

  for (guint i = 0; i < count; i++)
    {
      const FfGpsLocation location = get_fruit (self, fruit[i]);
      double metres;

      /* The bound is tight if the landmark lies straight beyond the fruit. */
      if (i % FRUIT_PER_LANDMARK == 0)
        {
          landmark = fruit[MIN (i + FRUIT_PER_LANDMARK, count) - 1];
          scan_pacmen (self, landmark);
        }
      metres = ff_gps_location_distance (location, get_fruit (self, landmark));
      ff_location_array_set (self->locations, self->n_fruit, location);
      self->fruit[self->n_fruit++] =
          (Fruit){ { bound_arrivals (self, metres * SLACK_FACTOR + SLACK_METRES), 0, { fruit[i] } },
                   NONE };
    }
  self->first = NONE;
}

guint
ff_contested_fruit_count (const FfContestedFruit *self)
{
  return self->n_fruit;
}

guint
ff_contested_fruit_pop (FfContestedFruit *self)
{
  self->first = NONE;
  return self->fruit[--self->n_fruit].candidate.fruit.number;
}

const FfCandidate *
ff_contested_fruit_peek (FfContestedFruit *self, gboolean *is_exact)
{
  if (self->n_fruit == 0)
    return NULL;

  if (self->first == NONE)
    {
      const Fruit *first = self->fruit;

      for (const Fruit *fruit = first + 1; fruit < self->fruit + self->n_fruit; fruit++)
        if (fruit->candidate.time <= first->candidate.time &&
            ff_candidate_precedes (&fruit->candidate, &first->candidate))
          first = fruit;
      self->first = (guint) (first - self->fruit);
    }

  *is_exact = self->fruit[self->first].exact_at == self->n_updates;
  return &self->fruit[self->first].candidate;
}

/* Replaces @best with any earlier candidate whose bound is above @low and at most @high. */
static void
measure_rivals (const FfContestedFruit *self, double low, double high, FfCandidate *best)
{
  const guint n_pacmen = self->n_pacmen;
  const double *bounds = self->arrivals;

  for (guint i = 0; i < n_pacmen; i++)
    if (bounds[i] <= high && bounds[i] > low &&
        (bounds[i] < best->time || self->pacmen[i] < best->pacman))
      {
        const FfCandidate rival = measure (self, i, best->fruit.number);

        if (ff_candidate_precedes (&rival, best))
          *best = rival;
        high = MIN (high, best->time);
      }
}

void
ff_contested_fruit_refine_first (FfContestedFruit *self)
{
  Fruit *fruit = &self->fruit[self->first];
  FfCandidate best = { INFINITY, NONE, fruit->candidate.fruit };
  double likely;

  scan_pacmen (self, best.fruit.number);
  likely = bound_arrivals (self, 0) * (1 + ROUNDING);
  measure_rivals (self, -INFINITY, likely, &best);
  if (best.time > likely)
    measure_rivals (self, likely, best.time, &best);
  *fruit = (Fruit){ best, self->n_updates };
  self->first = NONE;
}

void
ff_contested_fruit_remove_first (FfContestedFruit *self)
{
  const Fruit last = self->fruit[--self->n_fruit];

  self->fruit[self->first] = last;
  ff_location_array_set (self->locations, self->first,
                         get_fruit (self, last.candidate.fruit.number));
  self->first = NONE;
}
