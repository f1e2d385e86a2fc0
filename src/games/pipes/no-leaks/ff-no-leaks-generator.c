/* Randomised Prim's algorithm grows a spanning tree in which no cell has four pipes. Stochastic
 * hill climbing then repairs it: a step moves one pipe of a piece that deduction leaves unsettled,
 * and is kept unless fewer pieces are settled afterwards. A tree that stops improving is replaced.
 *
 * Invariant: the pipes form a spanning tree, so the board has a solution. A step costs one run of
 * ff_no_leaks_deduce(). */

#include "games/pipes/no-leaks/ff-no-leaks-generator.h"

#include "games/pipes/no-leaks/ff-no-leaks-deduction.h"

#define MAX_PIPES 3       /* of one piece */
#define MAX_IDLE_STEPS 60 /* in a row, before the tree is replaced */
#define FIRST_STREAM 100  /* of FfRandom, above those of endless play */

typedef struct
{
  guint8 pipes[FF_PIPES_MAX_CELLS]; /* by cell, a set of sides */
} Tree;

typedef struct
{
  int index, side;
} Edge;

typedef struct
{
  FfPipesPosition *position;
  FfRandom random;
  int n_cells;
  Tree tree;
  FfNoLeaksDeduction deduction; /* of the tree */
} Generator;

static int
get_far_end (const Generator *self, Edge edge)
{
  return ff_pipes_get_neighbour (self->position, edge.index, edge.side);
}

static void
toggle_pipe (const Generator *self, Tree *tree, Edge edge)
{
  tree->pipes[edge.index] ^= 1U << edge.side;
  tree->pipes[get_far_end (self, edge)] ^= 1U << ff_side_opposite (edge.side);
}

static gboolean
is_full (const Tree *tree, int index)
{
  return __builtin_popcount (tree->pipes[index]) == MAX_PIPES;
}

/* Every cell is reached, because full cells could only enclose one by forming a loop. */
static void
grow_tree (Generator *self)
{
  Edge frontier[FF_PIPES_MAX_CELLS * FF_N_SIDES];
  int length = 0, index = ff_random_below (&self->random, self->n_cells);

  self->tree = (Tree){ 0 };
  for (int n_reached = 1; n_reached < self->n_cells; n_reached++)
    {
      Edge edge;

      for (int side = 0; side < FF_N_SIDES; side++)
        frontier[length++] = (Edge){ index, side };

      do
        {
          const int chosen = ff_random_below (&self->random, length);

          edge = frontier[chosen];
          frontier[chosen] = frontier[--length];
          index = get_far_end (self, edge);
        }
      while (index < 0 || self->tree.pipes[index] != 0 || is_full (&self->tree, edge.index));

      toggle_pipe (self, &self->tree, edge);
    }
}

static FfPiece
get_piece (guint pipes)
{
  static const FfPiece by_count[] = { [1] = FF_PIECE_END, FF_PIECE_CURVE, FF_PIECE_THREE_WAY };

  return ff_piece_find_facing (FF_PIECE_STRAIGHT, pipes) >= 0
             ? FF_PIECE_STRAIGHT
             : by_count[__builtin_popcount (pipes)];
}

/* Puts the pieces of @tree on the board. */
static void
deduce (Generator *self, const Tree *tree, FfNoLeaksDeduction *deduction)
{
  for (int i = 0; i < self->n_cells; i++)
    self->position->pieces[i] = get_piece (tree->pipes[i]);
  ff_no_leaks_deduce (self->position, deduction);
}

/* Whether the branch that begins with @edge holds @goal. */
static gboolean
leads_to (const Generator *self, Edge edge, int goal)
{
  const int next = get_far_end (self, edge);

  for (int side = 0; side < FF_N_SIDES && next != goal; side++)
    if (side != ff_side_opposite (edge.side) && ff_sides_have (self->tree.pipes[next], side) &&
        leads_to (self, (Edge){ next, side }, goal))
      return TRUE;

  return next == goal;
}

/* Lists the pipes that could be added to an unsettled piece. If @near_settled, that piece must be
 * next to a settled one, where deduction is most likely to go on. */
static int
list_new_pipes (const Generator *self, gboolean near_settled, Edge *edges)
{
  int length = 0;

  for (int i = 0; i < self->n_cells; i++)
    {
      const int old_length = length;
      gboolean is_near = FALSE;

      for (int side = 0; side < FF_N_SIDES && self->deduction.openings[i] == 0; side++)
        {
          const int next = get_far_end (self, (Edge){ i, side });

          is_near |= next >= 0 && self->deduction.openings[next] != 0;
          if (next >= 0 && !ff_sides_have (self->tree.pipes[i], side) &&
              !is_full (&self->tree, next))
            edges[length++] = (Edge){ i, side };
        }
      if (near_settled && !is_near)
        length = old_length;
    }

  return length;
}

/* Adds a pipe to a piece, and removes its other pipe on the loop that this closes. */
static void
try_step (Generator *self)
{
  Edge edges[FF_PIPES_MAX_CELLS * FF_N_SIDES], added, removed;
  const int n_edges = list_new_pipes (self, self->deduction.n_settled > 0, edges);
  Tree tree = self->tree;
  FfNoLeaksDeduction deduction;

  if (n_edges == 0)
    return;

  added = edges[ff_random_below (&self->random, n_edges)];
  removed = (Edge){ added.index, 0 };
  while (!ff_sides_have (tree.pipes[removed.index], removed.side) ||
         !leads_to (self, removed, get_far_end (self, added)))
    removed.side++;

  toggle_pipe (self, &tree, added);
  toggle_pipe (self, &tree, removed);
  deduce (self, &tree, &deduction);
  if (deduction.n_settled >= self->deduction.n_settled)
    {
      self->tree = tree;
      self->deduction = deduction;
    }
}

/* On success, the board has the pieces of the tree. */
static gboolean
try_to_generate (Generator *self)
{
  grow_tree (self);
  deduce (self, &self->tree, &self->deduction);

  for (int n_idle = 0; n_idle < MAX_IDLE_STEPS && self->deduction.n_settled < self->n_cells;)
    {
      const int n_before = self->deduction.n_settled;

      try_step (self);
      n_idle = self->deduction.n_settled > n_before ? 0 : n_idle + 1;
    }

  return self->deduction.n_settled == self->n_cells;
}

/* The tap replaces the end that is nearest the centre. Deduction treats the two alike. */
static void
place_tap (FfPipesPosition *position)
{
  const int last = position->base.columns - 1;
  int nearest = 0, least = G_MAXINT;

  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    {
      const FfCell cell = ff_position_get_cell (&position->base, i);
      const int distance = ABS (2 * cell.column - last) + ABS (2 * cell.row - last);

      if (position->pieces[i] == FF_PIECE_END && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }

  position->pieces[nearest] = FF_PIECE_TAP;
}

void
ff_no_leaks_generate (FfPipesPosition *self)
{
  const int side = self->base.options.values[FF_PIPES_NO_LEAKS];
  Generator generator = {
    self, ff_random_start (self->base.seed, FIRST_STREAM + 2 * side + ff_pipes_wraps (self)),
    side * side
  };

  g_return_if_fail (side >= FF_PIPES_MIN_SIDE && side <= FF_PIPES_MAX_SIDE);

  self->base.columns = self->base.rows = side;
  while (!try_to_generate (&generator))
    continue;

  place_tap (self);
  ff_pipes_shuffle (self, &generator.random);
}
