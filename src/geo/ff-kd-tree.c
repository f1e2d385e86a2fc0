/* The tree is built over Cartesian points, by splitting each node at the median of its longest
 * axis, in O(n log n) expected time. Each node has the bounding box of the entries that remain
 * below it, and a removal refits the boxes on its path in O(log n).
 *
 * A query descends into the nearer child first and skips any box that is farther than the best
 * so far, which typically takes O(log n). For the nearest location the boxes only prune: the
 * distance that decides is ff_gps_location_distance(). */

#include "geo/ff-kd-tree.h"

#include "geo/ff-cartesian.h"

#define ALTITUDE 3
#define LEAF_SIZE 8
#define ROOT 1 /* node n has the children 2n and 2n + 1 */
#define NONE G_MAXUINT

/* Rounding must never make a box seem farther than a location inside it. */
#define SLACK_METRES 1e-7
#define SLACK_FACTOR (1 - 1e-8)

typedef struct
{
  FfCartesian point;
  FfGpsLocation location;
  guint number; /* NONE once removed */
} Entry;

/* The box and @min_number cover only the entries that remain. */
typedef struct
{
  double min[FF_CARTESIAN_AXES];
  double max[FF_CARTESIAN_AXES];
  guint min_number;
  guint begin, end;
} Node;

struct _FfKdTree
{
  Entry *entries;
  Node *nodes;
  guint *entry_of; /* by number */

  /* The last query and its answer. Pacmen on the same location repeat the same query. */
  FfGpsLocation last_from;
  FfNeighbour last_found;
};

typedef struct
{
  const FfKdTree *tree;
  Entry from;
  FfNeighbour best;
  FfKdTreeCost cost; /* or NULL for the distance */
  gpointer user_data;
} Search;

static Entry
make_entry (FfGpsLocation location, guint number)
{
  return (Entry){ ff_cartesian_from_location (location), location, number };
}

static gboolean
is_leaf (const Node *node)
{
  return node->end - node->begin <= LEAF_SIZE;
}

static void
empty_box (Node *node)
{
  node->min_number = NONE;
  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    {
      node->min[axis] = INFINITY;
      node->max[axis] = -INFINITY;
    }
}

static void
widen_box (Node *node, const double *min, const double *max, guint min_number)
{
  if (min_number == NONE)
    return;

  node->min_number = MIN (node->min_number, min_number);
  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    {
      node->min[axis] = MIN (node->min[axis], min[axis]);
      node->max[axis] = MAX (node->max[axis], max[axis]);
    }
}

static void
fit_box_to_entries (Node *node, const Entry *entries)
{
  empty_box (node);
  for (guint i = node->begin; i < node->end; i++)
    widen_box (node, entries[i].point.at, entries[i].point.at, entries[i].number);
}

static void
fit_box_to_children (Node *nodes, guint n)
{
  empty_box (&nodes[n]);
  for (guint child = 2 * n; child <= 2 * n + 1; child++)
    widen_box (&nodes[n], nodes[child].min, nodes[child].max, nodes[child].min_number);
}

static guint
find_longest_axis (const Node *node)
{
  guint longest = 0;

  for (guint axis = 1; axis < FF_CARTESIAN_AXES; axis++)
    if (node->max[axis] - node->min[axis] > node->max[longest] - node->min[longest])
      longest = axis;

  return longest;
}

/* Quickselect: afterwards no entry before @middle is greater than any from there on. */
static void
partition (Entry *entries, int low, int high, int middle, guint axis, GRand *random)
{
  while (low < high)
    {
      double pivot = entries[g_rand_int_range (random, low, high + 1)].point.at[axis];
      int left = low;
      int right = high;

      while (left <= right)
        {
          while (entries[left].point.at[axis] < pivot)
            left++;
          while (entries[right].point.at[axis] > pivot)
            right--;
          if (left <= right)
            {
              Entry swapped = entries[left];

              entries[left++] = entries[right];
              entries[right--] = swapped;
            }
        }

      if (right < middle)
        low = left;
      if (middle < left)
        high = right;
    }
}

static void
build (FfKdTree *self, guint n, guint begin, guint end, GRand *random)
{
  Node *node = &self->nodes[n];
  guint middle = (begin + end) / 2;

  node->begin = begin;
  node->end = end;
  fit_box_to_entries (node, self->entries);
  if (is_leaf (node))
    return;

  partition (self->entries, begin, end - 1, middle, find_longest_axis (node), random);
  build (self, 2 * n, begin, middle, random);
  build (self, 2 * n + 1, middle, end, random);
}

/* Takes @entries. */
static FfKdTree *
new_from_entries (Entry *entries, guint n_locations)
{
  FfKdTree *self = g_new0 (FfKdTree, 1);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  guint n_leaves = 1;

  while (n_leaves * LEAF_SIZE < n_locations)
    n_leaves *= 2;

  self->last_found.number = NONE;
  self->entries = entries;
  self->nodes = g_new0 (Node, 2 * n_leaves);
  self->entry_of = g_new (guint, n_locations);

  build (self, ROOT, 0, n_locations, random);
  for (guint i = 0; i < n_locations; i++)
    self->entry_of[self->entries[i].number] = i;

  return self;
}

FfKdTree *
ff_kd_tree_new (const FfGpsLocation *locations, guint n_locations)
{
  Entry *entries = g_new (Entry, n_locations);

  for (guint i = 0; i < n_locations; i++)
    entries[i] = make_entry (locations[i], i);
  return new_from_entries (entries, n_locations);
}

guint *
ff_kd_tree_rank_on_map (const FfGpsLocation *locations, guint n_locations)
{
  const double narrowing = cos (locations[0].lat * FF_RADIANS_PER_DEGREE);
  Entry *entries = g_new (Entry, n_locations);
  g_autoptr (FfKdTree) tree = NULL;

  for (guint i = 0; i < n_locations; i++)
    entries[i] = (Entry){ { { locations[i].lon * narrowing, locations[i].lat, 0,
                              locations[i].alt / FF_METRES_PER_DEGREE } },
                          locations[i],
                          i };
  tree = new_from_entries (entries, n_locations);
  return g_steal_pointer (&tree->entry_of);
}

void
ff_kd_tree_free (FfKdTree *self)
{
  g_free (self->entries);
  g_free (self->nodes);
  g_free (self->entry_of);
  g_free (self);
}

static inline FfCartesian
get_gap (const double *from, const double *min, const double *max)
{
  FfCartesian gap;

  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    gap.at[axis] = from[axis] - CLAMP (from[axis], min[axis], max[axis]);
  return gap;
}

/* Returns a lower bound on the true distance to any location in the box. */
static double
distance_to_box (const double *from, const double *min, const double *max)
{
  const FfCartesian offset = get_gap (from, min, max);
  const double *gap = offset.at;
  double chord = sqrt (gap[0] * gap[0] + gap[1] * gap[1] + gap[2] * gap[2]);
  double arc = 2 * FF_EARTH_RADIUS * asin (MIN (1, chord / (2 * FF_EARTH_RADIUS)));

  return sqrt (arc * arc + gap[ALTITUDE] * gap[ALTITUDE]) * SLACK_FACTOR - SLACK_METRES;
}

static double
distance_to_node (const Search *search, guint n)
{
  const Node *node = &search->tree->nodes[n];

  return node->min_number == NONE ? INFINITY
                                  : distance_to_box (search->from.point.at, node->min, node->max);
}

static void
consider (Search *search, const Entry *entry)
{
  FfNeighbour *best = &search->best;
  double distance;

  if (entry->number == NONE ||
      distance_to_box (search->from.point.at, entry->point.at, entry->point.at) > best->distance)
    return;

  distance = ff_gps_location_distance (search->from.location, entry->location);
  if (search->cost != NULL)
    distance =
        search->cost ((FfNeighbour){ entry->number, distance }, best->distance, search->user_data);
  if (distance < best->distance || (distance == best->distance && entry->number < best->number))
    *best = (FfNeighbour){ entry->number, distance };
}

static gboolean
is_one_point (const Node *node)
{
  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    if (node->min[axis] != node->max[axis])
      return FALSE;

  return TRUE;
}

static void
visit (Search *search, guint n, double distance)
{
  const FfKdTree *tree = search->tree;
  const Node *node = &tree->nodes[n];

  if (node->min_number == NONE || distance > search->best.distance)
    return;

  /* Without this, every query would scan all of many entries that share one location. */
  if (is_one_point (node))
    consider (search, &tree->entries[tree->entry_of[node->min_number]]);
  else if (is_leaf (node))
    for (guint i = node->begin; i < node->end; i++)
      consider (search, &tree->entries[i]);
  else
    {
      double distances[] = { distance_to_node (search, 2 * n),
                             distance_to_node (search, 2 * n + 1) };
      guint nearer = distances[1] < distances[0];

      visit (search, 2 * n + nearer, distances[nearer]);
      visit (search, 2 * n + !nearer, distances[!nearer]);
    }
}

static gboolean
is_cached (const FfKdTree *self, FfGpsLocation from)
{
  return from.lat == self->last_from.lat && from.lon == self->last_from.lon &&
         from.alt == self->last_from.alt && self->last_found.number != NONE &&
         ff_kd_tree_contains (self, self->last_found.number);
}

gboolean
ff_kd_tree_find_nearest (FfKdTree *self, FfGpsLocation from, FfNeighbour *nearest)
{
  if (!is_cached (self, from))
    {
      Search search = { self, make_entry (from, NONE), { NONE, INFINITY } };

      visit (&search, ROOT, 0);
      self->last_from = from;
      self->last_found = search.best;
    }

  *nearest = self->last_found;
  return nearest->number != NONE;
}

void
ff_kd_tree_find_cheapest (const FfKdTree *self,
                          FfGpsLocation from,
                          FfKdTreeCost cost,
                          gpointer user_data,
                          FfNeighbour *cheapest)
{
  Search search = { self, make_entry (from, NONE), *cheapest, cost, user_data };

  visit (&search, ROOT, 0);
  *cheapest = search.best;
}

/* The k nearest neighbours */

typedef struct
{
  const FfKdTree *tree;
  const Entry *from;
  int *numbers;
  double squares[FF_MAX_NEIGHBOURS]; /* the squared distances, in rising order */
  int last;
} KnnSearch;

static void
consider_knn (KnnSearch *self, const Entry *entry)
{
  FfCartesian offset = ff_cartesian_subtract (entry->point, self->from->point);
  double square = ff_cartesian_dot (offset, offset);
  int rank = self->last;

  if (square >= self->squares[rank] || entry == self->from)
    return;

  for (; rank > 0 && self->squares[rank - 1] > square; rank--)
    {
      self->squares[rank] = self->squares[rank - 1];
      self->numbers[rank] = self->numbers[rank - 1];
    }
  self->squares[rank] = square;
  self->numbers[rank] = (int) entry->number;
}

static double
square_to_node (const KnnSearch *self, guint n)
{
  const Node *node = &self->tree->nodes[n];
  FfCartesian gap = get_gap (self->from->point.at, node->min, node->max);

  return ff_cartesian_dot (gap, gap);
}

static void
visit_knn (KnnSearch *self, guint n, double square)
{
  const Node *node = &self->tree->nodes[n];

  if (square >= self->squares[self->last])
    return;

  if (is_leaf (node))
    for (guint i = node->begin; i < node->end; i++)
      consider_knn (self, &self->tree->entries[i]);
  else
    {
      double squares[] = { square_to_node (self, 2 * n), square_to_node (self, 2 * n + 1) };
      guint nearer = squares[1] < squares[0];

      visit_knn (self, 2 * n + nearer, squares[nearer]);
      visit_knn (self, 2 * n + !nearer, squares[!nearer]);
    }
}

void
ff_kd_tree_list_neighbours (const FfKdTree *self, guint number, int *numbers, int count)
{
  KnnSearch search = { self, &self->entries[self->entry_of[number]], numbers, .last = count - 1 };

  g_return_if_fail (count > 0 && count <= FF_MAX_NEIGHBOURS);

  for (int i = 0; i < count; i++)
    search.squares[i] = INFINITY;
  visit_knn (&search, ROOT, 0);
}

/* Removing */

void
ff_kd_tree_remove (FfKdTree *self, guint number)
{
  guint entry = self->entry_of[number];
  guint n = ROOT;

  g_return_if_fail (ff_kd_tree_contains (self, number));

  self->entries[entry].number = NONE;

  while (!is_leaf (&self->nodes[n]))
    n = 2 * n + (entry >= self->nodes[2 * n].end);

  fit_box_to_entries (&self->nodes[n], self->entries);
  for (n /= 2; n >= ROOT; n /= 2)
    fit_box_to_children (self->nodes, n);
}

gboolean
ff_kd_tree_contains (const FfKdTree *self, guint number)
{
  return self->entries[self->entry_of[number]].number != NONE;
}
