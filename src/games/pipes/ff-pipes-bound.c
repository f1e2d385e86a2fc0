/* Bellman-Ford shortest paths from the taps to each side of each cell, with turns as the cost.
 * Each round is linear in the cells, and rounds repeat until no cost falls. A path may cross a
 * cell twice with its piece facing two ways, which water cannot, so the result is only a lower
 * bound. */

#include "games/pipes/ff-pipes-bound.h"

typedef struct
{
  const FfPipesPosition *position;
  int costs[FF_LEVEL_MAX_CELLS][FF_N_SIDES]; /* to bring water up to that side of a cell */
} Search;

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

/* One round of Bellman and Ford's. Returns whether any cost fell. */
static gboolean
relax (Search *self)
{
  gboolean improved = FALSE;

  for (int i = 0; i < ff_position_count_cells (&self->position->base); i++)
    for (int side = 0; side < FF_N_SIDES; side++)
      {
        int from = ff_pipes_get_neighbour (self->position, i, side);
        int cost =
            from >= 0 ? get_cost_to_leave (self, from, ff_side_opposite (side)) : FF_PIPES_NEVER;

        improved |= cost < self->costs[i][side];
        self->costs[i][side] = MIN (self->costs[i][side], cost);
      }

  return improved;
}

int
ff_pipes_bound_turns (const FfPipesPosition *self)
{
  Search search = { self };
  int max_cost = 0;

  for (int i = 0; i < FF_LEVEL_MAX_CELLS; i++)
    for (int side = 0; side < FF_N_SIDES; side++)
      search.costs[i][side] = FF_PIPES_NEVER;

  while (relax (&search))
    continue;

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    if (self->pieces[i] == FF_PIECE_SINK)
      {
        const int *costs = search.costs[i];

        max_cost = MAX (max_cost, MIN (MIN (costs[0], costs[1]), MIN (costs[2], costs[3])));
      }

  return max_cost;
}
