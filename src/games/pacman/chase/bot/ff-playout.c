#include "games/pacman/chase/bot/ff-playout.h"

#define TICK_WORTH (1.0 / FF_CHASE_TICKS_PER_SECOND) /* in points of time bonus */

#define CHECKPOINT_TICKS 8
#define CHECKPOINT_BYTES_PER_TICK 512 /* so large states are copied less often */

/* The greedy completion ends after giving up on this many fruit. */
#define MAX_FAILURES 64

/* A draft is judged early, this many waypoints after its change, if many more are to come. */
#define REJOIN_WAYPOINTS 2
#define MIN_WAYPOINTS_SAVED 8
#define REJOIN_MARGIN_TICKS 5

#define WAYPOINT_COST 30
#define START_COST 100
#define BYTES_PER_COST 32

/* One pass through an itinerary, which is rewritten in place. */
typedef struct
{
  FfPilot *pilot;
  FfSimulation *simulation;
  FfPlayout *playout;
  FfItinerary *itinerary;
  int n_read, n_written;
  int failures[MAX_FAILURES], n_failures;

  /* Where it may end early. */
  const FfPrediction *base;
  int rejoin_index;
  double min_value;
  int max_hits;
} Pass;

FfPlayout *
ff_playout_new (const FfFlatArena *arena)
{
  FfPlayout *self = g_new0 (FfPlayout, 1);

  self->eaten = g_new (int, arena->n_fruit);
  self->checkpoints = g_byte_array_new ();
  return self;
}

void
ff_playout_free (FfPlayout *self)
{
  g_byte_array_unref (self->checkpoints);
  g_free (self->eaten);
  g_free (self);
}

void
ff_prediction_copy (const FfPrediction *self, FfPrediction *copy)
{
  memcpy (copy, self, offsetof (FfPrediction, itinerary));
  ff_itinerary_copy (&self->itinerary, &copy->itinerary);
}

static const FfSimulationState *
get_checkpoint (const FfPlayout *playout, const FfSimulation *simulation, int number)
{
  return (gconstpointer) (playout->checkpoints->data + number * simulation->state_size);
}

static void
add_checkpoint (FfPlayout *playout, FfSimulation *simulation, int length)
{
  playout->checkpoint_lengths[playout->n_checkpoints++] = length;
  g_byte_array_append (playout->checkpoints, (guint8 *) simulation->state, simulation->state_size);
  simulation->cost += WAYPOINT_COST + (FfCost) simulation->state_size / BYTES_PER_COST;
}

static void
copy_eaten (FfPlayout *playout, const FfSimulation *simulation)
{
  memcpy (playout->eaten, simulation->fruit.removed, simulation->fruit.n_removed * sizeof (int));
}

FfPilot *
ff_pilot_new (const FfFlatArena *arena, const FfChase *game, gboolean chooses_start)
{
  FfPilot *self = g_new0 (FfPilot, 1);
  FfSimulation *simulation = ff_simulation_new (arena, game);

  self->steering =
      (FfSteering){ arena, simulation, ff_visibility_graph_new (arena, &simulation->cost) };
  self->chooses_start = chooses_start;
  self->default_start = game->player.location;
  self->origin = ff_playout_new (arena);
  add_checkpoint (self->origin, simulation, 0);
  copy_eaten (self->origin, simulation);

  self->is_ignored = g_new (guint8, arena->n_fruit);
  for (int i = 0; i < arena->n_fruit; i++)
    self->is_ignored[i] = !arena->fruit[i].is_edible || arena->fruit[i].weight < 0;
  return self;
}

void
ff_pilot_free (FfPilot *self)
{
  ff_visibility_graph_free (self->steering.graph);
  ff_simulation_free (self->steering.simulation);
  ff_playout_free (self->origin);
  g_free (self->is_ignored);
  g_free (self);
}

int
ff_pilot_rewind (FfPilot *self, const FfPlayout *playout, int index)
{
  FfSimulation *simulation = self->steering.simulation;
  int number = playout->n_checkpoints - 1;

  while (number > 0 && playout->checkpoint_lengths[number] > index)
    number--;
  ff_simulation_restore (simulation, get_checkpoint (playout, simulation, number), playout->eaten);
  return number;
}

/* The nearest fruit after @last, which may be NULL. */
static int
choose_greedily (Pass *pass, const FfWaypoint *last)
{
  FfPilot *pilot = pass->pilot;
  const FfPoint from =
      last != NULL ? ff_steering_locate (&pilot->steering, last) : pass->simulation->state->player;
  const gboolean hides_last = last != NULL && last->target != FF_NO_TARGET &&
                              last->target < pilot->steering.arena->n_fruit &&
                              !pilot->is_ignored[last->target];
  int fruit;

  if (pass->n_failures == MAX_FAILURES)
    return FF_NO_FRUIT;

  if (hides_last)
    pilot->is_ignored[last->target] = TRUE;
  fruit = ff_fruit_set_find_nearest (&pass->simulation->fruit, from, 0, pilot->is_ignored);
  if (hides_last)
    pilot->is_ignored[last->target] = FALSE;
  return fruit;
}

/* Returns the next waypoint that is not gone, or NULL. */
static FfWaypoint *
fetch (Pass *pass, const FfWaypoint *last)
{
  FfItinerary *itinerary = pass->itinerary;
  FfWaypoint *next = &itinerary->waypoints[pass->n_written];
  int fruit;

  pass->simulation->cost += WAYPOINT_COST;
  while (pass->n_read < itinerary->length)
    {
      const FfWaypoint *waypoint = &itinerary->waypoints[pass->n_read++];

      if (!ff_simulation_is_gone (pass->simulation, waypoint->target))
        {
          *next = *waypoint;
          pass->n_written++;
          return next;
        }
    }

  fruit = pass->n_written < FF_MAX_WAYPOINTS ? choose_greedily (pass, last) : FF_NO_FRUIT;
  if (fruit == FF_NO_FRUIT)
    return NULL;

  *next = (FfWaypoint){ fruit, .place = pass->simulation->arena->fruit[fruit].access };
  pass->n_written++;
  return next;
}

/* Starts on @place, rounded as it will be written, if that is open. */
static gboolean
try_start (Pass *pass, FfPoint place)
{
  const FfFlatArena *arena = pass->simulation->arena;
  const FfGpsLocation exact = ff_flat_arena_unproject (arena, place);
  const FfGpsLocation start = { ff_degrees_round (exact.lat), ff_degrees_round (exact.lon) };

  place = ff_flat_arena_project (arena, start);
  pass->simulation->cost += START_COST;
  if (!ff_flat_arena_is_open (arena, place, &pass->simulation->cost))
    return FALSE;

  pass->simulation->state->player = place;
  pass->playout->prediction.start = start;
  return TRUE;
}

/* The first step should end at the edge of the first target's reach, on the way to the second. */
static void
choose_start (Pass *pass, const FfWaypoint *first, const FfWaypoint *second)
{
  const FfSteering *steering = &pass->pilot->steering;
  const FfPoint place = ff_steering_locate (steering, first);
  const FfPoint onward = second != NULL ? ff_steering_locate (steering, second) : place;
  const FfPoint way = ff_vector_between (
      place, ff_visibility_graph_find_path (steering->graph, place, onward).first);
  const double lead = MIN (steering->arena->reach - FF_BOX_CLEARANCE,
                           ff_vector_length (way) / 2 + FF_CHASE_PLAYER_STEP);
  const FfPoint ideal =
      ff_vector_add (place, ff_vector_normalize (way), lead - FF_CHASE_PLAYER_STEP);

  if (!try_start (pass, ff_vector_add (ideal, pass->itinerary->start_offset, 1)))
    try_start (pass, place);
}

/* Whether a pacman will eat the waypoint's fruit before the player can. */
static gboolean
is_lost (const Pass *pass, const FfWaypoint *waypoint)
{
  const FfFlatArena *arena = pass->simulation->arena;
  const FfSimulationState *state = pass->simulation->state;

  pass->simulation->cost += arena->n_pacmen;
  for (int i = 0; i < arena->n_pacmen; i++)
    {
      const FfSimulatedPacman *pacman = &state->pacmen[i];

      if (pacman->fruit == waypoint->target && !pacman->is_eaten && !pacman->may_turn &&
          (pacman->turn_tick - state->tick) * FF_CHASE_PLAYER_STEP + arena->reach <
              ff_vector_length (
                  ff_vector_between (state->player, arena->fruit[pacman->fruit].place)))
        return TRUE;
    }
  return FALSE;
}

static void
ignore_fruit (Pass *pass, int target)
{
  if (target != FF_NO_TARGET && target < pass->simulation->arena->n_fruit &&
      !pass->pilot->is_ignored[target] && pass->n_failures < MAX_FAILURES)
    {
      pass->pilot->is_ignored[target] = TRUE;
      pass->failures[pass->n_failures++] = target;
    }
}

/* The points that one tick more is worth in @prediction. */
static double
get_tick_worth (const FfPrediction *prediction, const FfFlatArena *arena)
{
  if (prediction->end_tick < FF_CHASE_MAX_TICKS)
    return TICK_WORTH;
  return 1 * arena->mean_weight * prediction->itinerary.length / FF_CHASE_MAX_TICKS;
}

/* Compares the game with the base's, at a waypoint from which both go on alike. */
static gboolean
is_hopeless (const Pass *pass, const FfWaypoint *waypoint)
{
  const FfSimulationState *state = pass->simulation->state;
  const double gain = state->points - waypoint->points +
                      (waypoint->tick - state->tick + REJOIN_MARGIN_TICKS) *
                          get_tick_worth (pass->base, pass->simulation->arena);

  return pass->base->value + gain < pass->min_value;
}

static void
consider_checkpoint (Pass *pass)
{
  FfSimulation *simulation = pass->simulation;
  const FfSimulationState *last =
      get_checkpoint (pass->playout, simulation, pass->playout->n_checkpoints - 1);

  if (simulation->state->tick - last->tick >=
      CHECKPOINT_TICKS + (int) (simulation->state_size / CHECKPOINT_BYTES_PER_TICK))
    add_checkpoint (pass->playout, simulation, pass->n_written);
}

/* Returns FALSE if it ended early. */
static gboolean
visit_waypoints (Pass *pass)
{
  FfSimulation *simulation = pass->simulation;
  const gboolean is_first = pass->n_written == 0;
  FfWaypoint *waypoint =
      is_first ? fetch (pass, NULL) : &pass->itinerary->waypoints[pass->n_written - 1];

  while (waypoint != NULL && !ff_simulation_is_over (simulation))
    {
      const gboolean has_rejoined = pass->n_read > pass->rejoin_index;
      FfWaypoint *next = fetch (pass, waypoint);

      if (waypoint == pass->itinerary->waypoints && pass->pilot->chooses_start)
        choose_start (pass, waypoint, next);
      if (is_lost (pass, waypoint) || !ff_steering_pursue (&pass->pilot->steering, waypoint, next))
        ignore_fruit (pass, waypoint->target);

      if (simulation->state->n_hits > pass->max_hits ||
          (has_rejoined && is_hopeless (pass, waypoint)))
        return FALSE;
      if (has_rejoined)
        pass->rejoin_index = G_MAXINT;

      if (waypoint->target >= simulation->arena->n_fruit)
        waypoint->place = simulation->state->player;
      waypoint->tick = simulation->state->tick;
      waypoint->points = simulation->state->points;
      waypoint = next;
      if (simulation->ticks != NULL && waypoint != NULL)
        consider_checkpoint (pass);
    }

  if (waypoint != NULL)
    waypoint->tick = simulation->state->tick;
  return TRUE;
}

/* When time runs out, a shorter way to the same fruit scores the same, but is nearer to one more.
 */
static double
get_value (const FfSimulation *simulation)
{
  const FfSimulationState *state = simulation->state;
  const double unused = FF_CHASE_MAX_TICKS - state->last_meal_tick;
  const double ticks_per_meal = (double) FF_CHASE_MAX_TICKS / (state->n_meals + 1);

  if (state->tick < FF_CHASE_MAX_TICKS)
    return ff_simulation_get_score (simulation);
  return state->points + simulation->arena->mean_weight * unused / (unused + ticks_per_meal);
}

/* Plays from the simulation's state, which depends on @length waypoints. */
static gboolean
run_pass (Pass *pass, int length)
{
  FfPrediction *prediction = &pass->playout->prediction;
  gboolean is_complete;

  pass->n_read = pass->n_written = length;
  is_complete = visit_waypoints (pass);
  while (pass->n_failures > 0)
    pass->pilot->is_ignored[pass->failures[--pass->n_failures]] = FALSE;
  if (!is_complete)
    return FALSE;

  ff_steering_idle (&pass->pilot->steering);
  pass->itinerary->length = pass->n_written;
  prediction->score = ff_simulation_get_score (pass->simulation);
  prediction->value = get_value (pass->simulation);
  prediction->end_tick = pass->simulation->state->tick;
  return prediction->value >= pass->min_value;
}

static Pass
make_pass (FfPilot *pilot, FfPlayout *playout, double min_value)
{
  return (Pass){ pilot,
                 pilot->steering.simulation,
                 playout,
                 &playout->prediction.itinerary,
                 .rejoin_index = G_MAXINT,
                 .min_value = min_value,
                 .max_hits = G_MAXINT };
}

/* Plays with ghosts and records everything, taking over from @base before waypoint @index. */
static gboolean
play_in_full (Pass *pass, const FfPlayout *base, int index, int max_new_hits)
{
  FfSimulation *simulation = pass->simulation;
  FfPlayout *playout = pass->playout;
  const int n_kept = ff_pilot_rewind (pass->pilot, base, index) + 1;
  const gsize ticks_size = simulation->state->tick * sizeof (FfSimulatedTick);

  playout->prediction.start = n_kept > 1 ? base->prediction.start : pass->pilot->default_start;
  memcpy (playout->prediction.ticks, base->prediction.ticks, ticks_size);
  playout->n_checkpoints = n_kept;
  memcpy (playout->checkpoint_lengths, base->checkpoint_lengths, n_kept * sizeof (int));
  g_byte_array_set_size (playout->checkpoints, 0);
  g_byte_array_append (playout->checkpoints, base->checkpoints->data,
                       n_kept * simulation->state_size);
  simulation->cost += (FfCost) (ticks_size + playout->checkpoints->len) / BYTES_PER_COST;

  simulation->ticks = playout->prediction.ticks;
  pass->max_hits = simulation->state->n_hits + max_new_hits;
  if (!run_pass (pass, base->checkpoint_lengths[n_kept - 1]))
    return FALSE;

  copy_eaten (playout, simulation);
  return TRUE;
}

void
ff_pilot_play (FfPilot *self, FfPlayout *playout)
{
  Pass pass = make_pass (self, playout, -INFINITY);

  play_in_full (&pass, self->origin, 0, FF_CHASE_MAX_TICKS);
}

/* Most changes are bad, and a draft without ghosts shows that at a fraction of the cost. */
gboolean
ff_pilot_try (FfPilot *self,
              const FfPlayout *base,
              FfItineraryChange change,
              double min_value,
              FfPlayout *playout)
{
  Pass pass = make_pass (self, playout, min_value);
  const int checkpoint = ff_pilot_rewind (self, base, change.first);

  pass.base = &base->prediction;
  if (change.end + REJOIN_WAYPOINTS + MIN_WAYPOINTS_SAVED < pass.itinerary->length)
    pass.rejoin_index = change.end + REJOIN_WAYPOINTS;
  pass.simulation->ticks = NULL;
  if (!run_pass (&pass, base->checkpoint_lengths[checkpoint]))
    return FALSE;

  pass.rejoin_index = G_MAXINT;
  return play_in_full (
      &pass, base, change.first,
      ff_ticks_floor ((playout->prediction.value - min_value) / FF_CHASE_HIT_COST));
}
