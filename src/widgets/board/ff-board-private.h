#pragma once

#include "widgets/board/ff-board.h"

#include <adwaita.h>

typedef enum
{
  FF_DRAG_UNDECIDED, /* still in its first cell, and so perhaps a hasty click */
  FF_DRAG_PIECE,
  FF_DRAG_PAINTING,
  FF_DRAG_PANNING,
} FfDrag;

typedef struct
{
  FfBoardGame *game;
  char *status;

  FfCell cursor;
  gboolean using_keys;  /* they were used last, and so the cursor shows */
  gboolean is_hovering; /* it moved last, and is on the board */
  FfDrag drag;
  FfPoint drag_point;
  FfCell drag_cell;
  guint drag_revision; /* the game's, after the last change that this drag made */

  const char *move_error; /* to the last move tried, until the aim moves on */
  char *hint_text;
  gboolean has_hint;
  FfMove hint;

  AdwAnimation *move_animation, *intro, *shake, *pulse;
  FfScorePopups *score_popups;
  FfSpriteCache *sprite_cache;

  GPtrArray *cells; /* of widgets, row by row */
  FfCell cells_size;
  FfView cells_view; /* that they are placed for */
  guint cells_timer;
} FfBoardPrivate;

FfBoardPrivate *ff_board_get_private (FfBoard *self);
void update_target (FfBoard *self);

/* ff-board-input.c */
void ff_board_class_add_input (FfBoardClass *klass);
void ff_board_add_keys (FfBoard *self);
void ff_board_follow_pointer (FfBoard *self);
void move_cursor_to (FfBoard *self, FfCell cell);

/* ff-board-hint.c */
void ff_board_forget_hint (FfBoard *self);
gboolean ff_board_hints_at (FfBoard *self, FfCell cell);
void ff_board_draw_hint (FfBoard *self, const FfDrawContext *context);

/* ff-board-cells.c */
void ff_board_class_add_cells (GtkWidgetClass *klass);
void ff_board_make_cells (FfBoard *self);
void ff_board_label_cells (FfBoard *self);
void ff_board_place_cells (FfBoard *self);
void ff_board_place_cells_soon (FfBoard *self);
