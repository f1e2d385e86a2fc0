#include "pages/grids/ff-grids-help.h"

#include "pages/grids/ff-grids-renderer.h"
#include "widgets/board/ff-ball.h"

#include <glib/gi18n.h>
#include <math.h>

/* The last pick is Red's, and wins two squares. */
static const FfCell PICKS[] = {
  { 1, 1 }, { 2, 1 }, { 3, 1 }, { 1, 2 }, { 0, 3 }, { 3, 2 }, { 2, 2 }
};

static void
draw (const FfDrawContext *context, gboolean is_after)
{
  FfGridsPosition position = { .base.options = { { FF_HELP_COLUMNS, FF_HELP_ROWS, 1 } } };

  ff_grids_set_up (&position);
  for (guint i = 0; i < G_N_ELEMENTS (PICKS) - !is_after; i++)
    ff_grids_pick (&position, PICKS[i]);

  ff_grids_renderer_draw (&position, context, INFINITY, FF_NO_CELL);
}

const FfHelp FF_GRIDS_HELP = {
  .draw_sprite = ff_ball_draw,
  .draw = draw,
  .captions = { N_ ("Blue leaves two squares a corner short."),
                N_ ("Red takes that corner, and wins both.") },
  .paragraphs = {
    N_ ("Two players take turns to pick a free dot. Click it, or aim with the arrow keys and press Space. Either player can be the computer."),
    N_ ("Whoever picks the fourth corner of a square wins that square, no matter who has the other three. So beware of picking a third corner. Winning gives no extra turn."),
    N_ ("When all dots are taken, the player with more squares wins. A match is two games, in which each player begins once."),
    N_ ("In Game Options you can choose a board with holes, which is different in every deal. Its grey dots are taken from the start, and no square touches a hole."),
    FF_HELP_ON_HINTS,
  },
};
