/* The boxes of a scene as obstacles, in the plane of longitude and latitude, where legs are
 * straight. Altitude does not matter.
 *
 * The boxes are rounded to a millimetre and grown by a fraction of that, so there is no way between
 * two that share an edge or a corner. A location on an edge counts as just outside it. The open
 * ground falls into regions, and a pacman never leaves its own.
 *
 * Its creator owns it. It never changes, so any thread may read it. */
#pragma once

#include "base/ff-point.h"
#include "games/pacman/ff-scene.h"

#define FF_NO_REGION (-1)
#define FF_NO_BOX (-1)
#define FF_CORNERS_PER_BOX 4

typedef struct _FfObstacles FfObstacles;

/* A location among the obstacles. */
typedef struct
{
  FfPoint point; /* longitude and latitude */
  int region;    /* FF_NO_REGION inside a box */
} FfSite;

typedef struct
{
  FfPoint point;          /* just outside the grown box */
  FfGpsLocation location; /* on the ground */
  int diagonal;           /* 1 for north-east and south-west, or else -1 */
} FfBoxCorner;

/* Returns NULL unless the scene has boxes and the rule to avoid them. */
FfObstacles *ff_obstacles_new (const FfScene *scene);
void ff_obstacles_free (FfObstacles *self);

/* Boxes that are close in number are close on the map. The numbers are not the scene's. */
int ff_obstacles_count (const FfObstacles *self);
FfBoxCorner ff_obstacles_get_corner (const FfObstacles *self, int box, int corner);

FfSite ff_obstacles_locate (const FfObstacles *self, FfGpsLocation location);

/* Returns a box that the straight line enters, or FF_NO_BOX. It tries @suspect first, unless that
 * is FF_NO_BOX. */
int ff_obstacles_find_blocker (const FfObstacles *self, FfPoint from, FfPoint to, int suspect);

/* Moves @location, if it must, to a place nearby that is in @region and within @radius of @fruit.
 * Returns FALSE if there is none. If @self is NULL, only the radius counts. */
gboolean ff_obstacles_fit_in_reach (const FfObstacles *self,
                                    int region,
                                    FfGpsLocation fruit,
                                    double radius,
                                    FfGpsLocation *location);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfObstacles, ff_obstacles_free)
