/* Each node has one half of its parent's range of entries, and their box in degrees. The boxes only
 * prune: ff_chase_distance() decides. An FfKdTree would not do, since it measures distance in
 * another way, and removal changes it. */

#include "games/pacman/chase/ff-fruit-index.h"

#include "games/pacman/chase/ff-chase-geometry.h"

#include <math.h>
#include <stdlib.h>

#define LEAF_SIZE 8 /* a bit for each */
#define ROOT 1      /* node n has the children 2n and 2n + 1 */

typedef struct
{
  FfGpsLocation location;
  guint number;
} Entry;

typedef struct
{
  FfGpsLocation min, max;
  guint begin, end;
} Node;

struct _FfFruitIndex
{
  Entry *entries;
  Node *nodes;
  guint n_nodes;
  guint *entry_of; /* by number */
};

struct _FfFruitLeft
{
  const FfFruitIndex *index;
  guint8 masks[]; /* of a leaf, the entries that are left; of another node, 0 if none is */
};

typedef struct
{
  const FfFruitLeft *left;
  FfGpsLocation from;
  double narrowing;
  FfNeighbour best; /* only fruit that beats it is wanted */
  GArray *numbers;
} Search;

static gboolean
is_leaf (const Node *node)
{
  return node->end - node->begin <= LEAF_SIZE;
}

static gboolean
is_point (const Node *node)
{
  return node->min.lat == node->max.lat && node->min.lon == node->max.lon &&
         node->min.alt == node->max.alt;
}

static void
widen (Node *node, FfGpsLocation min, FfGpsLocation max)
{
  node->min = (FfGpsLocation){ MIN (node->min.lat, min.lat), MIN (node->min.lon, min.lon),
                               MIN (node->min.alt, min.alt) };
  node->max = (FfGpsLocation){ MAX (node->max.lat, max.lat), MAX (node->max.lon, max.lon),
                               MAX (node->max.alt, max.alt) };
}

static void
build (FfFruitIndex *self, guint n, guint begin, guint end)
{
  Node *node = &self->nodes[n];

  *node = (Node){ self->entries[begin].location, self->entries[begin].location, begin, end };
  if (is_leaf (node))
    {
      for (guint i = begin; i < end; i++)
        widen (node, self->entries[i].location, self->entries[i].location);
      return;
    }

  build (self, 2 * n, begin, (begin + end) / 2);
  build (self, 2 * n + 1, (begin + end) / 2, end);
  for (guint child = 2 * n; child <= 2 * n + 1; child++)
    widen (node, self->nodes[child].min, self->nodes[child].max);
}

static int
compare_numbers (const void *a, const void *b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static int
compare_entries (const void *a, const void *b)
{
  return compare_numbers (&((const Entry *) a)->number, &((const Entry *) b)->number);
}

/* Of fruit on one place, a search then needs only the first that is left. */
static void
sort_points (FfFruitIndex *self, guint n)
{
  const Node *node = &self->nodes[n];

  if (is_point (node))
    qsort (self->entries + node->begin, node->end - node->begin, sizeof (Entry), compare_entries);
  else if (!is_leaf (node))
    {
      sort_points (self, 2 * n);
      sort_points (self, 2 * n + 1);
    }
}

FfFruitIndex *
ff_fruit_index_new (const FfScene *scene)
{
  const guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  g_autofree FfGpsLocation *locations = g_new (FfGpsLocation, n_fruit);
  FfFruitIndex *self;

  g_return_val_if_fail (n_fruit > 0, NULL);

  for (guint i = 0; i < n_fruit; i++)
    locations[i] = ff_scene_get (scene, FF_KIND_FRUIT, i)->location;

  self = g_new (FfFruitIndex, 1);
  for (self->n_nodes = 2; self->n_nodes / 2 * LEAF_SIZE < n_fruit;)
    self->n_nodes *= 2;
  self->nodes = g_new0 (Node, self->n_nodes);
  self->entries = g_new0 (Entry, n_fruit);
  self->entry_of = ff_kd_tree_rank_on_map (locations, n_fruit);

  for (guint i = 0; i < n_fruit; i++)
    self->entries[self->entry_of[i]] = (Entry){ locations[i], i };
  build (self, ROOT, 0, n_fruit);
  sort_points (self, ROOT);
  for (guint i = 0; i < n_fruit; i++)
    self->entry_of[self->entries[i].number] = i;
  return self;
}

void
ff_fruit_index_free (FfFruitIndex *self)
{
  g_free (self->entries);
  g_free (self->nodes);
  g_free (self->entry_of);
  g_free (self);
}

FfFruitLeft *
ff_fruit_left_new (const FfFruitIndex *index)
{
  FfFruitLeft *self = g_malloc (sizeof *self + index->n_nodes);

  self->index = index;
  for (guint n = 0; n < index->n_nodes; n++)
    self->masks[n] = (1u << MIN (index->nodes[n].end - index->nodes[n].begin, LEAF_SIZE)) - 1;
  return self;
}

FfFruitLeft *
ff_fruit_left_copy (const FfFruitLeft *self)
{
  return g_memdup2 (self, sizeof *self + self->index->n_nodes);
}

void
ff_fruit_left_remove (FfFruitLeft *self, guint number)
{
  const Node *nodes = self->index->nodes;
  guint entry = self->index->entry_of[number], n = ROOT;

  while (!is_leaf (&nodes[n]))
    n = 2 * n + (entry >= nodes[2 * n].end);

  self->masks[n] &= ~(1u << (entry - nodes[n].begin));
  for (; n > ROOT; n /= 2)
    self->masks[n / 2] = self->masks[n] | self->masks[n ^ 1];
}

/* A square that is at most that of the distance to any fruit below node @n. */
static double
bound_node (const Search *search, guint n)
{
  const Node *node = &search->left->index->nodes[n];

  if (search->left->masks[n] == 0)
    return INFINITY;
  return ff_chase_bound_square (search->from, search->narrowing, node->min, node->max);
}

static gboolean
is_in_range (const Search *search, double square)
{
  return square < INFINITY && square <= search->best.distance * search->best.distance;
}

/* Infinite if the entry is gone, or plainly out of range. */
static double
measure_entry (const Search *search, guint n, guint i)
{
  const FfFruitIndex *index = search->left->index;
  FfGpsLocation location = index->entries[i].location;

  if (((search->left->masks[n] >> (i - index->nodes[n].begin)) & 1) == 0 ||
      !is_in_range (search,
                    ff_chase_bound_square (search->from, search->narrowing, location, location)))
    return INFINITY;
  return ff_chase_distance (search->from, location);
}

static void
find_nearest (Search *search, guint n)
{
  const FfFruitIndex *index = search->left->index;
  const Node *node = &index->nodes[n];

  if (is_leaf (node))
    for (guint i = node->begin; i < node->end; i++)
      {
        FfNeighbour found = { index->entries[i].number, measure_entry (search, n, i) };

        if (found.distance < search->best.distance ||
            (found.distance == search->best.distance && found.number < search->best.number))
          search->best = found;
      }
  else if (is_point (node))
    find_nearest (search, 2 * n + (search->left->masks[2 * n] == 0));
  else
    {
      const double squares[] = { bound_node (search, 2 * n), bound_node (search, 2 * n + 1) };
      const guint nearer = squares[1] < squares[0];

      if (is_in_range (search, squares[nearer]))
        find_nearest (search, 2 * n + nearer);
      if (is_in_range (search, squares[!nearer]))
        find_nearest (search, 2 * n + !nearer);
    }
}

static void
list_within (Search *search, guint n)
{
  const FfFruitIndex *index = search->left->index;
  const Node *node = &index->nodes[n];

  if (!is_in_range (search, bound_node (search, n)))
    return;

  if (!is_leaf (node))
    {
      list_within (search, 2 * n);
      list_within (search, 2 * n + 1);
      return;
    }

  for (guint i = node->begin; i < node->end; i++)
    if (measure_entry (search, n, i) < search->best.distance)
      {
        if (search->numbers == NULL)
          search->numbers = g_array_new (FALSE, FALSE, sizeof (guint));
        g_array_append_val (search->numbers, index->entries[i].number);
      }
}

static Search
start_search (const FfFruitLeft *self, FfGpsLocation from, double metres)
{
  return (Search){ self, from, cos (from.lat * FF_RADIANS_PER_DEGREE), { 0, metres } };
}

FfNeighbour
ff_fruit_left_find_nearest (const FfFruitLeft *self, FfGpsLocation from)
{
  Search search = start_search (self, from, INFINITY);

  find_nearest (&search, ROOT);
  return search.best;
}

GArray *
ff_fruit_left_list_within (const FfFruitLeft *self, FfGpsLocation from, double metres)
{
  Search search = start_search (self, from, metres);

  list_within (&search, ROOT);
  if (search.numbers != NULL)
    g_array_sort (search.numbers, compare_numbers);
  return search.numbers;
}
