#include "games/pacman/planner/ff-path-finder.h"

#include "base/ff-vector.h"
#include "geo/ff-open-set.h"

#define PARALLEL_DEGREES 1e-11 /* a line that strays less than this runs along an edge */
#define NO_PATH ((FfPath){ INFINITY })

/* After this many searches in a row from one start, its shortest-path tree is worth growing. */
#define SEARCHES_BEFORE_TREE 8

/* The open set rounds to floats, so the tree's distances can be slightly too long. */
#define TREE_SLACK_FACTOR 1.001

typedef struct
{
  FfBoxCorner box;
  FfCartesian position;
  gboolean is_open;
  GArray *edges;                   /* of gint16, or NULL until they are needed */
  int start_blocker, goal_blocker; /* the last ones found on the lines to it and from it */

  /* Of the current search. */
  double distance;
  int parent;
  gboolean is_closed;
} Corner;

/* The distances from one start to the corners, by Dijkstra's algorithm, as far as was needed. */
typedef struct
{
  FfPathEnd start;
  int n_searches; /* in a row from there */
  FfOpenSet open;
  float *distances; /* by corner: infinite until it is reached, and negative once it is closed */
  FfLabel *closed;  /* nearest first */
  int n_closed;
} Tree;

struct _FfPathFinder
{
  const FfObstacles *obstacles;
  Corner *corners; /* box by box */
  int n_corners;
  FfOpenSet open; /* a label straight from the start is not yet known to be clear */
  int *path;      /* room for all corners */
  int blocker;    /* the last one found, which is likely to block the next line too */
  Tree tree;
};

typedef struct
{
  const FfPathEnd *from, *to;
  double limit;
} Query;

static gboolean
is_clear (FfPathFinder *self, FfPoint from, FfPoint to)
{
  const int blocker = ff_obstacles_find_blocker (self->obstacles, from, to, self->blocker);

  if (blocker != FF_NO_BOX)
    self->blocker = blocker;
  return blocker == FF_NO_BOX;
}

/* The ends of one search are usually near those of the last, so a corner's own @blocker is the
 * likeliest. */
static gboolean
is_still_clear (FfPathFinder *self, FfPoint from, FfPoint to, int *blocker)
{
  *blocker = ff_obstacles_find_blocker (self->obstacles, from, to,
                                        *blocker != FF_NO_BOX ? *blocker : self->blocker);
  if (*blocker != FF_NO_BOX)
    self->blocker = *blocker;
  return *blocker == FF_NO_BOX;
}

FfPathFinder *
ff_path_finder_new (const FfObstacles *obstacles)
{
  FfPathFinder *self;

  if (obstacles == NULL)
    return NULL;

  self = g_new0 (FfPathFinder, 1);
  self->obstacles = obstacles;
  self->n_corners = FF_CORNERS_PER_BOX * ff_obstacles_count (obstacles);
  self->corners = g_new (Corner, self->n_corners);
  self->path = g_new (int, self->n_corners);
  self->tree.distances = g_new (float, self->n_corners);
  self->tree.closed = g_new (FfLabel, self->n_corners);
  for (int i = 0; i < self->n_corners; i++)
    {
      const FfBoxCorner box =
          ff_obstacles_get_corner (obstacles, i / FF_CORNERS_PER_BOX, i % FF_CORNERS_PER_BOX);

      self->corners[i] = (Corner){ box, ff_cartesian_from_location (box.location),
                                   fabs (box.point.y) < 90 && is_clear (self, box.point, box.point),
                                   .start_blocker = FF_NO_BOX, .goal_blocker = FF_NO_BOX };
    }
  return self;
}

void
ff_path_finder_free (FfPathFinder *self)
{
  for (int i = 0; i < self->n_corners; i++)
    g_clear_pointer (&self->corners[i].edges, g_array_unref);
  g_free (self->corners);
  g_free (self->path);
  ff_open_set_clear (&self->open);
  ff_open_set_clear (&self->tree.open);
  g_free (self->tree.distances);
  g_free (self->tree.closed);
  g_free (self);
}

const FfObstacles *
ff_path_finder_get_obstacles (const FfPathFinder *self)
{
  return self->obstacles;
}

FfGpsLocation
ff_path_finder_get_location (const FfPathFinder *self, int corner)
{
  return self->corners[corner].box.location;
}

FfCartesian
ff_path_finder_get_position (const FfPathFinder *self, int corner)
{
  return self->corners[corner].position;
}

static inline double
measure (FfCartesian from, FfCartesian to)
{
  from.at[3] = to.at[3]; /* the altitude */
  return ff_cartesian_distance (from, to);
}

/* Round one box */

/* Lists in @corners the way round @box on one @side of the line, 1 for the left and -1 for the
 * right. It is part of a convex hull, and is found by gift wrapping. */
static FfPath
wrap_box (const FfPathFinder *self, const Query *query, int box, int side, int *corners)
{
  const FfPoint start = query->from->site.point, goal = query->to->site.point;
  FfPath path = { 0, corners };
  FfCartesian position = query->from->position;

  for (FfPoint at = start; path.n_corners < FF_CORNERS_PER_BOX;)
    {
      FfPoint heading = ff_vector_between (at, goal);
      int next = FF_NO_CORNER;

      for (int i = box * FF_CORNERS_PER_BOX; i < (box + 1) * FF_CORNERS_PER_BOX; i++)
        {
          const FfPoint point = self->corners[i].box.point;

          if (side * ff_vector_cross (ff_vector_between (start, goal),
                                      ff_vector_between (start, point)) >
                  0 &&
              side * ff_vector_cross (heading, ff_vector_between (at, point)) > 0)
            {
              heading = ff_vector_between (at, point);
              next = i;
            }
        }
      if (next == FF_NO_CORNER)
        break;

      corners[path.n_corners++] = next;
      path.metres += measure (position, self->corners[next].position);
      position = self->corners[next].position;
      at = self->corners[next].box.point;
    }

  path.metres += measure (position, query->to->position);
  return path;
}

/* Returns the shortest path if @box were the only one. No true path is shorter. */
static FfPath
go_round_box (FfPathFinder *self, const Query *query, int box)
{
  int corners[FF_CORNERS_PER_BOX];
  const FfPath left = wrap_box (self, query, box, 1, self->path);

  return left.metres <= wrap_box (self, query, box, -1, corners).metres
             ? left
             : wrap_box (self, query, box, -1, self->path);
}

static gboolean
is_path_clear (FfPathFinder *self, const Query *query, FfPath path)
{
  FfPoint at = query->from->site.point;

  for (int i = 0; i < path.n_corners; i++)
    {
      const Corner *corner = &self->corners[path.corners[i]];

      if (!corner->is_open || !is_clear (self, at, corner->box.point))
        return FALSE;
      at = corner->box.point;
    }

  return is_clear (self, at, query->to->site.point);
}

/* A* */

/* A shortest path only uses lines that graze a corner. */
static inline gboolean
is_tangent (const Corner *corner, FfPoint other)
{
  const FfPoint line = ff_vector_between (corner->box.point, other);

  return (line.x * line.y * corner->box.diagonal <= 0) | (fabs (line.x) < PARALLEL_DEGREES) |
         (fabs (line.y) < PARALLEL_DEGREES);
}

static const GArray *
get_edges (FfPathFinder *self, Corner *from)
{
  if (from->edges != NULL)
    return from->edges;

  from->edges = g_array_new (FALSE, FALSE, sizeof (gint16));
  for (int i = 0; i < self->n_corners; i++)
    {
      const Corner *to = &self->corners[i];

      if (to != from && to->is_open && is_tangent (from, to->box.point) &&
          is_tangent (to, from->box.point) && is_clear (self, from->box.point, to->box.point))
        g_array_append_vals (from->edges, &(gint16){ (gint16) i }, 1);
    }
  return from->edges;
}

static void
push (FfPathFinder *self, const Query *query, int corner, int parent, double distance)
{
  const double estimate = distance + measure (self->corners[corner].position, query->to->position);

  if (estimate <= query->limit)
    ff_open_set_push (&self->open, (FfLabel){ (float) estimate, (float) distance, (gint16) corner,
                                              (gint16) parent });
}

static void
expand (FfPathFinder *self, const Query *query, int corner)
{
  Corner *from = &self->corners[corner];
  const GArray *edges = get_edges (self, from);

  for (guint i = 0; i < edges->len; i++)
    {
      const int next = g_array_index (edges, gint16, i);
      Corner *to = &self->corners[next];
      const double distance = from->distance + measure (from->position, to->position);

      if (!to->is_closed && distance < to->distance)
        {
          to->distance = distance;
          push (self, query, next, corner, distance);
        }
    }
}

static FfPath
trace_path (FfPathFinder *self, const Query *query, int last)
{
  int first = self->n_corners;

  for (int corner = last; corner != FF_NO_CORNER; corner = self->corners[corner].parent)
    self->path[--first] = corner;
  return (FfPath){ self->corners[last].distance +
                       measure (self->corners[last].position, query->to->position),
                   &self->path[first], self->n_corners - first };
}

static FfPath
search (FfPathFinder *self, const Query *query)
{
  const FfPoint start = query->from->site.point, goal = query->to->site.point;

  self->open.size = 0;
  for (int i = 0; i < self->n_corners; i++)
    {
      Corner *corner = &self->corners[i];

      corner->distance = INFINITY;
      corner->is_closed = FALSE;
      if (corner->is_open && is_tangent (corner, start))
        push (self, query, i, FF_NO_CORNER, measure (query->from->position, corner->position));
    }

  while (self->open.size > 0)
    {
      const FfLabel label = ff_open_set_pop (&self->open);
      Corner *corner = &self->corners[label.corner];
      const Corner *parent = label.parent != FF_NO_CORNER ? &self->corners[label.parent] : NULL;

      if (corner->is_closed || (parent == NULL && !is_still_clear (self, start, corner->box.point,
                                                                   &corner->start_blocker)))
        continue;

      corner->is_closed = TRUE;
      corner->parent = label.parent;
      corner->distance = parent != NULL
                             ? parent->distance + measure (parent->position, corner->position)
                             : measure (query->from->position, corner->position);
      if (is_tangent (corner, goal) &&
          is_still_clear (self, corner->box.point, goal, &corner->goal_blocker))
        return trace_path (self, query, label.corner);
      expand (self, query, label.corner);
    }

  return NO_PATH;
}

/* Many goals from one start */

static void
push_in_tree (Tree *tree, int corner, int parent, double distance)
{
  ff_open_set_push (&tree->open, (FfLabel){ (float) distance, (float) distance, (gint16) corner,
                                            (gint16) parent });
}

static void
reset_tree (FfPathFinder *self)
{
  Tree *tree = &self->tree;

  tree->open.size = tree->n_closed = 0;
  for (int i = 0; i < self->n_corners; i++)
    {
      const Corner *corner = &self->corners[i];

      tree->distances[i] = INFINITY;
      if (corner->is_open && is_tangent (corner, tree->start.site.point))
        push_in_tree (tree, i, FF_NO_CORNER, measure (tree->start.position, corner->position));
    }
}

/* Closes one more corner. Returns FALSE if none is within @limit. */
static gboolean
grow_tree (FfPathFinder *self, double limit)
{
  Tree *tree = &self->tree;

  while (tree->open.size > 0 && tree->open.heap[0].distance <= limit)
    {
      const FfLabel label = ff_open_set_pop (&tree->open);
      Corner *from = &self->corners[label.corner];
      const GArray *edges;

      if (tree->distances[label.corner] < 0 ||
          (label.parent == FF_NO_CORNER &&
           !is_still_clear (self, tree->start.site.point, from->box.point, &from->start_blocker)))
        continue;

      tree->distances[label.corner] = -1;
      tree->closed[tree->n_closed++] = label;
      edges = get_edges (self, from);
      for (guint i = 0; i < edges->len; i++)
        {
          const int next = g_array_index (edges, gint16, i);
          const double distance =
              label.distance + measure (from->position, self->corners[next].position);

          if (distance < tree->distances[next])
            {
              tree->distances[next] = (float) distance;
              push_in_tree (tree, next, label.corner, distance);
            }
        }
      return TRUE;
    }

  return FALSE;
}

/* Returns TRUE if the tree shows that a search would find no path within the limit. */
static gboolean
is_ruled_out (FfPathFinder *self, const Query *query)
{
  const FfPoint start = query->from->site.point, goal = query->to->site.point;
  const double limit = query->limit * TREE_SLACK_FACTOR;
  Tree *tree = &self->tree;

  if (start.x != tree->start.site.point.x || start.y != tree->start.site.point.y ||
      measure (query->from->position, tree->start.position) > 0)
    {
      tree->start = *query->from;
      tree->n_searches = 0;
    }
  if (isinf (limit) || ++tree->n_searches <= SEARCHES_BEFORE_TREE)
    return FALSE;
  if (tree->n_searches == SEARCHES_BEFORE_TREE + 1)
    reset_tree (self);

  for (int i = 0; i < tree->n_closed ? tree->closed[i].distance <= limit : grow_tree (self, limit);
       i++)
    {
      Corner *corner = &self->corners[tree->closed[i].corner];

      if (tree->closed[i].distance + measure (corner->position, query->to->position) <= limit &&
          is_tangent (corner, goal) &&
          is_still_clear (self, corner->box.point, goal, &corner->goal_blocker))
        return FALSE;
    }

  return TRUE;
}

FfPath
ff_path_finder_find (FfPathFinder *self, const FfPathEnd *from, const FfPathEnd *to, double limit)
{
  const Query query = { from, to, limit };
  FfPath path;
  int box;

  if (from->site.region != to->site.region || from->site.region == FF_NO_REGION)
    return NO_PATH;

  /* Without a suspect, so that a tie between paths does not depend on earlier searches. */
  box = ff_obstacles_find_blocker (self->obstacles, from->site.point, to->site.point, FF_NO_BOX);
  if (box == FF_NO_BOX)
    return (FfPath){ measure (from->position, to->position) };

  path = go_round_box (self, &query, box);
  if (path.metres > limit)
    return NO_PATH;
  if (is_path_clear (self, &query, path))
    return path;
  return is_ruled_out (self, &query) ? NO_PATH : search (self, &query);
}
