/* Connects a board game to its score file. The store submits a finished game to the file, and again
 * if the game later ends better; it remembers the deals that the solver has shown; and it reads and
 * edits the file for whatever displays the scores. Every request is asynchronous, and they finish
 * in the order in which they were made.
 *
 * A board page owns it, and each pending request holds a reference. Main thread only.
 *
 * Signals:
 *   failed (heading, message): the file could not be used, or was damaged. Tell the player.
 *   finished (FfScoreRequest, FfScoreReport *): a request has finished. The report is NULL if it
 *     failed. A handler may steal the report's scores, so later handlers can find them NULL.
 */
#pragma once

#include "engine/board/ff-board-game.h"
#include "engine/scores/ff-score-file.h"

#define FF_TYPE_SCORE_STORE (ff_score_store_get_type ())
G_DECLARE_FINAL_TYPE (FfScoreStore, ff_score_store, FF, SCORE_STORE, GObject)

typedef enum
{
  FF_SCORE_REQUEST_READ,   /* from ff_score_store_read() */
  FF_SCORE_REQUEST_SUBMIT, /* from ff_score_store_submit(), if the game is still the current one */
  FF_SCORE_REQUEST_OTHER,
} FfScoreRequest;

FfScoreStore *ff_score_store_new (const FfScoreFormat *format);

/* Reads the file, and reads it again whenever the game's players change. An unfinished game whose
 * deal the solver has shown before is marked as helped. The functions below need a game. */
void ff_score_store_set_game (FfScoreStore *self, FfBoardGame *game);
FfBoardGame *ff_score_store_get_game (FfScoreStore *self);

/* Adds the game's result to the file if ff_board_game_should_submit(). If @name is blank, the name
 * of the user's account is used. After a failure the game can be submitted again. */
void ff_score_store_submit (FfScoreStore *self, const char *name);

/* Whether the last submission of the current game has finished, and gave it an entry. */
gboolean ff_score_store_has_new_entry (FfScoreStore *self);

/* Whether a request is still pending. */
gboolean ff_score_store_is_busy (FfScoreStore *self);

void ff_score_store_read (FfScoreStore *self);

/* @failure is a static heading for the "failed" signal, or NULL to ignore a failure. */
void ff_score_store_edit (FfScoreStore *self, FfScoreEdit edit, const char *failure);
