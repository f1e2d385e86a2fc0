#include "games/pacman/planner/ff-k-opt.h"

#define MAX_SEGMENTS 4
#define MAX_NEW_ROUTES 2
#define MIN_CHANGE_METRES 1e-6 /* many moves leave the routes as they are */

#define NEIGHBOURS_TRIED 8
#define STEPS_PER_MOVE (1 / 35.0)
#define STEPS_PER_INDEXED_NODE (1 / 1000.0)

/* Each percentage applies to the moves that those above it leave. */
#define PERCENT_SWAPS 4
#define PERCENT_AT_AN_END 15
#define PERCENT_OR_OPT 38
#define PERCENT_FAR 17

/* How far along its route a node is. */
typedef struct
{
  int rank; /* 0 for the pacman */
  double metres;
  double service_metres, service_seconds; /* of those before it */
} Offset;

struct _FfKOpt
{
  FfTours *tours;
  const FfProblem *problem;
  FfRandom *random;
  Offset *offsets; /* by node */
  int *order;      /* room for all nodes */
};

/* Consecutive fruit on one route. It runs backwards if @first comes after @last. */
typedef struct
{
  int first, last;
} Segment;

#define NO_SEGMENT ((Segment){ FF_NO_NODE, FF_NO_NODE })

/* What a move would make of one route. */
typedef struct
{
  int route;
  Segment segments[MAX_SEGMENTS];
  int n_segments;
} NewRoute;

FfKOpt *
ff_k_opt_new (FfTours *tours, FfRandom *random)
{
  FfKOpt *self = g_new (FfKOpt, 1);

  *self = (FfKOpt){ tours, tours->problem, random, g_new (Offset, tours->problem->n_nodes),
                    g_new (int, tours->problem->n_nodes) };
  return self;
}

void
ff_k_opt_free (FfKOpt *self)
{
  g_free (self->offsets);
  g_free (self->order);
  g_free (self);
}

static void
reindex_route (FfKOpt *self, int route)
{
  Offset offset = { 0 };

  for (int node = route; node != FF_NO_NODE; node = self->tours->nodes[node].next)
    {
      self->offsets[node] = offset;
      offset.rank++;
      offset.metres += self->tours->nodes[node].leg;
      offset.service_metres += self->problem->service_metres[node];
      offset.service_seconds += self->problem->service_seconds[node];
    }
  self->tours->budget->steps_taken += offset.rank * STEPS_PER_INDEXED_NODE;
}

void
ff_k_opt_reindex (FfKOpt *self)
{
  for (int route = 0; route < self->problem->n_pacmen; route++)
    reindex_route (self, route);
}

/* Segments */

static const FfNode *
get_node (const FfKOpt *self, int node)
{
  return &self->tours->nodes[node];
}

/* The fruit after @from, up to and including @to. */
static Segment
between (const FfKOpt *self, int from, int to)
{
  return from != to ? (Segment){ get_node (self, from)->next, to } : NO_SEGMENT;
}

static Segment
head (const FfKOpt *self, int cut)
{
  return between (self, get_node (self, cut)->route, cut);
}

static Segment
tail (const FfKOpt *self, int cut)
{
  return between (self, cut, self->tours->tours[get_node (self, cut)->route].last);
}

static Segment
reverse (Segment segment)
{
  return (Segment){ segment.last, segment.first };
}

/* Without @legs, it measures straight through any obstacles. */
static inline double
distance (const FfKOpt *self, FfLegs *legs, int from, int to)
{
  return ff_legs_measure (legs, &get_node (self, from)->visit_point,
                          &get_node (self, to)->visit_point);
}

/* Chains the segments that are not empty. The pacman enters the chain at its nearer end. */
static NewRoute
join_segments (const FfKOpt *self, int route, const Segment *parts, int n_parts)
{
  NewRoute forward = { route }, backward = { route };

  for (int i = 0; i < n_parts; i++)
    {
      if (parts[i].first != FF_NO_NODE)
        forward.segments[forward.n_segments++] = parts[i];
      if (parts[n_parts - 1 - i].first != FF_NO_NODE)
        backward.segments[backward.n_segments++] = reverse (parts[n_parts - 1 - i]);
    }

  return forward.n_segments > 0 && distance (self, NULL, route, backward.segments[0].first) <
                                       distance (self, NULL, route, forward.segments[0].first)
             ? backward
             : forward;
}

#define JOIN(self, route, ...)                                                                     \
  join_segments (self, route, (Segment[]){ __VA_ARGS__ },                                          \
                 sizeof ((Segment[]){ __VA_ARGS__ }) / sizeof (Segment))

/* The moves */

/* Returns the node after which to cut, to cut just before or just after @node. To join two
 * nodes, a move cuts on the same side of both if it reverses a segment, and otherwise on
 * opposite sides. */
static int
cut_beside (const FfKOpt *self, int node, gboolean is_before)
{
  return is_before && node >= self->problem->n_pacmen ? get_node (self, node)->previous : node;
}

static gboolean
random_percent (FfKOpt *self, int percent)
{
  return ff_random_pick (self->random, 100) < percent;
}

static gboolean
random_bool (FfKOpt *self)
{
  return ff_random_pick (self->random, 2);
}

static int
choose_neighbour (FfKOpt *self, int node)
{
  int n_tried = MIN (self->problem->n_neighbours, NEIGHBOURS_TRIED);

  return ff_problem_get_neighbours (self->problem, node)[ff_random_pick (self->random, n_tried)]
      .node;
}

static int
choose_end (FfKOpt *self, int route)
{
  return random_bool (self) ? self->tours->tours[route].last : get_node (self, route)->next;
}

/* 2-opt: reverses the part of a route between @a and @b, which makes them adjacent. */
static int
propose_2_opt (FfKOpt *self, int a, int b, NewRoute *new_routes)
{
  const gboolean is_before = random_bool (self);
  const int route = get_node (self, a)->route;
  const int early =
      cut_beside (self, self->offsets[a].rank < self->offsets[b].rank ? a : b, is_before);
  const int late =
      cut_beside (self, self->offsets[a].rank < self->offsets[b].rank ? b : a, is_before);

  new_routes[0] = JOIN (self, route, head (self, early), reverse (between (self, early, late)),
                        tail (self, late));
  return 1;
}

/* 2-opt*: cuts the routes of @a and @b. Either each head continues with the other's tail, or the
 * heads are joined and so are the tails. The two pacmen may also exchange the results. */
static int
propose_2_opt_star (FfKOpt *self, int a, int b, NewRoute *new_routes)
{
  const gboolean is_before = random_bool (self),
                 joins_heads = ff_random_pick (self->random, 3) == 0;
  const gboolean is_swapped = ff_random_pick (self->random, joins_heads ? 2 : 4) == 0;
  const int first = get_node (self, is_swapped ? b : a)->route,
            second = get_node (self, is_swapped ? a : b)->route;
  const int cut_a = cut_beside (self, a, is_before),
            cut_b = cut_beside (self, b, is_before == joins_heads);
  Segment head_a = head (self, cut_a), tail_a = tail (self, cut_a);
  Segment head_b = head (self, cut_b), tail_b = tail (self, cut_b);

  if (joins_heads)
    {
      new_routes[0] = JOIN (self, first, head_a, reverse (head_b));
      new_routes[1] = JOIN (self, second, reverse (tail_a), tail_b);
      return 2;
    }

  /* The join that does not bring @a and @b together may also take its tail in reverse. */
  if (ff_random_pick (self->random, 3) == 0)
    *(is_before ? &tail_b : &tail_a) = reverse (is_before ? tail_b : tail_a);
  new_routes[0] = JOIN (self, first, head_a, tail_b);
  new_routes[1] = JOIN (self, second, head_b, tail_a);
  return 2;
}

/* Gives each of two pacmen the other's whole route. */
static int
propose_route_swap (FfKOpt *self, int first, int second, NewRoute *new_routes)
{
  new_routes[0] = JOIN (self, first, tail (self, second));
  new_routes[1] = JOIN (self, second, tail (self, first));
  return first != second ? 2 : 0;
}

/* Or-opt: moves a segment into the leg after @cut, choosing one whose ends lie near the leg's. */
static int
propose_or_opt (FfKOpt *self, int cut, NewRoute *new_routes)
{
  const int next = get_node (self, cut)->next, from = choose_neighbour (self, cut);
  const int route = get_node (self, cut)->route, source = get_node (self, from)->route;
  const int to = next != FF_NO_NODE ? choose_neighbour (self, next) : choose_end (self, source);
  int before, last;

  if (MIN (from, to) < self->problem->n_pacmen || get_node (self, to)->route != source)
    return 0;

  before = get_node (self, self->offsets[from].rank < self->offsets[to].rank ? from : to)->previous;
  last = self->offsets[from].rank < self->offsets[to].rank ? to : from;
  if (source != route)
    {
      new_routes[0] = JOIN (self, route, head (self, cut), (Segment){ from, to }, tail (self, cut));
      new_routes[1] = JOIN (self, source, head (self, before), tail (self, last));
      return 2;
    }

  if (self->offsets[cut].rank < self->offsets[before].rank)
    new_routes[0] = JOIN (self, route, head (self, cut), (Segment){ from, to },
                          between (self, cut, before), tail (self, last));
  else if (self->offsets[cut].rank > self->offsets[last].rank)
    new_routes[0] = JOIN (self, route, head (self, before), between (self, last, cut),
                          (Segment){ from, to }, tail (self, cut));
  else
    return 0;
  return 1;
}

/* Describes each route that a random move would change, and returns how many there are. */
static int
propose_move (FfKOpt *self, NewRoute new_routes[MAX_NEW_ROUTES])
{
  const FfProblem *problem = self->problem;
  const int pacman = ff_random_pick (self->random, problem->n_pacmen);
  int a = ff_random_pick (self->random, problem->n_nodes), b;

  if (random_percent (self, PERCENT_SWAPS))
    return propose_route_swap (self, pacman, ff_random_pick (self->random, problem->n_pacmen),
                               new_routes);
  if (random_percent (self, PERCENT_AT_AN_END))
    a = random_bool (self) ? pacman : self->tours->tours[pacman].last;
  if (random_percent (self, PERCENT_OR_OPT))
    return propose_or_opt (self, a, new_routes);

  b = random_percent (self, PERCENT_FAR) ? ff_random_pick (self->random, problem->n_nodes)
                                         : choose_neighbour (self, a);
  return get_node (self, a)->route == get_node (self, b)->route
             ? propose_2_opt (self, a, b, new_routes)
             : propose_2_opt_star (self, a, b, new_routes);
}

/* Evaluating and applying a move */

/* What a segment adds to @route, without the legs that lead to it and away. */
static double
get_segment_length (const FfKOpt *self, Segment segment, int route)
{
  const gboolean is_forward = self->offsets[segment.first].rank < self->offsets[segment.last].rank;
  const int late = is_forward ? segment.last : segment.first;
  const Offset *begin = &self->offsets[is_forward ? segment.first : segment.last],
               *end = &self->offsets[late];

  return end->metres - begin->metres +
         (end->service_metres + self->problem->service_metres[late] - begin->service_metres) *
             self->problem->service_shares[route] +
         (end->service_seconds + self->problem->service_seconds[late] - begin->service_seconds) *
             self->problem->speeds[route];
}

static double
get_length (const FfKOpt *self, FfLegs *legs, const NewRoute *new_route)
{
  double metres = 0;
  int last = new_route->route;

  for (const Segment *segment = new_route->segments;
       segment < new_route->segments + new_route->n_segments; segment++)
    {
      metres += distance (self, legs, last, segment->first) +
                get_segment_length (self, *segment, new_route->route);
      last = segment->last;
    }

  return self->problem->returns ? metres + distance (self, legs, last, new_route->route) : metres;
}

static int
list_nodes (const FfKOpt *self, const NewRoute *new_route, int *nodes)
{
  int n_nodes = 0;

  for (const Segment *segment = new_route->segments;
       segment < new_route->segments + new_route->n_segments; segment++)
    {
      const gboolean is_forward =
          self->offsets[segment->first].rank < self->offsets[segment->last].rank;

      for (int node = segment->first; node != segment->last;
           node = is_forward ? self->tours->nodes[node].next : self->tours->nodes[node].previous)
        nodes[n_nodes++] = node;
      nodes[n_nodes++] = segment->last;
    }

  return n_nodes;
}

static inline gboolean
is_worth_making (
    const FfKOpt *self, FfLegs *legs, const NewRoute *new_routes, int n_routes, double threshold)
{
  double cost = 0, change = 0;

  for (int i = 0; i < n_routes; i++)
    {
      double metres =
          get_length (self, legs, &new_routes[i]) - self->tours->tours[new_routes[i].route].metres;

      cost += ff_tours_get_extra_cost (self->tours, new_routes[i].route, metres);
      change += fabs (metres);
    }

  return cost < threshold && change >= MIN_CHANGE_METRES;
}

gboolean
ff_k_opt_try_move (FfKOpt *self, double threshold)
{
  NewRoute new_routes[MAX_NEW_ROUTES];
  const int n_routes = propose_move (self, new_routes);
  FfLegs *legs = self->tours->legs;
  int ends[MAX_NEW_ROUTES + 1] = { 0 };

  self->tours->budget->steps_taken += STEPS_PER_MOVE;

  /* Most moves fail even with straight legs, which spares the search for paths. */
  if (!is_worth_making (self, NULL, new_routes, n_routes, threshold) ||
      (legs != NULL && !is_worth_making (self, legs, new_routes, n_routes, threshold)))
    return FALSE;

  for (int i = 0; i < n_routes; i++)
    ends[i + 1] = ends[i] + list_nodes (self, &new_routes[i], self->order + ends[i]);
  for (int i = 0; i < n_routes; i++)
    ff_tours_rebuild (self->tours, new_routes[i].route, self->order + ends[i],
                      ends[i + 1] - ends[i]);

  /* The move can still be rejected, since a pacman with a smaller radius has to move the visit
   * points that it takes over. */
  if (!ff_tours_commit_or_undo (self->tours, threshold))
    return FALSE;

  for (int i = 0; i < n_routes; i++)
    reindex_route (self, new_routes[i].route);
  return TRUE;
}
