/* Times the frames of moves on the largest boards, in a real window of 1280×800. */

#include "timing.h"

#include "games/grids/ff-grids-position.h"
#include "games/pipes/ff-pipes-position.h"
#include "games/samegame/ff-same-game.h"
#include "pages/grids/ff-grids-page.h"
#include "pages/pipes/ff-pipes-page.h"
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
on_before_paint (Bench *bench)
{
  bench->frame_start = g_get_monotonic_time ();
}

/* Draws the board as every GSK renderer must: the Cairo calls are recorded, and then replayed into
 * pixels. */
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

  if (!ff_board_get_move_time (FF_BOARD (bench->board), &time))
    return;

  gdk_display_sync (gtk_widget_get_display (bench->board));
  ff_times_add (bench->frames, bench->frame_start);

  start = g_get_monotonic_time ();
  draw_board (bench);
  ff_times_add (bench->drawings, start);
}

/* The largest group pops the most balls, and the lowest of its size moves the most. */
static void
target_largest_group (GtkWidget *board)
{
  const FfPosition *position = ff_board_get_position (FF_BOARD (board));
  int sizes[FF_SAME_MAX_CELLS], best = 0;
  FfCell cell, cursor;

  ff_same_measure_groups (FF_SAME_POSITION (position), sizes);
  for (int i = 0; i < ff_position_count_cells (position); i++)
    best = sizes[i] >= sizes[best] ? i : best;

  ff_board_get_target (FF_BOARD (board), &cursor);
  cell = ff_cell_step (ff_position_get_cell (position, best), cursor, -1);
  gtk_widget_activate_action (board, "board.move", "(ii)", cell.column, cell.row);
}

static void
wait_until_still (GtkWidget *board)
{
  double time;

  while (ff_board_get_move_time (FF_BOARD (board), &time))
    g_main_context_iteration (NULL, TRUE);
}

static void
play (FfPage *page, GtkWidget *board, int n_colors, guint32 seed)
{
  FfOptions options = { { FF_SAME_MAX_SIDE, FF_SAME_MAX_SIDE, n_colors } };
  g_autoptr (FfBoardGame) game = ff_board_game_deal (FF_TYPE_SAME_GAME, options, seed);

  ff_page_set_game (page, FF_GAME (game));
  for (int move = 0; move < MOVES_PER_DEAL; move++)
    {
      target_largest_group (board);
      gtk_widget_activate_action (board, "board.activate", NULL);
      wait_until_still (board);
    }
}

/* Picks every dot in turn, or turns every piece. */
static void
play_every_cell (FfPage *page, GtkWidget *board, FfOptions options)
{
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_PAGE_GET_CLASS (page)->game_type, options, 1);
  const FfPosition *start = ff_board_game_get_record (game)->start;

  ff_page_set_game (page, FF_GAME (game));
  if (ff_board_game_get_rules (game)->player_kinds != NULL)
    ff_board_game_set_players (game, (FfPlayer[]){ { FF_PLAYER_PERSON }, { FF_PLAYER_PERSON } });

  for (int i = 0; i < ff_position_count_cells (start); i++)
    {
      ff_board_game_play (game, (FfMove){ 0, { ff_position_get_cell (start, i) } });
      if (i >= ff_position_count_cells (start) - N_DEALS * MOVES_PER_DEAL)
        wait_until_still (board);
    }
}

static FfPage *
show_page (Bench *bench, GType type)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", WIDTH,
                                    "default-height", HEIGHT, NULL);
  GtkWidget *page = g_object_new (type, NULL);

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

static void
report (Bench *bench, const char *board)
{
  g_print ("%-26s%6u", board, bench->frames->len);
  ff_times_print_and_clear (bench->drawings);
  ff_times_print_and_clear (bench->frames);
  g_print ("\n");
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (bench->board)));
}

int
main (void)
{
  Bench bench = { .image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                  .drawings = ff_times_new (),
                  .frames = ff_times_new () };
  FfPage *page;

  adw_init ();
  setlocale (LC_NUMERIC, "C");

  g_print ("Frames of moves at %dx%d, in ms\n"
           "Target: SameGame's board is drawn in under 8 ms\n\n"
           "%-32s%22s%22s\n%-26s%6s%22s%22s\n",
           WIDTH, HEIGHT, "", "Drawing the board", "The whole frame", "Board", "Frames",
           "median   95%  worst", "median   95%  worst");
  for (int n_colors = FF_SAME_MIN_COLORS; n_colors <= FF_SAME_MAX_COLORS; n_colors += 2)
    {
      g_autofree char *name = g_strdup_printf ("SameGame 30x30, %d colours", n_colors);

      page = show_page (&bench, FF_TYPE_SAME_PAGE);
      for (guint32 seed = 0; seed < N_DEALS; seed++)
        play (page, bench.board, n_colors, seed);
      report (&bench, name);
    }

  page = show_page (&bench, FF_TYPE_GRIDS_PAGE);
  play_every_cell (page, bench.board, (FfOptions){ { FF_GRIDS_MAX_SIDE, FF_GRIDS_MAX_SIDE, 2 } });
  report (&bench, "Grids 12x12");

  page = show_page (&bench, FF_TYPE_PIPES_PAGE);
  play_every_cell (page, bench.board, (FfOptions){ { FF_PIPES_HARD } });
  report (&bench, "Pipes 8x8");
  return EXIT_SUCCESS;
}
