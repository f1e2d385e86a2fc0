/* FfChaseGuide: tells a player who cannot see the map where the nearest fruit is and which way
 * leads there, and decides how long a step of a chase played in steps is. It caches the ways round
 * an arena's boxes. Its creator owns it, and one thread at a time may use it. */
#pragma once

#include "games/pacman/chase/ff-chase.h"

#define FF_CHASE_MAX_STEP_TICKS 10

/* Clockwise, 45° apart. */
typedef enum
{
  FF_COMPASS_NORTH,
  FF_COMPASS_NORTH_EAST,
  FF_COMPASS_EAST,
  FF_COMPASS_SOUTH_EAST,
  FF_COMPASS_SOUTH,
  FF_COMPASS_SOUTH_WEST,
  FF_COMPASS_WEST,
  FF_COMPASS_NORTH_WEST,
  FF_N_COMPASS_POINTS
} FfCompassPoint;

FfCompassPoint ff_compass_point_from_heading (double heading);
double ff_compass_point_get_heading (FfCompassPoint point);

/* Where something is, in a straight line from the player. */
typedef struct
{
  FfCompassPoint point;
  double metres;
} FfBearing;

typedef struct
{
  FfBearing bearing;
  FfCompassPoint way; /* the step to take, which differs from the bearing if a box is between */
  gboolean is_reachable;
} FfFruitAdvice;

typedef struct _FfChaseGuide FfChaseGuide;

FfChaseGuide *ff_chase_guide_new (FfArena *arena);
void ff_chase_guide_free (FfChaseGuide *self);

/* The next two need a @chase on the guide's arena that is not over. */

/* Finds the fruit to which the way round the boxes is shortest. */
FfFruitAdvice ff_chase_guide_find_fruit (FfChaseGuide *self, const FfChase *chase);

/* The ticks, from 1, of a step toward @heading. A step that leads toward that fruit ends where it
 * comes nearest to it. */
int ff_chase_guide_measure_step (FfChaseGuide *self, const FfChase *chase, double heading);

/* Finds the nearest ghost. Returns FALSE if there is none. */
gboolean ff_chase_find_ghost (const FfChase *chase, FfBearing *bearing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfChaseGuide, ff_chase_guide_free)
