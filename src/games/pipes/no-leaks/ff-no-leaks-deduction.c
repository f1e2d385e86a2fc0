/* Constraint propagation by forward checking. Each piece has a domain: the sets of openings that
 * the walls and its settled neighbours allow. A union-find over the settled pieces also rules out
 * the sets that would cut a group off from the rest.
 *
 * Invariant: every solution agrees with every settled piece. So a board on which all are settled
 * has no second solution. A sweep takes about O(n), and each but the last settles a piece. */

#include "games/pipes/no-leaks/ff-no-leaks-deduction.h"

#include <glib/gi18n.h>

/* Bit s is set if the set of sides s is possible. */
typedef guint16 Domain;

/* By side: all the sets that have it. */
static const Domain OPEN_TO[FF_N_SIDES] = { 0xaaaa, 0xcccc, 0xf0f0, 0xff00 };

/* The facts of a reason are bits: one for each side, and then this. */
#define FACT_CUT_OFF (1U << FF_N_SIDES)
#define ALL_FACTS (2 * FACT_CUT_OFF - 1)

typedef struct
{
  int neighbours[FF_N_SIDES];
  Domain domain;
  guint pipes; /* the sides from which settled pieces point at it */

  /* Of a settled piece. The two counts are those of its group, if it is its own parent. */
  int parent, size, n_open_ends;
} Cell;

typedef struct
{
  const FfPipesPosition *position;
  gboolean needs_right_facing; /* to settle a piece */
  int n_cells;
  Cell cells[FF_PIPES_MAX_CELLS];
  FfNoLeaksDeduction *result;
} Solver;

static Domain
get_full_domain (FfPiece piece)
{
  Domain domain = 0;

  for (int facing = 0; facing < FF_N_SIDES; facing++)
    domain |= 1U << ff_piece_get_openings (piece, facing);
  return domain;
}

static Domain
restrict_side (Domain domain, int side, gboolean is_open)
{
  return domain & (is_open ? OPEN_TO[side] : ~OPEN_TO[side]);
}

static gboolean
is_single (Domain domain)
{
  return domain != 0 && (domain & (domain - 1)) == 0;
}

static gboolean
is_settled (const Solver *self, int index)
{
  return self->result->openings[index] != 0;
}

static Cell *
find_group (Solver *self, int index)
{
  while (self->cells[index].parent != index)
    index = self->cells[index].parent = self->cells[self->cells[index].parent].parent;
  return &self->cells[index];
}

/* A dead end is a piece with one opening, or a group whose only open end is here. Returns the
 * number of pieces in the dead end on that side, or 0 if there is none. */
static int
measure_dead_end (Solver *self, int index, int side)
{
  const int next = self->cells[index].neighbours[side];
  const Cell *group;

  if (!ff_sides_have (self->cells[index].pipes, side))
    return next >= 0 && !is_settled (self, next) &&
           (self->position->pieces[next] == FF_PIECE_END ||
            self->position->pieces[next] == FF_PIECE_TAP);

  group = find_group (self, next);
  return group->n_open_ends == 1 ? group->size : 0;
}

static Domain
remove_cut_offs (Solver *self, int index, Domain domain)
{
  int sizes[FF_N_SIDES];
  Domain enclosed = domain;

  for (int side = 0; side < FF_N_SIDES; side++)
    {
      sizes[side] = measure_dead_end (self, index, side);
      if (sizes[side] == 0)
        enclosed = restrict_side (enclosed, side, FALSE);
    }

  for (; enclosed != 0; enclosed &= enclosed - 1)
    {
      const guint sides = __builtin_ctz (enclosed);
      int size = 1;

      for (int side = 0; side < FF_N_SIDES; side++)
        size += ff_sides_have (sides, side) ? sizes[side] : 0;
      if (size < self->n_cells)
        domain &= ~(1U << sides);
    }

  return domain;
}

static void
settle (Solver *self, int index, guint openings)
{
  Cell *cell = &self->cells[index];

  self->result->openings[index] = openings;
  self->result->order[self->result->n_settled++] = index;
  cell->n_open_ends = __builtin_popcount (openings);

  for (int side = 0; side < FF_N_SIDES; side++)
    {
      const gboolean is_open = ff_sides_have (openings, side);
      Cell *other;

      if (ff_sides_have (cell->pipes, side))
        {
          other = find_group (self, cell->neighbours[side]);
          other->parent = index;
          cell->size += other != cell ? other->size : 0;
          cell->n_open_ends += (other != cell ? other->n_open_ends : 0) - 2;
        }
      else if (cell->neighbours[side] >= 0)
        {
          other = &self->cells[cell->neighbours[side]];
          other->domain = restrict_side (other->domain, ff_side_opposite (side), is_open);
          other->pipes |= (guint) is_open << ff_side_opposite (side);
        }
    }
}

/* Settles a piece if it can, and then tries its neighbours, so that one hint leads to the next. */
static void
propagate (Solver *self, int index)
{
  Domain domain;

  if (index < 0 || is_settled (self, index))
    return;

  domain = self->cells[index].domain;
  if (!is_single (domain))
    domain = remove_cut_offs (self, index, domain);
  if (!is_single (domain) ||
      (self->needs_right_facing && domain != 1U << ff_pipes_get_openings (self->position, index)))
    return;

  settle (self, index, __builtin_ctz (domain));
  for (int side = 0; side < FF_N_SIDES; side++)
    propagate (self, self->cells[index].neighbours[side]);
}

static void
run (Solver *self)
{
  int n_before;

  self->n_cells = ff_position_count_cells (&self->position->base);
  *self->result = (FfNoLeaksDeduction){ 0 };
  for (int i = 0; i < self->n_cells; i++)
    {
      Cell *cell = &self->cells[i];

      *cell =
          (Cell){ .domain = get_full_domain (self->position->pieces[i]), .parent = i, .size = 1 };
      for (int side = 0; side < FF_N_SIDES; side++)
        {
          cell->neighbours[side] = ff_pipes_get_neighbour (self->position, i, side);
          if (cell->neighbours[side] < 0)
            cell->domain = restrict_side (cell->domain, side, FALSE);
        }
    }

  do
    {
      n_before = self->result->n_settled;
      for (int i = 0; i < self->n_cells; i++)
        propagate (self, i);
    }
  while (self->result->n_settled > n_before);
}

gboolean
ff_no_leaks_deduce (const FfPipesPosition *position, FfNoLeaksDeduction *deduction)
{
  Solver solver = { position, .result = deduction };

  run (&solver);
  return deduction->n_settled == solver.n_cells;
}

/* Reasons */

/* Returns what is left of a piece's domain by @facts alone, and describes them in @reason. */
static Domain
apply_facts (Solver *self, int index, guint facts, FfNoLeaksReason *reason)
{
  const Cell *cell = &self->cells[index];
  Domain domain = get_full_domain (self->position->pieces[index]);

  *reason = (FfNoLeaksReason){ .avoids_cut_off = (facts & FACT_CUT_OFF) != 0 };
  for (int side = 0; side < FF_N_SIDES; side++)
    {
      const int next = cell->neighbours[side];
      const gboolean is_open = ff_sides_have (cell->pipes, side);
      guint *sides = is_open ? &reason->pipes : &reason->closed;

      if (!ff_sides_have (facts, side) || (next >= 0 && !is_settled (self, next)))
        continue;
      *(next < 0 ? &reason->walls : sides) |= 1U << side;
      domain = restrict_side (domain, side, is_open);
    }

  return reason->avoids_cut_off ? remove_cut_offs (self, index, domain) : domain;
}

/* How hard it is to see: a wall is easiest, and following pipes across the board is hardest. */
static int
weigh (const FfNoLeaksReason *reason)
{
  return __builtin_popcount (reason->walls) + 3 * __builtin_popcount (reason->pipes) +
         4 * __builtin_popcount (reason->closed) + 13 * reason->avoids_cut_off;
}

gboolean
ff_no_leaks_explain (const FfPipesPosition *position, int index, FfNoLeaksReason *reason)
{
  FfNoLeaksDeduction deduction;
  Solver solver = { position, .needs_right_facing = TRUE, .result = &deduction };
  int least = G_MAXINT;

  run (&solver);
  for (guint facts = 0; facts <= ALL_FACTS && !is_settled (&solver, index); facts++)
    {
      FfNoLeaksReason candidate;

      if (is_single (apply_facts (&solver, index, facts, &candidate)) && weigh (&candidate) < least)
        {
          least = weigh (&candidate);
          *reason = candidate;
        }
    }

  return least < G_MAXINT;
}

const char *
ff_no_leaks_check (const FfPipesPosition *position)
{
  const int n_cells = ff_position_count_cells (&position->base);
  int counts[FF_N_PIECES] = { 0 };
  FfPipesPosition solved = *position;
  FfNoLeaksDeduction deduction;

  for (int i = 0; i < n_cells; i++)
    counts[position->pieces[i]]++;
  if (counts[FF_PIECE_TAP] != 1 || counts[FF_PIECE_SINK] != 0)
    return _ ("A board of No Leaks has one tap (B) and no sink (K).");

  if (ff_no_leaks_deduce (position, &deduction))
    {
      for (int i = 0; i < n_cells; i++)
        solved.facings[i] = ff_piece_find_facing (position->pieces[i], deduction.openings[i]);
      if (ff_pipes_is_solved (&solved))
        return NULL;
    }

  return _ ("The board has no solution that can be found without guessing.");
}
