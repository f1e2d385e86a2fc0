/* The top of a board game's side panel. It shows how the game stands and, once the game is over,
 * the result with a button for what to play next. What it shows of past games comes from an
 * FfScoreStore. A subclass supplies the score widget and the text of the result.
 *
 * The board page owns it. Main thread only.
 *
 * Properties, for the template of a subclass or a page:
 *   standing: the widget that is always visible.
 *   result-child: a widget between the result and the buttons.
 *   can-dismiss: whether there is a "Not Now" button, which hides the buttons.
 *
 * Signals:
 *   record-broken: the game that has just ended is the best so far.
 */
#pragma once

#include "engine/scores/ff-score-store.h"

#include <adwaita.h>

#define FF_TYPE_SCOREBOARD (ff_scoreboard_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfScoreboard, ff_scoreboard, FF, SCOREBOARD, AdwBin)

struct _FfScoreboardClass
{
  AdwBinClass parent_class;

  const FfScoreFormat *format;             /* of the scores that it can show */
  const char *table_name, *table_mnemonic; /* translatable, such as "Top Ten" */

  /* Opens the window that lists the scores. It may steal them from @report. */
  void (*present_window) (FfScoreboard *self, FfScoreReport *report);

  void (*show_position) (FfScoreboard *self, const FfPosition *position);
  void (*show_scores) (FfScoreboard *self, gconstpointer scores);

  /* Returns the line under the heading of the result, or NULL. */
  char *(*describe_result) (FfScoreboard *self);

  /* Optional. Whether the game has just ended with a new record. */
  gboolean (*shows_record) (FfScoreboard *self);

  /* Optional. The submission of the current game has finished, or failed. */
  void (*submitted) (FfScoreboard *self);

  /* Optional. The game is about to be replaced. */
  void (*leave_game) (FfScoreboard *self);
};

/* Call it once, before any other function. The store's format must be that of the class. */
void ff_scoreboard_set_store (FfScoreboard *self, FfScoreStore *store);
FfScoreStore *ff_scoreboard_get_store (FfScoreboard *self);
FfBoardGame *ff_scoreboard_get_game (FfScoreboard *self);

/* Hides the result. Call it before the store gets another game. */
void ff_scoreboard_leave_game (FfScoreboard *self);

/* Shows the game's current position. @result_heading is NULL while the game goes on. */
void ff_scoreboard_show (FfScoreboard *self, const char *result_heading);

/* A result is announced as it appears. This repeats it, if there is one. */
void ff_scoreboard_announce_result (FfScoreboard *self);

/* Replaces the label and the action of the button for what to play next. */
void ff_scoreboard_set_next_action (FfScoreboard *self, const char *label, const char *action);

/* Focuses that button, if it is visible. */
void ff_scoreboard_focus_next_button (FfScoreboard *self);

/* Puts the result below or beside the standing. If @is_compact, its buttons share one row. */
void ff_scoreboard_set_layout (FfScoreboard *self, GtkOrientation orientation, gboolean is_compact);

/* Whether the result also has a "Play This Deal Again" button. */
void ff_scoreboard_offer_restart (FfScoreboard *self, gboolean is_offered);

/* For subclasses: calls describe_result() again. */
void ff_scoreboard_update_result (FfScoreboard *self);
