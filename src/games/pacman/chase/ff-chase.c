#include "games/pacman/chase/ff-chase.h"

#include <math.h>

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
    movers[i] = (FfMover){ get_item (self, kind, i)->location, FF_CHASE_EAST };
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
  self->player = (FfMover){ { start.lat, start.lon, 0 }, FF_CHASE_EAST };
  self->pacmen = new_movers (self, FF_KIND_PACMAN);
  self->ghosts = new_movers (self, FF_KIND_GHOST);
  self->fruit_meals = new_meals (self, FF_KIND_FRUIT);
  self->pacman_meals = new_meals (self, FF_KIND_PACMAN);
  self->n_fruit_left = count (self, FF_KIND_FRUIT);
  self->fruit_left = ff_fruit_left_new (ff_arena_get_fruit_index (arena));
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
  copy->fruit_left = ff_fruit_left_copy (self->fruit_left);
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
  g_free (self->fruit_left);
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
  ff_fruit_left_remove (self->fruit_left, index);
}

static FfChaseEvents
eat_fruit (FfChase *self)
{
  g_autoptr (GArray) eaten = ff_fruit_left_list_within (self->fruit_left, self->player.location,
                                                        ff_arena_get_reach (self->arena));
  double points = 0;

  if (eaten == NULL)
    return 0;

  for (guint i = 0; i < eaten->len; i++)
    {
      remove_fruit (self, g_array_index (eaten, guint, i), TRUE);
      points += get_item (self, FF_KIND_FRUIT, g_array_index (eaten, guint, i))->weight;
    }

  self->score.n_fruit += eaten->len;
  self->score.fruit_points += points;
  self->score.points += points;
  return FF_CHASE_ATE_FRUIT;
}

static FfChaseEvents
eat_pacmen (FfChase *self)
{
  guint n_pacmen = count (self, FF_KIND_PACMAN), n_before = self->score.n_pacmen;
  double reach = ff_arena_get_reach (self->arena), points = 0;

  for (guint i = 0; i < n_pacmen; i++)
    if (self->pacman_meals[i].tick == FF_CHASE_NEVER &&
        ff_chase_is_within (self->player.location, self->pacmen[i].location, reach))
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

      if (ff_chase_is_within (self->player.location, self->ghosts[i].location,
                              ghost->radius + get_step (ghost)))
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

static FfChaseEvents
move_pacmen (FfChase *self)
{
  guint n_pacmen = count (self, FF_KIND_PACMAN), n_before = self->n_fruit_left;

  for (guint i = 0; i < n_pacmen && self->n_fruit_left > 0; i++)
    if (self->pacman_meals[i].tick == FF_CHASE_NEVER)
      {
        const FfItem *item = get_item (self, FF_KIND_PACMAN, i);
        FfMover *pacman = &self->pacmen[i];
        FfNeighbour target = ff_fruit_left_find_nearest (self->fruit_left, pacman->location);
        FfGpsLocation goal = get_item (self, FF_KIND_FRUIT, target.number)->location;

        if (target.distance < item->radius)
          remove_fruit (self, target.number, FALSE);
        step (pacman, ff_chase_bearing (pacman->location, goal), get_step (item));
      }

  return self->n_fruit_left < n_before ? FF_CHASE_LOST_FRUIT : 0;
}

static double
get_seconds_left (const FfChase *self)
{
  return (double) (FF_CHASE_MAX_TICKS - self->tick) / FF_CHASE_TICKS_PER_SECOND;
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
    self->score.time_bonus = get_seconds_left (self);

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

double
ff_chase_find_idle_score (FfArena *arena)
{
  g_autoptr (FfChase) self = ff_chase_new (arena, ff_arena_get_offered_start (arena));

  while (!ff_chase_is_over (self))
    {
      self->tick++;
      move_pacmen (self);
    }

  return get_seconds_left (self);
}
