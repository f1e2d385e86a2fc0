/* The base class for the widget that shows a board game and takes its input. It is a canvas with a
 * cursor, a timer for the last move's animation, a hint mark, and a grid for screen readers. A
 * subclass draws the pieces, and turns the activation of a cell into a move.
 *
 * The "target" is the cell that the player points at, with the pointer or with the keyboard's
 * cursor, whichever moved last.
 *
 * The page or window that shows it owns it, and must give it a game before it is shown. Main thread
 * only.
 *
 * Actions: board.move (ii), board.activate, board.activate-secondary, board.activate-middle.
 *
 * Properties:
 *   status: a line about the target, a hint, or why a move was refused.
 *
 * Signals:
 *   game-set (game): it has been given another game.
 *   activated-after-end: the player has activated a cell although the game is over.
 */
#pragma once

#include "engine/board/ff-board-game.h"
#include "widgets/board/ff-score-popups.h"
#include "widgets/canvas/ff-canvas.h"

#include <adwaita.h>

#define FF_TYPE_BOARD (ff_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfBoard, ff_board, FF, BOARD, FfCanvas)

typedef void (*FfBoardCellFunc) (FfBoard *self, FfCell cell);

/* How to run the solver on the current position. */
typedef struct
{
  int value;                 /* see FfSolveFunc */
  gboolean is_computer_turn; /* the solver's move is played, and the player must wait */
} FfSolverMode;

struct _FfBoardClass
{
  FfCanvasClass parent_class;

  FfSpriteFunc draw_sprite;     /* fills the sprite cache; ff_ball_draw() by default */
  const char *game_over_status; /* translatable */

  /* Optional. The position has changed. */
  void (*reset) (FfBoard *self);

  /* Prepares the animation of a move, and returns its duration in seconds. Undo plays it backwards.
   */
  double (*prepare_animation) (FfBoard *self, const FfTransition *transition);

  /* Plays the sounds of the move that has just been prepared. It is not called for undo. */
  void (*play_sounds) (FfBoard *self, const FfTransition *transition);

  /* Optional. The target has moved, or its contents have changed. */
  void (*target_changed) (FfBoard *self);

  void (*draw) (FfBoard *self, const FfDrawContext *context);

  /* Returns the contents of @cell in words, for a screen reader. */
  char *(*describe_cell) (FfBoard *self, FfCell cell);

  /* For FfBoardAnnouncer. Each calls ff_announce(), for a move that was played or redone, and for
   * how the game stands. */
  void (*announce_move) (FfBoard *self, const FfTransition *transition);
  void (*announce_state) (FfBoard *self);

  /* The status line, the words for a hint, and what a click or Space does. None of these is called
   * once the game is over. */
  char *(*describe_status) (FfBoard *self);
  char *(*describe_hint) (FfBoard *self, FfMove move);
  FfBoardCellFunc activate;

  /* Optional. Adds the lines that mark a hint to the Cairo path. The default outlines the move's
   * first cell. */
  void (*trace_hint) (FfBoard *self, const FfDrawContext *context, FfMove move);

  /* Optional. The default is mode 0, on the player's turn. */
  FfSolverMode (*get_solver_mode) (FfBoard *self);

  /* Optional, and set with ff_board_class_add_buttons(). */
  FfBoardCellFunc activate_secondary;
  FfBoardCellFunc activate_middle;

  /* Optional. If set, a drag calls it for each cell that it crosses, instead of panning. */
  FfBoardCellFunc paint;

  /* Optional. begin_drag() returns TRUE if a drag from @cell moves a piece; the cell where the drag
   * ends is then activated. */
  gboolean (*begin_drag) (FfBoard *self, FfCell cell);
};

/* Adds handlers for the secondary and the middle button, and an action for each. */
void ff_board_class_add_buttons (FfBoardClass *klass,
                                 FfBoardCellFunc activate_secondary,
                                 FfBoardCellFunc activate_middle);

void ff_board_set_game (FfBoard *self, FfBoardGame *game);
const FfPosition *ff_board_get_position (FfBoard *self);
gboolean ff_board_is_over (FfBoard *self);

/* Sets @cell to the cursor. Returns FALSE if there is no target, or the game is over. */
gboolean ff_board_get_target (FfBoard *self, FfCell *cell);
gboolean ff_board_is_using_keys (FfBoard *self);

/* Whether the status is a hint, or why a move was refused. */
gboolean ff_board_has_message (FfBoard *self);

/* Sets @seconds to the time within the last move's animation. Returns FALSE if that is not running.
 */
gboolean ff_board_get_move_time (FfBoard *self, double *seconds);

/* Returns the duration of the running move animation in seconds, or 0. */
double ff_board_get_move_duration (FfBoard *self);

FfSolverMode ff_board_get_solver_mode (FfBoard *self);

/* Plays @move for the player. If it is illegal, or it is the computer's turn, shakes the cursor and
 * puts the reason in the status. */
void ff_board_play (FfBoard *self, FfMove move);

void ff_board_show_points (FfBoard *self, FfScorePopup score_popup);

/* Returns a timer as from ff_animation_new(), which the board owns. */
AdwAnimation *ff_board_add_animation (FfBoard *self);

/* Redraws the board and updates its labels, after a change that the game does not signal. */
void ff_board_refresh (FfBoard *self);

/* For FfHintController: the text for the status, and the move to mark. Each lasts until the
 * position changes, or it is set to NULL. */
void ff_board_set_hint_text (FfBoard *self, const char *hint_text);
void ff_board_set_hint (FfBoard *self, const FfMove *move);

/* Marks @move on a board that is only looked at: as a hint, or as a mistake in red. */
void ff_board_mark_move (FfBoard *self, FfMove move, gboolean is_mistake);

/* For trace_hint(): adds a rounded outline of @cell to the path. */
void ff_board_trace_cell_outline (const FfDrawContext *context, FfCell cell);
