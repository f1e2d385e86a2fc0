/* Negamax alpha-beta search with null windows, driven by MTD(f), with a transposition table.
 *
 * The squares still to be won depend only on which dots are free, not on who took the others. So
 * the Zobrist key covers only the set of taken dots, and many move orders share one entry. An
 * entry holds a lower and an upper bound on the value at one depth. Solving n free dots exactly
 * therefore meets at most 2^n distinct positions rather than n! sequences.
 *
 * Moves of equal value are compared by Monte Carlo playouts, which see beyond the depth. */

#include "games/grids/ff-grids-search.h"

#define MIN_TABLE_BITS 12
#define MAX_TABLE_BITS 21
#define STEPS_PER_BUDGET_CHECK 4096
#define UNINTERRUPTED_DEPTH 2
#define MIN_ETC_DEPTH 5
#define ROUND_STEPS 10000 /* the moves of one round of playouts */
#define ROUNDS_PER_BUDGET 64
#define ANY_MOVE G_MAXUINT8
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
add_dot (FfGridsSearch *self, const FfGridsPosition *position, int number)
{
  Dot *dot = &self->dots[number];

  self->free_dots[number] = number;
  for (int corner = 0; corner < FF_GRIDS_CORNERS; corner++)
    {
      const FfCell first =
          ff_cell_step (self->cells[number], (FfCell){ corner % 2, corner / 2 }, -1);
      const int index = ff_position_get_index (&position->base, first);

      if (!ff_grids_has_square (position, first))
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
  const int step_bits = (int) g_bit_storage ((gulong) MIN (self->budget->steps, G_MAXINT)) - 1;
  const int bits = MIN (self->n_free, step_bits) + 2;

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
      add_dot (self, position, i);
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

  return slot->check == check ? *slot : (Entry){ check, -UNBOUNDED, UNBOUNDED, ANY_MOVE };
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

/* Like alpha_beta(), for the one move at @slot_index. */
static int
search_move (FfGridsSearch *self, int slot_index, int depth, int beta)
{
  const int number = self->free_dots[slot_index], gain = self->dots[number].gain;
  int value;

  make_move (self, slot_index);
  value = gain - alpha_beta (self, depth - 1, gain - beta + 1);
  unmake_move (self, slot_index, number);
  return value;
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
      const int value = search_move (self, slot_index, depth, beta);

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

/* MTD(f): repeats null-window searches until the bounds on the value meet. It searches the move at
 * @slot_index, or all moves if that is ANY_MOVE. Between searches, a dot's slot is its number. */
static gboolean
run_mtdf (FfGridsSearch *self, int depth, int slot_index, FfGridsChoice *choice)
{
  int lower = -UNBOUNDED, upper = UNBOUNDED, value = 0;
  guint8 best = slot_index;

  depth = MIN (depth, self->n_free);
  self->may_give_up = depth > UNINTERRUPTED_DEPTH;
  self->has_given_up = FALSE;
  while (lower < upper)
    {
      const int guess = MAX (value, lower + 1);
      guint8 found = best;

      value = slot_index == ANY_MOVE ? search_moves (self, depth, guess, &found)
                                     : search_move (self, slot_index, depth, guess);
      if (self->has_given_up)
        return FALSE;
      if (value >= guess)
        best = found;
      *(value >= guess ? &lower : &upper) = value;
    }

  *choice = (FfGridsChoice){ self->cells[best], lower };
  return TRUE;
}

gboolean
ff_grids_search_run (FfGridsSearch *self, int depth, FfGridsChoice *choice)
{
  g_return_val_if_fail (depth > 0 && self->n_free > 0, FALSE);

  return run_mtdf (self, depth, ANY_MOVE, choice);
}

gboolean
ff_grids_search_evaluate (FfGridsSearch *self, int depth, FfGridsChoice *choice)
{
  for (int i = 0; i < self->n_free; i++)
    if (ff_cell_equal (self->cells[i], choice->dot))
      return run_mtdf (self, depth, i, choice);

  g_return_val_if_reached (FALSE);
}

/* Breaking ties */

typedef struct
{
  int number;
  int total; /* of its playouts */
} Candidate;

static int
choose_playout_move (const FfGridsSearch *self, FfRandom *random)
{
  int slots[FF_GRIDS_MAX_DOTS] = { 0 }, n_slots = 0, best = G_MININT;

  for (int i = 0; i < self->n_free; i++)
    {
      const int priority = get_move_priority (self, self->free_dots[i]);

      if (priority > best)
        {
          best = priority;
          n_slots = 0;
        }
      if (priority == best)
        slots[n_slots++] = i;
    }

  return slots[ff_random_pick (random, n_slots)];
}

/* Makes the move at @slot_index, and then moves of the highest priority until the board is full.
 * Returns the mover's squares less the opponent's. */
static int
play_out (FfGridsSearch *self, int slot_index, FfRandom *random)
{
  const int number = self->free_dots[slot_index];
  int value = self->dots[number].gain;

  make_move (self, slot_index);
  if (self->n_free > 0)
    value -= play_out (self, choose_playout_move (self, random), random);
  unmake_move (self, slot_index, number);
  return value;
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return ((const Candidate *) b)->total - ((const Candidate *) a)->total;
}

/* Sequential halving (Karnin, Koren and Somekh): each round shares an equal number of playouts
 * among the candidates, and drops the worse half. The sort is stable, and the dots were numbered in
 * random order, so those that remain equal are equally likely. */
void
ff_grids_search_break_tie (FfGridsSearch *self, int depth, FfRandom *random, FfGridsChoice *choice)
{
  const double affordable = self->budget->steps / ROUNDS_PER_BUDGET;
  const int round_steps = (int) MIN (affordable, ROUND_STEPS);
  Candidate candidates[FF_GRIDS_MAX_DOTS];
  int n_candidates = 0;

  for (int i = 0; i < self->n_free && !self->has_given_up; i++)
    if (search_move (self, i, MIN (depth, self->n_free), choice->value) >= choice->value &&
        !self->has_given_up)
      candidates[n_candidates++] = (Candidate){ i };

  for (; n_candidates > 1; n_candidates = (n_candidates + 1) / 2)
    {
      const int n_playouts = MAX (round_steps / self->n_free / n_candidates, 1);

      if (n_candidates * self->n_free > affordable || ff_budget_get_spent (self->budget) >= 1)
        return;
      for (int i = 0; i < n_candidates; i++)
        for (int j = 0; j < n_playouts; j++)
          candidates[i].total += play_out (self, candidates[i].number, random);
      self->budget->steps_taken += n_candidates * n_playouts * self->n_free;
      g_qsort_with_data (candidates, n_candidates, sizeof *candidates, compare_candidates, NULL);
      choice->dot = self->cells[candidates[0].number];
    }
}
