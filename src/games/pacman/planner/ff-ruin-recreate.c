#include "games/pacman/planner/ff-ruin-recreate.h"

#include "games/pacman/planner/ff-visit-points.h"

#define MIN_STRINGS 2
#define USUAL_STRINGS 4
#define USUAL_STRING_LENGTH 8

/* Fruit that is eaten in passing holds a route in place unless it is removed too. So the more the
 * radii overlap, the more a move removes. */
#define MAX_STRINGS 6
#define MAX_STRING_LENGTH 24
#define HIGH_OVERLAP 2
#define LENGTH_PER_OVERLAP 2.5
#define MAX_REMOVED (MAX_STRINGS * MAX_STRING_LENGTH)

#define STEPS_PER_MOVE 0.1
#define STEPS_PER_INSERTION 0.075
#define STEPS_PER_INSERTION_WITH_RADIUS 0.2

#define NEIGHBOURS_TRIED 14
#define ODDS_OF_AN_END 10

/* A better leg is overlooked once in so many times, which varies the result. */
#define ODDS_OF_A_BLINK 50

typedef struct
{
  FfTours *tours;
  const FfProblem *problem;
  FfRandom *random;

  int removed[MAX_REMOVED];
  int n_removed;

  /* Nodes after which any fruit may be inserted, however far away it is: one at each gap that
   * the ruin left, and one on a random route. */
  int openings[MAX_STRINGS + 1];
  int n_openings;
} Move;

static int
pick (const Move *move, int limit)
{
  return ff_random_pick (move->random, limit);
}

/* Ruin */

static void
remove_string_around (Move *move, int node, int length)
{
  const FfNode *nodes = move->tours->nodes;
  int first = node;

  for (int back = pick (move, length); back > 0 && nodes[first].previous >= move->problem->n_pacmen;
       back--)
    first = nodes[first].previous;

  move->openings[move->n_openings++] = nodes[first].previous;
  move->n_removed +=
      ff_tours_remove_string (move->tours, first, length, &move->removed[move->n_removed]);
}

/* Chooses the fruit to ruin around. It favours the ends of routes, which are few but are where
 * time is won. */
static int
choose_centre (const Move *move)
{
  if (pick (move, ODDS_OF_AN_END) == 0)
    {
      int route = pick (move, move->problem->n_pacmen);
      int node = pick (move, 2) ? move->tours->tours[route].last : move->tours->nodes[route].next;

      if (node >= move->problem->n_pacmen)
        return node;
    }

  return move->problem->n_pacmen + pick (move, move->problem->n_fruit);
}

static void
ruin (Move *move, int centre)
{
  const FfNeighbourNode *neighbours = ff_problem_get_neighbours (move->problem, centre);
  const double overlap = ff_problem_get_overlap (move->problem);
  const int max_strings = overlap > HIGH_OVERLAP ? MAX_STRINGS : USUAL_STRINGS;
  const int n_strings = MIN_STRINGS + pick (move, max_strings - MIN_STRINGS + 1);
  const int max_length =
      (int) MIN (USUAL_STRING_LENGTH + LENGTH_PER_OVERLAP * (overlap - 1), MAX_STRING_LENGTH);

  remove_string_around (move, centre, 1 + pick (move, max_length));
  for (int i = 0; i < move->problem->n_neighbours && move->n_openings < n_strings; i++)
    if (neighbours[i].node >= move->problem->n_pacmen &&
        move->tours->nodes[neighbours[i].node].route != FF_NO_NODE)
      remove_string_around (move, neighbours[i].node, 1 + pick (move, max_length));
}

/* Lets a random pacman, however far away, take fruit at the start or the end of its route. */
static void
add_distant_opening (Move *move)
{
  int route = pick (move, move->problem->n_pacmen);

  move->openings[move->n_openings++] = pick (move, 2) ? route : move->tours->tours[route].last;
}

/* Recreate */

/* The cheapest insertion found so far for one fruit. */
typedef struct
{
  int node;
  FfCartesian fruit;
  double least_service; /* for the slowest pacman */
  int after;
  FfCartesian visit_point;
  double cost;
} Insertion;

/* Returns the true cost of inserting the fruit after @after, where straight legs would not do. */
static double
correct_cost (const Move *move, int node, int after, FfCartesian *visit_point)
{
  const FfNode *from = &move->tours->nodes[after];
  const double metres = ff_visit_point_correct (
      move->tours, node, after, ff_tours_get_leg_end (move->tours, after), visit_point);

  return isinf (metres)
             ? INFINITY
             : ff_tours_get_extra_cost (
                   move->tours, from->route,
                   metres - from->leg + ff_problem_get_service (move->problem, node, from->route));
}

/* Judges a leg by straight lines first, which spares the search for paths if it is not the best. */
static void
try_promising_leg (const Move *move, Insertion *best, int after, double detour)
{
  const FfNode *from = &move->tours->nodes[after];
  const double radius = move->problem->radii[from->route];
  FfCartesian visit_point = best->fruit;
  double cost;

  if (radius > 0)
    {
      const FfCartesian *to = ff_tours_get_leg_end (move->tours, after);

      visit_point = ff_visit_point_choose (best->fruit, radius, &from->visit_point, to);
      detour = ff_legs_measure (NULL, &from->visit_point, &visit_point) - from->leg +
               (to != NULL ? ff_legs_measure (NULL, &visit_point, to) : 0);
    }

  cost = ff_tours_get_extra_cost (
      move->tours, from->route,
      detour + ff_problem_get_service (move->problem, best->node, from->route));
  if (best->after != FF_NO_NODE && !(cost < best->cost))
    return;

  if (move->tours->legs != NULL || move->problem->is_stationary[from->route])
    {
      cost = correct_cost (move, best->node, after, &visit_point);
      if (!(cost < best->cost))
        return;
    }

  if (best->after == FF_NO_NODE || pick (move, ODDS_OF_A_BLINK) != 0)
    {
      best->after = after;
      best->visit_point = visit_point;
      best->cost = cost;
    }
}

/* Tries inserting into the leg that starts at @after. */
static inline void
try_leg (const Move *move, Insertion *best, int after)
{
  const FfNode *from = &move->tours->nodes[after];
  const FfCartesian *to = ff_tours_get_leg_end (move->tours, after);
  const double detour = ff_legs_measure (NULL, &from->visit_point, &best->fruit) - from->leg +
                        (to != NULL ? ff_legs_measure (NULL, &best->fruit, to) : 0);
  const double least =
      MAX (detour - 2 * move->problem->radii[from->route], 0) + best->least_service;

  if (after != best->after && !(least * move->tours->tours[from->route].weight >= best->cost))
    try_promising_leg (move, best, after, detour);
}

/* A leg is first met at its nearer end. If that is @metres from the fruit, so is the other. */
static inline gboolean
may_be_cheaper (const Move *move, const Insertion *best, int after, double metres)
{
  const FfNode *from = &move->tours->nodes[after];
  const double via_fruit = from->next != FF_NO_NODE ? 2 * metres : metres;

  return (via_fruit - from->leg) * move->tours->tours[from->route].weight < best->cost;
}

/* Returns FALSE if none of the legs that it tries belongs to a pacman that can reach the fruit. */
static gboolean
insert_cheapest (const Move *move, int node, const int *openings, int n_openings)
{
  const FfNode *nodes = move->tours->nodes;
  const FfNeighbourNode *near = ff_problem_get_neighbours (move->problem, node);
  const FfNeighbourNode *end = near + move->problem->n_neighbours;
  Insertion best = { node, move->problem->points[node],
                     ff_problem_get_service (move->problem, node, move->problem->slowest),
                     FF_NO_NODE, .cost = INFINITY };

  for (int n_tried = 0; near < end && n_tried < NEIGHBOURS_TRIED; near++)
    if (nodes[near->node].route != FF_NO_NODE)
      {
        const double least = near->metres - 2 * move->problem->largest_radius;
        int previous = nodes[near->node].previous;

        if (previous == FF_NO_NODE && move->problem->returns)
          previous = move->tours->tours[near->node].last;
        if (may_be_cheaper (move, &best, near->node, least))
          try_leg (move, &best, near->node);
        if (previous != FF_NO_NODE && may_be_cheaper (move, &best, previous, least))
          try_leg (move, &best, previous);
        n_tried++;
      }

  for (const int *after = openings; after < openings + n_openings; after++)
    if (nodes[*after].route != FF_NO_NODE)
      try_leg (move, &best, *after);

  if (best.after != FF_NO_NODE)
    ff_tours_insert (move->tours, node, best.visit_point, best.after);
  return best.after != FF_NO_NODE;
}

/* Orders the removed fruit at random, or by rising or falling distance from @centre. */
static void
sort_removed (Move *move, int centre)
{
  const FfCartesian *points = move->problem->points;
  const gboolean is_random = pick (move, 2);
  const int sign = pick (move, 2) ? 1 : -1;
  double keys[MAX_REMOVED];

  for (int i = 0; i < move->n_removed; i++)
    {
      const int node = move->removed[i];
      const double key = is_random ? ff_random_fraction (move->random)
                                   : sign * ff_cartesian_distance (points[node], points[centre]);
      int slot = i;

      for (; slot > 0 && keys[slot - 1] > key; slot--)
        {
          keys[slot] = keys[slot - 1];
          move->removed[slot] = move->removed[slot - 1];
        }
      keys[slot] = key;
      move->removed[slot] = node;
    }
}

static void
adjust_visit_points_around (const Move *move, int node)
{
  const FfNode *here = &move->tours->nodes[node];

  if (move->problem->largest_radius == 0 || here->route == FF_NO_NODE)
    return;

  ff_visit_point_adjust (move->tours, here->previous);
  ff_visit_point_adjust (move->tours, here->next);
  ff_visit_point_adjust (move->tours, node);
}

/* Gives up once the change costs @threshold, since further insertions only add to that, apart from
 * what the visit points may win back. */
static void
recreate (Move *move, double threshold)
{
  FfTours *tours = move->tours;
  const double radius = move->problem->largest_radius;

  for (int i = 0; i < move->n_removed && !tours->is_infeasible; i++)
    {
      tours->budget->steps_taken +=
          radius > 0 ? STEPS_PER_INSERTION_WITH_RADIUS : STEPS_PER_INSERTION;
      if (tours->cost > threshold + radius ||
          !insert_cheapest (move, move->removed[i], move->openings, move->n_openings))
        tours->is_infeasible = TRUE;
      else
        adjust_visit_points_around (move, move->removed[i]);
    }
}

gboolean
ff_ruin_recreate_try_move (FfTours *tours, FfRandom *random, double threshold)
{
  Move move = { tours, tours->problem, random };
  const int centre = choose_centre (&move);

  tours->budget->steps_taken += STEPS_PER_MOVE;
  ruin (&move, centre);
  for (int i = 0; i < move.n_openings; i++)
    adjust_visit_points_around (&move, move.openings[i]);

  add_distant_opening (&move);
  sort_removed (&move, centre);
  recreate (&move, threshold);
  return ff_tours_commit_or_undo (tours, threshold);
}

void
ff_ruin_recreate_insert (FfTours *tours, FfRandom *random, int node)
{
  const Move move = { tours, tours->problem, random };
  g_autofree int *ends = g_new (int, 2 * (gsize) tours->problem->n_pacmen);
  int n_ends = 0;

  for (int route = 0; route < tours->problem->n_pacmen; route++)
    {
      ends[n_ends++] = route;
      ends[n_ends++] = tours->tours[route].last;
    }

  if (insert_cheapest (&move, node, ends, n_ends))
    adjust_visit_points_around (&move, node);
  else
    tours->is_infeasible = TRUE;
}
