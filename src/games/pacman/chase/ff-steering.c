#include "games/pacman/chase/ff-steering.h"

#include <math.h>

/* In metres beyond the player's reach. The sprites overlap at about NEAR_MISS, so that is where a
 * person expects a meal. */
#define LOOK_AHEAD 10.0
#define NEAR_MISS 3.5

#define AIM_DEPTH 0.7 /* of the reach: passing this close, some step is sure to end within it */
#define MAX_LEAN 50.0 /* degrees */
#define SLIDE_TICKS 10

/* From -180° to 180°, clockwise. */
static double
get_turn (double from, double to)
{
  return remainder (to - from, 360);
}

static gboolean
can_step (const FfChase *chase, double heading)
{
  return ff_arena_is_open (
      chase->arena, ff_chase_advance (chase->player.location, heading, FF_CHASE_PLAYER_STEP));
}

/* Returns the turn, in degrees, that takes the player past the nearest fruit ahead. */
static double
find_lean (const FfChase *chase, double wanted)
{
  const FfScene *scene = ff_arena_get_scene (chase->arena);
  const FfGpsLocation here = chase->player.location;
  const double reach = ff_arena_get_reach (chase->arena);
  double nearest = reach + LOOK_AHEAD, lean = 0;
  g_autoptr (GArray) near = ff_fruit_left_list_within (chase->fruit_left, here, nearest);

  for (guint i = 0; near != NULL && i < near->len; i++)
    {
      const FfItem *fruit = ff_scene_get (scene, FF_KIND_FRUIT, g_array_index (near, guint, i));
      double distance, turn, allowed;

      if (fruit->weight < 0 || fabs (fruit->location.alt) >= reach)
        continue;

      distance = ff_chase_distance (here, fruit->location);
      turn = get_turn (wanted, ff_chase_bearing (here, fruit->location));
      if (distance >= nearest || fabs (turn) >= 90 ||
          distance * sin (fabs (turn) * FF_RADIANS_PER_DEGREE) > reach + NEAR_MISS)
        continue;

      nearest = distance;
      allowed = asin (fmin (AIM_DEPTH * reach / distance, 1)) / FF_RADIANS_PER_DEGREE;
      lean = copysign (CLAMP (fabs (turn) - allowed, 0, MAX_LEAN), turn);
    }

  return lean;
}

/* Walls run north to south or east to west. Of the open ways along them this takes the nearest to
 * @wanted, and on a tie the one that the player is already going. */
static double
find_slide (const FfChase *chase, double wanted)
{
  double best = wanted, least = INFINITY;

  for (int heading = 0; heading < 360; heading += 90)
    {
      const double cost = fabs (get_turn (wanted, heading)) +
                          fabs (get_turn (chase->player.heading, heading)) / 1000;

      if (cost < least && can_step (chase, heading))
        {
          least = cost;
          best = heading;
        }
    }

  return best;
}

double
ff_steering_choose (FfSteering *self, const FfChase *chase, double wanted)
{
  const double leaning = ff_chase_quantize_heading (wanted + find_lean (chase, wanted));
  const gboolean is_sliding = chase->tick < self->sliding_until;

  wanted = ff_chase_quantize_heading (wanted);
  if (can_step (chase, leaning))
    return leaning;
  if (can_step (chase, wanted))
    return wanted;

  self->sliding_until = chase->tick + SLIDE_TICKS;
  return is_sliding ? find_slide (chase, wanted) : wanted;
}
