/* Connects a board game to its results file. It enters a game at the player's first move, its
 * result when it ends, and its target when the solver has found that, even if the page has moved on
 * to another game by then. What the computer played is not entered, and neither is a position that
 * was not dealt, since its result could not be compared with others.
 *
 * A board page owns it, and each pending request holds a reference. Main thread only.
 *
 * Signals:
 *   changed: the file has been read or written.
 *   failed (heading, message): the file could not be used, or was damaged. Tell the player.
 */
#pragma once

#include "engine/board/ff-board-game.h"
#include "engine/results/ff-results.h"

#define FF_TYPE_RESULT_STORE (ff_result_store_get_type ())
G_DECLARE_FINAL_TYPE (FfResultStore, ff_result_store, FF, RESULT_STORE, GObject)

FfResultStore *ff_result_store_new (const FfRules *rules);

/* Enters @game as it stands. Call it after each change; it writes only what is new. */
void ff_result_store_submit (FfResultStore *self, FfBoardGame *game);

/* Reads the file again, which another instance may have changed. */
void ff_result_store_read (FfResultStore *self);

/* The results as they were last read or written, and none before that. They are valid until the
 * next "changed". */
const FfResults *ff_result_store_get_results (FfResultStore *self);

/* Returns the result of @game as it stands. It has a target only if @target, which may be NULL, is
 * complete. */
FfResult ff_result_for_game (FfBoardGame *game, const FfSolution *target);
