/* Hill climbing on the waypoints of one half of the loop; the other half is its image. A mutation
 * moves, adds or removes a waypoint, and is kept unless it makes the loop worse. Each costs
 * O(steps²), and a loop has fewer than 50 steps. */
#include "games/pacman/chase/ff-lattice-loop.h"

#define MAX_WAYPOINTS 8
#define N_MUTATIONS 600

/* Any fault costs more than any error in the length. */
#define FAULT_COST 10000

/* Lengths this near to the wanted one, in metres, are equally good, so that the shape can drift. */
#define LENGTH_TOLERANCE 60

typedef struct
{
  FfVector at[MAX_WAYPOINTS];
  int n;
} Waypoints;

FfVector
ff_lattice_pick_node (const FfLattice *self, FfRandom *random)
{
  const int column = ff_random_below (random, 2 * self->corner.x / self->pitch + 1);
  const int row = ff_random_below (random, 2 * self->corner.y / self->pitch + 1);

  return (FfVector){ column * self->pitch - self->corner.x, row * self->pitch - self->corner.y };
}

FfVector
ff_lattice_reflect (const FfLattice *self, FfVector point)
{
  return (FfVector){ -point.x, self->is_mirrored ? point.y : -point.y };
}

static int
sign (int value)
{
  return (value > 0) - (value < 0);
}

/* Extends @loop to @to, diagonally first and then straight. */
static void
walk_to (const FfLattice *self, GArray *loop, FfVector to)
{
  FfVector at = g_array_index (loop, FfVector, loop->len - 1);

  while (ff_vector_square_distance (at, to) > 0)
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
                 self, g_array_index (loop, FfVector, self->is_mirrored ? n_half - 1 - i : i)));

  walk_to (self, loop, waypoints->at[0]);
  g_array_set_size (loop, loop->len - 1);
}

static FfVector
get_node (const GArray *loop, guint index)
{
  return g_array_index (loop, FfVector, index % loop->len);
}

/* Whether the step from node @index was taken before, in either direction. */
static gboolean
is_step_repeated (const GArray *loop, guint index)
{
  const FfVector from = get_node (loop, index), to = get_node (loop, index + 1);

  for (guint i = 0; i < index; i++)
    {
      const FfVector a = get_node (loop, i), b = get_node (loop, i + 1);

      if (a.x + b.x == from.x + to.x && a.y + b.y == from.y + to.y &&
          (b.x - a.x) * (to.y - from.y) == (b.y - a.y) * (to.x - from.x))
        return TRUE;
    }
  return FALSE;
}

static int
get_cost (const FfLattice *self, const GArray *loop, int wanted_length)
{
  int n_faults = 0, length = 0, east = 0, north = 0, south = 0;

  for (guint i = 0; i < loop->len; i++)
    {
      const FfVector a = get_node (loop, i), b = get_node (loop, i + 1), c = get_node (loop, i + 2);
      const gboolean is_sharp = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) < 0;

      n_faults += is_sharp + is_step_repeated (loop, i);
      length += a.x != b.x && a.y != b.y ? self->pitch * 141 / 100 : self->pitch;
      east = MAX (east, a.x);
      north = MAX (north, a.y);
      south = MAX (south, -a.y);
    }

  n_faults += (east < self->corner.x) + (north < self->corner.y) + (south < self->corner.y);
  return n_faults * FAULT_COST + MAX (ABS (length - wanted_length), LENGTH_TOLERANCE);
}

static Waypoints
mutate (const FfLattice *self, Waypoints waypoints, FfRandom *random)
{
  const int kind = ff_random_below (random, 4), index = ff_random_below (random, waypoints.n);
  FfVector *at = &waypoints.at[index];

  if (kind == 0 && waypoints.n > 2)
    {
      memmove (at, at + 1, (--waypoints.n - index) * sizeof *at);
      return waypoints;
    }

  if (kind == 1 && waypoints.n < MAX_WAYPOINTS)
    memmove (at + 1, at, (waypoints.n++ - index) * sizeof *at);
  *at = ff_lattice_pick_node (self, random);
  return waypoints;
}

GArray *
ff_lattice_generate_loop (const FfLattice *self, int length, FfRandom *random)
{
  /* The rim has no fault, so no loop that replaces it has one. */
  const FfVector corner = self->corner;
  Waypoints best = { { corner, { corner.x, -corner.y } }, 2 };
  GArray *loop = g_array_new (FALSE, FALSE, sizeof (FfVector));
  int best_cost = G_MAXINT;

  for (int i = 0; i < N_MUTATIONS; i++)
    {
      const Waypoints next = i == 0 ? best : mutate (self, best, random);
      int cost;

      trace (self, &next, loop);
      cost = get_cost (self, loop, length);
      if (cost <= best_cost)
        {
          best = next;
          best_cost = cost;
        }
    }

  trace (self, &best, loop);
  return loop;
}
