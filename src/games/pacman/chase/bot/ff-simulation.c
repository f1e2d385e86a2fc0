#include "games/pacman/chase/bot/ff-simulation.h"

#include <string.h>

/* How much wider than needed the player passes a ghost, in metres. */
#define GHOST_CLEARANCE 0.02

/* In a game that ends early, spare time only breaks ties: this is less than a tick is worth. */
#define SPARE_TIME_CREDIT 0.05

#define RUN_COST 40
#define TICK_COST 2
#define GHOST_COST 4
#define PACMAN_COST 4
#define TURN_COST 40

static void
take_over (FfSimulation *self, const FfChase *game)
{
  const FfFlatArena *arena = self->arena;
  FfSimulationState *state = self->state;

  for (int i = 0; i < arena->n_fruit; i++)
    if (game->fruit_meals[arena->fruit[i].number].tick != FF_CHASE_NEVER)
      ff_fruit_set_remove (&self->fruit, i);
    else
      state->points_left += MAX (arena->fruit[i].weight, 0);

  for (int i = 0; i < arena->n_pacmen; i++)
    state->points_left += arena->pacmen[i].radius;

  for (int i = 0; i < arena->n_pacmen; i++)
    state->pacmen[i] = (FfSimulatedPacman){
      .origin = ff_flat_arena_project (arena, game->pacmen[i].location),
      .origin_tick = game->tick,
      .turn_tick = game->tick + 1,
      .may_turn = TRUE,
      .is_eaten = game->pacman_meals[i].tick != FF_CHASE_NEVER,
    };

  for (int i = 0; i < arena->n_ghosts; i++)
    self->ghosts[i] = ff_flat_arena_project (arena, game->ghosts[i].location);

  state->tick = state->last_meal_tick = game->tick;
  state->safe_until = game->safe_until;
  state->n_fruit_eaten = self->fruit.n_removed;
  state->points = ff_chase_score_get_total (&game->score);
  state->player = ff_flat_arena_project (arena, game->player.location);
  state->velocity = (FfPoint){ sin (game->player.heading * FF_RADIANS_PER_DEGREE),
                               cos (game->player.heading * FF_RADIANS_PER_DEGREE) };
}

FfSimulation *
ff_simulation_new (const FfFlatArena *arena, const FfChase *game)
{
  FfSimulation *self = g_new0 (FfSimulation, 1);

  self->arena = arena;
  self->state_size = sizeof (FfSimulationState) + arena->n_pacmen * sizeof (FfSimulatedPacman) +
                     arena->n_ghosts * sizeof (FfPoint);
  self->state = g_malloc0 (self->state_size);
  self->ghosts = (FfPoint *) &self->state->pacmen[arena->n_pacmen];
  self->links = g_new (int, arena->n_fruit);
  ff_fruit_set_init (&self->fruit, arena, &self->cost);
  take_over (self, game);
  return self;
}

void
ff_simulation_free (FfSimulation *self)
{
  ff_fruit_set_clear (&self->fruit);
  g_free (self->links);
  g_free (self->state);
  g_free (self);
}

void
ff_simulation_restore (FfSimulation *self, const FfSimulationState *state, const int *eaten)
{
  memcpy (self->state, state, self->state_size);
  ff_fruit_set_restore (&self->fruit, eaten, state->n_fruit_eaten);
  self->cost += (FfCost) self->state_size / 16;
}

static void
remove_fruit (FfSimulation *self, int fruit)
{
  ff_fruit_set_remove (&self->fruit, fruit);
  self->state->n_fruit_eaten++;
  self->state->points_left -= MAX (self->arena->fruit[fruit].weight, 0);
}

static void
score_meal (FfSimulationState *state, double points)
{
  state->points += points;
  state->n_meals++;
  state->last_meal_tick = state->tick;
}

/* Eats the list of fruit that starts at @head. */
static void
eat_fruit (FfSimulation *self, int head)
{
  for (int fruit = head; fruit != FF_NO_TARGET; fruit = self->links[fruit])
    if (self->fruit.is_left[fruit])
      {
        remove_fruit (self, fruit);
        score_meal (self->state, self->arena->fruit[fruit].weight);
        self->state->pacman_tick = self->state->tick;
      }
}

static void
try_to_eat_pacman (FfSimulation *self, int index, FfPoint step_end)
{
  const FfFlatMover *mover = &self->arena->pacmen[index];
  FfSimulationState *state = self->state;
  FfSimulatedPacman *pacman = &state->pacmen[index];
  const FfPoint place = ff_simulated_pacman_get_place (pacman, state->tick - 1);
  const double scale = ff_flat_arena_get_scale (self->arena, step_end.y);
  const double gap = ff_vector_length (ff_flat_offset (step_end, place, scale)) - mover->reach;

  self->cost += 3 * PACMAN_COST;
  if (gap < 0)
    {
      pacman->is_eaten = TRUE;
      state->points_left -= mover->radius;
      score_meal (state, mover->radius);
    }
  else
    {
      /* After a bump, the next step can end two steps from this one. */
      const int n_ticks =
          ff_ticks_floor ((gap - FF_CHASE_PLAYER_STEP) / (FF_CHASE_PLAYER_STEP + mover->step));

      pacman->contact_tick = state->tick + MAX (n_ticks, 1);
    }
}

/* Plays a pacman's part of the tick, and works out how long it then keeps straight on. The nearest
 * fruit stays the nearest on the way to it, unless other fruit is at a nearer altitude. */
static void
turn_pacman (FfSimulation *self, int index)
{
  const FfFlatArena *arena = self->arena;
  const FfFlatMover *mover = &arena->pacmen[index];
  const int tick = self->state->tick;
  FfSimulatedPacman *pacman = &self->state->pacmen[index];
  const FfPoint place = ff_simulated_pacman_get_place (pacman, tick - 1);
  const FfFlatFruit *fruit;
  double scale, distance, height, square;
  int n_steps = 1;

  if (pacman->may_turn || !self->fruit.is_left[pacman->fruit])
    pacman->fruit = ff_fruit_set_find_nearest (&self->fruit, place, mover->alt, NULL);

  fruit = &arena->fruit[pacman->fruit];
  scale = ff_flat_arena_get_scale (arena, (place.y + fruit->place.y) / 2);
  distance = ff_vector_length (ff_flat_offset (place, fruit->place, scale));
  height = fruit->alt - mover->alt;
  square = mover->radius * mover->radius - height * height;

  pacman->may_turn = TRUE;
  if (distance * distance < square)
    remove_fruit (self, pacman->fruit);
  else if (mover->step == 0)
    n_steps = FF_CHASE_MAX_TICKS;
  else if (height == 0 || arena->is_level)
    {
      n_steps += ff_ticks_floor ((distance - sqrt (MAX (square, 0))) / mover->step);
      pacman->may_turn = n_steps * mover->step > distance;
    }

  pacman->origin = place;
  pacman->origin_tick = tick - 1;
  pacman->turn_tick = tick + n_steps;
  pacman->velocity = distance > 0 ? ff_vector_scale (ff_vector_between (place, fruit->place),
                                                     mover->step / distance)
                                  : (FfPoint){ mover->step / scale, 0 };
  self->cost += TURN_COST;
}

static void
play_pacmen (FfSimulation *self, FfPoint step_end)
{
  const int n_pacmen = self->arena->n_pacmen;
  FfSimulationState *state = self->state;
  int next_tick = G_MAXINT;

  for (int i = 0; i < n_pacmen; i++)
    if (state->tick >= state->pacmen[i].contact_tick && !state->pacmen[i].is_eaten)
      try_to_eat_pacman (self, i, step_end);

  for (int i = 0; i < n_pacmen && !ff_simulation_is_over (self); i++)
    {
      const FfSimulatedPacman *pacman = &state->pacmen[i];

      if (pacman->is_eaten)
        continue;

      if (state->tick >= pacman->turn_tick || !self->fruit.is_left[pacman->fruit])
        turn_pacman (self, i);
      next_tick = MIN (next_tick, MIN (pacman->turn_tick, pacman->contact_tick));
    }

  state->pacman_tick = next_tick;
  self->cost += PACMAN_COST * n_pacmen;
}

/* Whether a step that ends on @place in tick @tick is hit, or is within @clearance of that. */
static gboolean
is_hit (FfSimulation *self, FfPoint place, int tick, double clearance)
{
  const FfFlatArena *arena = self->arena;
  double scale;

  if (self->state->ghost_gap > FF_CHASE_PLAYER_STEP + 2 * GHOST_CLEARANCE ||
      tick <= self->state->safe_until)
    return FALSE;

  scale = ff_flat_arena_get_scale (arena, place.y);
  self->cost += GHOST_COST * arena->n_ghosts / 2;
  for (int i = 0; i < arena->n_ghosts; i++)
    {
      const FfPoint offset = ff_flat_offset (place, self->ghosts[i], scale);
      const double reach = arena->ghosts[i].reach + clearance;

      if (ff_vector_dot (offset, offset) < reach * reach && reach > clearance)
        return TRUE;
    }
  return FALSE;
}

gboolean
ff_simulation_would_be_hit (FfSimulation *self, FfPoint velocity)
{
  return self->ticks != NULL && is_hit (self, ff_vector_add (self->state->player, velocity, 1),
                                        self->state->tick + 1, GHOST_CLEARANCE);
}

static void
play_ghosts (FfSimulation *self, FfPoint step_end)
{
  const FfFlatArena *arena = self->arena;
  FfSimulationState *state = self->state;
  const FfPoint player = state->player;
  double least_gap = INFINITY;

  if (is_hit (self, step_end, state->tick, 0))
    {
      state->points -= FF_CHASE_HIT_COST;
      state->n_hits++;
      state->safe_until = state->tick + FF_CHASE_SAFE_TICKS;
    }

  for (int i = 0; i < arena->n_ghosts; i++)
    {
      const FfFlatMover *mover = &arena->ghosts[i];
      const FfPoint place = self->ghosts[i];
      const double scale = ff_flat_arena_get_scale (arena, place.y);
      const double distance = ff_vector_length (ff_flat_offset (place, player, scale));
      const double gap = distance - mover->step - mover->reach;

      if (G_LIKELY (distance > 0))
        self->ghosts[i] =
            ff_vector_add (place, ff_vector_between (place, player), mover->step / distance);
      else
        self->ghosts[i].x += mover->step / scale;
      least_gap = MIN (least_gap, gap);
    }

  state->ghost_gap = least_gap;
  self->cost += GHOST_COST * (arena->n_ghosts + 1);
}

/* Plays the rest of a tick whose step ended on @step_end, where the list @fruit is in reach. */
static inline void
finish_tick (FfSimulation *self, FfPoint step_end, int fruit)
{
  FfSimulationState *state = self->state;

  state->tick++;
  if (fruit != FF_NO_TARGET)
    eat_fruit (self, fruit);
  if (state->tick >= state->pacman_tick)
    play_pacmen (self, step_end);

  if (self->ticks != NULL)
    {
      play_ghosts (self, step_end);
      self->ticks[state->tick - 1] =
          (FfSimulatedTick){ step_end, state->points, state->n_fruit_eaten };
    }
}

int
ff_simulation_run (FfSimulation *self, FfPoint velocity, int n_ticks, int target, gboolean is_wary)
{
  FfSimulationState *state = self->state;
  const FfPoint from = state->player;
  int i = 0;

  if (is_wary && ff_simulation_would_be_hit (self, velocity))
    return 0;

  n_ticks = MIN (n_ticks, FF_CHASE_MAX_TICKS - state->tick);
  ff_fruit_set_sweep (&self->fruit, from, velocity, n_ticks, self->heads, self->links);
  state->velocity = velocity;
  while (i < n_ticks)
    {
      /* A draft skips the ticks on which nothing happens. */
      if (self->ticks == NULL)
        {
          const int first = i, last = MIN (n_ticks - 1, i + (state->pacman_tick - state->tick - 1));

          while (i < last && self->heads[i] == FF_NO_TARGET)
            i++;
          state->tick += i - first;
        }

      state->player = ff_vector_add (from, velocity, i + 1);
      finish_tick (self, state->player, self->heads[i++]);
      self->cost += TICK_COST;
      if (ff_simulation_is_gone (self, target) || ff_simulation_is_over (self) ||
          (is_wary && ff_simulation_would_be_hit (self, velocity)))
        break;
    }

  self->cost += RUN_COST + n_ticks;
  return i;
}

void
ff_simulation_bump (FfSimulation *self, FfPoint velocity)
{
  FfSimulationState *state = self->state;

  ff_fruit_set_sweep (&self->fruit, state->player, velocity, 1, self->heads, self->links);
  state->points -= FF_CHASE_BUMP_COST;
  finish_tick (self, ff_vector_add (state->player, velocity, 1), self->heads[0]);
  self->cost += RUN_COST;
}

void
ff_simulation_skip_to_end (FfSimulation *self)
{
  FfSimulationState *state = self->state;

  for (int i = 0; i < self->arena->n_pacmen; i++)
    state->pacmen[i].contact_tick = G_MAXINT;

  while (!ff_simulation_is_over (self))
    {
      state->tick = CLAMP (state->pacman_tick, state->tick + 1, FF_CHASE_MAX_TICKS);
      play_pacmen (self, state->player);
    }
}

double
ff_simulation_get_score (const FfSimulation *self)
{
  return self->state->points +
         (double) (FF_CHASE_MAX_TICKS - self->state->tick) / FF_CHASE_TICKS_PER_SECOND;
}

double
ff_simulation_get_value (const FfSimulation *self)
{
  const FfSimulationState *state = self->state;
  const double unused = state->tick - state->last_meal_tick;
  const double ticks_per_meal = (double) FF_CHASE_MAX_TICKS / (state->n_meals + 1);

  if (state->tick < FF_CHASE_MAX_TICKS)
    return ff_simulation_get_score (self) + SPARE_TIME_CREDIT * unused / (unused + ticks_per_meal);
  return state->points + self->arena->mean_weight * unused / (unused + ticks_per_meal);
}
