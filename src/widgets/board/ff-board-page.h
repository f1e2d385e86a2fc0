/* The page of a board game: the board, a side panel, and a status strip. A subclass sets the
 * properties in its template, and says where its games come from.
 *
 * Actions: page.hint, page.show-me, page.restart, page.choose-deal, page.scores.
 *
 * Properties:
 *   board: the game's FfBoard.
 *   scoreboard: its FfScoreboard.
 *   controls: what the panel shows under that, while the game goes on.
 *   heading, footer: what it always shows above and below those two, if anything.
 *   menu: the game's own items for the main menu, if any.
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

  /* Its deals are all alike, so it shows no number for them. */
  gboolean has_fixed_start;

  /* It has one of these two: the rule set of the next game, or its own way to deal one. The
   * second gets the rule set of a deal code, or NULL for the present one, and returns NULL if it
   * has no such rule set. */
  FfOptions (*read_options) (GSettings *settings);
  FfBoardGame *(*deal) (FfBoardPage *self, const char *rule_set, guint32 seed);

  /* Optional. The rule set for a deal code, and for people, if the options do not say it all. */
  char *(*format_rule_set) (const FfPosition *position);
  char *(*name_rule_set) (const FfPosition *position);

  /* Optional. A game has come to the page, and nothing has shown it yet. */
  void (*prepare) (FfBoardPage *self, FfBoardGame *game);

  /* Optional. Brings the controls up to date with the position and the settings. */
  void (*update) (FfBoardPage *self, const FfPosition *position, GSettings *settings);

  /* A heading for the end of a game. */
  char *(*describe_end) (FfBoardPage *self, const FfPosition *position);
};

/* For subclasses. */
GSettings *ff_board_page_get_settings (FfBoardPage *self);
guint32 ff_board_page_pick_seed (void);

/* @report is NULL if reading failed, which the player has been told. Its scores may be stolen. */
typedef void (*FfBoardPageScoresFunc) (FfBoardPage *self, FfScoreReport *report);

/* Reads the score file and then calls @callback, usually to open a window. It does nothing while an
 * earlier call is still waiting, so that a double click opens one window. */
void ff_board_page_read_scores (FfBoardPage *self, FfBoardPageScoresFunc callback);
