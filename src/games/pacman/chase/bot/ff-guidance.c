#include "games/pacman/chase/bot/ff-guidance.h"

#define STEP FF_CHASE_PLAYER_STEP

/* How far within a target's reach the player aims, in metres. It covers the rounding of moves. */
#define REACH_MARGIN 0.005

/* A step that is not safe is turned by multiples of a 32nd of a circle. */
#define N_TURNS 16
#define TURN_COSINE 0.9807852804032304
#define TURN_SINE 0.19509032201612825

/* An idle player circles, which keeps slower ghosts off. It turns once in so many ticks. */
#define IDLE_TICKS 3

/* The steps spent beside a fruit before it counts as out of reach. */
#define MAX_CLOSE_STEPS 6

/* The steps round ghosts after which a waypoint is given up. */
#define MAX_DODGES 60

/* A pacman that cannot be reached, such as one in a box, is looked at again this much later. */
#define HIDDEN_TICKS 3

/* The player waits for a pacman in a circle, if it is more than this many ticks early. */
#define ORBIT_TICKS 6
#define ORBIT_PULL 0.6

#define AIM_COST 70
#define HEAD_COST 25
#define START_COST 100

/* One waypoint's pursuit. */
typedef struct
{
  FfGuidance *guidance;
  FfSimulation *simulation;
  const FfSimulationState *state;
  int target;
  gboolean is_wary; /* of ghosts */
} Leg;

static double
get_scale (const Leg *leg, FfPoint to)
{
  return ff_flat_arena_get_scale (leg->guidance->arena, (leg->state->player.y + to.y) / 2);
}

/* Metres east and north from the player. */
static FfPoint
get_offset (const Leg *leg, FfPoint to)
{
  return ff_flat_offset (leg->state->player, to, get_scale (leg, to));
}

static FfPoint
get_velocity (FfPoint direction, double scale)
{
  return (FfPoint){ STEP * direction.x / scale, STEP * direction.y };
}

static gboolean
is_clear (const Leg *leg, FfPoint velocity, int n_ticks)
{
  const FfPoint from = leg->state->player;

  return ff_flat_arena_is_clear (leg->guidance->arena, from,
                                 ff_vector_add (from, velocity, n_ticks), &leg->simulation->cost);
}

/* Only a step's end must be open, so it may cut a corner. */
static gboolean
can_step (const Leg *leg, FfPoint velocity)
{
  return ff_flat_arena_is_open (leg->guidance->arena,
                                ff_vector_add (leg->state->player, velocity, 1),
                                &leg->simulation->cost);
}

/* Takes the safe step that is nearest to the unit vector @direction; failing that, the nearest open
 * one. */
static void
step (const Leg *leg, FfPoint direction)
{
  const double scale = get_scale (leg, leg->state->player);
  FfPoint sides[2] = { direction, direction }, fallback = get_velocity (direction, scale);
  gboolean has_open = FALSE, meets_ghost = FALSE;

  for (int i = 1; i <= 2 * N_TURNS; i++)
    {
      const FfPoint velocity = get_velocity (sides[i % 2], scale);
      const gboolean is_safe =
          !leg->is_wary || !ff_simulation_would_be_hit (leg->simulation, velocity);

      meets_ghost |= !is_safe;
      if ((is_safe || !has_open) && can_step (leg, velocity))
        {
          fallback = velocity;
          has_open = TRUE;
          if (is_safe)
            break;
        }

      if (i % 2 == 1)
        {
          sides[0] = ff_vector_rotate (sides[0], TURN_COSINE, TURN_SINE);
          sides[1] = ff_vector_rotate (sides[1], TURN_COSINE, -TURN_SINE);
        }
    }

  leg->guidance->n_dodges += meets_ghost;
  if (has_open)
    ff_simulation_run (leg->simulation, fallback, 1, FF_NO_TARGET, FALSE);
  else
    ff_simulation_bump (leg->simulation, fallback);
}

/* Plays from 1 to @n_ticks ticks along a clear line. */
static void
run (const Leg *leg, FfPoint direction, double scale, int n_ticks)
{
  if (n_ticks < 1 || ff_simulation_run (leg->simulation, get_velocity (direction, scale), n_ticks,
                                        leg->target, leg->is_wary) == 0)
    step (leg, direction);
}

/* Plays from 1 to @max_ticks ticks of @path. */
static void
follow (const Leg *leg, FfPathStart path, int max_ticks)
{
  const double scale = get_scale (leg, path.first);
  const FfPoint corner = ff_flat_offset (leg->state->player, path.first, scale);
  const double distance = ff_vector_length (corner);

  leg->simulation->cost += HEAD_COST;
  if (distance >= STEP || path.kind == FF_PATH_STRAIGHT)
    {
      const int n_ticks = ff_ticks_floor (distance / STEP);

      run (leg, ff_vector_normalize (corner), scale, MIN (n_ticks, max_ticks));
    }
  else
    {
      /* Across the corner, to where the path's next line is one step away. */
      const FfPoint line = ff_vector_normalize (ff_flat_offset (path.first, path.second, scale));
      const double along = ff_vector_dot (corner, line);
      const double beyond = sqrt (along * along + STEP * STEP - distance * distance) - along;

      step (leg, ff_vector_normalize (ff_vector_add (corner, line, beyond)));
    }
}

static FfPathStart
find_path (const Leg *leg, FfPoint to)
{
  return ff_visibility_graph_find_path (leg->guidance->graph, leg->state->player, to);
}

/* A circle, and where the player goes next, in metres from the player. */
typedef struct
{
  FfPoint centre;
  double radius;
  FfPoint onward;
} Aim;

/* Of the straight lines of @n_ticks that end in the circle, finds the one that points most nearly
 * onward. Returns the length of the whole way onward by that line, or infinity if there is none. */
static double
aim_line (const Aim *aim, int n_ticks, FfPoint *direction)
{
  const double length = n_ticks * STEP, distance = ff_vector_length (aim->centre);
  const double excess = distance * distance + length * length - aim->radius * aim->radius;

  if (excess >= 2 * distance * length)
    return INFINITY;

  *direction = ff_vector_normalize (aim->onward);
  if (2 * length * ff_vector_dot (*direction, aim->centre) < excess)
    {
      const double cosine = excess / (2 * distance * length);
      const double sine = sqrt (fabs (1 - cosine * cosine));

      *direction = ff_vector_rotate (ff_vector_scale (aim->centre, 1 / distance), cosine,
                                     copysign (sine, ff_vector_cross (aim->centre, aim->onward)));
    }
  return length + ff_vector_length (ff_vector_add (aim->onward, *direction, -length));
}

static Aim
make_aim (const Leg *leg, FfPoint centre, double reach, FfPoint onward)
{
  const double scale = get_scale (leg, centre);

  leg->simulation->cost += AIM_COST;
  return (Aim){ ff_flat_offset (leg->state->player, centre, scale), MAX (reach - REACH_MARGIN, 0),
                ff_flat_offset (leg->state->player, onward, scale) };
}

/* Runs straight to the best place within reach of @fruit. Returns FALSE if a box is in the way. */
static gboolean
touch_fruit (const Leg *leg, const FfFlatFruit *fruit, FfPoint onward)
{
  const double scale = get_scale (leg, fruit->place);
  const Aim aim = make_aim (leg, fruit->place, fruit->reach, onward);

  /* The shortest way by a circle touches it near the bisector of the two directions. */
  const FfPoint bisector = ff_vector_normalize (
      ff_vector_between (ff_vector_normalize (aim.centre),
                         ff_vector_normalize (ff_vector_between (aim.centre, aim.onward))));
  const int n_about =
      ff_ticks_floor (ff_vector_length (ff_vector_add (aim.centre, bisector, aim.radius)) / STEP);
  const int n_fewer = MAX (n_about, 1);
  FfPoint directions[2] = { 0 };
  const double lengths[2] = { aim_line (&aim, n_fewer, &directions[0]),
                              aim_line (&aim, n_fewer + 1, &directions[1]) };
  const int extra = lengths[1] < lengths[0];

  if (isinf (lengths[extra]) ||
      !is_clear (leg, get_velocity (directions[extra], scale), n_fewer + extra))
    return FALSE;

  run (leg, directions[extra], scale, n_fewer + extra);
  return TRUE;
}

/* Takes one of the two steps that end exactly on a place less than two steps away. */
static void
land (const Leg *leg, FfPoint offset)
{
  const double distance = ff_vector_length (offset);
  const double cosine = fabs (distance - STEP) < REACH_MARGIN ? 1 : distance / (2 * STEP);
  const double sine = sqrt (1 - cosine * cosine);
  const FfPoint left = ff_vector_rotate (ff_vector_normalize (offset), cosine, sine);
  const FfPoint right = ff_vector_rotate (ff_vector_normalize (offset), cosine, -sine);

  step (leg,
        can_step (leg, get_velocity (left, get_scale (leg, leg->state->player))) ? left : right);
}

/* Takes a step at @fruit from beside it, even into a box, if that eats it. */
static gboolean
lunge (const Leg *leg, const FfFlatFruit *fruit)
{
  const FfPoint offset = get_offset (leg, fruit->place);
  const FfPoint velocity =
      get_velocity (ff_vector_normalize (offset), get_scale (leg, fruit->place));

  if (fabs (ff_vector_length (offset) - STEP) >= fruit->reach - REACH_MARGIN)
    return FALSE;

  if (can_step (leg, velocity))
    ff_simulation_run (leg->simulation, velocity, 1, FF_NO_TARGET, FALSE);
  else
    ff_simulation_bump (leg->simulation, velocity);
  return TRUE;
}

static gboolean
is_done (const Leg *leg)
{
  return ff_simulation_is_gone (leg->simulation, leg->target) ||
         ff_simulation_is_over (leg->simulation);
}

static gboolean
goes_on (const Leg *leg)
{
  return !is_done (leg) && leg->guidance->n_dodges < MAX_DODGES;
}

static gboolean
pursue_fruit (const Leg *leg, FfPoint onward)
{
  const FfFlatFruit *fruit = &leg->guidance->arena->fruit[leg->target];

  for (int n_close_steps = 0; goes_on (leg);)
    {
      FfPathStart path;
      FfPoint offset;
      double distance;

      if (fruit->needs_bump ? lunge (leg, fruit) : touch_fruit (leg, fruit, onward))
        continue;

      path = find_path (leg, fruit->access);
      offset = get_offset (leg, fruit->access);
      distance = ff_vector_length (offset);
      if (path.kind == FF_PATH_NONE || n_close_steps == MAX_CLOSE_STEPS)
        return FALSE;

      if (path.kind == FF_PATH_BENT)
        follow (leg, path, FF_CHASE_MAX_TICKS);
      else if (distance >= 2 * STEP)
        follow (leg, path, ff_ticks_floor (distance / STEP) - 1);
      else
        {
          land (leg, offset);
          n_close_steps++;
        }
    }
  return is_done (leg);
}

/* In how many ticks the player can first reach @pacman, if that keeps straight on. */
static int
count_intercept_ticks (const Leg *leg, const FfSimulatedPacman *pacman, double reach)
{
  /* A pacman is judged where it was before the tick. */
  const FfPoint place = ff_simulated_pacman_get_place (pacman, leg->state->tick - 1);
  const FfPoint offset = get_offset (leg, place);
  const FfPoint velocity = { pacman->velocity.x * get_scale (leg, place), pacman->velocity.y };
  const double a = ff_vector_dot (velocity, velocity) - STEP * STEP;
  const double b = ff_vector_dot (offset, velocity) - STEP * reach;
  const double c = ff_vector_dot (offset, offset) - reach * reach;
  const double root = b * b >= a * c ? sqrt (b * b - a * c) - b : 0;

  if (c <= 0)
    return 1;
  return 1 + (root > 0 ? ff_ticks_floor (c / root) : FF_CHASE_MAX_TICKS);
}

/* Runs straight to meet a pacman. Returns FALSE if a box is in the way. */
static gboolean
touch_pacman (const Leg *leg, FfPoint place, double reach, int n_ticks, FfPoint onward)
{
  const double scale = get_scale (leg, place);
  const Aim aim = make_aim (leg, place, reach, onward);
  FfPoint direction = { 0 };

  if (isinf (aim_line (&aim, n_ticks, &direction)) ||
      !is_clear (leg, get_velocity (direction, scale), n_ticks))
    return FALSE;

  run (leg, direction, scale, n_ticks);
  return TRUE;
}

/* Moves @tick on to when @pacman can be met, given the boxes, and returns the way there. There is
 * none if the pacman turns first. */
static FfPathStart
find_meeting (const Leg *leg, const FfSimulatedPacman *pacman, double reach, int *tick)
{
  const double closing_speed = STEP + ff_vector_length (pacman->velocity);

  while (*tick <= pacman->turn_tick && *tick <= FF_CHASE_MAX_TICKS)
    {
      const FfPathStart path = find_path (leg, ff_simulated_pacman_get_place (pacman, *tick - 1));
      const double shortfall = path.length - reach - (*tick - leg->state->tick) * STEP;

      if (shortfall <= STEP)
        return path;
      *tick +=
          path.kind == FF_PATH_NONE ? HIDDEN_TICKS : 1 + ff_ticks_floor (shortfall / closing_speed);
    }
  return (FfPathStart){ FF_PATH_NONE };
}

/* The player cannot stand still, so it waits by circling @place. */
static void
orbit (const Leg *leg, FfPoint place)
{
  const FfPoint ahead = ff_vector_normalize (leg->state->velocity);

  step (leg, ff_vector_normalize (
                 ff_vector_add (ahead, ff_vector_normalize (get_offset (leg, place)), ORBIT_PULL)));
}

static gboolean
pursue_pacman (const Leg *leg, FfPoint offset, FfPoint onward)
{
  const FfFlatArena *arena = leg->guidance->arena;
  const FfSimulatedPacman *pacman = &leg->state->pacmen[leg->target - arena->n_fruit];
  const double reach = arena->pacmen[leg->target - arena->n_fruit].reach;

  for (int meeting_tick = 0; goes_on (leg);)
    {
      const int now = leg->state->tick, n_straight = MAX (pacman->turn_tick - now, 1);
      const int n_ticks = count_intercept_ticks (leg, pacman, reach - 2 * REACH_MARGIN);
      const FfPoint place =
          ff_simulated_pacman_get_place (pacman, now + MIN (n_ticks, n_straight) - 1);
      FfPathStart path;

      if (n_ticks <= n_straight && touch_pacman (leg, place, reach, n_ticks, onward))
        continue;

      meeting_tick = MAX (meeting_tick, now + n_ticks);
      path = find_meeting (leg, pacman, reach, &meeting_tick);
      if (path.kind == FF_PATH_STRAIGHT && path.length < ORBIT_TICKS * STEP / 2 &&
          meeting_tick - now > ORBIT_TICKS)
        orbit (leg, path.first);
      else if (path.kind != FF_PATH_NONE)
        follow (leg, path, MAX (meeting_tick - now - ORBIT_TICKS, 1));
      else
        {
          /* Where it goes after its turn is not known here. The search can learn that as the
           * offset. */
          path = find_path (
              leg, ff_vector_add (ff_simulated_pacman_get_place (pacman, now + n_straight - 1),
                                  offset, 1));
          if (path.kind == FF_PATH_NONE)
            path = find_path (leg, arena->fruit[pacman->fruit].access);
          if (path.kind == FF_PATH_NONE)
            return FALSE;
          follow (leg, path, n_straight);
          meeting_tick = 0;
        }
    }
  return is_done (leg);
}

static gboolean
pass_place (const Leg *leg, FfPoint place)
{
  while (goes_on (leg) && ff_vector_length (get_offset (leg, place)) >= STEP)
    {
      const FfPathStart path = find_path (leg, place);

      if (path.kind == FF_PATH_NONE)
        return FALSE;
      follow (leg, path, FF_CHASE_MAX_TICKS);
    }
  return TRUE;
}

FfPoint
ff_guidance_locate (const FfGuidance *self, const FfWaypoint *waypoint)
{
  const FfSimulationState *state = self->simulation->state;
  const int pacman = waypoint->target - self->arena->n_fruit;

  if (waypoint->target == FF_NO_TARGET)
    return waypoint->place;
  return pacman < 0 ? self->arena->fruit[waypoint->target].access
                    : ff_simulated_pacman_get_place (&state->pacmen[pacman], state->tick);
}

/* The first place that the player heads for after @waypoint. */
static FfPoint
look_onward (FfGuidance *self, const FfWaypoint *waypoint, const FfWaypoint *next)
{
  const FfPoint place = ff_guidance_locate (self, waypoint);
  FfPoint onward;

  if (next == NULL)
    return ff_vector_add (place, ff_vector_between (place, self->simulation->state->player), 0.5);

  onward = ff_guidance_locate (self, next);
  if (waypoint->target >= self->arena->n_fruit)
    return onward;
  return ff_vector_add (ff_visibility_graph_find_path (self->graph, place, onward).first,
                        waypoint->offset, 1);
}

/* Starts on @place, rounded as it will be written, if that is open. */
static gboolean
try_start (FfGuidance *self, FfPoint place)
{
  const FfFlatArena *arena = self->arena;
  const FfGpsLocation exact = ff_flat_arena_unproject (arena, place);
  const FfGpsLocation start = { ff_degrees_round (exact.lat), ff_degrees_round (exact.lon) };

  place = ff_flat_arena_project (arena, start);
  self->simulation->cost += START_COST;
  if (!ff_flat_arena_is_open (arena, place, &self->simulation->cost))
    return FALSE;

  self->simulation->state->player = place;
  self->start = start;
  return TRUE;
}

/* The first step should end at the edge of the first target's reach, on the way to the second. */
void
ff_guidance_choose_start (FfGuidance *self,
                          const FfWaypoint *first,
                          const FfWaypoint *second,
                          FfPoint offset)
{
  const FfPoint place = ff_guidance_locate (self, first);
  const FfPoint onward = second != NULL ? ff_guidance_locate (self, second) : place;
  const FfPoint way =
      ff_vector_between (place, ff_visibility_graph_find_path (self->graph, place, onward).first);
  const double lead = MIN (self->arena->reach - FF_BOX_CLEARANCE,
                           ff_vector_length (way) / 2 + FF_CHASE_PLAYER_STEP);
  const FfPoint ideal =
      ff_vector_add (place, ff_vector_normalize (way), lead - FF_CHASE_PLAYER_STEP);

  if (!try_start (self, ff_vector_add (ideal, offset, 1)))
    try_start (self, place);
}

/* Whether a pacman will eat the waypoint's fruit before the player can. */
static gboolean
is_lost (const FfGuidance *self, const FfWaypoint *waypoint)
{
  const FfFlatArena *arena = self->arena;
  const FfSimulationState *state = self->simulation->state;

  self->simulation->cost += arena->n_pacmen;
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

gboolean
ff_guidance_pursue (FfGuidance *self, const FfWaypoint *waypoint, const FfWaypoint *next)
{
  const Leg leg = { self, self->simulation, self->simulation->state, waypoint->target,
                    !waypoint->takes_hit };

  self->n_dodges = 0;
  if (is_done (&leg))
    return TRUE;
  if (waypoint->target == FF_NO_TARGET)
    return pass_place (&leg, waypoint->place);
  if (waypoint->target < self->arena->n_fruit)
    return !is_lost (self, waypoint) && pursue_fruit (&leg, look_onward (self, waypoint, next));
  return pursue_pacman (&leg, waypoint->offset, look_onward (self, waypoint, next));
}

void
ff_guidance_idle (FfGuidance *self)
{
  const Leg leg = { self, self->simulation, self->simulation->state, FF_NO_TARGET, TRUE };

  while (!is_done (&leg))
    {
      const double scale = get_scale (&leg, leg.state->player);
      const FfPoint direction =
          ff_vector_rotate (ff_vector_normalize (leg.state->velocity), TURN_COSINE, TURN_SINE);

      run (&leg, direction, scale,
           is_clear (&leg, get_velocity (direction, scale), IDLE_TICKS) ? IDLE_TICKS : 0);
    }
}

gboolean
ff_guidance_can_eat (const FfGuidance *self, int target)
{
  const FfFlatArena *arena = self->arena;

  if (target == FF_NO_TARGET || ff_simulation_is_gone (self->simulation, target))
    return FALSE;
  return target < arena->n_fruit ? arena->fruit[target].is_edible
                                 : arena->pacmen[target - arena->n_fruit].reach > 0;
}
