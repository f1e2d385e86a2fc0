#include "games/pacman/chase/bot/ff-playout.h"

#define TICK_WORTH (1.0 / FF_CHASE_TICKS_PER_SECOND) /* in points of time bonus */

#define CHECKPOINT_TICKS 8
#define CHECKPOINT_BYTES_PER_TICK 512 /* so large states are copied less often */

/* The greedy completion ends after giving up on this many fruit. */
#define MAX_FAILURES 64
#define MAX_GREEDY_CANDIDATES 6

/* A draft is judged early, this many waypoints after its change. It is dropped if it is behind
 * by more than the margin, unless few waypoints are to come. */
#define REJOIN_WAYPOINTS 2
#define MIN_WAYPOINTS_SAVED 20
#define REJOIN_MARGIN_TICKS 5

#define COST_PER_STEP 650 /* measured, so that a step takes a microsecond */
#define WAYPOINT_COST 30
#define BYTES_PER_COST 32

/* One pass through an itinerary, which is rewritten in place. */
typedef struct
{
  FfPilot *pilot;
  FfSimulation *simulation;
  FfPlayout *playout;
  FfItinerary *itinerary;
  int n_read, n_written;
  int checkpoint_tick;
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
  memcpy (copy, self, offsetof (FfPrediction, ticks) + self->end_tick * sizeof (FfSimulatedTick));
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

  self->guidance =
      (FfGuidance){ arena, simulation, ff_visibility_graph_new (arena, &simulation->cost) };
  self->chooses_start = chooses_start;
  self->default_start = game->player.location;
  self->origin = ff_playout_new (arena);
  add_checkpoint (self->origin, simulation, 0);
  copy_eaten (self->origin, simulation);

  self->is_ignored = g_new (guint8, arena->n_fruit);
  for (int i = 0; i < arena->n_fruit; i++)
    {
      const FfFlatFruit *fruit = &arena->fruit[i];

      self->is_ignored[i] =
          !fruit->is_edible ||
          (fruit->needs_bump ? fruit->weight <= FF_CHASE_BUMP_COST : fruit->weight < 0);
    }
  return self;
}

void
ff_pilot_free (FfPilot *self)
{
  ff_visibility_graph_free (self->guidance.graph);
  ff_simulation_free (self->guidance.simulation);
  ff_playout_free (self->origin);
  g_free (self->is_ignored);
  g_free (self);
}

double
ff_pilot_get_spent (const FfPilot *self, FfBudget *budget)
{
  budget->steps_taken = (double) self->guidance.simulation->cost / COST_PER_STEP;
  return ff_budget_get_spent (budget);
}

int
ff_pilot_rewind (FfPilot *self, const FfPlayout *playout, int index)
{
  FfSimulation *simulation = self->guidance.simulation;
  int number = playout->n_checkpoints - 1;

  while (number > 0 && playout->checkpoint_lengths[number] > index)
    number--;
  ff_simulation_restore (simulation, get_checkpoint (playout, simulation, number), playout->eaten);
  return number;
}

/* The fruit with the shortest way from @last, which may be NULL, among the few that are nearest
 * to its place plus @offset. */
static int
choose_greedily (Pass *pass, const FfWaypoint *last, FfPoint offset)
{
  const FfFlatArena *arena = pass->simulation->arena;
  FfGuidance *guidance = &pass->pilot->guidance;
  guint8 *is_ignored = pass->pilot->is_ignored;
  const FfPoint from =
      last != NULL ? ff_guidance_locate (guidance, last) : pass->simulation->state->player;
  int tried[MAX_GREEDY_CANDIDATES + 1], n_tried = 0, best = FF_NO_TARGET;
  double shortest = INFINITY;

  if (last != NULL && ff_target_is_fruit (arena, last->target) && !is_ignored[last->target])
    is_ignored[tried[n_tried++] = last->target] = TRUE;

  while (n_tried <= MAX_GREEDY_CANDIDATES && pass->n_failures < MAX_FAILURES)
    {
      const int fruit = ff_fruit_set_find_nearest (&pass->simulation->fruit,
                                                   ff_vector_add (from, offset, 1), 0, is_ignored);
      FfPathStart path;

      if (fruit == FF_NO_TARGET ||
          ff_vector_length (ff_vector_between (from, arena->fruit[fruit].access)) >= shortest)
        break;

      path = ff_visibility_graph_find_path (guidance->graph, from, arena->fruit[fruit].access);
      if (best == FF_NO_TARGET || path.length < shortest)
        {
          best = fruit;
          shortest = path.length;
        }
      if (path.kind == FF_PATH_STRAIGHT)
        break;
      is_ignored[tried[n_tried++] = fruit] = TRUE;
    }

  while (n_tried > 0)
    is_ignored[tried[--n_tried]] = FALSE;
  return best;
}

/* Returns the next waypoint that is not gone, or NULL. */
static FfWaypoint *
fetch (Pass *pass, const FfWaypoint *last)
{
  FfItinerary *itinerary = pass->itinerary;
  FfWaypoint *next = &itinerary->waypoints[pass->n_written];
  FfPoint offset = { 0 };
  int fruit;

  pass->simulation->cost += WAYPOINT_COST;
  while (pass->n_read < itinerary->length)
    {
      const FfWaypoint *waypoint = &itinerary->waypoints[pass->n_read++];

      if (waypoint->target == FF_NEAREST_TARGET)
        {
          offset = waypoint->offset;
          break;
        }
      if (waypoint->target == FF_NO_TARGET ||
          (!ff_simulation_is_gone (pass->simulation, waypoint->target) &&
           (last == NULL || waypoint->target != last->target)))
        {
          *next = *waypoint;
          pass->n_written++;
          return next;
        }
    }

  fruit = pass->n_written < FF_MAX_WAYPOINTS ? choose_greedily (pass, last, offset) : FF_NO_TARGET;
  if (fruit == FF_NO_TARGET)
    return NULL;

  *next = (FfWaypoint){ fruit, .place = pass->simulation->arena->fruit[fruit].access };
  pass->n_written++;
  return next;
}

static void
ignore_fruit (Pass *pass, int target)
{
  if (ff_target_is_fruit (pass->simulation->arena, target) && !pass->pilot->is_ignored[target] &&
      pass->n_failures < MAX_FAILURES)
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
  return arena->mean_weight * prediction->itinerary.length / prediction->end_tick;
}

/* Compares the game with the base's, at a waypoint from which both go on alike. */
static gboolean
is_hopeless (const Pass *pass, const FfWaypoint *waypoint)
{
  const FfSimulationState *state = pass->simulation->state;
  const double gain = state->points - waypoint->points +
                      (waypoint->tick - state->tick + REJOIN_MARGIN_TICKS) *
                          get_tick_worth (pass->base, pass->simulation->arena);

  /* A change that made no difference is only worth playing on if it shortens the itinerary. */
  if (state->tick == waypoint->tick && state->points == waypoint->points)
    return pass->itinerary->length >= pass->base->itinerary.length;
  return pass->n_read + MIN_WAYPOINTS_SAVED < pass->itinerary->length &&
         pass->base->value + gain < pass->min_value;
}

/* Whether all that is left would be too little, even if it were eaten at once. */
static gboolean
is_out_of_reach (const Pass *pass)
{
  return ff_simulation_get_score (pass->simulation) + pass->simulation->state->points_left +
             pass->simulation->arena->mean_weight <
         pass->min_value;
}

static void
consider_checkpoint (Pass *pass)
{
  FfSimulation *simulation = pass->simulation;

  if (simulation->state->tick - pass->checkpoint_tick <
      CHECKPOINT_TICKS + (int) (simulation->state_size / CHECKPOINT_BYTES_PER_TICK))
    return;

  add_checkpoint (pass->playout, simulation, pass->n_written);
  pass->checkpoint_tick = simulation->state->tick;
}

/* Returns FALSE if the waypoint was given up before a tick was played. */
static gboolean
visit (Pass *pass, FfWaypoint *waypoint, const FfWaypoint *next)
{
  FfGuidance *guidance = &pass->pilot->guidance;
  const FfSimulationState *state = pass->simulation->state;
  const int tick = state->tick;
  const gboolean is_first = waypoint == pass->itinerary->waypoints;

  if (is_first && pass->pilot->chooses_start)
    ff_guidance_choose_start (guidance, waypoint, next, pass->itinerary->start_offset);
  if (ff_guidance_pursue (guidance, waypoint, next))
    return TRUE;

  ignore_fruit (pass, waypoint->target);
  return is_first || state->tick > tick;
}

static void
note_outcome (const Pass *pass, FfWaypoint *waypoint)
{
  const FfSimulationState *state = pass->simulation->state;

  if (waypoint->target >= pass->simulation->arena->n_fruit)
    waypoint->place = state->player;
  waypoint->tick = state->tick;
  waypoint->has_dodged = pass->pilot->guidance.n_dodges > 0;
  waypoint->points = state->points;
}

/* Returns FALSE if it ended early. */
static gboolean
visit_waypoints (Pass *pass)
{
  FfSimulation *simulation = pass->simulation;
  FfWaypoint *waypoint =
      pass->n_written == 0 ? fetch (pass, NULL) : &pass->itinerary->waypoints[pass->n_written - 1];

  while (waypoint != NULL && !ff_simulation_is_over (simulation))
    {
      const gboolean has_rejoined = pass->n_read > pass->rejoin_index && waypoint->tick > 0;
      FfWaypoint *next = fetch (pass, waypoint);

      if (!visit (pass, waypoint, next) && next != NULL)
        {
          *waypoint = *next;
          pass->n_written--;
          continue;
        }

      if (simulation->state->n_hits > pass->max_hits || is_out_of_reach (pass) ||
          (has_rejoined && is_hopeless (pass, waypoint)))
        return FALSE;
      if (has_rejoined)
        pass->rejoin_index = G_MAXINT;

      note_outcome (pass, waypoint);
      waypoint = next;
      if (waypoint != NULL)
        consider_checkpoint (pass);
    }

  if (waypoint != NULL)
    waypoint->tick = simulation->state->tick;
  return TRUE;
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

  if (pass->simulation->ticks != NULL)
    ff_guidance_idle (&pass->pilot->guidance);
  else
    ff_simulation_skip_to_end (pass->simulation);
  pass->itinerary->length = pass->n_written;
  prediction->score = ff_simulation_get_score (pass->simulation);
  prediction->value = ff_simulation_get_value (pass->simulation);
  prediction->end_tick = pass->simulation->state->tick;
  return prediction->value >= pass->min_value;
}

static Pass
make_pass (FfPilot *pilot, FfPlayout *playout, double min_value)
{
  return (Pass){ pilot,
                 pilot->guidance.simulation,
                 playout,
                 &playout->prediction.itinerary,
                 .rejoin_index = G_MAXINT,
                 .min_value = min_value,
                 .max_hits = FF_CHASE_MAX_TICKS };
}

/* Gives the playout what came before checkpoint @number of @base, from which it was played. */
static void
copy_beginning (Pass *pass, const FfPlayout *base, int number)
{
  FfSimulation *simulation = pass->simulation;
  FfPlayout *playout = pass->playout;
  const int n_ticks =
      simulation->ticks != NULL ? get_checkpoint (base, simulation, number)->tick : 0;
  const gsize size = (number + 1) * simulation->state_size;

  memcpy (playout->prediction.ticks, base->prediction.ticks, n_ticks * sizeof (FfSimulatedTick));
  memcpy (playout->checkpoint_lengths, base->checkpoint_lengths, (number + 1) * sizeof (int));
  memcpy (playout->checkpoints->data, base->checkpoints->data, size);
  copy_eaten (playout, simulation);
  simulation->cost += (FfCost) (n_ticks * sizeof (FfSimulatedTick) + size) / BYTES_PER_COST;
}

/* Plays on from the last checkpoint of @base before waypoint @index. */
static gboolean
resume (Pass *pass, const FfPlayout *base, int index, gboolean has_ghosts)
{
  FfSimulation *simulation = pass->simulation;
  FfPlayout *playout = pass->playout;
  const int number = ff_pilot_rewind (pass->pilot, base, index);

  pass->pilot->guidance.start = number > 0 ? base->prediction.start : pass->pilot->default_start;
  pass->max_hits += simulation->state->n_hits;
  pass->checkpoint_tick = simulation->state->tick;
  simulation->ticks = has_ghosts ? playout->prediction.ticks : NULL;
  playout->n_checkpoints = number + 1;
  g_byte_array_set_size (playout->checkpoints, playout->n_checkpoints * simulation->state_size);
  if (!run_pass (pass, base->checkpoint_lengths[number]))
    return FALSE;

  playout->has_ghosts = has_ghosts;
  playout->prediction.start = pass->pilot->guidance.start;
  copy_beginning (pass, base, number);
  return TRUE;
}

void
ff_pilot_play (FfPilot *self, FfPlayout *playout, gboolean has_ghosts)
{
  Pass pass = make_pass (self, playout, -INFINITY);

  resume (&pass, self->origin, 0, has_ghosts);
}

/* Most changes are bad, and a draft shows that at a fraction of the cost. */
gboolean
ff_pilot_try (FfPilot *self,
              const FfPlayout *base,
              FfItineraryChange change,
              double min_value,
              FfPlayout *playout)
{
  Pass draft = make_pass (self, playout, min_value), pass = draft;

  draft.base = &base->prediction;
  if (change.end + REJOIN_WAYPOINTS < draft.itinerary->length)
    draft.rejoin_index = change.end + REJOIN_WAYPOINTS;
  if (!resume (&draft, base, change.first, FALSE))
    return FALSE;

  pass.max_hits = ff_ticks_floor ((playout->prediction.value - min_value) / FF_CHASE_HIT_COST);
  return !base->has_ghosts || resume (&pass, base, change.first, TRUE);
}
