#include "games/pacman/chase/ff-chase.h"

#include <math.h>

#define DEGREES_PER_RADIAN (180 / G_PI)
#define EAST 90.0

typedef struct
{
  double east, north;
} Offset;

static Offset
measure_offset (FfGpsLocation from, FfGpsLocation to)
{
  return (Offset){ FF_EARTH_RADIUS * sin ((to.lon - from.lon) * FF_RADIANS_PER_DEGREE) *
                       cos (from.lat * FF_RADIANS_PER_DEGREE),
                   FF_EARTH_RADIUS * sin ((to.lat - from.lat) * FF_RADIANS_PER_DEGREE) };
}

double
ff_chase_distance (FfGpsLocation from, FfGpsLocation to)
{
  Offset offset = measure_offset (from, to);
  long double east = offset.east, north = offset.north, up = to.alt - from.alt;

  /* Rounded only once, since the last digit decides between fruit that are equally far. */
  return (double) sqrtl (east * east + north * north + up * up);
}

double
ff_chase_bearing (FfGpsLocation from, FfGpsLocation to)
{
  Offset offset = measure_offset (from, to);

  if (offset.east == 0 && offset.north == 0)
    return EAST;
  return atan2 (offset.east, offset.north) * DEGREES_PER_RADIAN;
}

FfGpsLocation
ff_chase_advance (FfGpsLocation from, double heading, double metres)
{
  double north = metres * cos (heading * FF_RADIANS_PER_DEGREE);
  double east = metres * sin (heading * FF_RADIANS_PER_DEGREE);
  double parallel_radius = FF_EARTH_RADIUS * cos (from.lat * FF_RADIANS_PER_DEGREE);
  FfGpsLocation to = { from.lat + north / FF_EARTH_RADIUS * DEGREES_PER_RADIAN,
                       from.lon + east / parallel_radius * DEGREES_PER_RADIAN, from.alt };

  return isfinite (to.lat) && isfinite (to.lon) ? to : from;
}

double
ff_chase_round_heading (double heading)
{
  double thousandths = round (fmod (heading, 360) * 1000);

  return fmod (thousandths + 360000, 360000) / 1000;
}

static guint
count (const FfChase *self, FfKind kind)
{
  return ff_scene_count (ff_arena_get_scene (self->arena), kind);
}

static const FfItem *
get_item (const FfChase *self, FfKind kind, guint index)
{
  return ff_scene_get (ff_arena_get_scene (self->arena), kind, index);
}

static double
get_step (const FfItem *item)
{
  return item->speed / FF_CHASE_TICKS_PER_SECOND;
}

static FfMover *
new_movers (const FfChase *self, FfKind kind)
{
  FfMover *movers = g_new (FfMover, count (self, kind));

  for (guint i = 0; i < count (self, kind); i++)
    movers[i] = (FfMover){ get_item (self, kind, i)->location, EAST };
  return movers;
}

static FfMeal *
new_meals (const FfChase *self, FfKind kind)
{
  guint n_meals = count (self, kind);
  FfMeal *meals = g_new (FfMeal, n_meals);

  for (guint i = 0; i < n_meals; i++)
    meals[i] = (FfMeal){ FF_CHASE_NEVER, FALSE };
  return meals;
}

FfChase *
ff_chase_new (FfArena *arena, FfGpsLocation start)
{
  FfChase *self;

  g_return_val_if_fail (ff_arena_is_open (arena, start), NULL);

  self = g_new0 (FfChase, 1);
  self->arena = ff_arena_ref (arena);
  self->safe_until = FF_CHASE_SAFE_TICKS + 1;
  self->player = (FfMover){ { start.lat, start.lon, 0 }, EAST };
  self->pacmen = new_movers (self, FF_KIND_PACMAN);
  self->ghosts = new_movers (self, FF_KIND_GHOST);
  self->fruit_meals = new_meals (self, FF_KIND_FRUIT);
  self->pacman_meals = new_meals (self, FF_KIND_PACMAN);
  self->n_fruit_left = count (self, FF_KIND_FRUIT);
  return self;
}

FfChase *
ff_chase_copy (const FfChase *self)
{
  FfChase *copy = g_memdup2 (self, sizeof *self);
  guint n_pacmen = count (self, FF_KIND_PACMAN);

  ff_arena_ref (copy->arena);
  copy->pacmen = g_memdup2 (self->pacmen, n_pacmen * sizeof (FfMover));
  copy->ghosts = g_memdup2 (self->ghosts, count (self, FF_KIND_GHOST) * sizeof (FfMover));
  copy->fruit_meals = g_memdup2 (self->fruit_meals, count (self, FF_KIND_FRUIT) * sizeof (FfMeal));
  copy->pacman_meals = g_memdup2 (self->pacman_meals, n_pacmen * sizeof (FfMeal));
  return copy;
}

void
ff_chase_free (FfChase *self)
{
  ff_arena_unref (self->arena);
  g_free (self->pacmen);
  g_free (self->ghosts);
  g_free (self->fruit_meals);
  g_free (self->pacman_meals);
  g_free (self);
}

static void
step (FfMover *mover, double heading, double metres)
{
  *mover = (FfMover){ ff_chase_advance (mover->location, heading, metres), heading };
}

static void
remove_fruit (FfChase *self, guint index, gboolean by_player)
{
  self->fruit_meals[index] = (FfMeal){ self->tick, by_player };
  self->n_fruit_left--;
}

static FfChaseEvents
eat_fruit (FfChase *self)
{
  guint n_before = self->score.n_fruit;
  double points = 0;

  for (guint i = 0; i < count (self, FF_KIND_FRUIT); i++)
    {
      const FfItem *fruit = get_item (self, FF_KIND_FRUIT, i);

      if (self->fruit_meals[i].tick == FF_CHASE_NEVER &&
          ff_chase_distance (self->player.location, fruit->location) <
              ff_arena_get_reach (self->arena))
        {
          remove_fruit (self, i, TRUE);
          self->score.n_fruit++;
          points += fruit->weight;
        }
    }

  self->score.fruit_points += points;
  self->score.points += points;
  return self->score.n_fruit > n_before ? FF_CHASE_ATE_FRUIT : 0;
}

static FfChaseEvents
eat_pacmen (FfChase *self)
{
  guint n_pacmen = count (self, FF_KIND_PACMAN), n_before = self->score.n_pacmen;
  double reach = ff_arena_get_reach (self->arena), points = 0;

  for (guint i = 0; i < n_pacmen; i++)
    if (self->pacman_meals[i].tick == FF_CHASE_NEVER &&
        ff_chase_distance (self->player.location, self->pacmen[i].location) < reach)
      {
        self->pacman_meals[i] = (FfMeal){ self->tick, TRUE };
        self->score.n_pacmen++;
        points += get_item (self, FF_KIND_PACMAN, i)->radius;
      }

  /* Radii have no limit, and so their sum can overflow. */
  self->score.pacman_points = MIN (self->score.pacman_points + points, G_MAXDOUBLE);
  self->score.points = MIN (self->score.points + points, G_MAXDOUBLE);
  return self->score.n_pacmen > n_before ? FF_CHASE_ATE_PACMAN : 0;
}

static FfChaseEvents
meet_ghosts (FfChase *self)
{
  guint n_ghosts = count (self, FF_KIND_GHOST);

  if (self->tick <= self->safe_until)
    return 0;

  for (guint i = 0; i < n_ghosts; i++)
    {
      const FfItem *ghost = get_item (self, FF_KIND_GHOST, i);

      if (ff_chase_distance (self->player.location, self->ghosts[i].location) <
          ghost->radius + get_step (ghost))
        {
          self->safe_until = self->tick + FF_CHASE_SAFE_TICKS;
          self->score.n_hits++;
          self->score.points -= FF_CHASE_HIT_COST;
          return FF_CHASE_HIT;
        }
    }
  return 0;
}

static FfChaseEvents
move_player (FfChase *self, double heading)
{
  FfGpsLocation before = self->player.location;
  FfChaseEvents events;

  step (&self->player, heading, FF_CHASE_PLAYER_STEP);
  events = eat_fruit (self);
  events |= eat_pacmen (self);
  events |= meet_ghosts (self);
  if (ff_arena_is_open (self->arena, self->player.location))
    return events;

  self->player.location = before;
  self->score.n_bumps++;
  self->score.points -= FF_CHASE_BUMP_COST;
  return events | FF_CHASE_BUMPED;
}

static void
move_ghosts (FfChase *self)
{
  guint n_ghosts = count (self, FF_KIND_GHOST);

  for (guint i = 0; i < n_ghosts; i++)
    step (&self->ghosts[i], ff_chase_bearing (self->ghosts[i].location, self->player.location),
          get_step (get_item (self, FF_KIND_GHOST, i)));
}

static guint
find_target (const FfChase *self, guint pacman, double *distance)
{
  guint target = 0;

  *distance = INFINITY;
  for (guint i = 0; i < count (self, FF_KIND_FRUIT); i++)
    if (self->fruit_meals[i].tick == FF_CHASE_NEVER)
      {
        double to_fruit = ff_chase_distance (self->pacmen[pacman].location,
                                             get_item (self, FF_KIND_FRUIT, i)->location);

        if (to_fruit < *distance)
          {
            *distance = to_fruit;
            target = i;
          }
      }
  return target;
}

static FfChaseEvents
move_pacmen (FfChase *self)
{
  guint n_pacmen = count (self, FF_KIND_PACMAN), n_before = self->n_fruit_left;

  for (guint i = 0; i < n_pacmen && self->n_fruit_left > 0; i++)
    if (self->pacman_meals[i].tick == FF_CHASE_NEVER)
      {
        const FfItem *item = get_item (self, FF_KIND_PACMAN, i);
        FfMover *pacman = &self->pacmen[i];
        double distance;
        guint target = find_target (self, i, &distance);
        FfGpsLocation goal = get_item (self, FF_KIND_FRUIT, target)->location;

        if (distance < item->radius)
          remove_fruit (self, target, FALSE);
        step (pacman, ff_chase_bearing (pacman->location, goal), get_step (item));
      }

  return self->n_fruit_left < n_before ? FF_CHASE_LOST_FRUIT : 0;
}

FfChaseEvents
ff_chase_tick (FfChase *self, double heading)
{
  FfChaseEvents events;

  g_return_val_if_fail (!ff_chase_is_over (self), 0);
  g_return_val_if_fail (isfinite (heading), 0);

  self->tick++;
  events = move_player (self, heading);
  if (!ff_chase_is_over (self))
    {
      move_ghosts (self);
      events |= move_pacmen (self);
    }
  if (ff_chase_is_over (self))
    self->score.time_bonus = (double) (FF_CHASE_MAX_TICKS - self->tick) / FF_CHASE_TICKS_PER_SECOND;

  return events;
}

gboolean
ff_chase_is_over (const FfChase *self)
{
  return self->n_fruit_left == 0 || self->tick == FF_CHASE_MAX_TICKS;
}

double
ff_chase_score_get_total (const FfChaseScore *self)
{
  return self->points + self->time_bonus;
}
