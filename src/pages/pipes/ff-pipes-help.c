#include "pages/pipes/ff-pipes-help.h"

#include "pages/pipes/ff-piece-art.h"
#include "pages/pipes/ff-pipes-renderer.h"

#include <glib/gi18n.h>
#include <math.h>

/* As in a save: the letters of a map.txt, and quarter turns. */
static const char PIECES[] = "BYAAY"
                             "ASYYA"
                             "YAAYK"
                             "AYYSA";
static const char FACINGS[] = "00120"
                              "12012"
                              "13300"
                              "10221";

#define LAST_TO_TURN 7

static void
draw (const FfDrawContext *context, gboolean is_after)
{
  FfPipesPosition position = { .base = *context->position };
  FfPipesRenderer renderer;

  for (int i = 0; i < ff_position_count_cells (context->position); i++)
    {
      position.pieces[i] = strchr (FF_PIECE_LETTERS, PIECES[i]) - FF_PIECE_LETTERS;
      position.facings[i] = g_ascii_digit_value (FACINGS[i]);
    }
  if (is_after)
    ff_pipes_turn (&position, LAST_TO_TURN, 1);

  ff_pipes_renderer_init (&renderer, &position.base, &position.base);
  ff_pipes_renderer_draw (&renderer, context, INFINITY);
}

const FfHelp FF_PIPES_HELP = {
  .draw_sprite = ff_piece_draw_sprite,
  .draw = draw,
  .captions = { N_ ("One piece lies across the water’s way."), N_ ("One turn, and the sink fills.") },
  .paragraphs = {
    N_ ("Turn the pieces until water from the taps reaches every sink. Leaks, dry pipes and unused taps do no harm. Water does not pass through a sink."),
    N_ ("A click turns a piece clockwise, a right click turns it back, and a middle click locks it. Or aim with the arrow keys, and press Space, Backspace or L."),
    N_ ("The fewer turns you take, the better. Turning one piece several times in a row counts as the shortest way round. Par is the fewest that can do it, and earns three stars."),
    N_ ("In No Leaks, which is in Game Options, water must reach every piece and no end may stay open. Each board has one solution, which needs no guessing. If it wraps round, opposite edges meet."),
    FF_HELP_ON_HINTS,
  },
};
