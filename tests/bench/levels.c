/* Times what Pipes does with few levels and with many, all 8×8 and all solved, and its generators.
 */

#include "timing.h"

#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/levels/ff-level-reader.h"
#include "pages/pipes/levels/ff-level-chooser.h"

#include <locale.h>

#define N_RUNS 20
#define N_DEALS 1000
#define N_NO_LEAKS_DEALS 10000
#define RULES (ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME))

static void
report (const char *what, int n_levels, GArray *times)
{
  g_print ("%-34s%8d", what, n_levels);
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static FfLevelSet *
make_set (int n_levels, FfScores *scores)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GFile) file = g_file_new_for_path ("map.txt");
  FfLevelSet *set = ff_level_set_new ();

  for (int number = 1; number <= n_levels; number++)
    {
      FfLevel level = { FF_LEVEL_MAX_SIDE, FF_LEVEL_MAX_SIDE, { FF_PIECE_TAP, FF_PIECE_SINK } };
      FfPipesPosition position = { .number = number };

      for (int i = 2; i < FF_LEVEL_MAX_CELLS; i++)
        level.pieces[i] = g_rand_int_range (random, 0, FF_PIECE_TAP);
      ff_level_set_add (set, &level);
      ff_pipes_set_level (&position, &level);
      ff_scores_add (scores, &(FfScore){ ff_rules_find_table (RULES, &position.base), 20,
                                         .name = "Player", .par = 18 });
    }

  ff_level_set_set_file (set, file);
  return set;
}

static FfSource *
new_source (GBytes *bytes)
{
  g_autoptr (GBytes) taken = bytes;

  return ff_source_new ("", taken, NULL);
}

static void
on_painted (gboolean *is_painted)
{
  *is_painted = TRUE;
}

static void
wait_for_frame (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean is_painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &is_painted);

  gtk_widget_queue_draw (window);
  while (!is_painted)
    g_main_context_iteration (NULL, TRUE);
  gdk_display_sync (gtk_widget_get_display (window));
  g_signal_handler_disconnect (clock, handler);
}

/* From asking for the chooser, which first reads the records, to the frame that shows the level. */
static GtkWindow *
open_chooser (FfLevelLibrary *library, const FfSource *records, int number)
{
  FfScores *scores = ff_score_format_read (&FF_SCORES_FORMAT, RULES, records, NULL);
  GtkWindow *window = GTK_WINDOW (ff_level_chooser_present (
      NULL, library, scores, ff_level_library_get_opened (library), number));

  while (gtk_window_get_focus (window) == NULL ||
         !GTK_IS_GRID_VIEW (gtk_widget_get_parent (gtk_window_get_focus (window))))
    wait_for_frame (window);
  return window;
}

static void
time_set (int n_levels)
{
  g_autoptr (FfScores) scores = ff_scores_new (RULES);
  g_autoptr (FfLevelSet) set = make_set (n_levels, scores);
  g_autoptr (FfSource) levels = new_source (ff_level_set_write (set, NULL));
  g_autoptr (FfSource) records =
      new_source (ff_score_format_write (&FF_SCORES_FORMAT, RULES, scores, NULL));
  g_autoptr (FfLevelLibrary) library = ff_level_library_new ();
  g_autoptr (GArray) reading = ff_times_new (), opening = ff_times_new (),
                     jumping = ff_times_new ();

  ff_level_library_set_opened (library, set);
  for (int run = 0; run < N_RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();
      GtkWindow *window;

      g_object_unref (ff_level_set_read (levels, NULL, NULL));
      ff_times_add (reading, start);

      start = g_get_monotonic_time ();
      window = open_chooser (library, records, n_levels);
      ff_times_add (opening, start);

      start = g_get_monotonic_time ();
      gtk_widget_activate_action (gtk_window_get_focus (window), "list.scroll-to-item", "u",
                                  n_levels * run / N_RUNS);
      wait_for_frame (window);
      ff_times_add (jumping, start);
      gtk_window_destroy (window);
    }

  report ("Reading the levels", n_levels, reading);
  report ("Opening the chooser", n_levels, opening);
  report ("Jumping to another level in it", n_levels, jumping);
}

static void
time_generator (const char *what, FfOptions options, int n_deals)
{
  g_autoptr (GArray) times = ff_times_new ();

  for (int seed = 0; seed < n_deals; seed++)
    {
      gint64 start = g_get_monotonic_time ();

      g_free (ff_rules_deal (RULES, options, seed));
      ff_times_add (times, start);
    }

  report (what, n_deals, times);
}

int
main (void)
{
  FfOptions largest = { { [FF_PIPES_NO_LEAKS] = FF_PIPES_MAX_SIDE } };

  adw_init ();
  setlocale (LC_NUMERIC, "C");

  g_print ("%-34s%8s%22s\n", "Levels of Pipes, in ms", "Levels", "median   95%  worst");
  time_set (30);
  time_set (10000);
  time_generator ("Generating a hard level", (FfOptions){ { FF_PIPES_HARD } }, N_DEALS);
  time_generator ("Generating No Leaks, 15 by 15", largest, N_NO_LEAKS_DEALS);
  largest.values[FF_PIPES_WRAPS] = TRUE;
  time_generator ("The same, wrapping", largest, N_NO_LEAKS_DEALS);
  return EXIT_SUCCESS;
}
