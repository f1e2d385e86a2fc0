/* Times the map's frames, and how long its slow work blocks the main loop, in the real window at
 * 1280×800, with 50 pacmen and 100,000 fruit. Then it times the frames of a crowded chase. */

#include "ff-test-tiles.h"
#include "timing.h"

#include "app/ff-application.h"
#include "app/ff-window.h"
#include "base/ff-random.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "pages/pacman/ff-pacman-page.h"
#include "pages/pacman/map/ff-edit-controller.h"
#include "sound/ff-sound.h"
#include "widgets/ff-settings.h"

#include <locale.h>

#define WIDTH 1280
#define HEIGHT 800
#define N_PACMEN 50
#define N_FRUIT 100000
#define N_FRAMES 120
#define ZOOM_STEP 1.04 /* so that the frames of a zoom span all densities, down to a few fruit */

static const FfCorners AREA = { { 32.1, 35.2 }, { 32.109, 35.217 } };

typedef struct
{
  FfWindow *window;
  FfPacmanPage *page;
  FfMap *map;
  FfPlayback *playback;
  GSettings *settings;

  gint64 frame_start, last_heartbeat, longest_stall;
  double cpu_at_start;
  GArray *frames, *drawings, *cpu_times;
  GAsyncResult *result;
} Bench;

static GFile *
get_file (const char *name)
{
  return g_file_new_build_filename (g_get_home_dir (), name, NULL);
}

static void
write_game (GFile *file)
{
  g_autoptr (GString) csv = g_string_new ("Type,id,Lat,Lon,Alt,Speed/Weight,Radius\n");
  g_autoptr (GBytes) bytes = NULL;
  FfRandom random = ff_random_start (1, 0);

  for (int i = 0; i < N_PACMEN + N_FRUIT; i++)
    {
      const double lat = AREA.south_west.lat + 0.009 * ff_random_fraction (&random);
      const double lon = AREA.south_west.lon + 0.017 * ff_random_fraction (&random);

      g_string_append_printf (csv,
                              i < N_PACMEN ? "P,%d,%.8f,%.8f,0,%d,1\n" : "F,%d,%.8f,%.8f,0,%d\n", i,
                              lat, lon, 1 + ff_random_pick (&random, 12));
    }

  bytes = g_bytes_new (csv->str, csv->len);
  ff_file_write (file, bytes, NULL);
}

/* 1,000 fruit, 50 ghosts and 200 boxes, in about 600 m by 400 m. */
static void
write_arena (GFile *file)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  FfRandom random = ff_random_start (2, 0);

  for (int i = 0; i < 1250; i++)
    {
      const double lat = AREA.south_west.lat + 0.0036 * ff_random_fraction (&random);
      const double lon = AREA.south_west.lon + 0.0064 * ff_random_fraction (&random);
      const double length = 0.0004 * ff_random_fraction (&random);

      if (i < 1050)
        g_string_append_printf (csv, i < 50 ? "G,%d,%.8f,%.8f,0,%d,1\n" : "F,%d,%.8f,%.8f,0,%d\n",
                                i, lat, lon, 1 + ff_random_pick (&random, 12));
      else
        g_string_append_printf (csv, "B,%d,%.8f,%.8f,0,%.8f,%.8f,0,1\n", i, lat, lon,
                                lat + 0.00005 + i % 2 * length,
                                lon + 0.00005 + (1 - i % 2) * length);
    }

  bytes = g_bytes_new (csv->str, csv->len);
  ff_file_write (file, bytes, NULL);
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_main_loop (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, set_true, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

static void
activate (Bench *bench, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (bench->map), action, NULL);
}

/* Frames */

/* This thread's processor time in milliseconds, which other programs hardly disturb. */
static double
get_cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
clear_times (Bench *bench)
{
  g_array_set_size (bench->frames, 0);
  g_array_set_size (bench->drawings, 0);
  g_array_set_size (bench->cpu_times, 0);
}

static void
print_times (Bench *bench, const char *name)
{
  g_print ("  %-24s", name);
  ff_times_print_and_clear (bench->drawings);
  ff_times_print_and_clear (bench->frames);
  ff_times_print_and_clear (bench->cpu_times);
}

static void
on_before_paint (Bench *bench)
{
  bench->cpu_at_start = get_cpu_time ();
  bench->frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (Bench *bench)
{
  const double cpu_time = get_cpu_time () - bench->cpu_at_start;

  g_array_append_val (bench->cpu_times, cpu_time);
  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (bench->window)));
  ff_times_add (bench->frames, bench->frame_start);
}

/* Stands in for the map's own drawing, to time it. */
static Bench *timed;
static void (*draw_map) (FfCanvas *canvas, cairo_t *cr);

static void
draw_and_time (FfCanvas *canvas, cairo_t *cr)
{
  const gint64 start = g_get_monotonic_time ();

  draw_map (canvas, cr);
  ff_times_add (timed->drawings, start);
}

static void
pan (Bench *bench, int frame)
{
  ff_canvas_pan (FF_CANVAS (bench->map), 6 * cos (frame / 10.0), 4 * sin (frame / 10.0), FALSE);
}

static void
zoom (Bench *bench, int frame)
{
  ff_canvas_zoom (FF_CANVAS (bench->map), ZOOM_STEP, (FfPoint){ 500, 300 }, FALSE);
}

static void
play (Bench *bench, int frame)
{
  FfPlayback *playback = bench->playback;

  ff_playback_play (playback);
  ff_playback_seek (playback, ff_playback_get_duration (playback) * frame / N_FRAMES);
}

static void
play_and_zoom (Bench *bench, int frame)
{
  ff_playback_play (bench->playback);
  zoom (bench, frame);
}

static void
time_frames (Bench *bench, const char *name, void (*step) (Bench *bench, int frame))
{
  FfPlayback *playback = bench->playback;

  ff_playback_pause (playback);
  ff_playback_seek (playback, ff_playback_get_duration (playback) / 4);
  ff_map_show_all (bench->map);
  run_main_loop (1000);

  clear_times (bench);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      const guint n_before = bench->frames->len;

      step (bench, frame);
      while (bench->frames->len == n_before)
        g_main_context_iteration (NULL, TRUE);
    }

  print_times (bench, name);
  g_print ("\n");
}

static void
time_background (Bench *bench, const char *background)
{
  g_settings_set_string (bench->settings, "background", background);
  g_print ("%s\n", background);
  time_frames (bench, "Panning", pan);
  time_frames (bench, "Zooming", zoom);
  time_frames (bench, "Playing", play);
  time_frames (bench, "Playing and zooming", play_and_zoom);
}

/* The chase runs by the frame clock, so its frames are counted as they come. */
static void
time_chase_frames (Bench *bench, const char *name)
{
  const guint seconds = 5;
  guint n_frames;

  clear_times (bench);
  run_main_loop (1000 * seconds);
  n_frames = bench->frames->len;

  print_times (bench, name);
  g_print ("%8.1f a second\n", (double) n_frames / seconds);
}

static void
time_chase (Bench *bench)
{
  static const char *const backgrounds[] = { "grid", "picture", "streets" };
  g_autoptr (GFile) arena = get_file ("arena.csv");

  write_arena (arena);
  ff_window_open (bench->window, arena);
  run_main_loop (1000);
  activate (bench, "pacman.play");
  run_main_loop (1000);
  activate (bench, "chase.show-me");
  run_main_loop (8000);

  g_print ("The chase, with 1,000 fruit, 50 ghosts and 200 boxes\n");
  for (guint i = 0; i < G_N_ELEMENTS (backgrounds); i++)
    {
      g_settings_set_string (bench->settings, "background", backgrounds[i]);
      run_main_loop (1000);
      time_chase_frames (bench, backgrounds[i]);
    }

  activate (bench, "canvas.fit");
  run_main_loop (1000);
  time_chase_frames (bench, "streets, whole field");
}

/* Stalls of the main loop */

static gboolean
on_heartbeat (gpointer data)
{
  Bench *bench = data;
  const gint64 now = g_get_monotonic_time ();

  bench->longest_stall = MAX (bench->longest_stall, now - bench->last_heartbeat);
  bench->last_heartbeat = now;
  return G_SOURCE_CONTINUE;
}

/* An autosave follows a second after each change. */
static void
report_stall (Bench *bench, const char *what)
{
  run_main_loop (2500);
  g_print ("%-40s%8.0f ms\n", what, (double) bench->longest_stall / 1000);
  bench->longest_stall = 0;
}

static void
on_exported (GObject *game, GAsyncResult *result, gpointer bench)
{
  ((Bench *) bench)->result = g_object_ref (result);
}

static void
time_export (Bench *bench, const char *name)
{
  g_autoptr (GFile) file = get_file (name);
  const FfFormat *format = ff_format_find_by_suffix (
      FF_FORMATS, FF_TYPE_PACMAN_GAME, ff_format_find_by_id (FF_FORMATS, "image"), file);
  g_autoptr (FfWork) work = ff_work_new ();

  ff_window_show_progress (bench->window, work, name);
  FF_PAGE_GET_CLASS (bench->page)
      ->export_async (FF_PAGE (bench->page),
                      &(FfRequest){ .file = file,
                                    .format = format,
                                    .work = work,
                                    .game = ff_page_get_game (FF_PAGE (bench->page)) },
                      on_exported, bench);
  while (bench->result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_task_propagate_boolean (G_TASK (bench->result), NULL));
  g_clear_object (&bench->result);
  report_stall (bench, name);
}

static void
time_stalls (Bench *bench, GFile *game)
{
  const guint heartbeat = g_timeout_add_full (G_PRIORITY_HIGH, 1, on_heartbeat, bench, NULL);

  g_print ("The longest that the main loop is held. Target: 100 ms\n\n");
  bench->last_heartbeat = g_get_monotonic_time ();
  ff_window_open (bench->window, game);
  report_stall (bench, "Opening, and its autosave");
  activate (bench, "map.select-all");
  activate (bench, "pacman.delete");
  report_stall (bench, "Selecting and deleting all");
  activate (bench, "win.undo");
  activate (bench, "map.cancel");
  report_stall (bench, "Undoing that");
  ff_edit_controller_scatter (FF_EDIT_CONTROLLER (ff_map_get_controller (bench->map)), N_FRUIT, 1);
  report_stall (bench, "Scattering 100,000 more");
  activate (bench, "win.undo");
  activate (bench, "win.save");
  report_stall (bench, "Undoing that, and saving");
  time_export (bench, "planning and exporting.kml");
  time_export (bench, "exporting.png");
  time_export (bench, "exporting.svg");
  time_export (bench, "exporting.pdf");
  g_source_remove (heartbeat);
}

static void
prepare_backgrounds (GSettings *settings)
{
  g_autoptr (GFile) image = get_file ("picture.png");
  g_autofree char *uri = g_file_get_uri (image);
  g_autoptr (GBytes) png = ff_test_make_png (4000, 2500, 90);

  ff_file_write (image, png, NULL);
  g_settings_set_string (settings, "picture-file", uri);
  ff_background_write_corners (settings, AREA);
  g_settings_set_string (settings, "tile-address",
                         ff_test_server_new ((FfTestServerConfig){ 0 })->pattern);
  g_settings_set_string (settings, "background", "picture");
}

int
main (void)
{
  g_autoptr (FfApplication) application = ff_application_new ();
  g_autoptr (GFile) game = get_file ("game.csv");
  Bench bench = { .frames = ff_times_new (),
                  .drawings = ff_times_new (),
                  .cpu_times = ff_times_new () };
  GdkFrameClock *clock;

  g_application_register (G_APPLICATION (application), NULL, NULL);
  setlocale (LC_NUMERIC, "C");
  ff_sound_set_enabled (FALSE, FALSE);
  write_game (game);
  bench.settings = ff_settings_new ("pacman");
  prepare_backgrounds (bench.settings);

  bench.window = ff_window_new (GTK_APPLICATION (application), "pacman");
  bench.page = FF_PACMAN_PAGE (ff_window_get_page (bench.window));
  bench.map = FF_MAP (ff_page_get_canvas (FF_PAGE (bench.page)));
  bench.playback = ff_pacman_page_get_playback (bench.page);
  gtk_window_set_default_size (GTK_WINDOW (bench.window), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (bench.window));
  run_main_loop (2000);
  time_stalls (&bench, game);

  timed = &bench;
  draw_map = FF_CANVAS_GET_CLASS (bench.map)->draw;
  FF_CANVAS_GET_CLASS (bench.map)->draw = draw_and_time;
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench.window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &bench);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), &bench);
  g_print ("\nFrames: median, 95%% and worst, in ms. Target: 16 ms\n\n%26s%22s%22s%22s\n", "",
           "Drawing the map", "The whole frame", "Its processor time");
  time_background (&bench, "grid");
  time_background (&bench, "picture");
  time_background (&bench, "streets");
  time_chase (&bench);
  return EXIT_SUCCESS;
}
