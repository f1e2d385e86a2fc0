/* The review of a finished game: the best result that could still be reached after each move, and
 * the moves that lost most of it. It starts analysing when it is made, one position at a time on a
 * worker thread, and stops if it is freed. See docs/solvers.md.
 *
 * Results are those of the player: see ff_record_get_sign(). Positions are numbered by the moves
 * before them, so move i leads from position i to position i + 1.
 *
 * The window that shows it owns it. Main thread only.
 *
 * Signals:
 *   changed: another position has been analysed.
 */
#pragma once

#include "engine/board/ff-board-game.h"

#define FF_REVIEW_MAX_MISTAKES 3

#define FF_TYPE_REVIEW (ff_review_get_type ())
G_DECLARE_FINAL_TYPE (FfReview, ff_review, FF, REVIEW, GObject)

typedef struct
{
  guint index; /* of the move */
  int cost;    /* positive */
  FfMove played, better;
} FfMistake;

/* @game must be over, after at least one move. The review keeps a copy of its moves. */
FfReview *ff_review_new (FfBoardGame *game);

guint ff_review_count_moves (FfReview *self);
const FfPosition *ff_review_get_position (FfReview *self, guint index);

/* Gets the best result from a position. Returns FALSE if that has not been analysed yet. */
gboolean ff_review_get_value (FfReview *self, guint index, int *value);

/* Fills in the costliest moves that are known so far, the worst first, and returns how many. */
guint ff_review_find_mistakes (FfReview *self, FfMistake mistakes[FF_REVIEW_MAX_MISTAKES]);

/* Returns the share of the work that is done, which is 1 only when nothing will change any more. */
double ff_review_get_progress (FfReview *self);
