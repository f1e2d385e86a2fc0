#include "pages/pacman/ff-pacman-help.h"

#include "pages/pacman/render/ff-sprites.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_STOPS 4

/* Each is a pacman's start, and then its fruit. */
static const FfPoint ROUTES[][N_STOPS] = {
  { { 0.6, 2.0 }, { 1.3, 0.7 }, { 2.7, 1.3 }, { 4.2, 0.7 } },
  { { 4.4, 2.2 }, { 3.7, 3.3 }, { 2.4, 2.6 }, { 0.9, 3.3 } },
};

static void
draw_trail (cairo_t *cr, const FfPoint *stops, FfColor color)
{
  for (int i = 0; i < N_STOPS; i++)
    cairo_line_to (cr, stops[i].x, stops[i].y);

  ff_paint_set_color (cr, color, 1);
  cairo_set_line_width (cr, 3.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* In the "after" illustration, the pacman is halfway to its last fruit. */
static void
draw_route (const FfDrawContext *context, guint pacman, gboolean is_after)
{
  const double radius = 0.4 * context->view->scale;
  const int n_eaten = is_after ? N_STOPS - 2 : 0;
  FfPoint stops[N_STOPS], at, next;

  for (int i = 0; i < N_STOPS; i++)
    stops[i] = ff_view_to_screen (context->view, ROUTES[pacman][i]);
  for (int i = n_eaten + 1; i < N_STOPS; i++)
    ff_sprite_draw_fruit (context->cr, stops[i], 0.8 * radius, (i + 2 * pacman) % FF_N_FRUITS);

  at = stops[n_eaten];
  next = stops[n_eaten + 1];
  if (is_after)
    {
      at = stops[N_STOPS - 1] = (FfPoint){ (at.x + next.x) / 2, (at.y + next.y) / 2 };
      draw_trail (context->cr, stops, ff_color_nth (pacman));
    }

  ff_sprite_draw_pacman (context->cr, at, radius, ff_color_nth (pacman),
                         atan2 (next.x - at.x, at.y - next.y), FF_MOUTH_AT_REST);
}

static void
draw (const FfDrawContext *context, gboolean is_after)
{
  for (guint pacman = 0; pacman < G_N_ELEMENTS (ROUTES); pacman++)
    draw_route (context, pacman, is_after);
}

const FfHelp FF_PACMAN_HELP = {
  .draw = draw,
  .captions = { N_ ("You place pacmen and fruit."), N_ ("They share the fruit out, and run.") },
  .paragraphs = {
    N_ ("Play starts the chase. Steer the crowned player with the pointer, a finger, the arrow keys or WASD, and eat the fruit before the pacmen do. You can eat them too. A ghost costs 20 points, and bumping into a box costs 1. When the fruit is gone, each of the 100 seconds that is left is worth 1."),
    N_ ("Choose Pacman, Fruit, Player or Ghost at the top of the map, and double-click where it goes. Choose Box and drag to build a wall. Drag an item to move it, or click it to change its numbers in the side panel."),
    N_ ("Run plans who eats what, and shows it. Each pacman moves at its own speed, eats a fruit from anywhere within its radius, and scores the fruit’s weight. The game’s time is the moment of the last meal."),
    N_ ("The buttons on the map choose a street map or a picture to play on, go to any position, scatter fruit, and select many items at once."),
    N_ ("The places are real GPS positions, so you can plan for people too. Open your own points from a GPX, KML, GeoJSON or CSV file, say who sets off, and set the rules in the side panel. Click a pacman there to see its stops. Export or Print, in the main menu, gives everyone a sheet or a file."),
  },
};
