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

/* A row of a pacman's timetable: its start, a meal, the end of a stay, a corner of a box, or its
 * return. It moves straight and evenly between two stops. Metres, score and meals are running
 * totals. */
typedef struct
{
  double time;
  FfGpsLocation location;
  double metres;
  double score;
  guint n_meals;
  guint fruit; /* FF_NO_FRUIT unless it is a meal */
} FfStop;

/* The way to a meal from the one before it, or from the last meal back to the start. */
typedef struct
{
  guint fruit; /* FF_NO_FRUIT for the way back */
  double arrival;
  double metres; /* round any boxes */
} FfLeg;

/* One meal, without its time and place. A list of them says who eats what in which order. */
typedef struct
{
  guint pacman, fruit;
} FfVisit;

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
  guint stop;     /* the index of the last stop that it has reached */
  guint n_meals;
  double score, metres;
  double seconds; /* stops counting at the end of its route */
  gboolean done;
} FfPacmanState;

/* What a plan is measured against, in seconds. The greedy planner finds no bound, and leaves that
 * 0. Both are 0 for a plan that was read from a timetable. */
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

/* Appends a stop: the pacman walks @metres straight to @location and eats @fruit from there. If the
 * rules have a stay, a second stop marks its end. */
void
ff_plan_add_meal (FfPlan *self, guint pacman, FfGpsLocation location, double metres, guint fruit);

/* Appends a stop without a meal, such as a corner or the return. */
void ff_plan_add_waypoint (FfPlan *self, guint pacman, FfGpsLocation location, double metres);

/* Appends a stop of a plan that was made before, with the time and the metres that it has. Its
 * score and its number of meals are counted here, and no stay is added. */
void ff_plan_add_stop (FfPlan *self, guint pacman, FfStop stop);

FfScene *ff_plan_get_scene (const FfPlan *self);
guint ff_plan_count_routes (const FfPlan *self);
FfRoute ff_plan_get_route (const FfPlan *self, guint pacman);
const FfStop *ff_plan_get_last_stop (const FfPlan *self, guint pacman);
FfPacmanState ff_plan_get_pacman_state (const FfPlan *self, guint pacman, double time);
double ff_plan_get_meal_time (const FfPlan *self, guint fruit);
const double *ff_plan_get_meal_times (const FfPlan *self); /* of every fruit, by its index */

/* The index of the pacman that eats @fruit. */
guint ff_plan_get_eater (const FfPlan *self, guint fruit);

/* Returns a new array of FfLeg: one for each meal of the pacman, and the way back if it has one. */
GArray *ff_plan_list_legs (const FfPlan *self, guint pacman);

/* When the last route ends, in seconds. */
double ff_plan_get_time (const FfPlan *self);

void ff_plan_set_baselines (FfPlan *self, FfPlanBaselines baselines);
FfPlanBaselines ff_plan_get_baselines (const FfPlan *self);

/* Counts the meals that the pacman eats before it moves. No plan can improve on those. */
guint ff_route_count_meals_at_start (FfRoute route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPlan, ff_plan_unref)
