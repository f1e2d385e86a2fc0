#include "games/pacman/chase/ff-chase-step.h"

#include "games/pacman/chase/ff-steering.h"

#define GHOST_WARNING_METRES 12

static FfObstacle
find_obstacle (const FfChase *chase, double heading)
{
  const FfGpsLocation next =
      ff_chase_advance (chase->player.location, heading, FF_CHASE_PLAYER_STEP);

  if (ff_arena_is_open (chase->arena, next))
    return FF_OBSTACLE_NONE;
  return ff_arena_is_on_field (chase->arena, next) ? FF_OBSTACLE_BOX : FF_OBSTACLE_EDGE;
}

static gboolean
is_ghost_close (const FfChase *chase)
{
  FfBearing ghost;

  return ff_chase_find_ghost (chase, &ghost) && ghost.metres < GHOST_WARNING_METRES;
}

FfChaseStep
ff_chase_step_play (FfChaseRecording *recording, FfChaseGuide *guide, double heading)
{
  const FfChase *chase = ff_chase_recording_get_state (recording);
  const double wanted = ff_chase_quantize_heading (heading);
  const int max_ticks = ff_chase_guide_measure_step (guide, chase, wanted);
  const gboolean was_warned = is_ghost_close (chase);
  FfSteering steering = { 0 };
  FfChaseStep step = { 0 };

  while (step.n_ticks < max_ticks && !ff_chase_is_over (chase))
    {
      const double move = ff_steering_choose (&steering, chase, wanted);

      if (find_obstacle (chase, move) != FF_OBSTACLE_NONE)
        break;

      step.events |= ff_chase_recording_tick (recording, move);
      step.n_ticks++;
      if ((step.events & ~FF_CHASE_LOST_FRUIT) != 0 || (!was_warned && is_ghost_close (chase)))
        break;
    }

  if ((step.events & ~FF_CHASE_LOST_FRUIT) == 0)
    step.obstacle = find_obstacle (chase, wanted);
  return step;
}
