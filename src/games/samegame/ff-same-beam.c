/* Beam search, layered by the number of balls left rather than by depth, so that only similar
 * boards compete. Every move removes balls, so a layer is complete once all fuller layers have
 * been expanded. Each layer is expanded best first, until the width or its share of the time is
 * used up. A pass thus expands at most balls × width positions.
 *
 * A layer is a hash table that keeps only the best move in each bucket (see FfSameEvaluator).
 * That removes duplicates and keeps the beam diverse. Otherwise it would fill with boards that
 * differ only near the top, and all share the same flaws in their bottom rows. */

#include "games/samegame/ff-same-beam.h"

#define SLOTS_PER_WIDTH 2
#define NODES_PER_BUDGET_CHECK 8
#define QUICK_LAYERS 15 /* the last layers, which are too small to need a share of the time */

/* A move, from the node of that index. An empty slot is all 0. */
typedef struct
{
  guint32 rank; /* the score plus the estimate plus RANK_OFFSET */
  guint32 parent;
  FfSameBitCell seed_cell;
} Slot;

#define RANK_OFFSET (1 << 30)

/* A position that has been expanded. The first is the start. */
typedef struct
{
  Slot origin;
  int score;
  guint64 board[];
} Node;

typedef struct
{
  const FfSamePass *pass;
  const FfSameKernel *kernel;
  gsize node_size, n_slots;
  char *nodes;
  guint32 n_nodes;
  Slot *layers[FF_SAME_MAX_CELLS + 1]; /* NULL while empty */
  Slot best;                           /* the best game-ending move; its rank has no estimate */
} Beam;

static Node *
get_node (const Beam *self, guint32 index)
{
  return (Node *) (self->nodes + index * self->node_size);
}

static Slot *
find_slot (Beam *self, int n_balls, guint32 bucket_hash)
{
  if (self->layers[n_balls] == NULL)
    self->layers[n_balls] = g_new0 (Slot, self->n_slots);
  return &self->layers[n_balls][(guint64) bucket_hash * self->n_slots >> 32];
}

static void
expand_newest (Beam *self, int n_balls)
{
  const FfSameEvaluator *evaluator = &self->pass->evaluator;
  Node *node = get_node (self, self->n_nodes - 1);
  FfSameChild children[FF_SAME_MAX_MOVES];
  const int n_children = self->kernel->expand ((FfSameBitboard *) node->board, evaluator, children);
  guint32 best_rank = 0;

  for (const FfSameChild *child = children; child < children + n_children; child++)
    {
      const gboolean is_last = child->estimate == FF_SAME_OVER;
      const guint32 rank = RANK_OFFSET + node->score + (is_last ? 0 : child->estimate) +
                           ff_same_score_move (evaluator->options, child->size, n_balls);
      Slot *slot =
          is_last ? &self->best : find_slot (self, n_balls - child->size, child->bucket_hash);

      if (rank > slot->rank)
        *slot = (Slot){ rank, self->n_nodes - 1, child->seed_cell };
      best_rank = MAX (best_rank, rank);
    }

  if (self->pass->observe != NULL)
    self->pass->observe (&(FfSameVisit){ (const FfSameBitboard *) node->board, node->origin.parent,
                                         node->score, (int) node->origin.rank - RANK_OFFSET,
                                         (int) best_rank - RANK_OFFSET },
                         self->pass->data);
  self->pass->budget->steps_taken += n_children * self->kernel->steps_per_move;
}

static void
add_node (Beam *self, Slot move, int n_balls)
{
  const Node *parent = get_node (self, move.parent);
  Node *node = get_node (self, self->n_nodes++);
  const int size = self->kernel->play ((const FfSameBitboard *) parent->board, move.seed_cell,
                                       (FfSameBitboard *) node->board);

  node->origin = move;
  node->score =
      parent->score + ff_same_score_move (self->pass->evaluator.options, size, n_balls + size);
}

/* Restores a max-heap ordered by rank. */
static void
sift_down (Slot *heap, gsize length, gsize at)
{
  const Slot slot = heap[at];

  for (gsize child = 2 * at + 1; child < length; at = child, child = 2 * at + 1)
    {
      child += child + 1 < length && heap[child + 1].rank > heap[child].rank;
      if (heap[child].rank <= slot.rank)
        break;
      heap[at] = heap[child];
    }
  heap[at] = slot;
}

static gsize
make_heap (Slot *slots, gsize n_slots)
{
  gsize length = 0;

  for (gsize i = 0; i < n_slots; i++)
    {
      slots[length] = slots[i];
      length += slots[i].rank != 0;
    }
  for (gsize i = length / 2; i-- > 0;)
    sift_down (slots, length, i);
  return length;
}

static void
expand_layer (Beam *self, int n_balls)
{
  const FfSamePass *pass = self->pass;
  const double now = ff_budget_get_spent (pass->budget);
  const double deadline = now + (pass->deadline - now) / MAX (n_balls - QUICK_LAYERS, 3);
  g_autofree Slot *heap = g_steal_pointer (&self->layers[n_balls]);
  gsize length = make_heap (heap, self->n_slots);

  for (int i = 0; i < pass->width && length > 0; i++)
    {
      if (i % NODES_PER_BUDGET_CHECK == 1 && ff_budget_get_spent (pass->budget) >= deadline)
        break;

      add_node (self, heap[0], n_balls);
      expand_newest (self, n_balls);
      heap[0] = heap[--length];
      sift_down (heap, length, 0);
    }
}

static FfSolution *
trace_best (const Beam *self, int n_rows)
{
  FfSolution *solution = ff_solution_new ();

  solution->is_complete = TRUE;
  solution->score = (int) (self->best.rank - RANK_OFFSET);
  for (Slot slot = self->best; slot.rank != 0; slot = get_node (self, slot.parent)->origin)
    {
      FfMove move = { .cells = { { slot.seed_cell.column, n_rows - 1 - slot.seed_cell.height } } };

      g_array_prepend_val (solution->moves, move);
    }

  return solution;
}

gsize
ff_same_beam_get_bytes_per_width (const FfSamePosition *start, const FfSameEvaluator *evaluator)
{
  return ff_same_count_balls (start, 0) *
         (sizeof (Node) + ff_same_kernel_choose (start, evaluator)->board_size +
          SLOTS_PER_WIDTH * sizeof (Slot));
}

FfSolution *
ff_same_beam_search (const FfSamePosition *start, const FfSamePass *pass)
{
  const int n_balls = ff_same_count_balls (start, 0);
  const FfSameKernel *kernel = ff_same_kernel_choose (start, &pass->evaluator);
  const gsize node_size = sizeof (Node) + kernel->board_size;
  g_autofree char *nodes = g_malloc_n ((gsize) n_balls * pass->width, node_size);
  Beam self = { pass, kernel, node_size, SLOTS_PER_WIDTH * pass->width, nodes, 1 };

  *get_node (&self, 0) = (Node){ .score = start->base.score };
  kernel->pack (start, (FfSameBitboard *) get_node (&self, 0)->board);
  expand_newest (&self, n_balls);
  for (int n = n_balls - 1; n > 0; n--)
    if (self.layers[n] != NULL)
      expand_layer (&self, n);

  return trace_best (&self, start->base.rows);
}
