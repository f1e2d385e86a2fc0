#include "games/pacman/chase/ff-chase-guide.h"

#include "games/pacman/chase/bot/ff-visibility-graph.h"

#include <math.h>

#define DEGREES_PER_POINT (360.0 / FF_N_COMPASS_POINTS)

/* These keep an answer quick. With more boxes, every way is taken to be straight. */
#define MAX_BOXES 200
#define MAX_CANDIDATES 32

#define NO_WAY 1e8 /* metres added to a distance, so that any real way is shorter */

struct _FfChaseGuide
{
  FfArena *arena;
  FfFlatArena *flat; /* NULL, like @graph, if every way is taken to be straight */
  FfVisibilityGraph *graph;
  FfCost cost;
};

/* The tick of a step after which the way that is left is shortest. */
typedef struct
{
  int n_ticks;   /* 0 if the step is blocked at once */
  double metres; /* that are left then */
} Approach;

FfCompassPoint
ff_compass_point_from_heading (double heading)
{
  const long point = lround (remainder (heading, 360) / DEGREES_PER_POINT);

  return (point + FF_N_COMPASS_POINTS) % FF_N_COMPASS_POINTS;
}

double
ff_compass_point_get_heading (FfCompassPoint point)
{
  return point * DEGREES_PER_POINT;
}

static FfBearing
take_bearing (FfGpsLocation from, FfGpsLocation to)
{
  return (FfBearing){ ff_compass_point_from_heading (ff_chase_bearing (from, to)),
                      ff_chase_distance (from, to) };
}

FfChaseGuide *
ff_chase_guide_new (FfArena *arena)
{
  const guint n_boxes = ff_scene_count (ff_arena_get_scene (arena), FF_KIND_BOX);
  FfChaseGuide *self = g_new0 (FfChaseGuide, 1);

  self->arena = ff_arena_ref (arena);
  if (n_boxes > 0 && n_boxes <= MAX_BOXES)
    {
      self->flat = ff_flat_arena_new (arena);
      self->graph = ff_visibility_graph_new (self->flat, &self->cost);
    }
  return self;
}

void
ff_chase_guide_free (FfChaseGuide *self)
{
  g_clear_pointer (&self->graph, ff_visibility_graph_free);
  g_clear_pointer (&self->flat, ff_flat_arena_free);
  ff_arena_unref (self->arena);
  g_free (self);
}

/* The length of the shortest way from the open place @from. */
static double
measure_way (FfChaseGuide *self, FfGpsLocation from, FfGpsLocation fruit)
{
  const double straight = ff_chase_distance (from, fruit);
  double metres;

  if (fabs (fruit.alt) >= ff_arena_get_reach (self->arena) ||
      !ff_arena_is_open (self->arena, fruit))
    return NO_WAY + straight;
  if (self->graph == NULL)
    return straight;

  metres = ff_visibility_graph_measure_path (self->graph, ff_flat_arena_project (self->flat, from),
                                             ff_flat_arena_project (self->flat, fruit));
  return isfinite (metres) ? metres : NO_WAY + straight;
}

/* Returns the place of the fruit with the shortest way, whose length goes to @metres. */
static FfGpsLocation
choose_fruit (FfChaseGuide *self, const FfChase *chase, double *metres)
{
  const FfScene *scene = ff_arena_get_scene (self->arena);
  const FfGpsLocation here = chase->player.location;
  g_autofree FfFruitLeft *left = ff_fruit_left_copy (chase->fruit_left);
  FfGpsLocation best = here;

  *metres = INFINITY;
  for (guint i = 0; i < MIN (chase->n_fruit_left, MAX_CANDIDATES); i++)
    {
      const FfNeighbour next = ff_fruit_left_find_nearest (left, here);
      const FfGpsLocation fruit =
          ff_arena_unwrap (self->arena, ff_scene_get (scene, FF_KIND_FRUIT, next.number)->location);
      double way;

      if (next.distance >= *metres)
        break;

      way = measure_way (self, here, fruit);
      if (way < *metres)
        {
          *metres = way;
          best = fruit;
        }
      ff_fruit_left_remove (left, next.number);
    }

  return best;
}

static Approach
find_approach (FfChaseGuide *self, FfGpsLocation from, double heading, FfGpsLocation fruit)
{
  Approach best = { 0, INFINITY };

  for (int tick = 1; tick <= FF_CHASE_MAX_STEP_TICKS; tick++)
    {
      double metres;

      from = ff_chase_advance (from, heading, FF_CHASE_PLAYER_STEP);
      if (!ff_arena_is_open (self->arena, from))
        break;

      metres = measure_way (self, from, fruit);
      if (metres < best.metres)
        best = (Approach){ tick, metres };
    }

  return best;
}

/* The bearing is kept if the fruit is in plain view, and a step that way gets nearer to it. */
static FfCompassPoint
choose_way (FfChaseGuide *self, FfGpsLocation here, FfGpsLocation fruit, double metres)
{
  const FfBearing bearing = take_bearing (here, fruit);
  FfCompassPoint way = bearing.point;
  double least = find_approach (self, here, ff_compass_point_get_heading (way), fruit).metres;

  if (metres >= NO_WAY || (metres < bearing.metres + FF_CHASE_PLAYER_STEP && least < metres - 1))
    return way;

  for (FfCompassPoint point = 0; point < FF_N_COMPASS_POINTS; point++)
    {
      const Approach approach =
          find_approach (self, here, ff_compass_point_get_heading (point), fruit);

      if (approach.metres < least)
        {
          least = approach.metres;
          way = point;
        }
    }

  return way;
}

FfFruitAdvice
ff_chase_guide_find_fruit (FfChaseGuide *self, const FfChase *chase)
{
  const FfGpsLocation here = chase->player.location;
  double metres;
  const FfGpsLocation fruit = choose_fruit (self, chase, &metres);

  return (FfFruitAdvice){ take_bearing (here, fruit), choose_way (self, here, fruit, metres),
                          metres < NO_WAY };
}

int
ff_chase_guide_measure_step (FfChaseGuide *self, const FfChase *chase, double heading)
{
  const FfGpsLocation here = chase->player.location;
  double metres;
  const FfGpsLocation fruit = choose_fruit (self, chase, &metres);
  const Approach approach = find_approach (self, here, heading, fruit);

  if (approach.n_ticks == 0 || metres >= NO_WAY)
    return FF_CHASE_MAX_STEP_TICKS;

  /* The way round a corner can begin with a step that gets no nearer. */
  return approach.metres < metres ||
                 heading == ff_compass_point_get_heading (choose_way (self, here, fruit, metres))
             ? approach.n_ticks
             : FF_CHASE_MAX_STEP_TICKS;
}

gboolean
ff_chase_find_ghost (const FfChase *chase, FfBearing *bearing)
{
  const guint n_ghosts = ff_scene_count (ff_arena_get_scene (chase->arena), FF_KIND_GHOST);

  for (guint i = 0; i < n_ghosts; i++)
    if (i == 0 ||
        ff_chase_is_within (chase->player.location, chase->ghosts[i].location, bearing->metres))
      *bearing = take_bearing (chase->player.location, chase->ghosts[i].location);

  return n_ghosts > 0;
}
