#include "widgets/board/ff-board-thumbnail.h"

#include "widgets/board/ff-board.h"

/* A second board of the page's type draws it. As that is never mapped, it skips all animation. */
void
ff_board_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size)
{
  g_autoptr (FfBoard) board =
      g_object_ref_sink (g_object_new (G_OBJECT_TYPE (ff_page_get_canvas (page)), NULL));

  ff_board_set_game (board, FF_BOARD_GAME (game));
  gtk_widget_get_preferred_size (GTK_WIDGET (board), NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (board), size, size, -1, NULL);
  FF_CANVAS_GET_CLASS (board)->draw (FF_CANVAS (board), cr);
}
