#include "pages/samegame/ff-same-help.h"

#include "widgets/board/ff-ball.h"

#include <glib/gi18n.h>

#define GROUP_COLOR 1

static const char BEFORE[] = "32..."
                             "21.33"
                             "31112"
                             "22123";
static const char AFTER[] = "3...."
                            "2..3."
                            "3232."
                            "2223.";

static void
draw (const FfDrawContext *context, gboolean is_after)
{
  const char *cells = is_after ? AFTER : BEFORE;
  FfColor highlight = ff_color_lighten (ff_ball_get_color (GROUP_COLOR), 0.45);

  for (int i = 0; cells[i] != '\0'; i++)
    if (g_ascii_digit_value (cells[i]) == GROUP_COLOR)
      ff_draw_context_fill_tile (context, ff_position_get_cell (context->position, i), highlight);

  ff_help_draw_balls (context, cells, 0.92);
}

const FfHelp FF_SAME_HELP = {
  .draw_sprite = ff_ball_draw,
  .draw = draw,
  .captions = { N_ ("Five red balls are a group."), N_ ("It is gone, and the rest close up.") },
  .paragraphs = {
    N_ ("Balls of one colour that touch by their sides are a group. Click a group of two or more to remove it, or aim with the arrow keys and press Space."),
    N_ ("The balls above it fall, and empty columns close to the left. The game ends when no group is left."),
    N_ ("Large groups score far more, so it pays to save up one colour. In Classic a group of 5 scores 5 × 5. In Tournament the first two balls do not count, so it scores 3 × 3, and clearing the board adds 1,000."),
    N_ ("In a puzzle the goal is to clear the board. Every puzzle can be cleared, if you find the right order."),
    FF_HELP_ON_HINTS,
  },
};
