/* Queue-based Bellman-Ford shortest paths from the taps to each side of each cell, with turns as
 * the cost. A cell is in the queue whenever one of its costs has fallen since it was last relaxed.
 * A path may cross a cell twice with its piece facing two ways, which water cannot, so the result
 * is only a lower bound. */

#include "games/pipes/ff-pipes-bound.h"

typedef struct
{
  const FfPipesPosition *position;
  int costs[FF_LEVEL_MAX_CELLS][FF_N_SIDES]; /* to bring water up to that side of a cell */
  int queue[FF_LEVEL_MAX_CELLS];             /* a ring buffer, with each cell at most once */
  int head, tail;
  gboolean is_queued[FF_LEVEL_MAX_CELLS];
} Search;

static void
enqueue (Search *self, int index)
{
  if (!self->is_queued[index])
    self->queue[self->tail++ % FF_LEVEL_MAX_CELLS] = index;
  self->is_queued[index] = TRUE;
}

static int
get_cost_to_leave (const Search *self, int index, int outlet)
{
  const FfPipesPosition *position = self->position;
  int cost = FF_PIPES_NEVER;

  if (position->pieces[index] == FF_PIECE_TAP)
    return abs (ff_pipes_find_turns (position, index, 1U << outlet));

  for (int inlet = 0; inlet < FF_N_SIDES && position->pieces[index] != FF_PIECE_SINK; inlet++)
    if (inlet != outlet && self->costs[index][inlet] < cost)
      {
        int turns = abs (ff_pipes_find_turns (position, index, 1U << inlet | 1U << outlet));

        cost = MIN (cost, self->costs[index][inlet] + turns);
      }

  return cost;
}

static void
relax (Search *self, int index)
{
  self->is_queued[index] = FALSE;
  for (int outlet = 0; outlet < FF_N_SIDES; outlet++)
    {
      const int cost = get_cost_to_leave (self, index, outlet);
      const int next = ff_pipes_get_neighbour (self->position, index, outlet);

      if (next >= 0 && cost < self->costs[next][ff_side_opposite (outlet)])
        {
          self->costs[next][ff_side_opposite (outlet)] = cost;
          enqueue (self, next);
        }
    }
}

int
ff_pipes_bound_turns (const FfPipesPosition *self)
{
  Search search = { self };
  int max_cost = 0;

  for (int i = 0; i < FF_LEVEL_MAX_CELLS; i++)
    for (int side = 0; side < FF_N_SIDES; side++)
      search.costs[i][side] = FF_PIPES_NEVER;

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    if (self->pieces[i] == FF_PIECE_TAP)
      enqueue (&search, i);
  while (search.head < search.tail)
    relax (&search, search.queue[search.head++ % FF_LEVEL_MAX_CELLS]);

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    if (self->pieces[i] == FF_PIECE_SINK)
      {
        const int *costs = search.costs[i];

        max_cost = MAX (max_cost, MIN (MIN (costs[0], costs[1]), MIN (costs[2], costs[3])));
      }

  return max_cost;
}
