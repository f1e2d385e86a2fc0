/* Iterative-deepening A* (Korf, 1985). The move that reaches a goal completes a pattern: a set of
 * cells that all hold one colour. Each node lists the patterns that might still be completed in the
 * moves left, and is cut off if there are none. Every bound is admissible, so no solution is lost,
 * and a child only has to filter its parent's list.
 *
 * The cost is exponential in the moves to spare: a node with none tries only the moves that work
 * on a pattern, and any other tries all, up to about 1,500. */

#include "games/lines/ff-lines-goal-search.h"

#include "games/lines/ff-lines-routes.h"

#define N_DIRECTIONS ((int) G_N_ELEMENTS (FF_LINES_DIRECTIONS))
#define STEPS_PER_CHECK 4096

typedef struct
{
  guint8 color, n_cells;
  guint8 cells[1 + N_DIRECTIONS * (FF_LINES_SHORTEST - 1)]; /* by index */
} Pattern;

typedef struct
{
  FfLinesGoal goal;
  int target;
  GArray *patterns; /* a stack: the list of each node on the path, in turn */
  GArray *moves;    /* the solution, once it is found */
  FfBudget *budget;
  double next_check;
  gboolean is_spent;
} Search;

/* The moves of a node that can leave a pattern within reach. */
typedef struct
{
  guint any_move;                /* a bit for each colour */
  guint to_cell[FF_LINES_CELLS]; /* likewise, for moves to that cell */
} MoveFilter;

static const guint8 *
get_balls (const FfLinesPosition *position)
{
  return (const guint8 *) &position->balls;
}

static gboolean
is_spent (Search *self)
{
  if (!self->is_spent && self->budget->steps_taken >= self->next_check)
    {
      self->next_check = MIN (self->budget->steps_taken + STEPS_PER_CHECK, self->budget->steps);
      self->is_spent = ff_budget_get_spent (self->budget) >= 1;
    }

  return self->is_spent;
}

/* Bounds */

typedef struct
{
  int n_missing;  /* cells that lack the pattern's colour */
  guint blockers; /* a bit for each other colour that is in the way */
  int n_moves;
} Distance;

/* Each missing ball takes a move of the pattern's colour. Each colour in the way takes at least
 * one of its own, which may remove several balls as a line. */
static Distance
measure (const Pattern *pattern, const guint8 *balls)
{
  Distance distance = { 0 };

  for (int i = 0; i < pattern->n_cells; i++)
    if (balls[pattern->cells[i]] != pattern->color)
      {
        distance.n_missing++;
        distance.blockers |= 1U << balls[pattern->cells[i]];
      }

  distance.blockers &= ~1U;
  distance.n_moves = distance.n_missing + __builtin_popcount (distance.blockers);
  return distance;
}

/* A lower bound on the moves of @color that remove all its balls, or more than @depth. With n such
 * moves, a line can only form on a pattern that lacks at most n balls, and every ball that is on
 * none of those has to move. The node's patterns begin at @first. */
static int
bound_removal (Search *self, const FfLinesPosition *position, int color, guint first, int depth)
{
  const guint8 *balls = get_balls (position);
  const int n_balls = ff_lines_count_balls (&position->balls, color);
  gboolean is_covered[FF_LINES_CELLS] = { FALSE };
  int n_covered = 0;

  if (n_balls < FF_LINES_SHORTEST)
    return n_balls == 0 ? 0 : depth + 1;

  for (int n_moves = 1; n_moves <= depth; n_moves++)
    {
      for (guint i = first; i < self->patterns->len; i++)
        {
          const Pattern *pattern = &g_array_index (self->patterns, Pattern, i);

          if (pattern->color != color || measure (pattern, balls).n_missing > n_moves)
            continue;

          self->budget->steps_taken++;
          for (const guint8 *cell = pattern->cells; cell < pattern->cells + pattern->n_cells;
               cell++)
            {
              n_covered += !is_covered[*cell] && balls[*cell] == color;
              is_covered[*cell] = TRUE;
            }
        }

      if (n_balls - n_covered <= n_moves)
        return n_moves;
    }

  return depth + 1;
}

static gboolean
must_remove (const Search *self, int color)
{
  return self->goal == FF_LINES_GOAL_CLEAR ||
         (self->goal == FF_LINES_GOAL_COLOR && color == self->target);
}

/* A move removes only balls of its own colour, so the bounds of the colours add up. */
static gboolean
can_remove_all (Search *self, const FfLinesPosition *position, guint first, int depth)
{
  int n_spare = depth;

  for (int color = 1; color <= FF_LINES_MAX_COLORS && n_spare >= 0; color++)
    if (must_remove (self, color))
      n_spare -= bound_removal (self, position, color, first, n_spare);

  return n_spare >= 0;
}

/* The patterns of the root */

typedef struct
{
  const guint8 *balls;
  int depth;
  int n_lines, length; /* of a pattern */
} Shape;

/* Adds the line that begins @behind cells before the pattern's first cell, if it fits the board. */
static gboolean
add_line (Pattern *pattern, FfCell direction, int behind, int length)
{
  const FfCell centre = ff_lines_get_cell (pattern->cells[0]);

  if (!ff_lines_contains (ff_cell_step (centre, direction, -behind)) ||
      !ff_lines_contains (ff_cell_step (centre, direction, length - 1 - behind)))
    return FALSE;

  for (int i = -behind; i < length - behind; i++)
    if (i != 0)
      pattern->cells[pattern->n_cells++] = ff_lines_get_index (ff_cell_step (centre, direction, i));
  return TRUE;
}

/* Lists every way to add @n_lines more lines through the first cell of @pattern, in @direction and
 * those after it. A lone line always begins at that cell, so that it is listed once. */
static void
extend_pattern (
    Search *self, const Shape *shape, const Pattern *pattern, int n_lines, int direction)
{
  self->budget->steps_taken++;
  if (measure (pattern, shape->balls).n_moves > shape->depth)
    return;

  if (n_lines == 0)
    g_array_append_vals (self->patterns, pattern, 1);

  for (; n_lines > 0 && direction + n_lines <= N_DIRECTIONS; direction++)
    for (int behind = 0; behind < (shape->n_lines > 1 ? shape->length : 1); behind++)
      {
        Pattern longer = *pattern;

        if (add_line (&longer, FF_LINES_DIRECTIONS[direction], behind, shape->length))
          extend_pattern (self, shape, &longer, n_lines - 1, direction + 1);
      }
}

static void
list_patterns (Search *self, const FfLinesPosition *position, int depth)
{
  const Shape shape = { get_balls (position), depth,
                        self->goal == FF_LINES_GOAL_LINES ? self->target : 1,
                        self->goal == FF_LINES_GOAL_LENGTH ? self->target : FF_LINES_SHORTEST };

  g_array_set_size (self->patterns, 0);
  for (int color = 1; color <= FF_LINES_MAX_COLORS; color++)
    if ((self->goal != FF_LINES_GOAL_COLOR || color == self->target) &&
        ff_lines_count_balls (&position->balls, color) > shape.n_lines * (shape.length - 1))
      for (int cell = 0; cell < FF_LINES_CELLS; cell++)
        extend_pattern (self, &shape, &(Pattern){ color, 1, { cell } }, shape.n_lines, 0);
}

/* The search */

/* A pattern with a move to spare survives any move. Any other needs a move that fills one of its
 * cells, or a move of a colour that is in its way. */
static void
init_filter (MoveFilter *filter, const Search *self, const guint8 *balls, guint first, int depth)
{
  *filter = (MoveFilter){ 0 };
  for (guint i = first; i < self->patterns->len; i++)
    {
      const Pattern *pattern = &g_array_index (self->patterns, Pattern, i);
      const Distance distance = measure (pattern, balls);

      filter->any_move |= distance.n_moves < depth ? G_MAXUINT : distance.blockers;
      for (int j = 0; j < pattern->n_cells; j++)
        filter->to_cell[pattern->cells[j]] |= 1U << pattern->color;
    }
}

static gboolean expand (Search *self, const FfLinesPosition *position, guint first, int depth);

/* Whether @move begins a solution of at most @depth moves, which is then put in self->moves. */
static gboolean
try_move (Search *self, const FfLinesPosition *position, FfMove move, guint first, int depth)
{
  const guint end = self->patterns->len;
  FfLinesPosition after = *position;
  FfLinesTurn turn;
  gboolean is_found;

  ff_lines_play (&after, move, &turn);
  self->budget->steps_taken += 1 + end - first;
  for (guint i = first; i < end && depth > 1; i++)
    {
      const Pattern pattern = g_array_index (self->patterns, Pattern, i);

      if (measure (&pattern, get_balls (&after)).n_moves < depth)
        g_array_append_val (self->patterns, pattern);
    }

  is_found = after.has_reached_goal || expand (self, &after, end, depth - 1);
  g_array_set_size (self->patterns, end);
  if (is_found)
    g_array_prepend_val (self->moves, move);
  return is_found;
}

/* Whether there is a solution of at most @depth moves. The node's patterns begin at @first. */
static gboolean
expand (Search *self, const FfLinesPosition *position, guint first, int depth)
{
  const guint8 *balls = get_balls (position);
  guint64 regions[FF_LINES_CELLS];
  MoveFilter filter;

  if (first == self->patterns->len || !can_remove_all (self, position, first, depth))
    return FALSE;

  init_filter (&filter, self, balls, first, depth);
  ff_lines_routes_find_regions (balls, regions);
  self->budget->steps_taken += FF_LINES_CELLS;

  for (int to = 0; to < FF_LINES_CELLS; to++)
    {
      const guint colors = balls[to] == 0 ? (filter.any_move | filter.to_cell[to]) & ~1U : 0;

      for (int from = 0; from < FF_LINES_CELLS && colors != 0; from++)
        if (colors & 1U << balls[from] && regions[from] & regions[to] && !is_spent (self) &&
            try_move (
                self, position,
                (FfMove){ FF_LINES_TRAVEL, { ff_lines_get_cell (from), ff_lines_get_cell (to) } },
                first, depth))
          return TRUE;
    }

  return FALSE;
}

FfSolution *
ff_lines_search_goal (const FfLinesPosition *position, FfBudget *budget)
{
  const int *options = position->base.options.values;
  g_autoptr (GArray) patterns = g_array_new (FALSE, FALSE, sizeof (Pattern));
  FfSolution *line = ff_solution_new ();
  Search self = { options[FF_LINES_GOAL], options[FF_LINES_TARGET], patterns, line->moves, budget };

  for (int depth = 1; depth <= position->moves_left && !line->is_complete && !is_spent (&self);
       depth++)
    {
      list_patterns (&self, position, depth);
      line->is_complete = expand (&self, position, 0, depth);
    }

  line->score = line->is_complete ? FF_LINES_GOAL_SCORE : 0;
  line->is_optimal = line->is_complete || !self.is_spent;
  return line;
}
