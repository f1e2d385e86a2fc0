#include "engine/solver/ff-advice.h"

FfAdvice *
ff_advice_new (void)
{
  FfAdvice *self = g_new0 (FfAdvice, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (FfMove));
  return self;
}

FfAdvice *
ff_advice_new_move (FfMove move)
{
  FfAdvice *self = ff_advice_new ();

  g_array_append_val (self->moves, move);
  return self;
}

void
ff_advice_free (FfAdvice *self)
{
  g_array_unref (self->moves);
  g_free (self);
}
