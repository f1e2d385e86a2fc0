#include "games/pacman/ff-packed-plan.h"

#include <math.h>

#define STOP_TYPE "(dddddx)"
#define ROUTES_CHILD 2
#define NO_FRUIT (-1)

/* Far more than a planner's rounding, and far less than a fruit of another game is away. */
#define REACH_SLACK_METRES 1

/* It has the layout of STOP_TYPE. */
typedef struct
{
  double time;
  FfGpsLocation location;
  double metres;
  gint64 fruit;
} PackedStop;

G_STATIC_ASSERT (sizeof (PackedStop) == 6 * sizeof (gint64));

static GVariant *
pack_route (FfRoute route)
{
  const gsize n_packed = route.n_stops - 1;
  PackedStop *packed = g_new (PackedStop, n_packed);

  for (gsize i = 0; i < n_packed; i++)
    {
      const FfStop *stop = &route.stops[i + 1];

      packed[i] = (PackedStop){ stop->time, stop->location, stop->metres,
                                stop->fruit != FF_NO_FRUIT ? (gint64) stop->fruit : NO_FRUIT };
    }

  return g_variant_new_from_data (G_VARIANT_TYPE ("a" STOP_TYPE), packed, n_packed * sizeof *packed,
                                  TRUE, g_free, packed);
}

GVariant *
ff_plan_pack (const FfPlan *plan)
{
  const FfPlanBaselines baselines = ff_plan_get_baselines (plan);
  GVariantBuilder routes;

  g_variant_builder_init (&routes, G_VARIANT_TYPE ("aa" STOP_TYPE));
  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    g_variant_builder_add_value (&routes, pack_route (ff_plan_get_route (plan, pacman)));

  return g_variant_ref_sink (
      g_variant_new (FF_PACKED_PLAN_TYPE, baselines.greedy, baselines.bound, &routes));
}

static gboolean
can_follow (const PackedStop *stop, const FfStop *last)
{
  return isfinite (stop->time) && stop->time >= last->time && isfinite (stop->metres) &&
         stop->metres >= last->metres && fabs (stop->location.lat) <= 90 &&
         fabs (stop->location.lon) <= 360 && isfinite (stop->location.alt);
}

static gboolean
is_in_reach (const PackedStop *stop, const FfScene *scene, guint pacman)
{
  const FfItem *fruit = ff_scene_get (scene, FF_KIND_FRUIT, (guint) stop->fruit);

  return ff_gps_location_distance (stop->location, fruit->location) <=
         ff_scene_get (scene, FF_KIND_PACMAN, pacman)->radius + REACH_SLACK_METRES;
}

static gboolean
unpack_route (GVariant *routes, guint pacman, FfPlan *plan, gboolean *is_eaten)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  g_autoptr (GVariant) route = g_variant_get_child_value (routes, pacman);
  gsize n_stops;
  const PackedStop *stops = g_variant_get_fixed_array (route, &n_stops, sizeof *stops);

  for (gsize i = 0; i < n_stops; i++)
    {
      const PackedStop *stop = &stops[i];
      const gboolean is_meal = stop->fruit != NO_FRUIT;

      if (!can_follow (stop, ff_plan_get_last_stop (plan, pacman)) ||
          (is_meal && ((guint64) stop->fruit >= ff_scene_count (scene, FF_KIND_FRUIT) ||
                       is_eaten[stop->fruit] || !is_in_reach (stop, scene, pacman))))
        return FALSE;

      if (is_meal)
        is_eaten[stop->fruit] = TRUE;
      ff_plan_add_stop (plan, pacman,
                        (FfStop){ stop->time, stop->location, stop->metres,
                                  .fruit = is_meal ? (guint) stop->fruit : FF_NO_FRUIT });
    }

  return TRUE;
}

FfPlan *
ff_plan_unpack (GVariant *packed, FfScene *scene)
{
  g_autoptr (FfPlan) plan = ff_plan_new (scene);
  g_autoptr (GVariant) routes = NULL;
  g_autofree gboolean *is_eaten = g_new0 (gboolean, ff_scene_count (scene, FF_KIND_FRUIT) + 1);
  FfPlanBaselines baselines;
  guint n_meals = 0;

  g_variant_get (packed, "(dd@aa" STOP_TYPE ")", &baselines.greedy, &baselines.bound, &routes);
  if (g_variant_n_children (routes) != ff_plan_count_routes (plan) || baselines.greedy < 0 ||
      baselines.bound < 0 || !isfinite (baselines.greedy) || !isfinite (baselines.bound))
    return NULL;

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      if (!unpack_route (routes, pacman, plan, is_eaten))
        return NULL;
      n_meals += ff_plan_get_last_stop (plan, pacman)->n_meals;
    }

  ff_plan_set_baselines (plan, baselines);
  return n_meals == ff_scene_count (scene, FF_KIND_FRUIT) ? g_steal_pointer (&plan) : NULL;
}

GArray *
ff_packed_plan_list_visits (GVariant *packed)
{
  g_autoptr (GVariant) routes = g_variant_get_child_value (packed, ROUTES_CHILD);
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (FfVisit));

  for (guint pacman = 0; pacman < g_variant_n_children (routes); pacman++)
    {
      g_autoptr (GVariant) route = g_variant_get_child_value (routes, pacman);
      gsize n_stops;
      const PackedStop *stops = g_variant_get_fixed_array (route, &n_stops, sizeof *stops);

      for (gsize i = 0; i < n_stops; i++)
        if (stops[i].fruit != NO_FRUIT)
          g_array_append_vals (visits, &(FfVisit){ pacman, (guint) stops[i].fruit }, 1);
    }

  return visits;
}
