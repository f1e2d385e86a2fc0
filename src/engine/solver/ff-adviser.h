/* Puts one question at a time to a game's solver, on another thread, for about a second at most.
 *
 * Signals:
 *   answered: there is advice. If it was in the game's notebook, this comes from within the asking.
 */
#pragma once

#include "engine/board/ff-board-game.h"

#define FF_TYPE_ADVISER (ff_adviser_get_type ())
G_DECLARE_FINAL_TYPE (FfAdviser, ff_adviser, FF, ADVISER, GObject)

FfAdviser *ff_adviser_new (void);

/* Drops the last question. @position is one of the game's, and not over. */
void ff_adviser_ask (FfAdviser *self, FfBoardGame *game, const FfPosition *position, int manner);

/* The same about the start of @game. The notebook has no say in the answer, so that it does not
 * depend on the hints that were given before. */
void ff_adviser_ask_about_deal (FfAdviser *self, FfBoardGame *game);

/* Stops the search, or forgets its answer. */
void ff_adviser_drop (FfAdviser *self);

/* NULL until the question is answered. */
const FfAdvice *ff_adviser_get_advice (FfAdviser *self);
