/* The tree is built over Cartesian points, by splitting each node at the median of its longest
 * axis, in O(n log n) expected time. Each node has the bounding box of the entries that remain
 * below it, and a removal refits the boxes on its path in O(log n).
 *
 * A query descends into the nearer child first and skips any box that is farther than the best
 * so far, which typically takes O(log n). For the nearest location the boxes only prune: the
 * distance that decides is ff_gps_location_distance().
 *
 * Boxes prune badly where much is about equally far, as on a ring. A query that proves costly
 * therefore also tests capsules, which fit a curve closely. If it is repeated, it lists many of the
 * nearest locations at once, and the list answers until they are all removed. */

#include "geo/ff-kd-tree.h"

#include "geo/ff-cartesian.h"

#define ALTITUDE 3
#define LEAF_SIZE 8
#define ROOT 1 /* node n has the children 2n and 2n + 1 */
#define NONE G_MAXUINT
#define NO_NEIGHBOUR ((FfNeighbour){ NONE, INFINITY })

/* Rounding must never make a box seem farther than a location inside it. */
#define SLACK_METRES 1e-7
#define SLACK_FACTOR (1 + 1e-12)
#define SLACK_HAVERSINE 4e-15

/* Up to this chord, two terms of the arcsine's series are as good as all. */
#define SHORT_CHORD_METRES 1e5

/* A query is costly once it has visited this many nodes. */
#define COSTLY_VISITS 64

/* Each list for a location is longer than the last by this factor. The limits save memory. */
#define SHORTLIST_GROWTH 8
#define VISITS_PER_LISTED 16 /* what listing a location costs */
#define MAX_SHORTLISTS 4096
#define MAX_SHORTLISTED (1 << 22)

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

/* All of a node's entries, removed or not, are within @radius of a segment on the ground. */
typedef struct
{
  FfCartesian start, direction;
  double length, radius;
  gboolean is_known;
} Capsule;

/* The locations nearest to @from, in order. */
typedef struct
{
  FfGpsLocation from;
  guint *numbers;
  guint next, length;
  guint n_visits;         /* that a query costs without the list */
  guint64 n_visits_saved; /* since it was filled */
} Shortlist;

struct _FfKdTree
{
  Entry *entries;
  Node *nodes;
  guint n_nodes;
  guint *entry_of;        /* by number */
  Capsule *capsules;      /* by node, and fitted on demand; or NULL */
  GHashTable *shortlists; /* a set of Shortlist, by location; or NULL */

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
  double limit; /* a squared distance beyond which nothing can beat @best */
  guint n_visits, max_visits;
  Capsule *capsules; /* or NULL to do without */

  /* To list the @n_wanted nearest. Then @best is the farthest that may still be among them. */
  GArray *found; /* of FfNeighbour, or NULL */
  guint n_wanted;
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

static inline void
widen_box (Node *restrict node, const double *min, const double *max, guint min_number)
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
  Node box = *node; /* which can stay in registers */

  empty_box (&box);
  for (guint i = box.begin; i < box.end; i++)
    widen_box (&box, entries[i].point.at, entries[i].point.at, entries[i].number);
  *node = box;
}

/* Returns whether that changed it. */
static gboolean
fit_box_to_children (Node *nodes, guint n)
{
  Node box = nodes[n];
  gboolean is_changed;

  empty_box (&box);
  for (guint child = 2 * n; child <= 2 * n + 1; child++)
    widen_box (&box, nodes[child].min, nodes[child].max, nodes[child].min_number);

  is_changed = box.min_number != nodes[n].min_number;
  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    is_changed |= (box.min[axis] != nodes[n].min[axis]) | (box.max[axis] != nodes[n].max[axis]);
  nodes[n] = box;
  return is_changed;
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
  self->n_nodes = 2 * n_leaves;
  self->nodes = g_new0 (Node, self->n_nodes);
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
  g_free (self->capsules);
  g_clear_pointer (&self->shortlists, g_hash_table_unref);
  g_free (self);
}

/* Lower bounds on distances, all squared */

static inline FfCartesian
get_gap (const double *from, const double *min, const double *max)
{
  FfCartesian gap;

  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    {
      const double above_min = MAX (from[axis], min[axis]);

      gap.at[axis] = from[axis] - MIN (above_min, max[axis]);
    }
  return gap;
}

static inline double
square_on_ground (FfCartesian offset)
{
  return offset.at[0] * offset.at[0] + offset.at[1] * offset.at[1] + offset.at[2] * offset.at[2];
}

static inline double
bound_arc (double squared_chord)
{
  const double haversine = squared_chord * (1 / (4 * FF_EARTH_RADIUS * FF_EARTH_RADIUS));
  double arc;

  if (squared_chord < SHORT_CHORD_METRES * SHORT_CHORD_METRES)
    return squared_chord * (1 + haversine * (1.0 / 3));

  arc = 2 * FF_EARTH_RADIUS * asin (sqrt (MIN (1, haversine) - SLACK_HAVERSINE));
  return arc * arc;
}

/* On the far side of the Earth, chords hardly differ. The chord from the antipode tells more. */
static double
bound_chord_by_antipode (const double *from, const double *min, const double *max)
{
  FfCartesian farthest;

  for (guint axis = 0; axis < FF_CARTESIAN_AXES; axis++)
    farthest.at[axis] = MAX (fabs (min[axis] + from[axis]), fabs (max[axis] + from[axis]));
  return 4 * FF_EARTH_RADIUS * FF_EARTH_RADIUS - square_on_ground (farthest);
}

static inline double
bound_box (const double *from, const double *min, const double *max)
{
  const FfCartesian gap = get_gap (from, min, max);
  double chord = square_on_ground (gap);

  if (chord > 2 * FF_EARTH_RADIUS * FF_EARTH_RADIUS)
    chord = fmax (chord, bound_chord_by_antipode (from, min, max));
  return bound_arc (chord) + gap.at[ALTITUDE] * gap.at[ALTITUDE];
}

static inline double
bound_node (const Search *search, guint n)
{
  const Node *node = &search->tree->nodes[n];

  return node->min_number == NONE ? INFINITY
                                  : bound_box (search->from.point.at, node->min, node->max);
}

static double
measure_to_segment (const Capsule *capsule, FfCartesian point)
{
  const FfCartesian offset = ff_cartesian_subtract (point, capsule->start);
  const double along = ff_cartesian_dot (offset, capsule->direction);

  return sqrt (square_on_ground (
      ff_cartesian_add (offset, -CLAMP (along, 0, capsule->length), capsule->direction)));
}

/* The segment joins the ends of the longest axis. */
static void
fit_capsule (Capsule *capsule, const Node *node, const Entry *entries)
{
  const guint axis = find_longest_axis (node);
  const Entry *low = &entries[node->begin], *high = low;
  FfCartesian span;

  for (guint i = node->begin; i < node->end; i++)
    {
      low = entries[i].point.at[axis] < low->point.at[axis] ? &entries[i] : low;
      high = entries[i].point.at[axis] > high->point.at[axis] ? &entries[i] : high;
    }

  span = ff_cartesian_subtract (high->point, low->point);
  span.at[ALTITUDE] = 0;
  *capsule = (Capsule){ low->point, .length = sqrt (square_on_ground (span)), .is_known = TRUE };
  if (capsule->length > 0)
    capsule->direction = ff_cartesian_add (capsule->direction, 1 / capsule->length, span);
  for (guint i = node->begin; i < node->end; i++)
    {
      const double metres = measure_to_segment (capsule, entries[i].point);

      capsule->radius = MAX (capsule->radius, metres);
    }
}

static double
bound_capsule (const Search *search, guint n)
{
  const Node *node = &search->tree->nodes[n];
  const double climb = get_gap (search->from.point.at, node->min, node->max).at[ALTITUDE];
  Capsule *capsule = &search->capsules[n];
  double chord;

  if (!capsule->is_known)
    fit_capsule (capsule, node, search->tree->entries);
  chord = measure_to_segment (capsule, search->from.point) - capsule->radius - SLACK_METRES;
  return (chord > 0 ? bound_arc (chord * chord) : 0) + climb * climb;
}

/* The nearest location */

static void
set_best (Search *search, FfNeighbour best)
{
  const double limit = (best.distance + SLACK_METRES) * SLACK_FACTOR;

  search->best = best;
  search->limit = limit * limit;
}

static int
compare_neighbours (gconstpointer first, gconstpointer second)
{
  const FfNeighbour *a = first, *b = second;

  return ff_neighbour_precedes (*b, *a) - ff_neighbour_precedes (*a, *b);
}

static void
keep_nearest_found (Search *search)
{
  g_array_sort (search->found, compare_neighbours);
  if (search->found->len < search->n_wanted)
    return;

  g_array_set_size (search->found, search->n_wanted);
  set_best (search, g_array_index (search->found, FfNeighbour, search->n_wanted - 1));
}

static void
consider (Search *search, const Entry *entry)
{
  FfNeighbour candidate = { entry->number,
                            ff_gps_location_distance (search->from.location, entry->location) };

  if (search->cost != NULL)
    candidate.distance = search->cost (candidate, search->best.distance, search->user_data);
  if (!ff_neighbour_precedes (candidate, search->best))
    return;

  if (search->found == NULL)
    set_best (search, candidate);
  else if (g_array_append_val (search->found, candidate)->len == 2 * search->n_wanted)
    keep_nearest_found (search);
}

/* The likeliest entry goes first, and usually spares the others their trigonometry. */
static void
visit_leaf (Search *search, const Entry *entries, guint n_entries)
{
  double bounds[LEAF_SIZE], least = INFINITY;
  guint likeliest = 0;

  for (guint i = 0; i < n_entries; i++)
    {
      const double *point = entries[i].point.at;

      bounds[i] =
          entries[i].number == NONE ? INFINITY : bound_box (search->from.point.at, point, point);
      likeliest = bounds[i] < least ? i : likeliest;
      least = MIN (least, bounds[i]);
    }

  for (guint i = 0; i < n_entries && least <= search->limit; i++)
    {
      const guint next = i == 0 ? likeliest : i == likeliest ? 0 : i;

      if (bounds[next] <= search->limit && entries[next].number != NONE)
        consider (search, &entries[next]);
    }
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
visit (Search *search, guint n, double bound)
{
  const FfKdTree *tree = search->tree;
  const Node *node = &tree->nodes[n];

  if (bound > search->limit || node->min_number == NONE)
    return;

  search->n_visits++;

  /* Without this, every query would scan all of many entries that share one location. */
  if (is_one_point (node) && search->found == NULL)
    consider (search, &tree->entries[tree->entry_of[node->min_number]]);
  else if (is_leaf (node))
    visit_leaf (search, &tree->entries[node->begin], node->end - node->begin);
  else
    {
      double bounds[] = { bound_node (search, 2 * n), bound_node (search, 2 * n + 1) };
      guint nearer;

      for (guint i = 0; i < 2 && search->capsules != NULL; i++)
        if (bounds[i] <= search->limit && !isinf (bounds[i]))
          bounds[i] = fmax (bounds[i], bound_capsule (search, 2 * n + i));

      nearer = bounds[1] < bounds[0];
      for (guint i = 0; i < 2 && search->n_visits < search->max_visits; i++)
        visit (search, 2 * n + (nearer ^ i), bounds[nearer ^ i]);
    }
}

static Search
begin_search (const FfKdTree *self, FfGpsLocation from, FfNeighbour best)
{
  Search search = { self, make_entry (from, NONE), .max_visits = G_MAXUINT };

  set_best (&search, best);
  return search;
}

static guint
hash_shortlist (gconstpointer data)
{
  const Shortlist *list = data;
  const gint64 lat = (gint64) (list->from.lat * 1e12), lon = (gint64) (list->from.lon * 1e12);

  return (guint) (lat * 31 + lon); /* g_double_hash() may ignore the fraction */
}

static gboolean
are_shortlists_equal (gconstpointer a, gconstpointer b)
{
  return ff_gps_location_equal (((const Shortlist *) a)->from, ((const Shortlist *) b)->from);
}

static void
free_shortlist (gpointer list)
{
  g_free (((Shortlist *) list)->numbers);
  g_free (list);
}

/* The list is only filled if the query is repeated. */
static void
add_shortlist (FfKdTree *self, FfGpsLocation from, guint n_visits)
{
  if (self->shortlists == NULL)
    self->shortlists =
        g_hash_table_new_full (hash_shortlist, are_shortlists_equal, free_shortlist, NULL);
  if (g_hash_table_size (self->shortlists) == MAX_SHORTLISTS)
    g_hash_table_remove_all (self->shortlists);
  g_hash_table_add (self->shortlists,
                    g_memdup2 (&(Shortlist){ from, .n_visits = n_visits }, sizeof (Shortlist)));
}

static void
fill_shortlist (FfKdTree *self, Shortlist *list)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FfNeighbour));
  Search search = begin_search (self, list->from, NO_NEIGHBOUR);

  search.capsules = self->capsules;
  search.found = found;
  search.n_wanted = CLAMP (list->length * SHORTLIST_GROWTH, SHORTLIST_GROWTH,
                           MAX_SHORTLISTED / g_hash_table_size (self->shortlists));
  visit (&search, ROOT, 0);
  keep_nearest_found (&search);

  list->next = 0;
  list->n_visits_saved = 0;
  list->length = found->len;
  list->numbers = g_renew (guint, list->numbers, found->len);
  for (guint i = 0; i < found->len; i++)
    list->numbers[i] = g_array_index (found, FfNeighbour, i).number;
}

/* Returns FALSE if there is no list for @from, or none that is worth refilling. */
static gboolean
find_in_shortlist (FfKdTree *self, FfGpsLocation from, FfNeighbour *nearest)
{
  Shortlist *list = self->shortlists != NULL
                        ? g_hash_table_lookup (self->shortlists, &(Shortlist){ from })
                        : NULL;

  if (list == NULL || self->nodes[ROOT].min_number == NONE)
    return FALSE;

  while (list->next < list->length && !ff_kd_tree_contains (self, list->numbers[list->next]))
    list->next++;
  if (list->next == list->length)
    {
      /* Others may have taken nearly all of the list, which then saved too few queries. */
      if (list->n_visits_saved < list->length * VISITS_PER_LISTED)
        {
          g_hash_table_remove (self->shortlists, list);
          return FALSE;
        }
      fill_shortlist (self, list);
    }

  list->n_visits_saved += list->n_visits;
  nearest->number = list->numbers[list->next];
  nearest->distance =
      ff_gps_location_distance (from, self->entries[self->entry_of[nearest->number]].location);
  return TRUE;
}

static FfNeighbour
search_nearest (FfKdTree *self, FfGpsLocation from)
{
  Search search = begin_search (self, from, NO_NEIGHBOUR);

  search.max_visits = COSTLY_VISITS;
  visit (&search, ROOT, 0);
  if (search.n_visits < COSTLY_VISITS)
    return search.best;

  if (self->capsules == NULL)
    self->capsules = g_new0 (Capsule, self->n_nodes);
  search.capsules = self->capsules;
  search.max_visits = G_MAXUINT;
  visit (&search, ROOT, 0);
  if (search.n_visits > 2 * COSTLY_VISITS)
    add_shortlist (self, from, search.n_visits);
  return search.best;
}

static gboolean
is_cached (const FfKdTree *self, FfGpsLocation from)
{
  return ff_gps_location_equal (from, self->last_from) && self->last_found.number != NONE &&
         ff_kd_tree_contains (self, self->last_found.number);
}

gboolean
ff_kd_tree_find_nearest (FfKdTree *self, FfGpsLocation from, FfNeighbour *nearest)
{
  if (!is_cached (self, from))
    {
      if (!find_in_shortlist (self, from, &self->last_found))
        self->last_found = search_nearest (self, from);
      self->last_from = from;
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
  Search search = begin_search (self, from, *cheapest);

  search.cost = cost;
  search.user_data = user_data;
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

/* Gives an entry its @number, or NONE, and refits the boxes that hold it. */
static void
set_number (FfKdTree *self, guint entry, guint number)
{
  guint n = ROOT;

  self->entries[entry].number = number;
  for (guint begin = 0, end = self->nodes[ROOT].end; end - begin > LEAF_SIZE;)
    {
      const guint middle = (begin + end) / 2;

      n = 2 * n + (entry >= middle);
      begin = entry >= middle ? middle : begin;
      end = entry >= middle ? end : middle;
    }

  fit_box_to_entries (&self->nodes[n], self->entries);
  for (n /= 2; n >= ROOT && fit_box_to_children (self->nodes, n);)
    n /= 2;
}

void
ff_kd_tree_remove (FfKdTree *self, guint number)
{
  g_return_if_fail (ff_kd_tree_contains (self, number));

  set_number (self, self->entry_of[number], NONE);
}

void
ff_kd_tree_restore (FfKdTree *self, guint number)
{
  set_number (self, self->entry_of[number], number);
  self->last_found.number = NONE;
  g_clear_pointer (&self->shortlists, g_hash_table_unref);
}

gboolean
ff_kd_tree_contains (const FfKdTree *self, guint number)
{
  return self->entries[self->entry_of[number]].number != NONE;
}
