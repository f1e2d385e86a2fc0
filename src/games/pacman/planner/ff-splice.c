#include "games/pacman/planner/ff-splice-private.h"

#define LEAST_CHANGE_METRES 1e-6 /* many recipes give back the route as it is */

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
  const int n_recipes = ff_splicer_choose_move (self, recipes);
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
