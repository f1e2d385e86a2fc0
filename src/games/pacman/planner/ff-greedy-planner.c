/* The pacmen wait in a priority queue, ordered by the time of their next meal. The queue is
 * updated lazily: when a fruit is eaten, others that targeted it keep their place. Their true
 * time can only be later, so it is enough to choose a new target when they reach the front. Each
 * choice costs one k-d tree query and one queue update, both about logarithmic. */

#include "games/pacman/planner/ff-greedy-planner.h"

#include "games/pacman/planner/ff-walk.h"
#include "geo/ff-kd-tree.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  guint pacman;
  FfNeighbour fruit;
  double metres; /* to walk until the fruit is within reach */
  double time;
} Target;

static int
compare_targets (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const Target *a = first;
  const Target *b = second;

  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  return (int) a->pacman - (int) b->pacman;
}

static FfKdTree *
index_fruit (const FfScene *scene)
{
  guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  g_autofree FfGpsLocation *locations = g_new (FfGpsLocation, n_fruit);

  for (guint i = 0; i < n_fruit; i++)
    locations[i] = ff_scene_get (scene, FF_KIND_FRUIT, i)->location;

  return ff_kd_tree_new (locations, n_fruit);
}

static void
choose_target (Target *target, const FfPlan *plan, FfKdTree *uneaten)
{
  double radius = ff_scene_get (ff_plan_get_scene (plan), FF_KIND_PACMAN, target->pacman)->radius;

  ff_kd_tree_find_nearest (uneaten, ff_plan_get_last_stop (plan, target->pacman)->location,
                           &target->fruit);
  target->metres = MAX (0, target->fruit.distance - radius);
  target->time = ff_plan_get_arrival (plan, target->pacman, target->metres);
}

static GSequence *
queue_pacmen (const FfPlan *plan, FfKdTree *uneaten)
{
  GSequence *queue = g_sequence_new (g_free);

  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      Target *target = g_new0 (Target, 1);

      target->pacman = pacman;
      choose_target (target, plan, uneaten);
      g_sequence_insert_sorted (queue, target, compare_targets, NULL);
    }

  return queue;
}

static void
eat (const Target *target, FfPlan *plan, FfKdTree *uneaten)
{
  FfGpsLocation from = ff_plan_get_last_stop (plan, target->pacman)->location;
  FfGpsLocation fruit =
      ff_scene_get (ff_plan_get_scene (plan), FF_KIND_FRUIT, target->fruit.number)->location;
  FfGpsLocation to =
      target->metres > 0
          ? ff_gps_location_between (from, fruit, target->metres / target->fruit.distance)
          : from;

  ff_plan_add_meal (plan, target->pacman, to, target->metres, target->fruit.number);
  ff_kd_tree_remove (uneaten, target->fruit.number);
}

FfPlan *
ff_greedy_plan (FfScene *scene, FfWork *work, GError **error)
{
  const guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  g_autoptr (FfPlan) plan = ff_plan_new (scene);
  g_autoptr (FfKdTree) uneaten = NULL;
  g_autoptr (GSequence) queue = NULL;

  if (ff_scene_count (scene, FF_KIND_PACMAN) == 0 && n_fruit > 0)
    {
      g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_NO_PACMAN,
                           _ ("There is no pacman to eat the fruit."));
      return NULL;
    }

  uneaten = index_fruit (scene);
  queue = queue_pacmen (plan, uneaten);
  for (guint n_left = n_fruit; n_left > 0;)
    {
      GSequenceIter *front = g_sequence_get_begin_iter (queue);
      Target *target = g_sequence_get (front);

      if (!ff_work_step (work, n_fruit - n_left, n_fruit, error))
        return NULL;
      if (isinf (target->time))
        {
          g_set_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH,
                       ngettext ("%u fruit is out of reach, and no pacman can move.",
                                 "%u fruit are out of reach, and no pacman can move.", n_left),
                       n_left);
          return NULL;
        }

      if (ff_kd_tree_contains (uneaten, target->fruit.number))
        {
          eat (target, plan, uneaten);
          n_left--;
        }
      choose_target (target, plan, uneaten);
      g_sequence_sort_changed (front, compare_targets, NULL);
    }

  ff_walk_all_home (plan);
  return g_steal_pointer (&plan);
}
