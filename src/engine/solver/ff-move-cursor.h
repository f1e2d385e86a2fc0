/* Walks a line of moves forwards and back from a start position: a solution, or the moves of a
 * saved game. It holds one position, so a step forwards costs one move, and going back replays the
 * line from its start.
 *
 * The caller owns it, and may use it on any one thread. It borrows the start and the moves, which
 * must outlive it. Each move must be legal after those before it. More may be appended meanwhile.
 */
#pragma once

#include "engine/board/ff-rules.h"

/* All fields are read-only. */
typedef struct
{
  const FfRules *rules;
  const FfPosition *start;
  const GArray *moves;  /* of FfMove */
  guint index;          /* how many of the moves have been played */
  FfPosition *position; /* after those moves. Its address never changes */
} FfMoveCursor;

/* The cursor begins at @start, with the index 0. */
FfMoveCursor *
ff_move_cursor_new (const FfRules *rules, const FfPosition *start, const GArray *moves);
void ff_move_cursor_free (FfMoveCursor *self);

/* Goes to the position after @index moves, which is at most the length of the line. */
void ff_move_cursor_seek (FfMoveCursor *self, guint index);

/* Plays the next move, which must exist. */
void ff_move_cursor_next (FfMoveCursor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfMoveCursor, ff_move_cursor_free)
