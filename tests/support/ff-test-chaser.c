#include "ff-test-chaser.h"

#include "base/ff-random.h"

#include <math.h>

#define CELL 3.0 /* metres */
#define FAR 100000

/* Square cells over the field, with the length of the way from each to the nearest goal. */
typedef struct
{
  FfArena *arena;
  FfGeoRect field;
  double lat_step, lon_step;
  int columns, rows;
  guint8 *is_blocked;
  int *distances; /* 2 for a straight step and 3 for a diagonal one */
  GArray *queue;
} Grid;

static void
block_box (Grid *self, FfGeoRect box, double clearance)
{
  const double cells = clearance / CELL;
  const int west = (int) ceil ((box.lon.min - self->field.lon.min) / self->lon_step - cells);
  const int east = (int) floor ((box.lon.max - self->field.lon.min) / self->lon_step + cells);
  const int south = (int) ceil ((box.lat.min - self->field.lat.min) / self->lat_step - cells);
  const int north = (int) floor ((box.lat.max - self->field.lat.min) / self->lat_step + cells);

  for (int y = MAX (south, 0); y <= MIN (north, self->rows - 1); y++)
    for (int x = MAX (west, 0); x <= MIN (east, self->columns - 1); x++)
      self->is_blocked[y * self->columns + x] = TRUE;
}

static Grid
grid_make (FfArena *arena, double clearance)
{
  const FfGeoRect field = ff_arena_get_field (arena);
  const FfRange lat = field.lat, lon = field.lon;
  const FfGeoRect edges[] = { { { lat.min, lat.min }, lon },
                              { { lat.max, lat.max }, lon },
                              { lat, { lon.min, lon.min } },
                              { lat, { lon.max, lon.max } } };
  Grid self = { arena, field, .lat_step = CELL / FF_METRES_PER_DEGREE };

  self.lon_step = self.lat_step / cos (lat.min * FF_RADIANS_PER_DEGREE);
  self.columns = (int) ((lon.max - lon.min) / self.lon_step) + 1;
  self.rows = (int) ((lat.max - lat.min) / self.lat_step) + 1;
  self.is_blocked = g_new0 (guint8, (gsize) self.columns * self.rows);
  self.distances = g_new (int, (gsize) self.columns *self.rows);
  self.queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    block_box (&self, edges[i], clearance);
  for (guint i = 0; i < ff_scene_count (ff_arena_get_scene (arena), FF_KIND_BOX); i++)
    block_box (&self, ff_arena_get_box (arena, i), clearance);
  return self;
}

static void
grid_clear (Grid *self)
{
  g_free (self->is_blocked);
  g_free (self->distances);
  g_array_unref (self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

static int
get_cell (const Grid *self, FfGpsLocation location)
{
  const FfGpsLocation at = ff_arena_unwrap (self->arena, location);
  const int x = (int) lround ((at.lon - self->field.lon.min) / self->lon_step);
  const int y = (int) lround ((at.lat - self->field.lat.min) / self->lat_step);

  return CLAMP (y, 0, self->rows - 1) * self->columns + CLAMP (x, 0, self->columns - 1);
}

static int
get_fruit_cell (const Grid *self, guint index)
{
  return get_cell (self,
                   ff_scene_get (ff_arena_get_scene (self->arena), FF_KIND_FRUIT, index)->location);
}

static void
forget_goals (Grid *self)
{
  g_array_set_size (self->queue, 0);
  for (int i = 0; i < self->columns * self->rows; i++)
    self->distances[i] = FAR;
}

static void
offer (Grid *self, int cell, int distance)
{
  if (!self->is_blocked[cell] && distance < self->distances[cell])
    {
      self->distances[cell] = distance;
      g_array_append_val (self->queue, cell);
    }
}

/* Bellman-Ford with a queue. The rim is blocked, so every cell in the queue has eight neighbours.
 * It stops well beyond the cell @enough, if that is not negative. */
static void
spread (Grid *self, int enough)
{
  for (guint i = 0; i < self->queue->len; i++)
    {
      const int cell = g_array_index (self->queue, int, i), distance = self->distances[cell];

      if (enough >= 0 && distance > self->distances[enough] + 30)
        continue;
      for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
          offer (self, cell + y * self->columns + x, distance + (x != 0 && y != 0 ? 3 : 2));
    }
}

gboolean
ff_test_can_reach_all_fruit (FfArena *arena, double width)
{
  g_auto (Grid) grid = grid_make (arena, width / 2);

  forget_goals (&grid);
  offer (&grid, get_cell (&grid, ff_arena_get_offered_start (arena)), 0);
  spread (&grid, -1);

  for (guint i = 0; i < ff_scene_count (ff_arena_get_scene (arena), FF_KIND_FRUIT); i++)
    if (grid.distances[get_fruit_cell (&grid, i)] == FAR)
      return FALSE;
  return TRUE;
}

static double
rate_heading (const Grid *grid, const FfChase *chase, double heading, gboolean sees_ghosts)
{
  const FfGpsLocation at = chase->player.location, ahead = ff_chase_advance (at, heading, 8);
  const guint n_ghosts = ff_scene_count (ff_arena_get_scene (chase->arena), FF_KIND_GHOST);
  double cost = grid->distances[get_cell (grid, ahead)];

  /* Turning costs a little, which keeps it in its row of fruit. */
  cost += grid->distances[get_cell (grid, ff_chase_advance (at, heading, 4))];
  cost += fabs (remainder (heading - chase->player.heading, 360)) / 90;

  for (guint i = 0; sees_ghosts && i < n_ghosts; i++)
    cost += 3 * fmax (0, 16 - ff_chase_distance (ahead, chase->ghosts[i].location));
  return cost;
}

static double
choose_heading (Grid *grid, const FfChase *chase, gboolean sees_ghosts)
{
  double best = 0, best_cost = INFINITY;

  forget_goals (grid);
  for (guint i = 0; i < ff_scene_count (ff_arena_get_scene (chase->arena), FF_KIND_FRUIT); i++)
    if (chase->fruit_meals[i].tick == FF_CHASE_NEVER)
      offer (grid, get_fruit_cell (grid, i), 0);
  spread (grid, get_cell (grid, chase->player.location));

  for (int heading = 0; heading < 360; heading += 45)
    {
      const double cost = rate_heading (grid, chase, heading, sees_ghosts);

      if (cost < best_cost)
        {
          best = heading;
          best_cost = cost;
        }
    }
  return best;
}

static void
hold (FfChase *chase, double heading, int n_ticks)
{
  for (int i = 0; i < n_ticks && !ff_chase_is_over (chase); i++)
    ff_chase_tick (chase, heading);
}

FfChase *
ff_test_play_chase (FfArena *arena, guint32 seed)
{
  g_auto (Grid) grid = grid_make (arena, CELL);
  FfChase *chase = ff_chase_new (arena, ff_arena_get_offered_start (arena));
  FfRandom random = ff_random_start (seed, 0);

  while (!ff_chase_is_over (chase))
    {
      const double heading = choose_heading (&grid, chase, ff_random_below (&random, 5) > 0);

      if (chase->tick > 0 && ff_random_below (&random, 5) == 0)
        hold (chase, chase->player.heading, 2);
      hold (chase, heading, 2 + ff_random_below (&random, 3));
    }
  return chase;
}
