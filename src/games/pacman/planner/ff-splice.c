#include "games/pacman/planner/ff-splice.h"

#define MOST_PIECES 4
#define MOST_RECIPES 2
#define LEAST_CHANGE_METRES 1e-6 /* many recipes give back the route as it is */

#define NEIGHBOURS_TRIED 8

/* Each is of the moves that are left by those above it. */
#define PERCENT_SWAPS 4
#define PERCENT_AT_AN_END 15
#define PERCENT_STRETCHES 38
#define PERCENT_FAR 17

/* Where a node is on its route. */
typedef struct
{
  int rank;                  /* 0 for the pacman */
  double arrival, departure; /* in metres */
} Mark;

struct _FfSplicer
{
  FfTours *tours;
  const FfProblem *problem;
  FfRandom *random;
  Mark *marks; /* by node */
  int *order;  /* room for all nodes */
};

/* A stretch of fruit on one route, which runs backwards if @first comes after @last. */
typedef struct
{
  int first, last;
} Piece;

#define NO_PIECE ((Piece){ FF_NO_NODE, FF_NO_NODE })

/* What a route is to become. */
typedef struct
{
  int route;
  Piece pieces[MOST_PIECES];
  int n_pieces;
} Recipe;

FfSplicer *
ff_splicer_new (FfTours *tours, FfRandom *random)
{
  FfSplicer *self = g_new (FfSplicer, 1);

  *self = (FfSplicer){ tours, tours->problem, random, g_new (Mark, tours->problem->n_nodes),
                       g_new (int, tours->problem->n_nodes) };
  return self;
}

void
ff_splicer_free (FfSplicer *self)
{
  g_free (self->marks);
  g_free (self->order);
  g_free (self);
}

static void
survey_route (FfSplicer *self, int route)
{
  Mark mark = { 0 };

  for (int node = route; node != FF_NO_NODE; node = self->tours->nodes[node].next)
    {
      mark.departure = mark.arrival + self->problem->tolls[node];
      self->marks[node] = mark;
      mark = (Mark){ mark.rank + 1, mark.departure + self->tours->nodes[node].leg };
    }
}

void
ff_splicer_survey (FfSplicer *self)
{
  for (int route = 0; route < self->problem->n_pacmen; route++)
    survey_route (self, route);
}

/* Pieces */

static const FfNode *
get (const FfSplicer *self, int node)
{
  return &self->tours->nodes[node];
}

/* The fruit after @from, up to and with @to. */
static Piece
between (const FfSplicer *self, int from, int to)
{
  return from != to ? (Piece){ get (self, from)->next, to } : NO_PIECE;
}

static Piece
head (const FfSplicer *self, int cut)
{
  return between (self, get (self, cut)->route, cut);
}

static Piece
tail (const FfSplicer *self, int cut)
{
  return between (self, cut, self->tours->tours[get (self, cut)->route].last);
}

static Piece
flip (Piece piece)
{
  return (Piece){ piece.last, piece.first };
}

static double
distance (const FfSplicer *self, int from, int to)
{
  return ff_cartesian_distance (get (self, from)->visit_point, get (self, to)->visit_point);
}

/* The pacman enters the chain of pieces by whichever end is nearer. */
static Recipe
make_recipe (const FfSplicer *self, int route, const Piece *given, int n_given)
{
  Recipe forth = { route }, back = { route };

  for (int i = 0; i < n_given; i++)
    {
      if (given[i].first != FF_NO_NODE)
        forth.pieces[forth.n_pieces++] = given[i];
      if (given[n_given - 1 - i].first != FF_NO_NODE)
        back.pieces[back.n_pieces++] = flip (given[n_given - 1 - i]);
    }

  return forth.n_pieces > 0 && distance (self, route, back.pieces[0].first) <
                                   distance (self, route, forth.pieces[0].first)
             ? back
             : forth;
}

#define RECIPE(self, route, ...)                                                                   \
  make_recipe (self, route, (Piece[]){ __VA_ARGS__ },                                              \
               sizeof ((Piece[]){ __VA_ARGS__ }) / sizeof (Piece))

/* The moves */

/* A cut is after its node. So that @a and @b come to be joined, the cuts are on like sides of them
 * if a piece between is turned round, and else on unlike sides. */
static int
cut_beside (const FfSplicer *self, int node, gboolean is_before)
{
  return is_before && node >= self->problem->n_pacmen ? get (self, node)->previous : node;
}

static gboolean
is_drawn (FfSplicer *self, int percent)
{
  return ff_random_pick (self->random, 100) < percent;
}

static gboolean
toss (FfSplicer *self)
{
  return ff_random_pick (self->random, 2);
}

static int
choose_neighbour (FfSplicer *self, int node)
{
  int n_tried = MIN (self->problem->n_neighbours, NEIGHBOURS_TRIED);

  return ff_problem_get_neighbours (self->problem, node)[ff_random_pick (self->random, n_tried)];
}

static int
choose_end (FfSplicer *self, int route)
{
  return toss (self) ? self->tours->tours[route].last : get (self, route)->next;
}

/* 2-opt. */
static int
turn_stretch (FfSplicer *self, int a, int b, Recipe *recipes)
{
  const gboolean is_before = toss (self);
  const int route = get (self, a)->route;
  const int early = cut_beside (self, self->marks[a].rank < self->marks[b].rank ? a : b, is_before);
  const int late = cut_beside (self, self->marks[a].rank < self->marks[b].rank ? b : a, is_before);

  recipes[0] = RECIPE (self, route, head (self, early), flip (between (self, early, late)),
                       tail (self, late));
  return 1;
}

/* Either each head goes on by the other's tail, or the heads join and so do the tails. The two
 * pacmen may then also change places. */
static int
cross_routes (FfSplicer *self, int a, int b, Recipe *recipes)
{
  const gboolean is_before = toss (self), joins_heads = ff_random_pick (self->random, 3) == 0;
  const gboolean is_swapped = ff_random_pick (self->random, joins_heads ? 2 : 4) == 0;
  const int first = get (self, is_swapped ? b : a)->route,
            second = get (self, is_swapped ? a : b)->route;
  const int cut_a = cut_beside (self, a, is_before),
            cut_b = cut_beside (self, b, is_before == joins_heads);
  Piece head_a = head (self, cut_a), tail_a = tail (self, cut_a);
  Piece head_b = head (self, cut_b), tail_b = tail (self, cut_b);

  if (joins_heads)
    {
      recipes[0] = RECIPE (self, first, head_a, flip (head_b));
      recipes[1] = RECIPE (self, second, flip (tail_a), tail_b);
      return 2;
    }

  /* The join that does not bring @a and @b together may as well take its tail from the far end. */
  if (ff_random_pick (self->random, 3) == 0)
    *(is_before ? &tail_b : &tail_a) = flip (is_before ? tail_b : tail_a);
  recipes[0] = RECIPE (self, first, head_a, tail_b);
  recipes[1] = RECIPE (self, second, head_b, tail_a);
  return 2;
}

static int
swap_routes (FfSplicer *self, int first, int second, Recipe *recipes)
{
  recipes[0] = RECIPE (self, first, tail (self, second));
  recipes[1] = RECIPE (self, second, tail (self, first));
  return first != second ? 2 : 0;
}

/* Moves a stretch whose ends lie near those of the leg after @cut into that leg. */
static int
move_stretch (FfSplicer *self, int cut, Recipe *recipes)
{
  const int next = get (self, cut)->next, from = choose_neighbour (self, cut);
  const int route = get (self, cut)->route, source = get (self, from)->route;
  const int to = next != FF_NO_NODE ? choose_neighbour (self, next) : choose_end (self, source);
  int before, last;

  if (MIN (from, to) < self->problem->n_pacmen || get (self, to)->route != source)
    return 0;

  before = get (self, self->marks[from].rank < self->marks[to].rank ? from : to)->previous;
  last = self->marks[from].rank < self->marks[to].rank ? to : from;
  if (source != route)
    {
      recipes[0] = RECIPE (self, route, head (self, cut), (Piece){ from, to }, tail (self, cut));
      recipes[1] = RECIPE (self, source, head (self, before), tail (self, last));
      return 2;
    }

  if (self->marks[cut].rank < self->marks[before].rank)
    recipes[0] = RECIPE (self, route, head (self, cut), (Piece){ from, to },
                         between (self, cut, before), tail (self, last));
  else if (self->marks[cut].rank > self->marks[last].rank)
    recipes[0] = RECIPE (self, route, head (self, before), between (self, last, cut),
                         (Piece){ from, to }, tail (self, cut));
  else
    return 0;
  return 1;
}

/* Describes each route that a random move would change, and returns how many there are. */
static int
choose_move (FfSplicer *self, Recipe recipes[MOST_RECIPES])
{
  const FfProblem *problem = self->problem;
  const int pacman = ff_random_pick (self->random, problem->n_pacmen);
  int a = ff_random_pick (self->random, problem->n_nodes), b;

  if (is_drawn (self, PERCENT_SWAPS))
    return swap_routes (self, pacman, ff_random_pick (self->random, problem->n_pacmen), recipes);
  if (is_drawn (self, PERCENT_AT_AN_END))
    a = toss (self) ? pacman : self->tours->tours[pacman].last;
  if (is_drawn (self, PERCENT_STRETCHES))
    return move_stretch (self, a, recipes);

  b = is_drawn (self, PERCENT_FAR) ? ff_random_pick (self->random, problem->n_nodes)
                                   : choose_neighbour (self, a);
  return get (self, a)->route == get (self, b)->route ? turn_stretch (self, a, b, recipes)
                                                      : cross_routes (self, a, b, recipes);
}

/* Evaluating and applying a move */

static double
measure (const FfSplicer *self, const Recipe *recipe)
{
  const FfNode *nodes = self->tours->nodes;
  double metres = 0;
  int last = recipe->route;

  for (const Piece *piece = recipe->pieces; piece < recipe->pieces + recipe->n_pieces; piece++)
    {
      const Mark *one = &self->marks[piece->first], *other = &self->marks[piece->last];

      metres += ff_cartesian_distance (nodes[last].visit_point, nodes[piece->first].visit_point) +
                MAX (one->departure, other->departure) - MIN (one->arrival, other->arrival);
      last = piece->last;
    }

  return metres;
}

static int
list_nodes (const FfSplicer *self, const Recipe *recipe, int *nodes)
{
  int n_nodes = 0;

  for (const Piece *piece = recipe->pieces; piece < recipe->pieces + recipe->n_pieces; piece++)
    {
      const gboolean is_forth = self->marks[piece->first].rank < self->marks[piece->last].rank;

      for (int node = piece->first; node != piece->last;
           node = is_forth ? self->tours->nodes[node].next : self->tours->nodes[node].previous)
        nodes[n_nodes++] = node;
      nodes[n_nodes++] = piece->last;
    }

  return n_nodes;
}

int
ff_splicer_try (FfSplicer *self, double allowance)
{
  Recipe recipes[MOST_RECIPES];
  const int n_recipes = choose_move (self, recipes);
  int ends[MOST_RECIPES + 1] = { 0 };
  double cost = 0, change = 0;

  for (int i = 0; i < n_recipes; i++)
    {
      double metres = measure (self, &recipes[i]) - self->tours->tours[recipes[i].route].metres;

      cost += ff_tours_price (self->tours, recipes[i].route, metres);
      change += fabs (metres);
    }
  if (!(cost < allowance) || change < LEAST_CHANGE_METRES)
    return 0;

  for (int i = 0; i < n_recipes; i++)
    ends[i + 1] = ends[i] + list_nodes (self, &recipes[i], self->order + ends[i]);
  for (int i = 0; i < n_recipes; i++)
    ff_tours_rebuild (self->tours, recipes[i].route, self->order + ends[i], ends[i + 1] - ends[i]);

  /* A pacman of a smaller radius may have had to move the stands. */
  if (ff_tours_settle (self->tours, allowance))
    for (int i = 0; i < n_recipes; i++)
      survey_route (self, recipes[i].route);
  return ends[n_recipes];
}
