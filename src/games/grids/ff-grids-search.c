/* Negamax alpha-beta search with null windows, driven by MTD(f), with a transposition table.
 *
 * The squares still to be won depend only on which dots are free, not on who took the others. So
 * the Zobrist key covers only the set of taken dots, and many move orders share one entry. An
 * entry holds a lower and an upper bound on the value at one depth. Solving n free dots exactly
 * therefore meets at most 2^n distinct positions rather than n! sequences. */

#include "games/grids/ff-grids-search.h"

#include <math.h>

#define MIN_TABLE_BITS 12
#define MAX_TABLE_BITS 21
#define STEPS_PER_BUDGET_CHECK 4096
#define UNINTERRUPTED_DEPTH 2
#define MIN_ETC_DEPTH 5
#define UNBOUNDED G_MAXINT8 /* more than the largest board has squares */

typedef struct
{
  guint32 check; /* the low bits of the key, plus the depth */
  gint8 lower, upper;
  guint8 dot;
} Entry;

typedef struct
{
  guint64 key;
  int n_squares;
  guint8 squares[FF_GRIDS_CORNERS];
  int gain; /* the squares of which it is the last free corner */
} Dot;

typedef struct
{
  guint8 n_free;
  guint8 free_dots; /* the XOR of their numbers, which names the last one */
} Square;

/* Only the dots that are free at the start have numbers. */
struct _FfGridsSearch
{
  FfBudget *budget;
  FfCell cells[FF_GRIDS_MAX_DOTS];
  Dot dots[FF_GRIDS_MAX_DOTS];
  Square squares[FF_GRIDS_MAX_DOTS];
  guint8 free_dots[FF_GRIDS_MAX_DOTS];
  int n_free;
  guint64 key;

  Entry *table;
  int table_bits;
  guint n_steps;
  gboolean may_give_up, has_given_up;
};

static void
add_dot (FfGridsSearch *self, const FfPosition *board, int number)
{
  Dot *dot = &self->dots[number];

  self->free_dots[number] = number;
  for (int corner = 0; corner < FF_GRIDS_CORNERS; corner++)
    {
      const FfCell first =
          ff_cell_step (self->cells[number], (FfCell){ corner % 2, corner / 2 }, -1);
      const int index = ff_position_get_index (board, first);

      if (!ff_position_contains (board, first) ||
          !ff_position_contains (board, ff_cell_step (first, (FfCell){ 1, 1 }, 1)))
        continue;
      dot->squares[dot->n_squares++] = index;
      self->squares[index].n_free++;
      self->squares[index].free_dots ^= number;
    }
}

/* The search stores at most one entry for each step, and one for each subset of the free dots.
 * The table gets up to four times the smaller count, to keep collisions rare. A much larger one
 * would cost a page fault for nearly every entry. */
static int
choose_table_bits (const FfGridsSearch *self)
{
  const int bits = (int) MIN (self->n_free, log2 (self->budget->steps)) + 2;

  return CLAMP (bits, MIN_TABLE_BITS, MAX_TABLE_BITS);
}

FfGridsSearch *
ff_grids_search_new (const FfGridsPosition *position, FfBudget *budget, FfRandom *random)
{
  FfGridsSearch *self = g_new0 (FfGridsSearch, 1);

  self->budget = budget;
  for (int i = 0; i < ff_position_count_cells (&position->base); i++)
    if (position->dots[i] == FF_GRIDS_NOBODY)
      {
        const int slot_index = ff_random_pick (random, self->n_free + 1);

        self->cells[self->n_free++] = self->cells[slot_index];
        self->cells[slot_index] = ff_position_get_cell (&position->base, i);
      }

  for (int i = 0; i < self->n_free; i++)
    {
      add_dot (self, &position->base, i);
      self->dots[i].key = ff_random_next (random);
      self->dots[i].gain = ff_grids_find_wins (position, self->cells[i], NULL);
    }

  self->table_bits = choose_table_bits (self);
  self->table = g_new0 (Entry, 1 << self->table_bits);
  return self;
}

void
ff_grids_search_free (FfGridsSearch *self)
{
  g_free (self->table);
  g_free (self);
}

/* Moves. A move is an index into free_dots. */

static void
make_move (FfGridsSearch *self, int slot_index)
{
  const int number = self->free_dots[slot_index];
  const Dot *dot = &self->dots[number];

  self->key ^= dot->key;
  self->free_dots[slot_index] = self->free_dots[--self->n_free];
  for (int i = 0; i < dot->n_squares; i++)
    {
      Square *square = &self->squares[dot->squares[i]];

      square->free_dots ^= number;
      if (--square->n_free == 1)
        self->dots[square->free_dots].gain++;
    }
}

static void
unmake_move (FfGridsSearch *self, int slot_index, int number)
{
  const Dot *dot = &self->dots[number];

  self->key ^= dot->key;
  self->free_dots[self->n_free++] = self->free_dots[slot_index];
  self->free_dots[slot_index] = number;
  for (int i = 0; i < dot->n_squares; i++)
    {
      Square *square = &self->squares[dot->squares[i]];

      if (square->n_free++ == 1)
        self->dots[square->free_dots].gain--;
      square->free_dots ^= number;
    }
}

/* Move ordering: prefers a dot that wins much, and then one that gives the opponent little. */
static int
get_move_priority (const FfGridsSearch *self, int number)
{
  const Dot *dot = &self->dots[number];
  int priority = 3 * dot->gain;

  for (int i = 0; i < dot->n_squares; i++)
    {
      const Square *square = &self->squares[dot->squares[i]];

      if (square->n_free == 2)
        priority -= 1 + self->dots[square->free_dots ^ number].gain;
    }

  return priority;
}

static int
pick_next (int *priorities, int n_moves)
{
  int best = 0;

  for (int i = 1; i < n_moves; i++)
    best = priorities[i] > priorities[best] ? i : best;
  priorities[best] = G_MININT;
  return best;
}

/* Searching */

static int alpha_beta (FfGridsSearch *self, int depth, int beta);

static Entry *
find_entry (const FfGridsSearch *self, guint64 key)
{
  return &self->table[key >> (64 - self->table_bits)];
}

static Entry
look_up (const FfGridsSearch *self, guint64 key, int depth)
{
  const Entry *slot = find_entry (self, key);
  const guint32 check = (guint32) key + depth;

  return slot->check == check ? *slot : (Entry){ check, -UNBOUNDED, UNBOUNDED, G_MAXUINT8 };
}

/* Enhanced transposition cutoff: returns the best value that the table already guarantees for
 * some move, which often makes a search unnecessary. */
static int
probe_children (const FfGridsSearch *self, int depth)
{
  int best = -UNBOUNDED;

  for (int i = 0; i < self->n_free; i++)
    {
      const Dot *dot = &self->dots[self->free_dots[i]];
      const int value = dot->gain - look_up (self, self->key ^ dot->key, depth - 1).upper;

      best = MAX (best, value);
    }

  return best;
}

/* Tries the moves, @best_dot first, until one reaches @beta. Updates @best_dot. */
static int
search_moves (FfGridsSearch *self, int depth, int beta, guint8 *best_dot)
{
  const int n_free = self->n_free;
  int priorities[FF_GRIDS_MAX_DOTS], best = -UNBOUNDED;

  for (int i = 0; i < n_free; i++)
    priorities[i] =
        self->free_dots[i] == *best_dot ? G_MAXINT : get_move_priority (self, self->free_dots[i]);

  for (int i = 0; i < n_free && best < beta && !self->has_given_up; i++)
    {
      const int slot_index = pick_next (priorities, n_free), number = self->free_dots[slot_index];
      const int gain = self->dots[number].gain;
      int value;

      make_move (self, slot_index);
      value = gain - alpha_beta (self, depth - 1, gain - beta + 1);
      unmake_move (self, slot_index, number);
      if (value > best)
        {
          best = value;
          *best_dot = number;
        }
    }

  return best;
}

static int
find_best_gain (const FfGridsSearch *self)
{
  int best = 0;

  for (int i = 0; i < self->n_free; i++)
    best = MAX (best, self->dots[self->free_dots[i]].gain);
  return best;
}

static void
count_step (FfGridsSearch *self)
{
  self->budget->steps_taken++;
  if (self->may_give_up && self->n_steps++ % STEPS_PER_BUDGET_CHECK == 0)
    self->has_given_up = ff_budget_get_spent (self->budget) >= 1;
}

/* A fail-soft null-window search for whether the mover can gain @beta. A result of at least
 * @beta is a lower bound on the true value, and any other is an upper bound. */
static int
alpha_beta (FfGridsSearch *self, int depth, int beta)
{
  Entry entry;
  int value;

  count_step (self);
  if (depth <= 1)
    return depth == 1 ? find_best_gain (self) : 0;

  entry = look_up (self, self->key, depth);
  if (entry.lower >= beta || entry.upper < beta)
    return entry.lower >= beta ? entry.lower : entry.upper;

  value = depth >= MIN_ETC_DEPTH ? probe_children (self, depth) : -UNBOUNDED;
  if (value < beta)
    value = search_moves (self, depth, beta, &entry.dot);

  *(value >= beta ? &entry.lower : &entry.upper) = (gint8) value;
  if (!self->has_given_up)
    *find_entry (self, self->key) = entry;
  return value;
}

/* MTD(f): repeats null-window searches until the bounds on the value meet. */
gboolean
ff_grids_search_run (FfGridsSearch *self, int depth, FfCell *dot)
{
  int lower = -UNBOUNDED, upper = UNBOUNDED, value = 0;
  guint8 best = G_MAXUINT8;

  g_return_val_if_fail (depth > 0 && self->n_free > 0, FALSE);

  self->may_give_up = depth > UNINTERRUPTED_DEPTH;
  self->has_given_up = FALSE;
  while (lower < upper)
    {
      const int guess = MAX (value, lower + 1);
      guint8 found = best;

      value = search_moves (self, MIN (depth, self->n_free), guess, &found);
      if (self->has_given_up)
        return FALSE;
      if (value >= guess)
        best = found;
      *(value >= guess ? &lower : &upper) = value;
    }

  *dot = self->cells[best];
  return TRUE;
}
