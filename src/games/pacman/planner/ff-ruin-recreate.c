#include "games/pacman/planner/ff-ruin-recreate.h"

#include "games/pacman/planner/ff-visit-points.h"

#define FEWEST_STRINGS 2
#define MOST_STRINGS 4
#define LONGEST_STRING 7
#define MOST_TAKEN (MOST_STRINGS * LONGEST_STRING)
#define NEIGHBOURS_TRIED 10
#define ODDS_OF_AN_END 10

/* Of overlooking a better leg, so that the choice is not always alike. */
#define ODDS_OF_A_BLINK 50

typedef struct
{
  FfTours *tours;
  const FfProblem *problem;
  FfRandom *random;

  int taken[MOST_TAKEN];
  int n_taken;

  /* Nodes after which any fruit may go, however far from them it is: the gaps, and a guest. */
  int openings[MOST_STRINGS + 1];
  int n_openings;
} Move;

static int
pick (const Move *move, int limit)
{
  return ff_random_pick (move->random, limit);
}

/* Taking out */

static void
take_string_around (Move *move, int node, int length)
{
  const FfNode *nodes = move->tours->nodes;
  int first = node;

  for (int back = pick (move, length); back > 0 && nodes[first].previous >= move->problem->n_pacmen;
       back--)
    first = nodes[first].previous;

  move->openings[move->n_openings++] = nodes[first].previous;
  move->n_taken += ff_tours_take_out (move->tours, first, length, &move->taken[move->n_taken]);
}

/* The ends of routes are few, and are where time is won. */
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
take_strings (Move *move, int centre)
{
  const int *neighbours = ff_problem_get_neighbours (move->problem, centre);
  const int n_strings = FEWEST_STRINGS + pick (move, MOST_STRINGS - FEWEST_STRINGS + 1);

  take_string_around (move, centre, 1 + pick (move, LONGEST_STRING));
  for (int i = 0; i < move->problem->n_neighbours && move->n_openings < n_strings; i++)
    if (neighbours[i] >= move->problem->n_pacmen &&
        move->tours->nodes[neighbours[i]].route != FF_NO_NODE)
      take_string_around (move, neighbours[i], 1 + pick (move, LONGEST_STRING));
}

/* A pacman from elsewhere may call on its way out, or at its end. */
static void
invite_guest (Move *move)
{
  int route = pick (move, move->problem->n_pacmen);

  move->openings[move->n_openings++] = pick (move, 2) ? route : move->tours->tours[route].last;
}

/* Putting back */

/* The best leg so far for one fruit. */
typedef struct
{
  FfCartesian fruit;
  double toll;
  int after;
  FfCartesian visit_point;
  double cost;
} Choice;

/* The leg from @after. @way is the length that it would have by way of the fruit itself. */
static inline void
try_leg (const Move *move, Choice *choice, int after, double way)
{
  const FfNode *from = &move->tours->nodes[after];
  const double radius = move->problem->radii[from->route];
  double detour = way - from->leg + choice->toll, cost;
  FfCartesian visit_point = choice->fruit;

  if (MAX (detour - 2 * radius, 0) * move->tours->tours[from->route].weight > choice->cost)
    return;

  if (radius > 0)
    {
      const FfCartesian *to =
          from->next != FF_NO_NODE ? &move->tours->nodes[from->next].visit_point : NULL;

      visit_point = ff_visit_point_choose (choice->fruit, radius, &from->visit_point, to);
      detour = ff_cartesian_distance (from->visit_point, visit_point) - from->leg +
               (to != NULL ? ff_cartesian_distance (visit_point, *to) : 0);
    }

  cost = ff_tours_price (move->tours, from->route, detour);
  if (choice->after == FF_NO_NODE || (cost < choice->cost && pick (move, ODDS_OF_A_BLINK) != 0))
    {
      choice->after = after;
      choice->visit_point = visit_point;
      choice->cost = cost;
    }
}

static inline double
measure_to (const Move *move, const Choice *choice, int node)
{
  return node != FF_NO_NODE
             ? ff_cartesian_distance (choice->fruit, move->tours->nodes[node].visit_point)
             : 0;
}

static void
put_back (const Move *move, int node)
{
  const FfNode *nodes = move->tours->nodes;
  const int *near = ff_problem_get_neighbours (move->problem, node);
  const int *end = near + move->problem->n_neighbours;
  Choice choice = { move->problem->points[node], move->problem->tolls[node], FF_NO_NODE,
                    .cost = INFINITY };

  for (int n_tried = 0; near < end && n_tried < NEIGHBOURS_TRIED; near++)
    if (nodes[*near].route != FF_NO_NODE)
      {
        const double metres = measure_to (move, &choice, *near);
        const int previous = nodes[*near].previous;

        try_leg (move, &choice, *near, metres + measure_to (move, &choice, nodes[*near].next));
        if (previous != FF_NO_NODE)
          try_leg (move, &choice, previous, metres + measure_to (move, &choice, previous));
        n_tried++;
      }

  for (const int *after = move->openings; after < move->openings + move->n_openings; after++)
    if (nodes[*after].route != FF_NO_NODE)
      try_leg (move, &choice, *after,
               measure_to (move, &choice, *after) + measure_to (move, &choice, nodes[*after].next));

  ff_tours_insert (move->tours, node, choice.visit_point, choice.after);
}

/* By chance, or by distance from the centre, either way. */
static void
order_taken (Move *move, int centre)
{
  const FfCartesian *points = move->problem->points;
  const gboolean is_random = pick (move, 2);
  const int sign = pick (move, 2) ? 1 : -1;
  double keys[MOST_TAKEN];

  for (int i = 0; i < move->n_taken; i++)
    {
      const int node = move->taken[i];
      const double key = is_random ? ff_random_fraction (move->random)
                                   : sign * ff_cartesian_distance (points[node], points[centre]);
      int location = i;

      for (; location > 0 && keys[location - 1] > key; location--)
        {
          keys[location] = keys[location - 1];
          move->taken[location] = move->taken[location - 1];
        }
      keys[location] = key;
      move->taken[location] = node;
    }
}

static void
ease_around (const Move *move, int node)
{
  const FfNode *here = &move->tours->nodes[node];

  if (move->problem->largest_radius == 0 || here->route == FF_NO_NODE)
    return;

  ff_visit_point_ease (move->tours, here->previous);
  ff_visit_point_ease (move->tours, here->next);
  ff_visit_point_ease (move->tours, node);
}

void
ff_ruin_recreate (FfTours *tours, FfRandom *random)
{
  Move move = { tours, tours->problem, random };
  const int centre = choose_centre (&move);

  take_strings (&move, centre);
  for (int i = 0; i < move.n_openings; i++)
    ease_around (&move, move.openings[i]);

  invite_guest (&move);
  order_taken (&move, centre);
  for (int i = 0; i < move.n_taken; i++)
    {
      put_back (&move, move.taken[i]);
      ease_around (&move, move.taken[i]);
    }
}
