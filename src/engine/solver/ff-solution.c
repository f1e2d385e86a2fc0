#include "engine/solver/ff-solution.h"

FfSolution *
ff_solution_new (void)
{
  FfSolution *self = g_new0 (FfSolution, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (FfMove));
  return self;
}

FfSolution *
ff_solution_new_move (FfMove move)
{
  FfSolution *self = ff_solution_new ();

  g_array_append_val (self->moves, move);
  return self;
}

void
ff_solution_free (FfSolution *self)
{
  g_array_unref (self->moves);
  g_free (self);
}
