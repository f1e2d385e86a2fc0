/* The head of a board game's side panel: how the game stands and, at its end, the result and an
 * offer to play on. It enters a finished game in the file of scores, and again if it ends better. A
 * subclass shows the standing, and says what that file holds.
 *
 * Properties:
 *   standing: the widget that is always in sight.
 *   addendum: a widget between the verdict and the offer.
 *   leads-on: whether the offer takes the focus as the game ends.
 *   can-decline: whether the offer can be sent away.
 *
 * Signals:
 *   failed (heading, text): something is wrong with the file of scores.
 *   edited (report): the file has changed. A handler may take the book of the FfScoreReport.
 */
#pragma once

#include "engine/board/ff-board-game.h"
#include "engine/scores/ff-score-file.h"

#include <adwaita.h>

#define FF_TYPE_SCOREBOARD (ff_scoreboard_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfScoreboard, ff_scoreboard, FF, SCOREBOARD, AdwBin)

/* @report is NULL if the file has failed, which the player has been told. */
typedef void (*FfScoreReply) (FfScoreboard *self, FfScoreReport *report);

struct _FfScoreboardClass
{
  AdwBinClass parent_class;

  const FfScoreFormat *format;
  const char *table_name, *table_mnemonic; /* translatable */
  FfScoreReply present_window;

  void (*show_position) (FfScoreboard *self, const FfPosition *position);
  void (*show_scores) (FfScoreboard *self, gconstpointer scores);

  /* A line under the heading of the result, or NULL. */
  char *(*describe_result) (FfScoreboard *self);

  /* What the finished game does to the book. */
  FfScoreEdit (*make_entry) (FfScoreboard *self);

  /* Optional. The first is not called if the game is another by then; the second, before it is. */
  FfScoreReply submitted;
  void (*leave_game) (FfScoreboard *self);

  /* Optional. The solver has shown moves of the game's deal. */
  void (*deal_shown) (FfScoreboard *self);
};

void ff_scoreboard_set_game (FfScoreboard *self, FfBoardGame *game);
FfBoardGame *ff_scoreboard_get_game (FfScoreboard *self);

/* @result_heading is the heading of the result, or NULL while the game goes on. */
void ff_scoreboard_show (FfScoreboard *self, const char *result_heading);

/* At first it is to play again. */
void ff_scoreboard_set_next_action (FfScoreboard *self, const char *label, const char *action);

/* Enters the game, if ff_board_game_should_submit(). */
void ff_scoreboard_enter (FfScoreboard *self);

/* Gives the focus to the offer at the end of a game, if it leads on. */
void ff_scoreboard_focus_next_button (FfScoreboard *self);

/* Reads the file for a window, which @reply shows. To ask again before then does nothing. */
void ff_scoreboard_consult (FfScoreboard *self, FfScoreReply reply);

/* For subclasses. @failure is a heading, or NULL to fail in silence. */
void ff_scoreboard_update_file (FfScoreboard *self, FfScoreEdit edit, const char *failure);
void ff_scoreboard_update_result (FfScoreboard *self);

/* Whether the game was entered before, and no answer of the file's is still to come. */
gboolean ff_scoreboard_is_settled (FfScoreboard *self);
