#include "games/pacman/chase/bot/ff-visibility-graph.h"

#include "games/pacman/chase/ff-chase.h"
#include "geo/ff-open-set.h"

#define MAX_PATH_LENGTH (FF_CHASE_MAX_TICKS * FF_CHASE_PLAYER_STEP)
#define MAX_EXPANSIONS 600 /* after which a goal counts as out of reach */

/* Paths between the same two cells of a grid share an entry of the cache. */
#define CELL_SIZE 4.0
#define CACHE_BITS 16
#define CACHED_CORNERS 3

#define LOOKUP_COST 25
#define CORNER_COST 5
#define HEAP_COST 25

typedef struct
{
  int corner;
  float length;
} Edge;

typedef struct
{
  FfPoint place;
  int diagonal;  /* 1 for a box's north-east or south-west corner, or else -1 */
  GArray *edges; /* or NULL until they are needed */

  /* Of the current search. */
  double distance;
  int parent;
  gboolean is_closed;
} Corner;

typedef struct
{
  guint32 key;
  float length;
  gint16 corners[CACHED_CORNERS]; /* the first is FF_NO_CORNER if there is no path */
} CachedPath;

struct _FfVisibilityGraph
{
  const FfFlatArena *arena;
  FfCost *cost;
  Corner *corners;
  int n_corners;
  FfOpenSet open; /* a label straight from the start is not yet known to be clear */
  CachedPath *cache;
};

FfVisibilityGraph *
ff_visibility_graph_new (const FfFlatArena *arena, FfCost *cost)
{
  FfVisibilityGraph *self = g_new0 (FfVisibilityGraph, 1);

  self->arena = arena;
  self->cost = cost;
  self->cache = g_new0 (CachedPath, 1 << CACHE_BITS);
  self->corners = g_new (Corner, 4 * arena->n_boxes);
  for (int i = 0; i < 4 * arena->n_boxes; i++)
    {
      const FfAabb *box = &arena->boxes[i / 4];
      const int east = i & 1 ? 1 : -1, north = i & 2 ? 1 : -1;
      const FfPoint place = { box->centre.x + east * (box->half_size.x + FF_BOX_CLEARANCE),
                              box->centre.y + north * (box->half_size.y + FF_BOX_CLEARANCE) };

      if (ff_flat_arena_is_open (arena, place, cost))
        self->corners[self->n_corners++] = (Corner){ place, east * north };
    }
  return self;
}

void
ff_visibility_graph_free (FfVisibilityGraph *self)
{
  for (int i = 0; i < self->n_corners; i++)
    g_clear_pointer (&self->corners[i].edges, g_array_unref);
  g_free (self->corners);
  ff_open_set_clear (&self->open);
  g_free (self->cache);
  g_free (self);
}

static gboolean
is_clear (const FfVisibilityGraph *self, FfPoint from, FfPoint to)
{
  return ff_flat_arena_is_clear (self->arena, from, to, self->cost);
}

/* A shortest path only uses lines that graze a corner. */
static gboolean
is_tangent (const Corner *corner, FfPoint line)
{
  return line.x * line.y * corner->diagonal <= 0 || fabs (line.x) < 2 * FF_BOX_CLEARANCE ||
         fabs (line.y) < 2 * FF_BOX_CLEARANCE;
}

static const GArray *
get_edges (FfVisibilityGraph *self, Corner *from)
{
  if (from->edges != NULL)
    return from->edges;

  from->edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  *self->cost += CORNER_COST * self->n_corners;
  for (int i = 0; i < self->n_corners; i++)
    {
      const Corner *to = &self->corners[i];
      const FfPoint line = ff_vector_between (from->place, to->place);
      const Edge edge = { i, (float) ff_vector_length (line) };

      if (to != from && edge.length < MAX_PATH_LENGTH && is_tangent (from, line) &&
          is_tangent (to, line) && is_clear (self, from->place, to->place))
        g_array_append_val (from->edges, edge);
    }
  return from->edges;
}

static void
push (FfVisibilityGraph *self, int corner, int parent, double distance, FfPoint goal)
{
  const double estimate =
      distance + ff_vector_length (ff_vector_between (self->corners[corner].place, goal));
  const FfLabel label = { (float) estimate, (float) distance, corner, parent };

  if (estimate <= MAX_PATH_LENGTH)
    ff_open_set_push (&self->open, label);
}

static FfLabel
pop (FfVisibilityGraph *self)
{
  *self->cost += HEAP_COST;
  return ff_open_set_pop (&self->open);
}

static void
expand (FfVisibilityGraph *self, FfLabel label, FfPoint goal)
{
  const GArray *edges = get_edges (self, &self->corners[label.corner]);

  *self->cost += CORNER_COST * edges->len;
  for (guint i = 0; i < edges->len; i++)
    {
      const Edge edge = g_array_index (edges, Edge, i);
      const double distance = label.distance + edge.length;
      Corner *next = &self->corners[edge.corner];

      if (!next->is_closed && distance < next->distance)
        {
          next->distance = distance;
          push (self, edge.corner, label.corner, distance, goal);
        }
    }
}

/* Returns the label of the last corner of the shortest path, or one of FF_NO_CORNER. */
static FfLabel
search (FfVisibilityGraph *self, FfPoint from, FfPoint to)
{
  self->open.size = 0;
  *self->cost += 2 * CORNER_COST * self->n_corners;
  for (int i = 0; i < self->n_corners; i++)
    {
      const FfPoint line = ff_vector_between (from, self->corners[i].place);

      self->corners[i].distance = INFINITY;
      self->corners[i].is_closed = FALSE;
      if (is_tangent (&self->corners[i], line))
        push (self, i, FF_NO_CORNER, ff_vector_length (line), to);
    }

  for (int n_expanded = 0; self->open.size > 0 && n_expanded < MAX_EXPANSIONS;)
    {
      const FfLabel label = pop (self);
      Corner *corner = &self->corners[label.corner];

      if (corner->is_closed ||
          (label.parent == FF_NO_CORNER && !is_clear (self, from, corner->place)))
        continue;

      corner->is_closed = TRUE;
      corner->parent = label.parent;
      if (is_clear (self, corner->place, to))
        return label;

      expand (self, label, to);
      n_expanded++;
    }
  return (FfLabel){ INFINITY, .corner = FF_NO_CORNER };
}

static void
cache_path (FfVisibilityGraph *self, CachedPath *path, guint32 key, FfPoint from, FfPoint to)
{
  const FfLabel last = search (self, from, to);

  *path = (CachedPath){ key, last.estimate, { FF_NO_CORNER, FF_NO_CORNER, FF_NO_CORNER } };
  for (int corner = last.corner; corner != FF_NO_CORNER; corner = self->corners[corner].parent)
    *path = (CachedPath){ key, last.estimate, { corner, path->corners[0], path->corners[1] } };
}

static guint64
hash_cell (guint64 hash, FfPoint place)
{
  const guint64 column = (gint64) ((place.x + 1e8) / CELL_SIZE);
  const guint64 row = (gint64) ((place.y + 1e8) / CELL_SIZE);

  return (hash ^ hash >> 29 ^ column << 32 ^ row) * 0x9e3779b97f4a7c15;
}

static FfPoint
get_place (const FfVisibilityGraph *self, int corner, FfPoint goal)
{
  return corner != FF_NO_CORNER ? self->corners[corner].place : goal;
}

FfPathStart
ff_visibility_graph_find_path (FfVisibilityGraph *self, FfPoint from, FfPoint to)
{
  const gint16 *corners;
  CachedPath *path;
  guint64 hash;
  guint32 key;

  if (is_clear (self, from, to))
    return (FfPathStart){ FF_PATH_STRAIGHT, to, to,
                          ff_vector_length (ff_vector_between (from, to)) };
  if (!ff_flat_arena_is_open (self->arena, to, self->cost))
    return (FfPathStart){ FF_PATH_NONE, to, to, INFINITY };

  hash = hash_cell (hash_cell (0, from), to);
  key = (guint32) (hash >> CACHE_BITS) | 1; /* never that of an empty entry */
  path = &self->cache[hash >> (64 - CACHE_BITS)];
  corners = path->corners;
  *self->cost += LOOKUP_COST;

  /* A cached path began elsewhere in the cell: its first corner may be behind, or hidden. */
  if (path->key == key && corners[1] != FF_NO_CORNER &&
      is_clear (self, from, self->corners[corners[1]].place))
    corners++;
  else if (path->key != key || (corners[0] != FF_NO_CORNER &&
                                (!is_clear (self, from, self->corners[corners[0]].place) ||
                                 (corners[1] == FF_NO_CORNER &&
                                  !is_clear (self, self->corners[corners[0]].place, to)))))
    cache_path (self, path, key, from, to);

  return (FfPathStart){ corners[0] != FF_NO_CORNER ? FF_PATH_BENT : FF_PATH_NONE,
                        get_place (self, corners[0], to), get_place (self, corners[1], to),
                        path->length };
}

double
ff_visibility_graph_measure_path (FfVisibilityGraph *self, FfPoint from, FfPoint to)
{
  return is_clear (self, from, to) ? ff_vector_length (ff_vector_between (from, to))
                                   : search (self, from, to).estimate;
}
