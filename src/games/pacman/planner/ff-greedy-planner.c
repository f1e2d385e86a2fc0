/* The pacmen wait in a priority queue, ordered by the time of their next meal. The queue is
 * updated lazily: when a fruit is eaten, others that targeted it keep their place. Their true
 * time can only be later, so it is enough to choose a new target when they reach the front. Each
 * choice costs one k-d tree query and one queue update, both about logarithmic. */

#include "games/pacman/planner/ff-greedy-planner.h"

#include "games/pacman/planner/ff-reachability.h"
#include "games/pacman/planner/ff-walk.h"
#include "geo/ff-kd-tree.h"

#include <glib/gi18n.h>
#include <math.h>

/* Among boxes, short walks are sought first, since those are quick to rule out. The limit grows by
 * this factor so many times, and is then lifted. */
#define LIMIT_FACTOR 2
#define N_LIMITS 12

typedef struct
{
  guint pacman;
  FfNeighbour fruit;
  double metres; /* to walk until the fruit is within reach */
  double time;
  gboolean has_detour;       /* a box is in the straight way */
  FfGpsLocation visit_point; /* of a detour */
} Target;

typedef struct
{
  FfPlan *plan;
  FfKdTree *uneaten;
  FfPathFinder *finder; /* or NULL without obstacles */
  FfWork *work;
} Greedy;

/* A pacman that looks for the fruit with the shortest walk round the boxes. */
typedef struct
{
  const Greedy *greedy;
  FfGpsLocation from;
  int region;
  double radius;
} Seeker;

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

static FfGpsLocation
get_fruit (const Greedy *self, guint fruit)
{
  return ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_FRUIT, fruit)->location;
}

/* Where a straight walk brings the fruit within reach. */
static FfGpsLocation
get_straight_visit_point (const Greedy *self, const Target *target)
{
  FfGpsLocation from = ff_plan_get_last_stop (self->plan, target->pacman)->location;

  return target->metres > 0 ? ff_gps_location_between (from, get_fruit (self, target->fruit.number),
                                                       target->metres / target->fruit.distance)
                            : from;
}

/* Returns the metres to a @visit_point for @fruit. It tries the point that faces the pacman, and
 * then the one that faces the last corner on the way. */
static double
approach (const Seeker *seeker, guint fruit, double limit, FfGpsLocation *visit_point)
{
  FfPathFinder *finder = seeker->greedy->finder;
  FfWalk walk = { .last_corner = seeker->from };
  double shortest = INFINITY;

  for (int i = 0; i < 2 && (i == 0 || (walk.bends && seeker->radius > 0)); i++)
    {
      FfGpsLocation to = walk.last_corner;

      if (!ff_obstacles_fit_in_reach (ff_path_finder_get_obstacles (finder), seeker->region,
                                      get_fruit (seeker->greedy, fruit), seeker->radius, &to))
        break;

      walk = ff_walk_measure (finder, seeker->from, to, limit);
      if (walk.metres < shortest)
        {
          shortest = walk.metres;
          *visit_point = to;
        }
    }

  return shortest;
}

/* With the radius added, a walk is at least as long as the distance, as the k-d tree needs. A cost
 * of 0 cuts the tree's search short. */
static double
cost_fruit (FfNeighbour fruit, double limit, gpointer user_data)
{
  const Seeker *seeker = user_data;

  if (g_cancellable_is_cancelled (G_CANCELLABLE (seeker->greedy->work)))
    return 0;
  return approach (seeker, fruit.number, limit + seeker->radius, &(FfGpsLocation){ 0 }) +
         seeker->radius;
}

/* If a box is in the way to the @target, chooses again by the length of the walk. */
static void
avoid_boxes (const Greedy *self, Target *target, double radius)
{
  const FfGpsLocation from = ff_plan_get_last_stop (self->plan, target->pacman)->location;
  const FfWalk straight =
      ff_walk_measure (self->finder, from, get_straight_visit_point (self, target), 0);
  Seeker seeker = { self, from, .radius = radius };
  FfNeighbour cheapest = { FF_NO_FRUIT };

  target->has_detour = straight.bends || isinf (straight.metres);
  if (!target->has_detour)
    return;

  seeker.region = ff_obstacles_locate (ff_path_finder_get_obstacles (self->finder), from).region;
  for (int i = 1; i <= N_LIMITS && cheapest.number == FF_NO_FRUIT; i++)
    {
      cheapest.distance = i < N_LIMITS ? radius + target->metres * pow (LIMIT_FACTOR, i) : INFINITY;
      ff_kd_tree_find_cheapest (self->uneaten, from, cost_fruit, &seeker, &cheapest);
    }

  target->fruit = cheapest;
  target->metres = approach (&seeker, target->fruit.number, INFINITY, &target->visit_point);
}

static void
choose_target (const Greedy *self, Target *target)
{
  const FfItem *pacman =
      ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_PACMAN, target->pacman);
  const gboolean is_found = ff_kd_tree_find_nearest (
      self->uneaten, ff_plan_get_last_stop (self->plan, target->pacman)->location, &target->fruit);

  target->metres = MAX (0, target->fruit.distance - pacman->radius);
  target->has_detour = FALSE;
  if (self->finder != NULL && is_found && target->metres > 0 && pacman->speed > 0)
    avoid_boxes (self, target, pacman->radius);
  target->time = ff_plan_get_arrival (self->plan, target->pacman, target->metres);
}

static GSequence *
queue_pacmen (const Greedy *self)
{
  GSequence *queue = g_sequence_new (g_free);

  for (guint pacman = 0; pacman < ff_plan_count_routes (self->plan); pacman++)
    {
      Target *target = g_new0 (Target, 1);

      target->pacman = pacman;
      choose_target (self, target);
      g_sequence_insert_sorted (queue, target, compare_targets, NULL);
    }

  return queue;
}

static void
eat (const Greedy *self, const Target *target)
{
  const guint fruit = target->fruit.number;

  if (target->has_detour)
    ff_walk_to_meal (self->plan, self->finder, target->pacman, target->visit_point, fruit);
  else
    ff_plan_add_meal (self->plan, target->pacman, get_straight_visit_point (self, target),
                      target->metres, fruit);
  ff_kd_tree_remove (self->uneaten, fruit);
}

static gboolean
eat_all (const Greedy *self, GError **error)
{
  const guint n_fruit = ff_scene_count (ff_plan_get_scene (self->plan), FF_KIND_FRUIT);
  g_autoptr (GSequence) queue = queue_pacmen (self);

  for (guint n_left = n_fruit; n_left > 0;)
    {
      GSequenceIter *front = g_sequence_get_begin_iter (queue);
      Target *target = g_sequence_get (front);

      if (!ff_work_step (self->work, n_fruit - n_left, n_fruit, error))
        return FALSE;
      if (isinf (target->time))
        {
          g_set_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH,
                       ngettext ("%u fruit is out of reach, and no pacman can move.",
                                 "%u fruit are out of reach, and no pacman can move.", n_left),
                       n_left);
          return FALSE;
        }

      if (ff_kd_tree_contains (self->uneaten, target->fruit.number))
        {
          eat (self, target);
          n_left--;
        }
      choose_target (self, target);
      g_sequence_sort_changed (front, compare_targets, NULL);
    }

  return TRUE;
}

FfPlan *
ff_greedy_plan (FfScene *scene, FfWork *work, GError **error)
{
  g_autoptr (FfPlan) plan = ff_plan_new (scene);
  g_autoptr (FfObstacles) obstacles = ff_obstacles_new (scene);
  g_autoptr (FfPathFinder) finder = ff_path_finder_new (obstacles);
  g_autoptr (FfKdTree) uneaten = NULL;

  if (ff_scene_count (scene, FF_KIND_PACMAN) == 0 && ff_scene_count (scene, FF_KIND_FRUIT) > 0)
    {
      g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_NO_PACMAN,
                           _ ("There is no pacman to eat the fruit."));
      return NULL;
    }
  if (obstacles != NULL && !ff_reachability_check (scene, obstacles, work, error))
    return NULL;

  uneaten = index_fruit (scene);
  if (!eat_all (&(Greedy){ plan, uneaten, finder, work }, error))
    return NULL;

  ff_walk_all_home (plan, finder);
  ff_plan_set_baselines (plan, (FfPlanBaselines){ .greedy = ff_plan_get_time (plan) });
  return g_steal_pointer (&plan);
}
