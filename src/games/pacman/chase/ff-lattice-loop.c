/* Threshold accepting, by Dueck and Scheuer, on the waypoints of one half of the loop; the other
 * half is its image. A mutation moves, adds or removes a waypoint. Each costs O(steps²), and a loop
 * has about 30 steps. */
#include "games/pacman/chase/ff-lattice-loop.h"

#define MAX_WAYPOINTS 10
#define N_MUTATIONS 1500

/* Costs, in metres of error in the length. A fault outweighs all the rest. */
#define FAULT_COST 100000
#define TURN_COST 25
#define CROSSING_COST 80

/* A mutation may make the loop worse by up to this at first, and by nothing in the end. */
#define THRESHOLD 400

typedef struct
{
  FfOffset at[MAX_WAYPOINTS];
  int n;
} Waypoints;

FfOffset
ff_lattice_pick_node (const FfLattice *self, FfRandom *random)
{
  const int column = ff_random_below (random, 2 * self->corner.x / self->pitch + 1);
  const int row = ff_random_below (random, 2 * self->corner.y / self->pitch + 1);

  return (FfOffset){ column * self->pitch - self->corner.x, row * self->pitch - self->corner.y };
}

FfOffset
ff_lattice_reflect (const FfLattice *self, FfOffset point)
{
  return (FfOffset){ -point.x, self->is_mirrored ? point.y : -point.y };
}

static gboolean
is_same (FfOffset a, FfOffset b)
{
  return a.x == b.x && a.y == b.y;
}

static int
sign (int value)
{
  return (value > 0) - (value < 0);
}

/* Extends @loop to @to, diagonally first and then straight. */
static void
walk_to (const FfLattice *self, GArray *loop, FfOffset to)
{
  FfOffset at = g_array_index (loop, FfOffset, loop->len - 1);

  while (!is_same (at, to))
    {
      at.x += sign (to.x - at.x) * self->pitch;
      at.y += sign (to.y - at.y) * self->pitch;
      g_array_append_val (loop, at);
    }
}

static void
trace (const FfLattice *self, const Waypoints *waypoints, GArray *loop)
{
  guint n_half;

  g_array_set_size (loop, 0);
  g_array_append_val (loop, waypoints->at[0]);
  for (int i = 1; i < waypoints->n; i++)
    walk_to (self, loop, waypoints->at[i]);

  n_half = loop->len;
  for (guint i = 0; i < n_half; i++)
    walk_to (self, loop,
             ff_lattice_reflect (
                 self, g_array_index (loop, FfOffset, self->is_mirrored ? n_half - 1 - i : i)));

  walk_to (self, loop, waypoints->at[0]);
  g_array_set_size (loop, loop->len - 1);
}

static FfOffset
get_node (const GArray *loop, guint index)
{
  return g_array_index (loop, FfOffset, index % loop->len);
}

/* Counts the earlier steps that the step from node @index crosses, and those that it repeats. */
static void
count_meetings (const GArray *loop, guint index, int *n_crossings, int *n_repeats)
{
  const FfOffset from = get_node (loop, index), to = get_node (loop, index + 1);
  const FfOffset *nodes = &g_array_index (loop, FfOffset, 0);

  for (guint i = 0; i < index; i++)
    {
      const FfOffset a = nodes[i], b = nodes[i + 1];

      if ((is_same (a, from) && is_same (b, to)) || (is_same (a, to) && is_same (b, from)))
        ++*n_repeats;
      else if (is_same (a, from) || (a.x + b.x == from.x + to.x && a.y + b.y == from.y + to.y))
        ++*n_crossings;
    }
}

static int
get_cost (const FfLattice *self, const GArray *loop, const FfLoopShape *wanted)
{
  int n_faults = loop->len < 4, length = 0, n_turns = 0, n_crossings = 0;
  int east = 0, north = 0, south = 0, shortfall;

  for (guint i = 0; i < loop->len; i++)
    {
      const FfOffset a = get_node (loop, i), b = get_node (loop, i + 1), c = get_node (loop, i + 2);

      count_meetings (loop, i, &n_crossings, &n_faults);
      n_faults += (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) < 0;
      n_turns += a.x + c.x != 2 * b.x || a.y + c.y != 2 * b.y;
      length += a.x != b.x && a.y != b.y ? self->pitch * 141 / 100 : self->pitch;
      east = MAX (east, a.x);
      north = MAX (north, a.y);
      south = MAX (south, -a.y);
    }

  shortfall = MAX (0, self->corner.x * 3 / 4 - east) + MAX (0, self->corner.y * 3 / 4 - north) +
              MAX (0, self->corner.y * 3 / 4 - south);
  return n_faults * FAULT_COST + ABS (length - wanted->length) + 3 * shortfall +
         ABS (n_turns - wanted->n_turns) * TURN_COST +
         ABS (n_crossings - wanted->n_crossings) * CROSSING_COST;
}

/* Returns @node or one of its neighbours. */
static FfOffset
pick_neighbour (const FfLattice *self, FfOffset node, FfRandom *random)
{
  const int x = node.x + (ff_random_below (random, 3) - 1) * self->pitch;
  const int y = node.y + (ff_random_below (random, 3) - 1) * self->pitch;

  return (FfOffset){ CLAMP (x, -self->corner.x, self->corner.x),
                     CLAMP (y, -self->corner.y, self->corner.y) };
}

static Waypoints
mutate (const FfLattice *self, Waypoints waypoints, FfRandom *random)
{
  const int kind = ff_random_below (random, 4), index = ff_random_below (random, waypoints.n);
  FfOffset *at = &waypoints.at[index];

  if (kind == 0 && waypoints.n > 2)
    {
      memmove (at, at + 1, (--waypoints.n - index) * sizeof *at);
      return waypoints;
    }

  if (kind == 1 && waypoints.n < MAX_WAYPOINTS)
    memmove (at + 1, at, (waypoints.n++ - index) * sizeof *at);
  *at = ff_random_below (random, 2) == 0 ? ff_lattice_pick_node (self, random)
                                         : pick_neighbour (self, *at, random);
  return waypoints;
}

GArray *
ff_lattice_generate_loop (const FfLattice *self, const FfLoopShape *wanted, FfRandom *random)
{
  /* The rim has no fault, so no loop that replaces it has one. */
  const FfOffset corner = self->corner;
  Waypoints current = { { corner, { corner.x, -corner.y } }, 2 };
  GArray *loop = g_array_new (FALSE, FALSE, sizeof (FfOffset));
  int current_cost = G_MAXINT;

  for (int i = 0; i < N_MUTATIONS; i++)
    {
      const Waypoints next = i == 0 ? current : mutate (self, current, random);
      int cost;

      trace (self, &next, loop);
      cost = get_cost (self, loop, wanted);
      if (cost - THRESHOLD * (N_MUTATIONS - i) / N_MUTATIONS <= current_cost)
        {
          current = next;
          current_cost = cost;
        }
    }

  trace (self, &current, loop);
  return loop;
}
