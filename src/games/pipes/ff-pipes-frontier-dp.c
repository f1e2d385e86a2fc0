#include "games/pipes/ff-pipes-frontier-dp.h"

/* A frontier has one crossing for each column, and one to the left of the next cell. Each takes
 * four bits: 0 for no pipe, WET, or a higher label that connected dry pipes share. */
typedef guint64 Frontier;

#define N_CROSSINGS (FF_LEVEL_MAX_SIDE + 1)
#define FROM_LEFT FF_LEVEL_MAX_SIDE
#define WET 1U
#define NEW_LABEL 15U
#define DEAD_END G_MAXUINT64

#define STEPS_PER_BUDGET_CHECK 1024

enum
{
  RIGHT = 1 << 0,
  DOWN = 1 << 1,
  LEFT = 1 << 2,
  UP = 1 << 3,
};

/* A back pointer: the state in the previous layer, and the sides chosen for the cell. */
typedef struct
{
  guint32 parent : 28;
  guint32 sides : FF_N_SIDES;
} Link;

typedef struct
{
  Frontier frontier;
  int cost;
  Link link;
} State;

/* The states after one cell. @slots is an open-addressing hash table of their indices plus 1. */
typedef struct
{
  GArray *states;
  guint32 *slots;
  guint n_bits;
} Layer;

/* Frontiers */

static guint
get_label (Frontier frontier, int crossing)
{
  return frontier >> 4 * crossing & 0xf;
}

static Frontier
set_label (Frontier frontier, int crossing, guint label)
{
  return frontier ^ (get_label (frontier, crossing) ^ label) * ((Frontier) 1 << 4 * crossing);
}

/* Relabels @absorbed as @kept, and renumbers the dry labels in order, so that equivalent
 * frontiers are equal. Returns DEAD_END if a dry pipe no longer crosses, since it can never be
 * fed. */
static Frontier
merge_labels (Frontier frontier, guint kept, guint absorbed)
{
  guint8 names[NEW_LABEL + 1] = { [WET] = WET };
  guint last_name = WET;
  Frontier merged = 0;

  for (int i = 0; i < N_CROSSINGS; i++)
    {
      guint label = get_label (frontier, i);

      if (label == 0)
        continue;
      if (label == absorbed)
        label = kept;
      if (names[label] == 0)
        names[label] = ++last_name;
      merged |= (Frontier) names[label] << 4 * i;
    }

  return kept > WET && names[kept] == 0 ? DEAD_END : merged;
}

static Frontier
extend (Frontier frontier, int column, guint sides, gboolean is_tap)
{
  const guint above = get_label (frontier, column), beside = get_label (frontier, FROM_LEFT);
  const guint one = is_tap ? WET : above, other = is_tap ? above | beside : beside;
  guint label;

  if (sides == 0)
    return frontier;

  /* A loop, or water meeting water, is never needed. */
  if (one == other && one != 0)
    return DEAD_END;

  label = MIN (one != 0 ? one : NEW_LABEL, other != 0 ? other : NEW_LABEL);
  frontier = set_label (frontier, column, sides & DOWN ? label : 0);
  frontier = set_label (frontier, FROM_LEFT, sides & RIGHT ? label : 0);
  return merge_labels (frontier, label, MAX (one, other));
}

/* Layers */

static guint32 *
find_slot (const Layer *self, Frontier frontier)
{
  const guint32 mask = (1U << self->n_bits) - 1;
  guint32 at = frontier * 0x9e3779b97f4a7c15 >> (64 - self->n_bits);

  while (self->slots[at] != 0 &&
         g_array_index (self->states, State, self->slots[at] - 1).frontier != frontier)
    at = (at + 1) & mask;
  return &self->slots[at];
}

static void
add_state (Layer *self, State state)
{
  guint32 *slot = find_slot (self, state.frontier);

  if (*slot == 0)
    {
      g_array_append_val (self->states, state);
      *slot = self->states->len;
    }
  else if (state.cost < g_array_index (self->states, State, *slot - 1).cost)
    g_array_index (self->states, State, *slot - 1) = state;
}

static void
add_successors (
    const FfPipesFrontierDp *self, int index, const State *from, guint parent, Layer *next)
{
  const int column = index % self->position->base.columns;
  const gboolean is_tap = self->position->pieces[index] == FF_PIECE_TAP;
  const guint inlets = (get_label (from->frontier, column) != 0 ? UP : 0) |
                       (get_label (from->frontier, FROM_LEFT) != 0 ? LEFT : 0);

  for (guint sides = inlets; sides <= (inlets | RIGHT | DOWN); sides++)
    {
      const int cost = from->cost + self->costs[index][sides];
      const Frontier frontier =
          cost < self->best.cost ? extend (from->frontier, column, sides, is_tap) : DEAD_END;

      if (frontier != DEAD_END)
        add_state (next, (State){ frontier, cost, { parent, sides } });
    }
}

/* Returns the next layer, which is empty if the budget runs out. */
static GArray *
decide_cell (FfPipesFrontierDp *self, int index, const GArray *states)
{
  /* A state has at most four successors. */
  const guint n_bits = g_bit_storage (4 * (gulong) states->len);
  g_autofree guint32 *slots = g_new0 (guint32, 1U << n_bits);
  Layer next = { g_array_new (FALSE, FALSE, sizeof (State)), slots, n_bits };

  for (guint i = 0; i < states->len; i++)
    {
      if (i % STEPS_PER_BUDGET_CHECK == 0 && ff_budget_get_spent (&self->budget) >= 1)
        return g_array_set_size (next.states, 0);

      add_successors (self, index, &g_array_index (states, State, i), i, &next);
      self->budget.steps_taken++;
    }

  return next.states;
}

/* Ranks states for a narrow pass. Each dry pipe is penalised, since it has yet to be fed. */
static int
estimate_cost (const State *state)
{
  int n_dry = 0;

  for (int i = 0; i < N_CROSSINGS; i++)
    n_dry += get_label (state->frontier, i) > WET;
  return state->cost + 2 * n_dry;
}

static int
compare_states (gconstpointer a, gconstpointer b)
{
  return estimate_cost (a) - estimate_cost (b);
}

/* One pass */

static Link *
copy_links (const GArray *states)
{
  Link *links = g_new (Link, states->len);

  for (guint i = 0; i < states->len; i++)
    links[i] = g_array_index (states, State, i).link;
  return links;
}

/* No pipe leaves the board, so the last layer has one state. */
static void
trace_back (FfPipesNetwork *network, const GPtrArray *links)
{
  guint at = 0;

  for (guint index = links->len; index-- > 0;)
    {
      const Link *layer = g_ptr_array_index (links, index);

      network->sides[index] = layer[at].sides;
      at = layer[at].parent;
    }
}

gboolean
ff_pipes_frontier_dp_run (FfPipesFrontierDp *self, guint width)
{
  g_autoptr (GPtrArray) links = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) states = g_array_new (FALSE, TRUE, sizeof (State));
  gboolean is_complete = TRUE;

  g_array_set_size (states, 1);
  for (int index = 0; index < ff_position_count_cells (&self->position->base); index++)
    {
      g_autoptr (GArray) before = g_steal_pointer (&states);

      states = decide_cell (self, index, before);
      if (states->len == 0)
        return is_complete && ff_budget_get_spent (&self->budget) < 1;
      if (states->len > width)
        {
          g_array_sort (states, compare_states);
          g_array_set_size (states, width);
          is_complete = FALSE;
        }
      g_ptr_array_add (links, copy_links (states));
    }

  self->best.cost = g_array_index (states, State, 0).cost;
  trace_back (&self->best, links);
  return is_complete;
}
