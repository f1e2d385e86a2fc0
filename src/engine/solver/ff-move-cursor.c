#include "engine/solver/ff-move-cursor.h"

FfMoveCursor *
ff_move_cursor_new (const FfRules *rules, const FfPosition *start, const GArray *moves)
{
  const FfMoveCursor cursor = { rules, start, moves, 0, ff_rules_copy (rules, start) };

  return g_memdup2 (&cursor, sizeof cursor);
}

void
ff_move_cursor_free (FfMoveCursor *self)
{
  g_free (self->position);
  g_free (self);
}

void
ff_move_cursor_seek (FfMoveCursor *self, guint index)
{
  g_return_if_fail (index <= self->moves->len);

  if (index < self->index)
    {
      memcpy (self->position, self->start, self->rules->position_size);
      self->index = 0;
    }

  while (self->index < index)
    self->rules->play (self->position, g_array_index (self->moves, FfMove, self->index++));
}

void
ff_move_cursor_next (FfMoveCursor *self)
{
  ff_move_cursor_seek (self, self->index + 1);
}
