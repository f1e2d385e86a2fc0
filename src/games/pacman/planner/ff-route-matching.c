#include "games/pacman/planner/ff-route-matching.h"

#define UNMATCHED G_MAXUINT

typedef struct
{
  guint pacman, route, n_shared;
} Pair;

static gboolean
are_alike (const FfScene *scene, guint one, guint other)
{
  return ff_item_is_twin (ff_scene_get (scene, FF_KIND_PACMAN, one),
                          ff_scene_get (scene, FF_KIND_PACMAN, other));
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  return (int) ((const Pair *) b)->n_shared - (int) ((const Pair *) a)->n_shared;
}

/* Returns the pairs that share fruit and can be matched, those that share most first. */
static GArray *
list_pairs (const FfPlan *plan, const GArray *earlier)
{
  const guint n = ff_plan_count_routes (plan);
  g_autofree guint *shared = g_new0 (guint, (gsize) n * n);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));

  for (guint i = 0; i < earlier->len; i++)
    {
      const FfVisit visit = g_array_index (earlier, FfVisit, i);

      shared[visit.pacman * n + ff_plan_get_eater (plan, visit.fruit)]++;
    }

  for (guint i = 0; i < n * n; i++)
    if (shared[i] > 0 && are_alike (ff_plan_get_scene (plan), i / n, i % n))
      g_array_append_vals (pairs, &(Pair){ i / n, i % n, shared[i] }, 1);

  g_array_sort (pairs, compare_pairs);
  return pairs;
}

/* Returns the route for each pacman. */
static guint *
match (const FfPlan *plan, const GArray *earlier)
{
  const guint n = ff_plan_count_routes (plan);
  g_autoptr (GArray) pairs = list_pairs (plan, earlier);
  g_autofree gboolean *is_taken = g_new0 (gboolean, n);
  guint *routes = g_new (guint, n);

  for (guint pacman = 0; pacman < n; pacman++)
    routes[pacman] = UNMATCHED;

  for (guint i = 0; i < pairs->len; i++)
    {
      const Pair pair = g_array_index (pairs, Pair, i);

      if (routes[pair.pacman] == UNMATCHED && !is_taken[pair.route])
        {
          routes[pair.pacman] = pair.route;
          is_taken[pair.route] = TRUE;
        }
    }

  /* Each group of alike pacmen has as many routes left over as pacmen. */
  for (guint pacman = 0; pacman < n; pacman++)
    for (guint route = 0; routes[pacman] == UNMATCHED && route < n; route++)
      if (!is_taken[route] && are_alike (ff_plan_get_scene (plan), pacman, route))
        {
          routes[pacman] = route;
          is_taken[route] = TRUE;
        }

  return routes;
}

FfPlan *
ff_match_routes (FfPlan *plan, const GArray *earlier)
{
  const guint n = ff_plan_count_routes (plan);
  g_autofree guint *routes = NULL;
  FfPlan *matched;

  if (earlier == NULL || n < 2)
    return ff_plan_ref (plan);

  routes = match (plan, earlier);
  matched = ff_plan_new (ff_plan_get_scene (plan));
  ff_plan_set_baselines (matched, ff_plan_get_baselines (plan));
  for (guint pacman = 0; pacman < n; pacman++)
    {
      const FfRoute route = ff_plan_get_route (plan, routes[pacman]);

      for (guint i = 1; i < route.n_stops; i++)
        ff_plan_add_stop (matched, pacman, route.stops[i]);
    }

  return matched;
}
