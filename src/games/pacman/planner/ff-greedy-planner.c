/* The pacmen wait in a priority queue, ordered by the time of their next meal. The queue is
 * updated lazily: when a fruit is eaten, others that targeted it keep their place. Their true
 * time can only be later, so it is enough to choose a new target when they reach the front. Each
 * choice costs one k-d tree query and one queue update, both about logarithmic.
 *
 * A fleet that keeps together would choose anew after every meal. Two things prevent that, and
 * neither changes the plan. Of identical pacmen at one start, only the first is in the queue until
 * it eats. And when many pacmen lose their targets, the fruit ahead of them moves from the tree to
 * an FfContestedFruit. */

#include "games/pacman/planner/ff-greedy-planner.h"

#include "games/pacman/planner/ff-contested-fruit.h"
#include "games/pacman/planner/ff-reachability.h"
#include "games/pacman/planner/ff-walk.h"
#include "geo/ff-kd-tree.h"

#include <glib/gi18n.h>
#include <math.h>

/* Among boxes, short walks are sought first, since those are quick to rule out. The limit grows by
 * this factor so many times, and is then lifted. */
#define LIMIT_FACTOR 2
#define N_LIMITS 12

/* Fruit is contested once lost targets have cost more than the contest would have. That is so many
 * for each meal, and one more for so many pacmen. */
#define LOSSES_PER_MEAL 4
#define PACMEN_PER_LOSS 100

/* It takes two losses for each pacman beyond that to begin, and this many for each further batch.
 */
#define LOSSES_PER_BATCH 64

/* Contested fruit comes in batches. Each costs every pacman one query, so it grows with them. */
#define MIN_BATCH 32
#define PACMEN_PER_BATCH_FRUIT 3
#define MAX_BATCHES 8

/* It returns to the tree if it takes more scans than this for each fruit. */
#define SCANS_PER_FRUIT 8

#define NO_PACMAN G_MAXUINT

typedef struct
{
  FfCandidate meal;
  double metres;             /* to walk until the fruit is within reach */
  gboolean has_detour;       /* a box is in the straight way */
  FfGpsLocation visit_point; /* of a detour */
} Target;

typedef struct
{
  Target target;
  guint next_twin;  /* the next identical pacman, until this one eats; or NO_PACMAN */
  gboolean is_held; /* an earlier twin has not yet eaten */
  guint n_batches;  /* that had been contested when it chose its target */
} Pacman;

typedef struct
{
  FfPlan *plan;
  FfKdTree *uneaten;    /* but not the contested */
  FfPathFinder *finder; /* or NULL without obstacles */
  FfWork *work;
  guint n_left;

  guint n_pacmen;
  Pacman *pacmen;
  guint *queue; /* a tournament tree of pacmen: node 1 has the winner, and the leaves come last */

  FfContestedFruit *contested;
  guint batch_size, n_batches;
  int n_losses, patience, n_scans_left;
} Greedy;

/* A pacman that looks for the fruit with the shortest walk round the boxes. */
typedef struct
{
  const Greedy *greedy;
  FfGpsLocation from;
  int region;
  double radius;
} Seeker;

static FfKdTree *
index_fruit (const FfScene *scene)
{
  guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  g_autofree FfGpsLocation *locations = g_new (FfGpsLocation, n_fruit);

  for (guint i = 0; i < n_fruit; i++)
    locations[i] = ff_scene_get (scene, FF_KIND_FRUIT, i)->location;

  return ff_kd_tree_new (locations, n_fruit);
}

static const FfItem *
get_pacman (const Greedy *self, guint pacman)
{
  return ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_PACMAN, pacman);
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
  FfGpsLocation from = ff_plan_get_last_stop (self->plan, target->meal.pacman)->location;

  return target->metres > 0
             ? ff_gps_location_between (from, get_fruit (self, target->meal.fruit.number),
                                        target->metres / target->meal.fruit.distance)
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
  const FfGpsLocation from = ff_plan_get_last_stop (self->plan, target->meal.pacman)->location;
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

  target->meal.fruit = cheapest;
  target->metres = approach (&seeker, target->meal.fruit.number, INFINITY, &target->visit_point);
}

/* The queue */

static void
play_match (Greedy *self, guint node)
{
  const guint a = self->queue[2 * node], b = self->queue[2 * node + 1];
  const double time_a = self->pacmen[a].target.meal.time, time_b = self->pacmen[b].target.meal.time;

  self->queue[node] = (time_a < time_b) | ((time_a == time_b) & (a < b)) ? a : b;
}

static void
requeue (Greedy *self, guint pacman)
{
  for (guint node = (self->n_pacmen + pacman) / 2; node > 0; node /= 2)
    play_match (self, node);
}

static void
choose_target (Greedy *self, guint pacman)
{
  const FfItem *item = get_pacman (self, pacman);
  Target *target = &self->pacmen[pacman].target;
  const gboolean is_found = ff_kd_tree_find_nearest (
      self->uneaten, ff_plan_get_last_stop (self->plan, pacman)->location, &target->meal.fruit);

  target->metres = MAX (0, target->meal.fruit.distance - item->radius);
  target->has_detour = FALSE;
  if (self->finder != NULL && is_found && target->metres > 0 && item->speed > 0)
    avoid_boxes (self, target, item->radius);
  target->meal.time = ff_plan_get_arrival (self->plan, pacman, target->metres);
  self->pacmen[pacman].n_batches = self->n_batches;
  requeue (self, pacman);

  /* Other pacmen take their turns meanwhile. */
  if (is_found)
    __builtin_prefetch (
        ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_FRUIT, target->meal.fruit.number));
}

static void
choose_all_targets (Greedy *self)
{
  for (guint pacman = 0; pacman < self->n_pacmen; pacman++)
    if (!self->pacmen[pacman].is_held)
      choose_target (self, pacman);
}

static void
queue_pacmen (Greedy *self)
{
  for (guint i = 0; i < self->n_pacmen; i++)
    {
      const FfItem *item = get_pacman (self, i);
      Pacman *pacman = &self->pacmen[i];

      *pacman = (Pacman){ .target.meal = { INFINITY, i }, .next_twin = NO_PACMAN };
      self->queue[self->n_pacmen + i] = i;
      for (guint earlier = i; earlier-- > 0 && !pacman->is_held;)
        if (ff_item_is_twin (item, get_pacman (self, earlier)))
          {
            self->pacmen[earlier].next_twin = i;
            pacman->is_held = TRUE;
          }
      if (!pacman->is_held)
        ff_contested_fruit_update_pacman (self->contested, i);
    }

  for (guint node = self->n_pacmen - 1; node > 0; node--)
    play_match (self, node);
  choose_all_targets (self);
}

/* Call it before @pacman chooses again, since the twin takes over its target. */
static void
release_twin (Greedy *self, Pacman *pacman)
{
  const guint twin = pacman->next_twin;

  if (twin == NO_PACMAN)
    return;

  pacman->next_twin = NO_PACMAN;
  self->pacmen[twin].is_held = FALSE;
  self->pacmen[twin].target = pacman->target;
  self->pacmen[twin].target.meal.pacman = twin;
  requeue (self, twin);
  ff_contested_fruit_update_pacman (self->contested, twin);
}

/* Contested fruit */

static void
contest_fruit_near (Greedy *self, FfGpsLocation location)
{
  g_autofree guint *batch = g_new (guint, self->batch_size);
  FfNeighbour fruit;
  guint count = 0;

  while (count < self->batch_size && ff_kd_tree_find_nearest (self->uneaten, location, &fruit))
    {
      ff_kd_tree_remove (self->uneaten, fruit.number);
      batch[count++] = fruit.number;
    }
  ff_contested_fruit_add (self->contested, batch, count);

  self->n_batches++;
  self->n_losses = self->patience - LOSSES_PER_BATCH;
  self->n_scans_left = SCANS_PER_FRUIT * (int) ff_contested_fruit_count (self->contested);
}

/* Notes that @pacman has lost its target. One that is older than the last batch says nothing. */
static void
count_loss (Greedy *self, const Pacman *pacman)
{
  if (self->finder == NULL && pacman->n_batches == self->n_batches &&
      ++self->n_losses > self->patience &&
      ff_contested_fruit_count (self->contested) <= (MAX_BATCHES - 1) * self->batch_size)
    contest_fruit_near (self, get_fruit (self, pacman->target.meal.fruit.number));
}

/* For when the contest does not pay. The next one needs more evidence. */
static void
end_contest (Greedy *self)
{
  while (ff_contested_fruit_count (self->contested) > 0)
    ff_kd_tree_restore (self->uneaten, ff_contested_fruit_pop (self->contested));

  self->n_losses = 0;
  self->patience = MIN (2 * self->patience, G_MAXINT / 4);
  choose_all_targets (self);
}

/* Meals */

/* The fruit must have been removed. */
static void
eat (Greedy *self, const Target *target)
{
  const guint pacman = target->meal.pacman, fruit = target->meal.fruit.number;

  if (target->has_detour)
    ff_walk_to_meal (self->plan, self->finder, pacman, target->visit_point, fruit);
  else
    ff_plan_add_meal (self->plan, pacman, get_straight_visit_point (self, target), target->metres,
                      fruit);

  self->n_left--;
  self->n_scans_left -= ff_contested_fruit_count (self->contested) > 0;
  ff_contested_fruit_update_pacman (self->contested, pacman);
  release_twin (self, &self->pacmen[pacman]);
  choose_target (self, pacman);
}

static void
serve_pacman (Greedy *self, const Target *target)
{
  const guint fruit = target->meal.fruit.number;

  if (ff_kd_tree_contains (self->uneaten, fruit))
    {
      const int allowance = LOSSES_PER_MEAL + (int) self->n_pacmen / PACMEN_PER_LOSS;

      self->n_losses = MAX (0, self->n_losses - allowance);
      ff_kd_tree_remove (self->uneaten, fruit);
      eat (self, target);
    }
  else
    {
      count_loss (self, &self->pacmen[target->meal.pacman]);
      choose_target (self, target->meal.pacman);
    }
}

static void
serve_contested_fruit (Greedy *self, FfCandidate meal, gboolean is_exact)
{
  if (is_exact)
    {
      const double radius = get_pacman (self, meal.pacman)->radius;

      ff_contested_fruit_remove_first (self->contested);
      eat (self, &(Target){ meal, MAX (0, meal.fruit.distance - radius) });
    }
  else
    {
      ff_contested_fruit_refine_first (self->contested);
      self->n_scans_left--;
    }
}

static gboolean
eat_all (Greedy *self, GError **error)
{
  const guint n_fruit = self->n_left;

  queue_pacmen (self);
  while (self->n_left > 0)
    {
      const Target *target = &self->pacmen[self->queue[1]].target;
      gboolean is_exact;
      const FfCandidate *contested = ff_contested_fruit_peek (self->contested, &is_exact);

      if (!ff_work_step (self->work, n_fruit - self->n_left, n_fruit, error))
        return FALSE;

      if (contested != NULL && self->n_scans_left < 0)
        end_contest (self);
      else if (contested != NULL && !isinf (contested->time) &&
               ff_candidate_precedes (contested, &target->meal))
        serve_contested_fruit (self, *contested, is_exact);
      else if (!isinf (target->meal.time))
        serve_pacman (self, target);
      else
        {
          g_set_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH,
                       ngettext ("%u fruit is out of reach, and no pacman can move.",
                                 "%u fruit are out of reach, and no pacman can move.",
                                 self->n_left),
                       self->n_left);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
add_meals (FfPlan *plan, FfPathFinder *finder, FfWork *work, GError **error)
{
  const guint n_fruit = ff_scene_count (ff_plan_get_scene (plan), FF_KIND_FRUIT);
  const guint n_pacmen = ff_plan_count_routes (plan);
  const guint batch_size = MAX (MIN_BATCH, n_pacmen / PACMEN_PER_BATCH_FRUIT);
  g_autoptr (FfKdTree) uneaten = index_fruit (ff_plan_get_scene (plan));
  g_autoptr (FfContestedFruit) contested = ff_contested_fruit_new (plan, MAX_BATCHES * batch_size);
  g_autofree Pacman *pacmen = g_new (Pacman, n_pacmen);
  g_autofree guint *queue = g_new (guint, 2 * n_pacmen);
  Greedy self = { plan,
                  uneaten,
                  finder,
                  work,
                  n_fruit,
                  n_pacmen,
                  pacmen,
                  queue,
                  contested,
                  batch_size,
                  .patience = LOSSES_PER_BATCH + 2 * (int) n_pacmen };

  return n_fruit == 0 || eat_all (&self, error);
}

FfPlan *
ff_greedy_plan (FfScene *scene, FfWork *work, GError **error)
{
  g_autoptr (FfPlan) plan = ff_plan_new (scene);
  g_autoptr (FfObstacles) obstacles = ff_obstacles_new (scene);
  g_autoptr (FfPathFinder) finder = ff_path_finder_new (obstacles);

  if (ff_scene_count (scene, FF_KIND_PACMAN) == 0 && ff_scene_count (scene, FF_KIND_FRUIT) > 0)
    {
      g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_NO_PACMAN,
                           _ ("There is no pacman to eat the fruit."));
      return NULL;
    }
  if (obstacles != NULL && !ff_reachability_check (scene, obstacles, work, error))
    return NULL;
  if (!add_meals (plan, finder, work, error))
    return NULL;

  ff_walk_all_home (plan, finder);
  ff_plan_set_baselines (plan, (FfPlanBaselines){ .greedy = ff_plan_get_time (plan) });
  return g_steal_pointer (&plan);
}
