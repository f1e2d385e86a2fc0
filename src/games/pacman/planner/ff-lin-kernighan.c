/* The route is copied into an array that is read as a cycle. An open route gets a dummy node, which
 * is tied to the start and is no distance from any other.
 *
 * A chain does not edit the array. Its first removed edge leaves a path, whose first node is the
 * loose end, and each link is noted as two or three reversals of that path. Only a chain that
 * shortens the cycle is carried out, so trying one does not cost the route's length. */

#include "games/pacman/planner/ff-lin-kernighan.h"

#define MAX_CANDIDATES 8
#define MAX_LINKS 12
#define MAX_REVERSALS (3 * MAX_LINKS)
#define MIN_NODES 8
#define MIN_GAIN_METRES 1e-6
#define HOPS_BETWEEN_CUTS 40 /* of a kick */
#define LONG_LEG 4           /* in mean legs */

/* What the work costs, in steps. */
#define STEPS_PER_EDGE (1 / 95.0)
#define STEPS_PER_SWAP (1 / 3000.0)
#define STEPS_PER_NODE (1 / 200.0)

typedef struct
{
  int node;
  double metres;
} Candidate;

typedef struct
{
  Candidate candidates[MAX_CANDIDATES];
  int n_candidates;
  guint listed_in; /* the call for which they were listed */
  int adjacent[2]; /* when the last call ended */
  gboolean is_queued;
} Vertex;

/* Of the positions from @first to @last. */
typedef struct
{
  int first, last;
} Reversal;

struct _FfLinKernighan
{
  FfTours *tours;
  FfRandom *random;
  FfBudget *budget;
  int dummy, route;
  guint call;

  int *order, length;
  int *positions;   /* by node */
  Vertex *vertices; /* by node */
  int *queue;       /* the nodes at which to seek a move */
  int queue_start, n_queued;
  GArray *undo_log; /* of Reversal: those of @order since the last kick */

  /* The path of the present chain. */
  int origin, direction, fixed_end;
  Reversal reversals[MAX_REVERSALS];
  int n_reversals;
};

FfLinKernighan *
ff_lin_kernighan_new (FfTours *tours, FfRandom *random)
{
  FfLinKernighan *self = g_new0 (FfLinKernighan, 1);
  const int n_nodes = tours->problem->n_nodes + 1;

  self->tours = tours;
  self->random = random;
  self->budget = tours->budget;
  self->dummy = n_nodes - 1;
  self->order = g_new (int, n_nodes);
  self->positions = g_new (int, n_nodes);
  self->vertices = g_new0 (Vertex, n_nodes);
  self->queue = g_new (int, n_nodes);
  self->undo_log = g_array_new (FALSE, FALSE, sizeof (Reversal));
  return self;
}

void
ff_lin_kernighan_free (FfLinKernighan *self)
{
  g_free (self->order);
  g_free (self->positions);
  g_free (self->vertices);
  g_free (self->queue);
  g_array_unref (self->undo_log);
  g_free (self);
}

/* Edges */

static inline double
measure (const FfLinKernighan *self, FfLegs *legs, int a, int b)
{
  const FfNode *nodes = self->tours->nodes;

  return MAX (a, b) == self->dummy
             ? 0
             : ff_legs_measure (legs, &nodes[a].visit_point, &nodes[b].visit_point);
}

static inline gboolean
are_adjacent (const FfLinKernighan *self, int a, int b)
{
  const int gap = ABS (self->positions[a] - self->positions[b]);

  return gap == 1 || gap == self->length - 1;
}

/* A chain never removes an edge that it has added, nor the dummy's edge to the start. */
static inline gboolean
is_removable (const FfLinKernighan *self, int a, int b)
{
  return are_adjacent (self, a, b) && !(MAX (a, b) == self->dummy && MIN (a, b) == self->route);
}

static void
list_candidates (FfLinKernighan *self, int node)
{
  const FfProblem *problem = self->tours->problem;
  Vertex *vertex = &self->vertices[node];
  int n = 0;

  for (int i = 0; node != self->dummy && i < problem->n_neighbours && n < MAX_CANDIDATES; i++)
    {
      const int other = ff_problem_get_neighbours (problem, node)[i].node;

      if (self->tours->nodes[other].route == self->route)
        vertex->candidates[n++] =
            (Candidate){ other, measure (self, self->tours->legs, node, other) };
    }

  vertex->n_candidates = n;
  vertex->listed_in = self->call;
  self->budget->steps_taken += n * STEPS_PER_EDGE;
}

/* The ends of the edges that a chain may add at @node. */
static inline const Vertex *
get_candidates (FfLinKernighan *self, int node)
{
  if (self->vertices[node].listed_in != self->call)
    list_candidates (self, node);
  return &self->vertices[node];
}

/* The cycle */

static inline int
wrap (const FfLinKernighan *self, int position)
{
  position += position < 0 ? self->length : 0;
  return position - (position >= self->length ? self->length : 0);
}

static inline int
get_adjacent (const FfLinKernighan *self, int node, int direction)
{
  return self->order[wrap (self, self->positions[node] + direction)];
}

static void
reverse (FfLinKernighan *self, Reversal reversal)
{
  const int n_swaps = (wrap (self, reversal.last - reversal.first) + 1) / 2;

  for (int k = 0, i = reversal.first, j = reversal.last; k < n_swaps; k++)
    {
      const int a = self->order[i], b = self->order[j];

      self->order[self->positions[a] = j] = a;
      self->order[self->positions[b] = i] = b;
      i = i + 1 < self->length ? i + 1 : 0;
      j = j > 0 ? j - 1 : self->length - 1;
    }
  self->budget->steps_taken += n_swaps * STEPS_PER_SWAP;
}

static void
enqueue (FfLinKernighan *self, int node)
{
  if (!self->vertices[node].is_queued)
    self->queue[wrap (self, self->queue_start + self->n_queued++)] = node;
  self->vertices[node].is_queued = TRUE;
}

static int
dequeue (FfLinKernighan *self)
{
  const int node = self->queue[self->queue_start];

  self->queue_start = wrap (self, self->queue_start + 1);
  self->n_queued--;
  self->vertices[node].is_queued = FALSE;
  return node;
}

/* Turns a b … c d into a c … b d, by reversing whichever side of the cycle is shorter. Returns the
 * metres saved. */
static double
make_2_opt_move (FfLinKernighan *self, int a, int b, int c, int d)
{
  FfLegs *legs = self->tours->legs;
  const gboolean is_forward = get_adjacent (self, a, 1) == b;
  Reversal reversal = { self->positions[is_forward ? b : c], self->positions[is_forward ? c : b] };

  if (2 * wrap (self, reversal.last - reversal.first) > self->length)
    reversal = (Reversal){ wrap (self, reversal.last + 1), wrap (self, reversal.first - 1) };
  reverse (self, reversal);
  g_array_append_val (self->undo_log, reversal);

  enqueue (self, a);
  enqueue (self, b);
  enqueue (self, c);
  enqueue (self, d);
  return measure (self, legs, a, b) + measure (self, legs, c, d) - measure (self, legs, a, c) -
         measure (self, legs, b, d);
}

/* The path of a chain */

static inline int
reflect (Reversal reversal, int position)
{
  return (guint) (position - reversal.first) <= (guint) (reversal.last - reversal.first)
             ? reversal.first + reversal.last - position
             : position;
}

static inline int
get_path_position (const FfLinKernighan *self, int node)
{
  int position = wrap (self, (self->positions[node] - self->origin) * self->direction);

  for (int i = 0; i < self->n_reversals; i++)
    position = reflect (self->reversals[i], position);
  return position;
}

static inline int
get_path_node (const FfLinKernighan *self, int position)
{
  for (int i = self->n_reversals - 1; i >= 0; i--)
    position = reflect (self->reversals[i], position);
  return self->order[wrap (self, self->origin + position * self->direction)];
}

static void
start_path (FfLinKernighan *self, int fixed_end, int direction)
{
  self->fixed_end = fixed_end;
  self->origin = wrap (self, self->positions[fixed_end] + direction);
  self->direction = direction;
  self->n_reversals = 0;
}

static inline void
reverse_path (FfLinKernighan *self, int first, int last)
{
  if (first < last)
    self->reversals[self->n_reversals++] = (Reversal){ first, last };
}

/* Makes the cycle follow the path, and returns the metres saved. */
static double
apply_path (FfLinKernighan *self)
{
  const int n_moves = self->n_reversals;
  int moves[MAX_REVERSALS][4];
  double gain = 0;

  for (int i = 0; i < n_moves; i++)
    {
      const Reversal reversal = self->reversals[i];

      self->n_reversals = i;
      moves[i][0] = get_path_node (self, wrap (self, reversal.first - 1));
      moves[i][1] = get_path_node (self, reversal.first);
      moves[i][2] = get_path_node (self, reversal.last);
      moves[i][3] = get_path_node (self, reversal.last + 1);
    }

  for (int i = 0; i < n_moves; i++)
    gain += make_2_opt_move (self, moves[i][0], moves[i][1], moves[i][2], moves[i][3]);
  return gain;
}

/* Chains */

/* A link of a chain, in Lin and Kernighan's names: it joins the loose end to t3, removes the edge
 * from there to t4, joins t4 to t5, and removes the edge to t6, which is the new loose end. The
 * fields are their positions on the path. A 2-opt link has no t5, and leaves that 0 and t6 too. */
typedef struct
{
  int t3, t4, t5, t6;
  double gain; /* of the whole chain, before the cycle is closed */
  gboolean is_improving;
} Link;

static void
add_link (FfLinKernighan *self, const Link *link)
{
  if (link->t4 < link->t3)
    {
      reverse_path (self, 0, link->t4);
      if (link->t5 != link->t6)
        reverse_path (self, 0, reflect ((Reversal){ 0, link->t4 }, link->t6));
      return;
    }

  reverse_path (self, 0, MIN (link->t5, link->t6));
  reverse_path (self, MAX (link->t5, link->t6), link->t3);
  if (link->t6 > link->t5)
    reverse_path (self, 0, link->t3);
}

/* Straight lines rule out most edges, which spares the search for paths. */
static inline gboolean
closes_with_gain (const FfLinKernighan *self, int loose_end, double gain)
{
  FfLegs *legs = self->tours->legs;

  return gain - measure (self, NULL, loose_end, self->fixed_end) > MIN_GAIN_METRES &&
         (legs == NULL ||
          gain - measure (self, legs, loose_end, self->fixed_end) > MIN_GAIN_METRES);
}

/* Completes @link at @t5 and the position @t6, and makes it the @best if it is. */
static inline void
try_link (FfLinKernighan *self, Link link, int t5, Link *best)
{
  const int t6 = get_path_node (self, link.t6);

  self->budget->steps_taken += STEPS_PER_EDGE;
  if (!is_removable (self, t5, t6))
    return;

  link.gain += measure (self, self->tours->legs, t5, t6);
  link.is_improving = closes_with_gain (self, t6, link.gain);
  if (link.is_improving || (link.gain > best->gain && !best->is_improving))
    *best = link;
}

/* Tries each t5 and t6 for a @link that is known up to @t4. */
static inline void
extend_link (FfLinKernighan *self, Link link, int t4, Link *best)
{
  const Vertex *vertex = get_candidates (self, t4);
  const double gain = link.gain;

  for (int i = 0; i < vertex->n_candidates && !best->is_improving; i++)
    {
      const int t5 = vertex->candidates[i].node;

      link.gain = gain - vertex->candidates[i].metres;
      if (link.gain <= 0 || t5 == self->fixed_end || are_adjacent (self, t4, t5))
        continue;

      link.t5 = get_path_position (self, t5);
      if (ABS (link.t5 - link.t4) == 1 || (link.t4 > link.t3 && link.t5 > link.t3))
        continue;

      /* If t4 follows t3, the path up to t3 has become a loop, which may open on either side. */
      link.t6 = link.t5 < link.t3 ? link.t5 + 1 : link.t5 - 1;
      try_link (self, link, t5, best);
      link.t6 = link.t5 - 1;
      if (link.t4 > link.t3 && link.t6 >= 0)
        try_link (self, link, t5, best);
    }
}

/* Returns the first link that shortens the cycle, or else the one with the most gain. */
static Link
find_link (FfLinKernighan *self, double gain)
{
  const int t2 = get_path_node (self, 0);
  const Vertex *vertex = get_candidates (self, t2);
  Link best = { 0 };

  for (int i = 0; i < vertex->n_candidates && !best.is_improving; i++)
    {
      const Candidate t3 = vertex->candidates[i];
      int position;

      if (gain <= t3.metres || t3.node == self->fixed_end || are_adjacent (self, t2, t3.node))
        continue;

      position = get_path_position (self, t3.node);
      for (int side = -1; side <= 1 && position > 1 && !best.is_improving; side += 2)
        {
          const int t4 = get_path_node (self, position + side);
          Link link = { position, position + side };

          self->budget->steps_taken += STEPS_PER_EDGE;
          if (!is_removable (self, t3.node, t4))
            continue;

          link.gain = gain - t3.metres + measure (self, self->tours->legs, t3.node, t4);
          link.is_improving = side < 0 && closes_with_gain (self, t4, link.gain);
          if (link.is_improving)
            return link;
          extend_link (self, link, t4, &best);
        }
    }

  return best;
}

/* Makes the move that starts by removing an edge of @t1, if there is one, and returns its gain. */
static double
try_chain (FfLinKernighan *self, int t1, int direction)
{
  const int t2 = get_adjacent (self, t1, direction);
  Link link = { .gain =
                    is_removable (self, t1, t2) ? measure (self, self->tours->legs, t1, t2) : 0 };

  start_path (self, t1, direction);
  for (int depth = 0; depth < MAX_LINKS && link.gain > 0; depth++)
    {
      link = find_link (self, link.gain);
      add_link (self, &link);
      if (link.is_improving)
        return apply_path (self);
    }

  return 0;
}

static gboolean
goes_on (FfLinKernighan *self, double end)
{
  return self->budget->steps_taken < end && !ff_tours_is_stopped (self->tours);
}

/* Makes a move at the next node in the queue, if there is one, and returns its gain. */
static double
improve_next (FfLinKernighan *self)
{
  const int node = dequeue (self);
  const double gain = try_chain (self, node, 1);

  return gain != 0 ? gain : try_chain (self, node, -1);
}

/* Repairs a kick that has cost @metres, and returns what it then costs. If that gets back to 0, the
 * moves have undone the kick, and there is nothing more to find. */
static double
repair (FfLinKernighan *self, double metres)
{
  while (self->n_queued > 0 && fabs (metres) > MIN_GAIN_METRES && goes_on (self, INFINITY))
    metres -= improve_next (self);

  while (self->n_queued > 0)
    dequeue (self);
  return metres;
}

/* Kicks */

/* A random walk along the cycle and the candidate edges. */
static int
walk (FfLinKernighan *self, int node)
{
  for (int hop = 0; hop < HOPS_BETWEEN_CUTS; hop++)
    {
      const Vertex *vertex = get_candidates (self, node);
      const int choice = ff_random_pick (self->random, vertex->n_candidates + 2);

      node = choice < 2 ? get_adjacent (self, node, 2 * choice - 1)
                        : vertex->candidates[choice - 2].node;
    }

  return node;
}

/* Chooses three more edges near the one that the path lacks, and gives the positions before them
 * in rising order. */
static gboolean
choose_cuts (FfLinKernighan *self, int cuts[3])
{
  int node = self->fixed_end;

  for (int i = 0; i < 3; i++)
    {
      int slot = i, cut;

      node = walk (self, node);
      cut = get_path_position (self, node);
      if (node == self->fixed_end || !is_removable (self, node, get_path_node (self, cut + 1)))
        return FALSE;
      for (; slot > 0 && cuts[slot - 1] > cut; slot--)
        cuts[slot] = cuts[slot - 1];
      cuts[slot] = cut;
    }

  return cuts[0] < cuts[1] && cuts[1] < cuts[2];
}

static void
kick (FfLinKernighan *self, double temperature)
{
  const int node = self->order[ff_random_pick (self->random, self->length)];
  const double threshold = temperature * ff_random_exponential (self->random);
  int cuts[3];

  self->budget->steps_taken += HOPS_BETWEEN_CUTS * STEPS_PER_EDGE;
  start_path (self, node, 1);
  if (!is_removable (self, node, get_path_node (self, 0)) || !choose_cuts (self, cuts))
    return;

  /* The double bridge turns the segments A B C into C B A. */
  reverse_path (self, 0, cuts[0]);
  reverse_path (self, cuts[0] + 1, cuts[1]);
  reverse_path (self, cuts[1] + 1, cuts[2]);
  reverse_path (self, 0, cuts[2]);
  g_array_set_size (self->undo_log, 0);
  if (repair (self, -apply_path (self)) <= threshold + MIN_GAIN_METRES)
    return;

  for (guint i = self->undo_log->len; i > 0; i--)
    reverse (self, g_array_index (self->undo_log, Reversal, i - 1));
}

/* The route */

static void
load (FfLinKernighan *self)
{
  self->length = self->queue_start = 0;
  for (int node = self->route; node != FF_NO_NODE; node = self->tours->nodes[node].next)
    self->order[self->positions[node] = self->length++] = node;
  if (!self->tours->problem->returns)
    self->order[self->positions[self->dummy] = self->length++] = self->dummy;
  self->budget->steps_taken += self->length * STEPS_PER_NODE;
}

static inline gboolean
has_changed (const FfLinKernighan *self, int position)
{
  const int *adjacent = self->vertices[self->order[position]].adjacent;
  const int a = self->order[wrap (self, position - 1)], b = self->order[wrap (self, position + 1)];

  return adjacent[0] != MIN (a, b) || adjacent[1] != MAX (a, b);
}

/* Long legs come first, since they hold most of the gain and there may not be the steps for all. */
static void
enqueue_changed_nodes (FfLinKernighan *self)
{
  const FfTours *tours = self->tours;

  for (int mean_legs = LONG_LEG; mean_legs >= 0; mean_legs -= LONG_LEG / 2)
    for (int i = 0; i < self->length; i++)
      {
        const int node = self->order[i];

        if ((node == self->dummy ||
             tours->nodes[node].leg >= mean_legs * tours->problem->mean_leg) &&
            has_changed (self, i))
          enqueue (self, node);
      }
}

/* Notes each node's edges for the next call. Those that are still queued will count as changed. */
static void
note_edges (FfLinKernighan *self)
{
  for (int i = 0; i < self->length; i++)
    {
      const int a = self->order[wrap (self, i - 1)], b = self->order[wrap (self, i + 1)];

      self->vertices[self->order[i]].adjacent[0] = MIN (a, b);
      self->vertices[self->order[i]].adjacent[1] = MAX (a, b);
    }

  while (self->n_queued > 0)
    self->vertices[dequeue (self)].adjacent[0] = FF_NO_NODE;
}

/* The queue is empty by now, and lends its room. */
static void
store (FfLinKernighan *self)
{
  const int direction = get_adjacent (self, self->route, 1) == self->dummy ? -1 : 1;
  int n_fruit = 0;

  for (int node = get_adjacent (self, self->route, direction);
       node != self->route && node != self->dummy; node = get_adjacent (self, node, direction))
    self->queue[n_fruit++] = node;

  ff_tours_rebuild (self->tours, self->route, self->queue, n_fruit);
  ff_tours_commit_or_undo (self->tours, INFINITY);
}

void
ff_lin_kernighan_improve (FfLinKernighan *self, int route, double steps, double temperature)
{
  const double end = self->budget->steps_taken + steps;

  self->route = route;
  self->call++;
  load (self);
  if (self->length < MIN_NODES || self->tours->problem->is_stationary[route])
    return;

  enqueue_changed_nodes (self);
  while (self->n_queued > 0 && goes_on (self, end))
    improve_next (self);
  while (goes_on (self, end))
    kick (self, temperature);

  g_array_set_size (self->undo_log, 0);
  note_edges (self);
  store (self);
}
