/* What a board shows for its hint controller: a remark in its status, and a move that it marks. */

#include "widgets/board/ff-board-private.h"

#include "widgets/canvas/ff-animation.h"

#define FRAME_MARGIN 0.02 /* cells */
#define PULSE_SECONDS 0.6
#define N_PULSES 3
#define PULSE_WIDTH 36 /* pixels */

void
ff_board_set_hint_text (FfBoard *self, const char *hint_text)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  g_free (priv->hint_text);
  priv->hint_text = g_strdup (hint_text);
  update_target (self);
}

void
ff_board_forget_hint (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  priv->has_hint = FALSE;
  g_clear_pointer (&priv->hint_text, g_free);
}

static int
count_hinted_cells (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  return priv->has_hint ? ff_board_game_get_rules (priv->game)->move_kinds[priv->hint.verb].n_cells
                        : 0;
}

/* The cursor goes there too, so that the keys can take the hint, and a screen reader reads it. */
void
ff_board_set_hint (FfBoard *self, const FfMove *move)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  priv->has_hint = move != NULL;
  if (move != NULL)
    priv->hint = *move;
  if (count_hinted_cells (self) > 0)
    {
      move_cursor_to (self, priv->hint.cells[0]);
      ff_animation_play (priv->pulse, N_PULSES * PULSE_SECONDS);
    }
  else
    adw_animation_skip (priv->pulse);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ff_board_trace_cell_outline (const FfDrawContext *context, FfCell cell)
{
  ff_paint_rounded (context->cr,
                    ff_draw_context_snap_rect (context, ff_cell_get_rect (cell, FRAME_MARGIN)),
                    context->view->scale / 4);
}

/* The cursor would only clutter its mark. */
gboolean
ff_board_hints_at (FfBoard *self, FfCell cell)
{
  return count_hinted_cells (self) > 0 &&
         ff_cell_equal (ff_board_get_private (self)->hint.cells[0], cell);
}

/* Gold within a dark edge stands out from every ball and ground. */
void
ff_board_draw_hint (FfBoard *self, const FfDrawContext *context)
{
  static const FfColor gold = FF_RGB (0xffd43b), edge = FF_RGB (0x3d2c00);
  const FfMove *hint = &ff_board_get_private (self)->hint;
  const double width = CLAMP (context->view->scale / 14, 2.5, 6);
  double time;

  /* Its cells are those of the board as it will be. */
  if (count_hinted_cells (self) == 0 || ff_board_get_move_time (self, &time))
    return;

  cairo_save (context->cr);
  if (FF_BOARD_GET_CLASS (self)->trace_hint != NULL)
    FF_BOARD_GET_CLASS (self)->trace_hint (self, context, *hint);
  else
    ff_board_trace_cell_outline (context, hint->cells[0]);

  cairo_set_line_cap (context->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (context->cr, CAIRO_LINE_JOIN_ROUND);
  if (ff_animation_get_time (ff_board_get_private (self)->pulse, &time))
    {
      const double phase = fmod (time / PULSE_SECONDS, 1);

      ff_paint_set_color (context->cr, gold, 0.8 * (1 - phase));
      cairo_set_line_width (context->cr, width + phase * PULSE_WIDTH);
      cairo_stroke_preserve (context->cr);
    }
  ff_paint_set_color (context->cr, edge, 1);
  cairo_set_line_width (context->cr, width + 2.5);
  cairo_stroke_preserve (context->cr);
  ff_paint_set_color (context->cr, gold, 1);
  cairo_set_line_width (context->cr, width);
  cairo_stroke (context->cr);
  cairo_restore (context->cr);
}
