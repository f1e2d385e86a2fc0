/* Times the frames of moves on the largest SameGame board, in a real window of 1280×800. */

#include "games/samegame/ff-same-game.h"
#include "pages/samegame/ff-same-page.h"

#include <locale.h>

#define WIDTH 1280
#define HEIGHT 800
#define N_DEALS 6
#define MOVES_PER_DEAL 4

typedef struct
{
  GtkWidget *board;
  cairo_surface_t *image;
  gint64 frame_start;
  GArray *drawings, *frames; /* of milliseconds */
} Bench;

static void
record (GArray *times, gint64 start)
{
  double milliseconds = (double) (g_get_monotonic_time () - start) / 1000;

  g_array_append_val (times, milliseconds);
}

static void
on_before_paint (Bench *bench)
{
  bench->frame_start = g_get_monotonic_time ();
}

/* As every renderer has to: Cairo's calls are recorded, and then played into pixels. */
static void
draw_board (const Bench *bench)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = cairo_create (bench->image);
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (bench->board)->snapshot (bench->board, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
}

static void
on_after_paint (Bench *bench)
{
  double time;
  gint64 start;

  if (!ff_board_get_step_time (FF_BOARD (bench->board), &time))
    return;

  gdk_display_sync (gtk_widget_get_display (bench->board));
  record (bench->frames, bench->frame_start);

  start = g_get_monotonic_time ();
  draw_board (bench);
  record (bench->drawings, start);
}

/* The largest group pops the most balls, and the lowest of its size moves the most. */
static void
aim_at_largest_group (GtkWidget *board)
{
  const FfPosition *position = ff_board_get_position (FF_BOARD (board));
  int sizes[FF_SAME_MAX_CELLS], best = 0;
  FfCell cell, cursor;

  ff_same_measure_groups (FF_SAME_POSITION (position), sizes);
  for (int i = 0; i < ff_position_count_cells (position); i++)
    best = sizes[i] >= sizes[best] ? i : best;

  ff_board_get_aim (FF_BOARD (board), &cursor);
  cell = ff_cell_step (ff_position_get_cell (position, best), cursor, -1);
  gtk_widget_activate_action (board, "board.move", "(ii)", cell.column, cell.row);
}

static void
play (FfPage *page, GtkWidget *board, int n_colors, guint32 seed)
{
  FfOptions options = { { FF_SAME_MAX_SIDE, FF_SAME_MAX_SIDE, n_colors } };
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, options, seed);
  double time;

  ff_page_set_game (page, FF_GAME (game));
  for (int move = 0; move < MOVES_PER_DEAL; move++)
    {
      aim_at_largest_group (board);
      gtk_widget_activate_action (board, "board.act", NULL);
      while (ff_board_get_step_time (FF_BOARD (board), &time))
        g_main_context_iteration (NULL, TRUE);
    }
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_and_clear (GArray *times)
{
  g_array_sort (times, compare);
  g_print ("%9.1f%6.1f%7.1f", g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len * 95 / 100),
           g_array_index (times, double, times->len - 1));
  g_array_set_size (times, 0);
}

static FfPage *
show_page (Bench *bench)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", WIDTH,
                                    "default-height", HEIGHT, NULL);
  GtkWidget *page = g_object_new (FF_TYPE_SAME_PAGE, NULL);

  gtk_window_set_child (GTK_WINDOW (window), page);
  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_grab_focus (page);
  bench->board = GTK_WIDGET (ff_page_get_canvas (FF_PAGE (page)));
  while (gtk_widget_get_width (bench->board) == 0)
    g_main_context_iteration (NULL, TRUE);

  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "before-paint",
                            G_CALLBACK (on_before_paint), bench);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (on_after_paint), bench);
  return FF_PAGE (page);
}

int
main (void)
{
  Bench bench = { .image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                  .drawings = g_array_new (FALSE, FALSE, sizeof (double)),
                  .frames = g_array_new (FALSE, FALSE, sizeof (double)) };
  FfPage *page;

  adw_init ();
  setlocale (LC_NUMERIC, "C");
  page = show_page (&bench);

  g_print ("Frames of moves on a 30x30 SameGame board at %dx%d, in ms\n"
           "Target: the board is drawn in under 8 ms\n\n"
           "%-16s%22s%22s\n%-8s%8s%22s%22s\n",
           WIDTH, HEIGHT, "", "Drawing the board", "The whole frame", "Colours", "Frames",
           "median   95%  worst", "median   95%  worst");
  for (int n_colors = FF_SAME_MIN_COLORS; n_colors <= FF_SAME_MAX_COLORS; n_colors += 2)
    {
      for (guint32 seed = 0; seed < N_DEALS; seed++)
        play (page, bench.board, n_colors, seed);

      g_print ("%-8d%8u", n_colors, bench.frames->len);
      print_and_clear (bench.drawings);
      print_and_clear (bench.frames);
      g_print ("\n");
    }

  return EXIT_SUCCESS;
}
