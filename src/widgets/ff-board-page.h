/* The page of a board game: the board, a panel with the score and the result, and a status strip.
 * A subclass sets the two properties in its template, and reads its options from its settings.
 *
 * Actions: page.restart, page.choose-deal, page.scores.
 *
 * Properties:
 *   board: the game's FfBoard.
 *   controls: what the panel shows while the game goes on.
 */
#pragma once

#include "widgets/ff-board.h"
#include "widgets/ff-page.h"

#define FF_TYPE_BOARD_PAGE (ff_board_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfBoardPage, ff_board_page, FF, BOARD_PAGE, FfPage)

struct _FfBoardPageClass
{
  FfPageClass parent_class;

  /* The rule set of the next game. */
  FfOptions (*read_options) (GSettings *settings);

  /* Brings the controls up to date with the position and the settings. */
  void (*update) (FfBoardPage *self, const FfPosition *position, GSettings *settings);

  /* A heading for the end of a game. */
  char *(*describe_end) (const FfPosition *position);
};

/* Starts the game of that number, under the preferred rule set. */
void ff_board_page_deal (FfBoardPage *self, guint32 seed);
