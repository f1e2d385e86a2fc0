#include "pages/lines/ff-lines-help.h"

#include "pages/lines/ff-lines-animation.h"
#include "widgets/board/ff-ball.h"

#include <glib/gi18n.h>

#define LINE_COLOR 4
#define LINE_ROW 1

static const char BEFORE[] = ".2..."
                             "444.4"
                             "3.5.1"
                             "4....";
static const char AFTER[] = ".2..."
                            "44444"
                            "3.5.1"
                            ".....";

static void
draw_path (const FfDrawContext *context)
{
  static const FfCell path[] = { { 0, 3 }, { 3, 3 }, { 3, LINE_ROW } };

  for (guint i = 0; i < G_N_ELEMENTS (path); i++)
    ff_draw_context_line_to (context, ff_cell_get_centre (path[i]));

  cairo_set_line_cap (context->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (context->cr, (double[]){ 0, context->view->scale / 3 }, 2, 0);
  ff_draw_context_stroke (context, ff_ball_get_color (LINE_COLOR), 1, context->view->scale / 8);
}

static void
draw (const FfDrawContext *context, gboolean is_after)
{
  FfColor highlight = ff_color_mix (context->palette.tile, ff_ball_get_color (LINE_COLOR), 0.38);

  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    {
      FfCell cell = ff_position_get_cell (context->position, i);

      ff_draw_context_fill_tile (
          context, cell, is_after && cell.row == LINE_ROW ? highlight : context->palette.tile);
    }

  if (!is_after)
    draw_path (context);
  ff_help_draw_balls (context, is_after ? AFTER : BEFORE, FF_LINES_BALL_SIZE);
}

const FfHelp FF_LINES_HELP = {
  .draw_sprite = ff_ball_draw,
  .draw = draw,
  .captions = { N_ ("A ball needs a free path."), N_ ("Five in a line vanish.") },
  .paragraphs = {
    N_ ("Click a ball and then an empty cell to move it there, or aim with the arrow keys and press Space. It can only pass through empty cells, and not diagonally."),
    N_ ("Five or more balls of one colour in a row, a column or a diagonal vanish, for a point each."),
    N_ ("Every move that clears nothing brings three new balls, and so does Pass. Small ones show where they will come, unless you hide them in the preferences. The game ends when the board is full."),
    N_ ("In 100 Moves the game also ends after the hundredth move. In a challenge no new balls come, and you have a few moves to reach a goal."),
    FF_HELP_ON_HINTS,
  },
};
