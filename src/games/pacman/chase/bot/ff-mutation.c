#include "games/pacman/chase/bot/ff-mutation.h"

#define MAX_SHORT_SEGMENT 3
#define MAX_REBUILT 12              /* waypoints */
#define MAX_ADDED (MAX_REBUILT + 3) /* by one move */

/* The range of the sizes of random shifts, in metres. */
#define MIN_SHIFT 1.0
#define MAX_SHIFT 150.0

/* The chances of the choices within a move. Results depend little on their exact values. */
#define SHORT_CHANCE 0.7      /* a segment is short */
#define EARLIER_CHANCE 0.3    /* a target may be one that is eaten before the index */
#define PACMAN_CHANCE 0.15    /* a target is a pacman */
#define LATE_FRUIT_CHANCE 0.2 /* or else one of the last fruit, which decide the time bonus */
#define FAR_FRUIT_CHANCE 0.1  /* or else fruit from anywhere */
#define TWO_OPT_CHANCE 0.35   /* a reordering is a reversal */
#define SWAP_CHANCE 0.1       /* or a swap */
#define REPLACE_CHANCE 0.4    /* a new target replaces a segment */
#define NEW_START_CHANCE 0.35 /* a rebuilt segment is the first */
#define REMOVE_ONE_CHANCE 0.6 /* a removed segment is one waypoint */
#define RESET_CHANCE 0.3      /* an offset goes back to zero */

#define MUTATION_COST 100

typedef struct
{
  FfPilot *pilot;
  const FfFlatArena *arena;
  const FfPlayout *base;
  FfRandom *random;
  FfItinerary *itinerary;
  FfWaypoint *waypoints;
  int index; /* where the move applies: from 0 to the length */
  FfItineraryChange change;
} Mutation;

static int
pick (Mutation *self, int limit)
{
  return ff_random_pick (self->random, limit);
}

static gboolean
chance (Mutation *self, double probability)
{
  return ff_random_fraction (self->random) < probability;
}

static FfPoint
shift (Mutation *self, FfPoint place, double size)
{
  const double x = 2 * ff_random_fraction (self->random) - 1;
  const double y = 2 * ff_random_fraction (self->random) - 1;

  return ff_vector_add (place, (FfPoint){ x, y }, size);
}

/* Small and large sizes are equally likely. */
static FfPoint
shift_any_size (Mutation *self, FfPoint place)
{
  return shift (self, place,
                MIN_SHIFT * exp (ff_random_fraction (self->random) * log (MAX_SHIFT / MIN_SHIFT)));
}

/* Mostly short, and at most @limit, which must be positive. */
static int
pick_length (Mutation *self, int limit)
{
  return 1 + pick (self, chance (self, SHORT_CHANCE) ? MIN (limit, MAX_SHORT_SEGMENT) : limit);
}

static void
mark (Mutation *self, int first, int end)
{
  self->change.first = MIN (self->change.first, first);
  self->change.end = MAX (self->change.end, end);
}

static void
reverse (Mutation *self, int first, int end)
{
  mark (self, first, end);
  for (int i = first, j = end - 1; i < j; i++, j--)
    {
      const FfWaypoint swapped = self->waypoints[i];

      self->waypoints[i] = self->waypoints[j];
      self->waypoints[j] = swapped;
    }
}

/* Makes room for @n_added waypoints in place of @n_removed. */
static void
splice (Mutation *self, int index, int n_removed, int n_added)
{
  memmove (self->waypoints + index + n_added, self->waypoints + index + n_removed,
           (self->itinerary->length - index - n_removed) * sizeof (FfWaypoint));
  self->itinerary->length += n_added - n_removed;
  mark (self, index, index + n_added);
}

static void
insert (Mutation *self, int index, FfWaypoint waypoint)
{
  splice (self, index, 0, 1);
  self->waypoints[index] = waypoint;
}

/* Where the player is before waypoint @index. */
static FfPoint
get_place_before (const Mutation *self, int index)
{
  if (index > 0)
    return self->waypoints[index - 1].place;
  return ff_flat_arena_project (self->arena, self->base->prediction.start);
}

static FfWaypoint
make_waypoint (const FfPilot *pilot, int target)
{
  FfWaypoint waypoint = { target };

  waypoint.place = ff_guidance_locate (&pilot->guidance, &waypoint);
  return waypoint;
}

/* Of a few random fruit, the heaviest. */
static int
pick_heavy_fruit (Mutation *self)
{
  const FfFlatFruit *fruit = self->arena->fruit;
  int best = pick (self, self->arena->n_fruit);

  for (int n = pick (self, 8); n > 0; n--)
    {
      const int other = pick (self, self->arena->n_fruit);

      if (fruit[other].weight > fruit[best].weight)
        best = other;
    }
  return best;
}

/* Of a few random pacmen, the nearest to @place. */
static int
pick_pacman (Mutation *self, FfPoint place)
{
  const FfSimulationState *state = self->pilot->guidance.simulation->state;
  double least = INFINITY;
  int best = 0;

  for (int n = 1 + pick (self, 1 + MIN (self->arena->n_pacmen / 2, 16)); n > 0; n--)
    {
      const int pacman = pick (self, self->arena->n_pacmen);
      const FfPoint offset = ff_vector_between (
          place, ff_simulated_pacman_get_place (&state->pacmen[pacman], state->tick));

      if (ff_vector_dot (offset, offset) < least)
        {
          least = ff_vector_dot (offset, offset);
          best = pacman;
        }
    }
  return self->arena->n_fruit + best;
}

/* The mean length of the legs round the index. */
static double
measure_spacing (const Mutation *self)
{
  const int first = MAX (self->index - 3, 0), end = MIN (self->index + 3, self->itinerary->length);
  double total = MIN_SHIFT;

  for (int i = first + 1; i < end; i++)
    total += ff_vector_length (
        ff_vector_between (self->waypoints[i - 1].place, self->waypoints[i].place));
  return total / MAX (end - first - 1, 1);
}

/* Picks a target to follow the waypoint before the index, most often a near one. */
static int
pick_target (Mutation *self)
{
  const FfSimulation *simulation = self->pilot->guidance.simulation;
  const FfPoint place = get_place_before (self, self->index);
  int target;

  ff_pilot_rewind (self->pilot, self->base, chance (self, EARLIER_CHANCE) ? 0 : self->index);
  if (self->arena->n_pacmen > 0 && chance (self, PACMAN_CHANCE))
    target = pick_pacman (self, place);
  else if (self->base->prediction.end_tick < FF_CHASE_MAX_TICKS && chance (self, LATE_FRUIT_CHANCE))
    target = self->base->eaten[self->arena->n_fruit - pick_length (self, self->arena->n_fruit)];
  else if (chance (self, self->index == 0 ? 0.5 : FAR_FRUIT_CHANCE))
    target = pick_heavy_fruit (self);
  else
    target = ff_fruit_set_find_nearest (&simulation->fruit,
                                        shift (self, place, 2 * measure_spacing (self)), 0, NULL);
  return ff_guidance_can_eat (&self->pilot->guidance, target) ? target : FF_NO_TARGET;
}

static int
find_target (const Mutation *self, int target)
{
  for (int i = 0; i < self->itinerary->length; i++)
    if (self->waypoints[i].target == target)
      return i;
  return -1;
}

/* Or-opt: moves a segment that begins or ends with waypoint @from to the index, with that waypoint
 * first. Two segments change places by three reversals. */
static void
move_segment (Mutation *self, int from)
{
  const int to = self->index;
  const gboolean is_reversed = chance (self, 0.5);
  const int room = is_reversed ? from + 1 - (from < to ? 0 : to)
                               : (from < to ? to : self->itinerary->length) - from;
  const int length = pick_length (self, room);
  const int first = is_reversed ? from + 1 - length : from, end = first + length;

  if (!is_reversed)
    reverse (self, first, end);
  reverse (self, from < to ? end : to, from < to ? to : first);
  reverse (self, MIN (first, to), MAX (end, to));
}

/* Makes waypoint @from follow the one before the index. */
static gboolean
reorder (Mutation *self, int from)
{
  const int to = self->index;
  const double draw = ff_random_fraction (self->random);

  if (from == to || from == to - 1)
    return FALSE;

  if (draw < TWO_OPT_CHANCE)
    reverse (self, MIN (to, from + 1), MAX (to, from + 1));
  else if (draw < 1 - SWAP_CHANCE || to == self->itinerary->length)
    move_segment (self, from);
  else
    {
      const FfWaypoint swapped = self->waypoints[to];

      self->waypoints[to] = self->waypoints[from];
      self->waypoints[from] = swapped;
      mark (self, MIN (from, to), MAX (from, to) + 1);
    }
  return TRUE;
}

/* Brings a target to the index, from elsewhere in the itinerary or from outside it. */
static gboolean
bring_target (Mutation *self)
{
  const int target = pick_target (self), n_after = self->itinerary->length - self->index;
  const int from = find_target (self, target);

  if (target == FF_NO_TARGET)
    return FALSE;
  if (from >= 0)
    return reorder (self, from);

  if (n_after > 0 && chance (self, REPLACE_CHANCE))
    splice (self, self->index, pick_length (self, n_after), 0);
  insert (self, self->index, make_waypoint (self->pilot, target));
  return TRUE;
}

/* Goes to another target, and greedily from there. */
static gboolean
replace_tail (Mutation *self)
{
  const int target = pick_target (self);

  if (target == FF_NO_TARGET)
    return FALSE;

  self->itinerary->length = self->index;
  insert (self, self->index, make_waypoint (self->pilot, target));
  return TRUE;
}

/* Ruin and recreate: replaces a segment by another target and a few greedy choices. */
static gboolean
rebuild_segment (Mutation *self)
{
  int target, n_removed, n_added;
  double noise;

  if (self->pilot->chooses_start && chance (self, NEW_START_CHANCE))
    self->index = 0;

  target = pick_target (self);
  n_removed = pick (self, 1 + MIN (self->itinerary->length - self->index, MAX_REBUILT));
  noise = chance (self, 0.5) ? 0.5 * measure_spacing (self) : 0;
  n_added = 1 + pick (self, n_removed + 3);
  if (target == FF_NO_TARGET)
    return FALSE;

  splice (self, self->index, n_removed, n_added);
  self->waypoints[self->index] = make_waypoint (self->pilot, target);
  for (int i = 1; i < n_added; i++)
    self->waypoints[self->index + i] =
        (FfWaypoint){ FF_NEAREST_TARGET, .offset = shift (self, (FfPoint){ 0 }, noise) };
  return TRUE;
}

static gboolean
remove_segment (Mutation *self)
{
  const int n_after = self->itinerary->length - self->index;

  if (n_after == 0)
    return FALSE;

  splice (self, self->index, chance (self, REMOVE_ONE_CHANCE) ? 1 : pick_length (self, n_after), 0);
  return TRUE;
}

/* Reverses the head or the tail, or makes them change places. */
static gboolean
change_ends (Mutation *self)
{
  const int length = self->itinerary->length, kind = pick (self, 4);

  if (kind != 0)
    reverse (self, 0, self->index);
  if (kind != 1)
    reverse (self, self->index, length);
  if (kind == 2)
    reverse (self, 0, length);
  return length > 1;
}

static gboolean
insert_place (Mutation *self)
{
  const FfPoint from = get_place_before (self, self->index);
  const FfPoint to =
      self->index < self->itinerary->length ? self->waypoints[self->index].place : from;
  const FfPoint between =
      ff_vector_add (from, ff_vector_between (from, to), ff_random_fraction (self->random));
  const FfPoint place = shift_any_size (self, between);

  insert (self, self->index, (FfWaypoint){ FF_NO_TARGET, .place = place });
  return ff_flat_arena_is_open (self->arena, place, &self->pilot->guidance.simulation->cost);
}

static gboolean
adjust_steering (Mutation *self)
{
  FfWaypoint *waypoint = &self->waypoints[self->index];

  if (self->index == self->itinerary->length)
    return FALSE;

  if (waypoint->target == FF_NO_TARGET)
    waypoint->place = shift_any_size (self, waypoint->place);
  else
    waypoint->offset =
        chance (self, RESET_CHANCE) ? (FfPoint){ 0 } : shift_any_size (self, waypoint->offset);
  mark (self, self->index, self->index + 1);
  return TRUE;
}

/* Changes between dodging and taking a hit, on the next leg on which that matters. */
static gboolean
toggle_hit (Mutation *self)
{
  for (int i = self->index; i < self->itinerary->length && self->base->has_ghosts; i++)
    if (self->waypoints[i].has_dodged || self->waypoints[i].takes_hit)
      {
        self->waypoints[i].takes_hit = !self->waypoints[i].takes_hit;
        mark (self, i, i + 1);
        return TRUE;
      }
  return FALSE;
}

static gboolean
adjust_start (Mutation *self)
{
  FfPoint *offset = &self->itinerary->start_offset;

  *offset = chance (self, RESET_CHANCE)
                ? (FfPoint){ 0 }
                : shift (self, *offset, self->arena->reach * ff_random_fraction (self->random));
  mark (self, 0, 1);
  return self->pilot->chooses_start;
}

static Mutation
start_mutation (FfPilot *pilot, const FfPlayout *base, FfRandom *random, FfItinerary *mutant)
{
  ff_itinerary_copy (&base->prediction.itinerary, mutant);
  mutant->length = MIN (mutant->length, FF_MAX_WAYPOINTS - MAX_ADDED);
  pilot->guidance.simulation->cost += MUTATION_COST + 2 * mutant->length;
  return (Mutation){ pilot,
                     pilot->guidance.arena,
                     base,
                     random,
                     mutant,
                     mutant->waypoints,
                     ff_random_pick (random, mutant->length + 1),
                     { mutant->length, 0 } };
}

void
ff_perturb_itinerary (FfPilot *pilot, const FfPlayout *base, FfRandom *random, FfItinerary *mutant)
{
  Mutation self = start_mutation (pilot, base, random, mutant);

  if (chance (&self, 0.5))
    self.index = 0;
  rebuild_segment (&self);
}

gboolean
ff_mutate_itinerary (FfPilot *pilot,
                     const FfPlayout *base,
                     FfRandom *random,
                     FfItinerary *mutant,
                     FfItineraryChange *change)
{
  const struct
  {
    gboolean (*apply) (Mutation *self);
    int percent;
  } moves[] = {
    { remove_segment, 10 }, { adjust_steering, 4 },  { insert_place, 4 },
    { change_ends, 3 },     { replace_tail, 8 },     { adjust_start, 1 },
    { toggle_hit, 4 },      { rebuild_segment, 30 }, { bring_target, 36 },
  };
  Mutation self = start_mutation (pilot, base, random, mutant);
  int draw = ff_random_pick (random, 100), i = 0;
  gboolean applies;

  while (draw >= moves[i].percent)
    draw -= moves[i++].percent;
  applies = moves[i].apply (&self);
  *change = (FfItineraryChange){ MIN (self.change.first, mutant->length), self.change.end };
  return applies;
}

void
ff_seed_itinerary (FfPilot *pilot, FfRandom *random, FfItinerary *itinerary)
{
  const FfFlatArena *arena = pilot->guidance.arena;
  const int target = ff_random_pick (random, arena->n_fruit + arena->n_pacmen);

  ff_pilot_rewind (pilot, pilot->origin, 0);
  itinerary->start_offset = (FfPoint){ 0 };
  itinerary->length = ff_guidance_can_eat (&pilot->guidance, target);
  itinerary->waypoints[0] = make_waypoint (pilot, target);
}
