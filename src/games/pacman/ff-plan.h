/* A plan says which pacman eats which fruit, where and when. It is reference counted, and holds
 * a reference to its scene. A planner builds it on one thread; after that it is immutable and
 * any thread may read it. */
#pragma once

#include "games/pacman/ff-scene.h"

#define FF_PLAN_ERROR (ff_plan_error_quark ())
GQuark ff_plan_error_quark (void);

typedef enum
{
  FF_PLAN_ERROR_NO_PACMAN,
  FF_PLAN_ERROR_OUT_OF_REACH,
  FF_PLAN_ERROR_TOO_LONG,
} FfPlanError;

#define FF_NO_FRUIT G_MAXUINT

/* A pacman that has not moved faces east. */
#define FF_BEARING_AT_REST (G_PI / 2)

typedef struct _FfPlan FfPlan;

/* A pacman's start or one of its meals. Metres and score are running totals. */
typedef struct
{
  double time;
  FfGpsLocation location;
  double metres;
  double score;
  guint fruit; /* FF_NO_FRUIT at the start */
} FfStop;

typedef struct
{
  const FfStop *stops;
  guint n_stops; /* at least the start */
} FfRoute;

/* The state of one pacman at some time during a plan. */
typedef struct
{
  FfGpsLocation location;
  double bearing; /* radians clockwise from north */
  guint n_meals;
  double score, metres;
  double seconds; /* stops counting at its last meal */
  gboolean done;
} FfPacmanState;

/* What the Best planner measures its plan against, in seconds. Both are 0 for any other plan. */
typedef struct
{
  double greedy;
  double bound; /* no plan ends before it */
} FfPlanBaselines;

FfPlan *ff_plan_new (FfScene *scene);
FfPlan *ff_plan_copy (const FfPlan *self);
FfPlan *ff_plan_ref (FfPlan *self);
void ff_plan_unref (FfPlan *self);

/* Returns when the pacman would arrive after walking @metres from its last stop, or infinity if
 * it cannot move. */
double ff_plan_get_arrival (const FfPlan *self, guint pacman, double metres);

/* Appends a stop: the pacman walks @metres straight to @location and eats @fruit from there. */
void
ff_plan_add_meal (FfPlan *self, guint pacman, FfGpsLocation location, double metres, guint fruit);

FfScene *ff_plan_get_scene (const FfPlan *self);
guint ff_plan_count_routes (const FfPlan *self);
FfRoute ff_plan_get_route (const FfPlan *self, guint pacman);
const FfStop *ff_plan_get_last_stop (const FfPlan *self, guint pacman);
FfPacmanState ff_plan_get_pacman_state (const FfPlan *self, guint pacman, double time);
double ff_plan_get_meal_time (const FfPlan *self, guint fruit);

/* The time of the last meal, in seconds. */
double ff_plan_get_time (const FfPlan *self);

void ff_plan_set_baselines (FfPlan *self, FfPlanBaselines baselines);
FfPlanBaselines ff_plan_get_baselines (const FfPlan *self);

/* Counts the meals that the pacman eats before it moves. No plan can improve on those. */
guint ff_route_count_meals_at_start (FfRoute route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPlan, ff_plan_unref)
