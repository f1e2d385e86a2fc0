/* The board of a game of cells: a canvas with a cursor, a clock for the last move, and a widget for
 * each cell, which screen readers read. A subclass draws the pieces and says what they do.
 *
 * The player aims at one cell at a time, with the pointer or with the cursor.
 *
 * Actions: board.move (ii), board.activate, board.activate-secondary, board.activate-middle,
 * board.cancel.
 *
 * Properties:
 *   status: a line on what the player aims at, or on why a move was refused.
 *
 * Signals:
 *   activated-after-end: the player has clicked, or pressed the key, although the game is over.
 */
#pragma once

#include "engine/board/ff-board-game.h"
#include "widgets/board/ff-score-popups.h"
#include "widgets/canvas/ff-canvas.h"

#define FF_TYPE_BOARD (ff_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfBoard, ff_board, FF, BOARD, FfCanvas)

typedef void (*FfBoardCellFunc) (FfBoard *self, FfCell cell);

/* How to ask the solver about the present position. */
typedef struct
{
  int value;                 /* see FfSolveFunc */
  gboolean is_computer_turn; /* the turn, so that the move is made, and the player must wait */
} FfSolverMode;

struct _FfBoardClass
{
  FfCanvasClass parent_class;

  FfSpriteFunc draw_sprite;     /* for the draw context's sprite cache; by default, a ball */
  const char *game_over_status; /* translatable: once the game is over */

  /* Optional. The position is another. */
  void (*reset) (FfBoard *self);

  /* Prepares to show a move, and returns the seconds that it takes. Undo shows it backwards. */
  double (*prepare_animation) (FfBoard *self, const FfTransition *transition);

  /* Plays the effects of the move that has just been staged. Undo is silent. */
  void (*play_sounds) (FfBoard *self, const FfTransition *transition);

  /* Optional. The aim has moved, or what lies under it has changed. */
  void (*target_changed) (FfBoard *self);

  void (*draw) (FfBoard *self, const FfDrawContext *context);
  char *(*describe_cell) (FfBoard *self, FfCell cell);

  /* None of these is called once the game is over. */
  char *(*describe_status) (FfBoard *self);
  char *(*describe_hint) (FfBoard *self, FfMove move);
  FfBoardCellFunc activate;

  /* Optional. Adds the lines that mark a hint to the path; by default, a frame around its cell. */
  void (*trace_hint) (FfBoard *self, const FfDrawContext *context, FfMove move);

  /* Optional. The default is mode 0, on the player's turn. */
  FfSolverMode (*get_solver_mode) (FfBoard *self);

  /* Optional, and set with ff_board_class_add_buttons(): the secondary button, and the middle. */
  FfBoardCellFunc activate_secondary;
  FfBoardCellFunc activate_middle;

  /* Optional. A drag calls it for each cell that it passes, instead of panning. */
  FfBoardCellFunc paint;

  /* Optional. If a drag from @cell picks something up, it acts where it ends. */
  gboolean (*begin_drag) (FfBoard *self, FfCell cell);
  void (*cancel) (FfBoard *self);
};

/* Gives the board two more ways to act on a cell, with their buttons and actions. */
void ff_board_class_add_buttons (FfBoardClass *klass,
                                 FfBoardCellFunc activate_secondary,
                                 FfBoardCellFunc activate_middle);

void ff_board_set_game (FfBoard *self, FfBoardGame *game);
const FfPosition *ff_board_get_position (FfBoard *self);
gboolean ff_board_is_over (FfBoard *self);

/* Returns FALSE if the player aims at no cell, or the game is over. */
gboolean ff_board_get_target (FfBoard *self, FfCell *cell);
gboolean ff_board_is_using_keys (FfBoard *self);

/* Returns FALSE if no move is being shown. */
gboolean ff_board_get_move_time (FfBoard *self, double *seconds);

/* The whole time of the move that is being shown, or 0. */
double ff_board_get_move_duration (FfBoard *self);

FfSolverMode ff_board_get_solver_mode (FfBoard *self);

/* If the move is illegal, marks the cell that is aimed at and says why. */
void ff_board_play (FfBoard *self, FfMove move);

void ff_board_show_points (FfBoard *self, FfScorePopup score_popup);

/* Redraws and relabels, for a change that is not the game's. */
void ff_board_refresh (FfBoard *self);

/* Both last until the position changes, or they are set to NULL. The first is for the status. */
void ff_board_set_hint_text (FfBoard *self, const char *hint_text);
void ff_board_set_hint (FfBoard *self, const FfMove *move);

/* For trace_hint(). */
void ff_board_trace_cell_outline (const FfDrawContext *context, FfCell cell);
