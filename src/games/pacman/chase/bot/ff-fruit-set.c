#include "games/pacman/chase/bot/ff-fruit-set.h"

#define UPDATE_COST 2
#define NODE_COST 8
#define FRUIT_COST 3

static void
update (FfFruitSet *self, int fruit, int change)
{
  const int leaf = self->arena->fruit[fruit].leaf;

  self->is_left[fruit] = change > 0;
  self->masks[leaf] ^= 1u << (fruit - self->arena->fruit_tree.nodes[leaf].first);
  for (int node = leaf; node > 0; node /= 2)
    self->counts[node] += change;
  *self->cost += UPDATE_COST * g_bit_storage (leaf);
}

void
ff_fruit_set_init (FfFruitSet *self, const FfFlatArena *arena, FfCost *cost)
{
  const int n_nodes = 2 * arena->fruit_tree.first_leaf;

  *self = (FfFruitSet){ arena,
                        cost,
                        g_new (guint8, arena->n_fruit),
                        g_new0 (int, n_nodes),
                        g_new0 (guint32, n_nodes),
                        g_new (int, arena->n_fruit) };
  for (int i = 0; i < arena->n_fruit; i++)
    update (self, i, 1);
}

void
ff_fruit_set_clear (FfFruitSet *self)
{
  g_free (self->is_left);
  g_free (self->counts);
  g_free (self->masks);
  g_free (self->removed);
}

void
ff_fruit_set_remove (FfFruitSet *self, int fruit)
{
  update (self, fruit, -1);
  self->removed[self->n_removed++] = fruit;
}

void
ff_fruit_set_restore (FfFruitSet *self, const int *removed, int n_removed)
{
  const int n_shorter = MIN (n_removed, self->n_removed);
  int n_alike = 0;

  while (n_alike < n_shorter && removed[n_alike] == self->removed[n_alike])
    n_alike++;
  *self->cost += n_alike / 2;

  while (self->n_removed > n_alike)
    update (self, self->removed[--self->n_removed], 1);
  while (self->n_removed < n_removed)
    ff_fruit_set_remove (self, removed[self->n_removed]);
}

typedef struct
{
  FfPoint from;
  double alt, scale;
  const guint8 *is_excluded;
  int fruit;
  double square; /* of the distance to @fruit */
} NearestQuery;

static double
get_square_to_node (const FfFruitSet *self, const NearestQuery *query, int node)
{
  const FfAabb *bounds = &self->arena->fruit_tree.nodes[node].bounds;
  const double x = fabs (query->from.x - bounds->centre.x) - bounds->half_size.x;
  const double y = fabs (query->from.y - bounds->centre.y) - bounds->half_size.y;
  const FfPoint gap = { (x + fabs (x)) / 2 * query->scale, (y + fabs (y)) / 2 };

  return self->counts[node] > 0 ? ff_vector_dot (gap, gap) : INFINITY;
}

static void
find_nearest_in_leaf (const FfFruitSet *self, NearestQuery *query, int leaf)
{
  const FfFlatFruit *fruit = self->arena->fruit;
  const int first = self->arena->fruit_tree.nodes[leaf].first;

  *self->cost += FRUIT_COST * self->counts[leaf];
  for (guint32 mask = self->masks[leaf]; mask != 0; mask &= mask - 1)
    {
      const int i = first + __builtin_ctz (mask);
      const FfPoint offset = ff_flat_offset (query->from, fruit[i].place, query->scale);
      const double height = fruit[i].alt - query->alt;
      const double square = ff_vector_dot (offset, offset) + height * height;

      if (square > query->square || (query->is_excluded != NULL && query->is_excluded[i]))
        continue;

      if (square < query->square || query->fruit == FF_NO_TARGET ||
          fruit[i].number < fruit[query->fruit].number)
        {
          query->fruit = i;
          query->square = square;
        }
    }
}

static void
find_nearest_in_node (const FfFruitSet *self, NearestQuery *query, int node)
{
  double squares[2];
  int nearer;

  *self->cost += NODE_COST;
  if (node >= self->arena->fruit_tree.first_leaf)
    {
      find_nearest_in_leaf (self, query, node);
      return;
    }

  squares[0] = get_square_to_node (self, query, 2 * node);
  squares[1] = get_square_to_node (self, query, 2 * node + 1);
  nearer = squares[1] < squares[0];
  if (squares[nearer] <= query->square)
    find_nearest_in_node (self, query, 2 * node + nearer);
  if (squares[!nearer] <= query->square)
    find_nearest_in_node (self, query, 2 * node + !nearer);
}

int
ff_fruit_set_find_nearest (const FfFruitSet *self,
                           FfPoint from,
                           double alt,
                           const guint8 *is_excluded)
{
  const double scale = ff_flat_arena_get_scale (self->arena, from.y);
  NearestQuery query = { from, alt, scale, is_excluded, FF_NO_TARGET, G_MAXDOUBLE };

  find_nearest_in_node (self, &query, 1);
  return query.fruit;
}

typedef struct
{
  FfPoint from;
  double scale;
  FfPoint direction; /* a unit vector */
  double step;
  int n_steps;
} Sweep;

/* Returns the first step, from 0, that ends within reach of @fruit, or -1. */
static int
find_first_contact (const Sweep *sweep, const FfFlatFruit *fruit)
{
  const FfPoint offset = ff_flat_offset (sweep->from, fruit->place, sweep->scale);
  const double aside = ff_vector_cross (sweep->direction, offset);
  const double square = fruit->reach * fruit->reach - aside * aside;
  double ahead, entry;
  int step;

  if (G_LIKELY (square <= 0))
    return -1;

  ahead = ff_vector_dot (sweep->direction, offset);
  entry = (ahead - sqrt (square)) / sweep->step;
  if (entry >= sweep->n_steps)
    return -1;

  step = entry > 0 ? (int) entry : 0;
  return (step + 1) * sweep->step < ahead + sqrt (square) ? step : -1;
}

void
ff_fruit_set_sweep (
    const FfFruitSet *self, FfPoint from, FfPoint velocity, int n_steps, int *heads, int *links)
{
  const FfFlatArena *arena = self->arena;
  const FfPoint half = ff_vector_scale (velocity, n_steps / 2.0);
  const FfPoint middle = ff_vector_add (from, half, 1);
  const double scale = ff_flat_arena_get_scale (arena, middle.y);
  const double margin = arena->reach / MIN (scale, 1);
  const FfPoint step = { velocity.x * scale, velocity.y };
  const Sweep sweep = { from, scale, ff_vector_normalize (step), ff_vector_length (step), n_steps };
  int stack[FF_BVH_MAX_DEPTH], depth = 0;

  for (int i = 0; i < n_steps; i++)
    heads[i] = FF_NO_TARGET;

  for (stack[depth++] = 1; depth > 0;)
    {
      const int index = stack[--depth];
      const FfBvhNode *node = &arena->fruit_tree.nodes[index];

      *self->cost += NODE_COST;
      if (self->counts[index] == 0 || !ff_aabb_meets_segment (&node->bounds, margin, middle, half))
        continue;

      if (index < arena->fruit_tree.first_leaf)
        {
          stack[depth++] = 2 * index;
          stack[depth++] = 2 * index + 1;
          continue;
        }

      *self->cost += FRUIT_COST * self->counts[index];
      for (guint32 mask = self->masks[index]; mask != 0; mask &= mask - 1)
        {
          const int fruit = node->first + __builtin_ctz (mask);
          const int contact = find_first_contact (&sweep, &arena->fruit[fruit]);

          if (contact >= 0)
            {
              links[fruit] = heads[contact];
              heads[contact] = fruit;
            }
        }
    }
}
