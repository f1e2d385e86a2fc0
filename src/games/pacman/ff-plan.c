#include "games/pacman/ff-plan.h"

#include <math.h>

/* The bearing of a leg shorter than this is only rounding noise. */
#define SHORTEST_LEG_METRES 1e-6

struct _FfPlan
{
  FfScene *scene;
  GPtrArray *routes;  /* of GArray of FfStop */
  double *meal_times; /* for each fruit */
  guint *eaters;      /* likewise */
  double time;
  FfPlanBaselines baselines;
};

G_DEFINE_QUARK (FfPlanError, ff_plan_error)

FfPlan *
ff_plan_new (FfScene *scene)
{
  FfPlan *self = g_atomic_rc_box_new0 (FfPlan);

  self->scene = ff_scene_ref (scene);
  self->routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->meal_times = g_new0 (double, ff_scene_count (scene, FF_KIND_FRUIT));
  self->eaters = g_new0 (guint, ff_scene_count (scene, FF_KIND_FRUIT));

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_PACMAN); i++)
    {
      FfStop start = { .location = ff_scene_get (scene, FF_KIND_PACMAN, i)->location,
                       .fruit = FF_NO_FRUIT };

      g_ptr_array_add (self->routes,
                       g_array_append_val (g_array_new (FALSE, FALSE, sizeof start), start));
    }

  return self;
}

static gpointer
copy_route (gconstpointer route, gpointer user_data)
{
  return g_array_copy ((GArray *) route);
}

FfPlan *
ff_plan_copy (const FfPlan *self)
{
  FfPlan *copy = g_atomic_rc_box_dup (sizeof *self, (FfPlan *) self);

  copy->scene = ff_scene_ref (self->scene);
  copy->routes = g_ptr_array_copy (self->routes, copy_route, NULL);
  copy->meal_times =
      g_memdup2 (self->meal_times, ff_scene_count (self->scene, FF_KIND_FRUIT) * sizeof (double));
  copy->eaters =
      g_memdup2 (self->eaters, ff_scene_count (self->scene, FF_KIND_FRUIT) * sizeof (guint));
  return copy;
}

FfPlan *
ff_plan_ref (FfPlan *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FfPlan *self = data;

  ff_scene_unref (self->scene);
  g_ptr_array_unref (self->routes);
  g_free (self->meal_times);
  g_free (self->eaters);
}

void
ff_plan_unref (FfPlan *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

double
ff_plan_get_arrival (const FfPlan *self, guint pacman, double metres)
{
  double now = ff_plan_get_last_stop (self, pacman)->time;
  double speed = ff_scene_get (self->scene, FF_KIND_PACMAN, pacman)->speed;

  if (metres == 0)
    return now;

  return speed > 0 ? now + metres / speed : INFINITY;
}

void
ff_plan_add_stop (FfPlan *self, guint pacman, FfStop stop)
{
  const FfStop *last = ff_plan_get_last_stop (self, pacman);

  stop.score = last->score;
  stop.n_meals = last->n_meals;
  if (stop.fruit != FF_NO_FRUIT)
    {
      stop.score += ff_scene_get (self->scene, FF_KIND_FRUIT, stop.fruit)->weight;
      stop.n_meals++;
      self->meal_times[stop.fruit] = stop.time;
      self->eaters[stop.fruit] = pacman;
    }

  g_array_append_val (g_ptr_array_index (self->routes, pacman), stop);
  self->time = MAX (self->time, stop.time);
}

/* Returns the stop that the pacman reaches by walking on from its last, without a meal. */
static FfStop
walk_to (const FfPlan *self, guint pacman, FfGpsLocation location, double metres)
{
  FfStop stop = *ff_plan_get_last_stop (self, pacman);

  stop.time = ff_plan_get_arrival (self, pacman, metres);
  stop.location = location;
  stop.metres += metres;
  stop.fruit = FF_NO_FRUIT;
  return stop;
}

void
ff_plan_add_meal (FfPlan *self, guint pacman, FfGpsLocation location, double metres, guint fruit)
{
  const double stay = ff_scene_get_rules (self->scene)->stay;
  FfStop stop = walk_to (self, pacman, location, metres);

  stop.fruit = fruit;
  ff_plan_add_stop (self, pacman, stop);

  if (stay > 0)
    {
      stop.time += stay;
      stop.fruit = FF_NO_FRUIT;
      ff_plan_add_stop (self, pacman, stop);
    }
}

void
ff_plan_add_waypoint (FfPlan *self, guint pacman, FfGpsLocation location, double metres)
{
  ff_plan_add_stop (self, pacman, walk_to (self, pacman, location, metres));
}

FfScene *
ff_plan_get_scene (const FfPlan *self)
{
  return self->scene;
}

guint
ff_plan_count_routes (const FfPlan *self)
{
  return self->routes->len;
}

FfRoute
ff_plan_get_route (const FfPlan *self, guint pacman)
{
  GArray *stops;

  g_return_val_if_fail (pacman < self->routes->len, (FfRoute){ NULL });

  stops = g_ptr_array_index (self->routes, pacman);

  return (FfRoute){ &g_array_index (stops, FfStop, 0), stops->len };
}

const FfStop *
ff_plan_get_last_stop (const FfPlan *self, guint pacman)
{
  FfRoute route = ff_plan_get_route (self, pacman);

  return &route.stops[route.n_stops - 1];
}

static guint
find_last_stop_reached (FfRoute route, double time)
{
  guint reached = 0;
  guint ahead = route.n_stops;

  while (ahead - reached > 1)
    {
      guint middle = (reached + ahead) / 2;

      if (route.stops[middle].time <= time)
        reached = middle;
      else
        ahead = middle;
    }

  return reached;
}

/* Returns the bearing of the last leg up to @stop that is long enough to have one. */
static double
find_bearing (FfRoute route, guint stop)
{
  for (; stop > 0; stop--)
    if (route.stops[stop].metres - route.stops[stop - 1].metres > SHORTEST_LEG_METRES)
      return ff_gps_location_bearing (route.stops[stop - 1].location, route.stops[stop].location);

  return FF_BEARING_AT_REST;
}

FfPacmanState
ff_plan_get_pacman_state (const FfPlan *self, guint pacman, double time)
{
  FfRoute route = ff_plan_get_route (self, pacman);
  guint reached = find_last_stop_reached (route, time);
  guint next = MIN (reached + 1, route.n_stops - 1);
  const FfStop *from = &route.stops[reached];
  const FfStop *to = &route.stops[next];
  double fraction = next == reached ? 0 : (time - from->time) / (to->time - from->time);

  return (FfPacmanState){
    .location = ff_gps_location_between (from->location, to->location, fraction),
    .bearing = find_bearing (route, next),
    .stop = reached,
    .n_meals = from->n_meals,
    .score = from->score,
    .metres = from->metres + (to->metres - from->metres) * fraction,
    .seconds = MIN (time, to->time),
    .done = next == reached,
  };
}

double
ff_plan_get_meal_time (const FfPlan *self, guint fruit)
{
  g_return_val_if_fail (fruit < ff_scene_count (self->scene, FF_KIND_FRUIT), 0);

  return self->meal_times[fruit];
}

const double *
ff_plan_get_meal_times (const FfPlan *self)
{
  return self->meal_times;
}

guint
ff_plan_get_eater (const FfPlan *self, guint fruit)
{
  g_return_val_if_fail (fruit < ff_scene_count (self->scene, FF_KIND_FRUIT), 0);

  return self->eaters[fruit];
}

GArray *
ff_plan_list_legs (const FfPlan *self, guint pacman)
{
  const FfRoute route = ff_plan_get_route (self, pacman);
  const FfStop *last = ff_plan_get_last_stop (self, pacman), *from = route.stops;
  GArray *legs = g_array_sized_new (FALSE, FALSE, sizeof (FfLeg), last->n_meals + 1);

  for (const FfStop *stop = route.stops; stop <= last; stop++)
    if (stop->fruit != FF_NO_FRUIT || (stop == last && stop->metres > from->metres))
      {
        const FfLeg leg = { stop->fruit, stop->time, stop->metres - from->metres };

        g_array_append_val (legs, leg);
        from = stop;
      }

  return legs;
}

double
ff_plan_get_time (const FfPlan *self)
{
  return self->time;
}

void
ff_plan_set_baselines (FfPlan *self, FfPlanBaselines baselines)
{
  self->baselines = baselines;
}

FfPlanBaselines
ff_plan_get_baselines (const FfPlan *self)
{
  return self->baselines;
}

guint
ff_route_count_meals_at_start (FfRoute route)
{
  guint n_meals = 0;

  while (n_meals + 1 < route.n_stops && route.stops[n_meals + 1].metres == 0)
    n_meals++;
  return n_meals;
}
