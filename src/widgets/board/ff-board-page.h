/* The base class for the page of a board game: the board, a side panel and a status strip. It deals
 * new games, and connects each game to the board, an FfHintController, an FfScoreStore and an
 * FfResultsController. A subclass sets the properties in its template, and says how games are
 * dealt.
 *
 * The window owns it. Main thread only.
 *
 * Actions: page.hint, page.show-me, page.restart, page.choose-deal, page.scores.
 *
 * Properties:
 *   board: the game's FfBoard.
 *   scoreboard: its FfScoreboard.
 *   controls: a widget under the scoreboard, which is visible while the game goes on.
 *   heading, footer: optional widgets that are always visible above and below the controls.
 *   menu: optional items for the main menu.
 *   options: optional items for the menu of the FfOptionsButton.
 */
#pragma once

#include "widgets/board/ff-board.h"
#include "widgets/ff-page.h"
#include "widgets/scores/ff-top-ten.h"

#define FF_TYPE_BOARD_PAGE (ff_board_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfBoardPage, ff_board_page, FF, BOARD_PAGE, FfPage)

struct _FfBoardPageClass
{
  FfPageClass parent_class;

  const char *tip; /* translatable: the few words that tell a new player what to do */

  /* A subclass sets one of these two. read_options() returns the rule set for the next game. deal()
   * deals a game itself, under the rule set of a deal code or, for NULL, the current one; it
   * returns NULL if there is no such rule set. */
  FfOptions (*read_options) (GSettings *settings);
  FfBoardGame *(*deal) (FfBoardPage *self, const char *rule_set, guint32 seed);

  /* Optional, if the options alone do not identify the rule set: its text in a deal code, and its
   * translated name. */
  char *(*format_rule_set) (const FfPosition *position);
  char *(*name_rule_set) (const FfPosition *position);

  /* Optional. Called with each new game of the page, before anything shows it. */
  void (*prepare) (FfBoardPage *self, FfBoardGame *game);

  /* Optional. That key of the game's own settings has changed. */
  void (*setting_changed) (FfBoardPage *self, const char *key);

  /* Optional. Brings the controls up to date with the position and the settings. */
  void (*update) (FfBoardPage *self, const FfPosition *position, GSettings *settings);

  /* Returns the heading of the result, such as "Game Over". */
  char *(*describe_end) (FfBoardPage *self, const FfPosition *position);

  /* Optional. Whether that end is one to celebrate, if the rules' is_won() cannot tell. */
  gboolean (*is_won) (FfBoardPage *self, const FfPosition *end);
};

/* For subclasses: the game's own settings, and a random seed for a new deal. */
GSettings *ff_board_page_get_settings (FfBoardPage *self);
guint32 ff_board_page_pick_seed (void);

/* @report is NULL if reading failed, which the player has been told. Its scores may be stolen. */
typedef void (*FfBoardPageScoresFunc) (FfBoardPage *self, FfScoreReport *report);

/* Reads the score file and then calls @callback, usually to open a window. It does nothing while an
 * earlier call is still waiting, so that a double click opens one window. */
void ff_board_page_read_scores (FfBoardPage *self, FfBoardPageScoresFunc callback);
