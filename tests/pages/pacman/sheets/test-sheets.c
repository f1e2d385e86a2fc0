/* Writes and prints sheets, and reads them back with Poppler's pdftotext. */

#include "ff-test-tiles.h"
#include "ff-test.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "pages/pacman/sheets/ff-sheets.h"
#include "widgets/ff-settings.h"

#include <adwaita.h>

/* Anna walks 111 m north and 111 m east. Ben is too slow to get a fruit. */
#define GAME "P,Anna,0,0,0,1,0\nP,Ben,1,1,0,0.001,0\nF,<b>Oak</b> & co,0.001,0\nF,שער,0.001,0.001\n"
#define NINE_O_CLOCK 1800000000 /* on 15 January 2027, an hour east of Greenwich */

typedef struct
{
  FfMap *map;
  FfPlan *plan;
  FfWork *work;
  GFile *file;
  GAsyncResult *result;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->map = g_object_ref_sink (g_object_new (FF_TYPE_MAP, NULL));
  self->work = ff_work_new ();
  self->file = g_file_new_build_filename (g_get_home_dir (), "output.pdf", NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_file_delete (self->file, NULL, NULL);
  g_object_unref (self->file);
  g_object_unref (self->work);
  g_object_unref (self->map);
  ff_plan_unref (self->plan);
}

static void
plan (Fixture *self, const char *text, FfRouteRules rules)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  g_autoptr (FfScene) scene =
      ff_scene_make_writable (ff_scene_ref (ff_pacman_game_get_scene (game)));

  ff_scene_set_rules (scene, &rules);
  g_clear_pointer (&self->plan, ff_plan_unref);
  self->plan = ff_greedy_plan (scene, NULL, NULL);
}

static void
start_export (Fixture *self, int pacman)
{
  ff_sheets_export_async (self->map, &(FfSheetsOptions){ self->plan, pacman, "Club <night>" },
                          self->file, self->work, ff_test_store_result, &self->result);
}

static gboolean
finish (Fixture *self, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_test_wait (&self->result);
  result = g_steal_pointer (&self->result);
  return g_task_propagate_boolean (G_TASK (result), error);
}

/* Returns the file's text, with one space between words and a form feed after each page. */
static char *
read_text (Fixture *self)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "pdftotext", "-layout",
                        g_file_peek_path (self->file), "-", NULL);
  g_autoptr (GRegex) spaces = g_regex_new ("[ \\x{a0}]+", 0, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &text, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  return g_regex_replace_literal (spaces, text, -1, 0, " ", 0, NULL);
}

static char *
export_text (Fixture *self, int pacman)
{
  start_export (self, pacman);
  g_assert_true (finish (self, NULL));
  return read_text (self);
}

static guint
count (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_a_sheet_has_its_stops (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  plan (self, GAME, (FfRouteRules){ TRUE, 60, FALSE, TRUE, NINE_O_CLOCK, 3600 });
  text = export_text (self, -1);
  g_assert_cmpuint (count (text, "\f"), ==, 1);
  ff_assert_contains (text, "Anna Club <night>");
  ff_assert_contains (text, "2 stops · 380 m · 500 s in all · 1 min at each stop");
  ff_assert_contains (text, "Friday, 15 January 2027 · Start 09:00:00 · Finish 09:08:20");
  ff_assert_contains (text, "1 <b>Oak</b> & co 09:01:51 111 m 000° 0.00100° N 0.00000° E");
  ff_assert_contains (text, "09:04:42 111 m 090° 0.00100° N 0.00100° E");
  ff_assert_contains (text, "Back to the start 09:08:20 157 m 225° 0.00000° N 0.00000° E");
  g_assert_cmpuint (count (text, "<b>Oak</b> & co"), ==, 2);
  ff_assert_contains (text, "שער");
}

static void
test_one_pacman_may_be_chosen (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  plan (self, GAME, (FfRouteRules){ 0 });
  text = export_text (self, 1);
  ff_assert_contains (text, "Ben");
  ff_assert_contains (text, "0 stops");
  g_assert_null (strstr (text, "Oak"));
}

static void
test_a_leg_round_a_box_is_marked (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  plan (self, "P,0,0,0,0,1,0\nF,Far,0,0.003\nB,Lake,-0.002,0.001,0,0.001,0.002",
        (FfRouteRules){ .avoids_boxes = TRUE });
  text = export_text (self, -1);
  ff_assert_contains (text, "Pacman 0");
  ff_assert_contains (text, "426 m * 045°");
  ff_assert_contains (text, "* The way bends");
}

/* The counts lie on both sides of those at which A4 and Letter need another page. */
static void
test_a_long_list_loses_no_stop (Fixture *self, gconstpointer data)
{
  static const int counts[] = { 13, 14, 16, 17, 46, 47, 48, 130 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (GString) game = g_string_new ("P,p,0,0,0,1,0\n");
      g_autofree char *text = NULL, *last_page = NULL;

      for (int stop = 1; stop <= counts[i]; stop++)
        g_string_append_printf (game, "F,n%d,0,0.%03d\n", stop, stop);
      plan (self, game->str, (FfRouteRules){ 0 });
      text = export_text (self, -1);

      for (int stop = 1; stop <= counts[i]; stop++)
        {
          g_autofree char *row = g_strdup_printf ("090° 0.00000° N 0.%03d00° E", stop);

          g_assert_cmpuint (count (text, row), ==, 1);
        }
      last_page = g_strdup_printf ("Page %u of %u", count (text, "\f"), count (text, "\f"));
      ff_assert_contains (text, last_page);
      ff_assert_contains (g_strrstr (text, "Arrival"), "090°");
    }
}

static void
test_a_failure_leaves_the_old_file (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  ff_test_write_file (self->file, "old");
  plan (self, "P,p,0,0", (FfRouteRules){ 0 });
  start_export (self, -1);
  g_assert_false (finish (self, &error));
  ff_assert_contains (error->message, "No pacman has a stop");
  g_clear_error (&error);

  /* The first page waits for the main loop, so this is in time. */
  plan (self, GAME, (FfRouteRules){ 0 });
  start_export (self, -1);
  g_cancellable_cancel (G_CANCELLABLE (self->work));
  g_assert_false (finish (self, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  text = ff_test_read_file (self->file);
  g_assert_cmpstr (text, ==, "old");
}

static void
test_only_a_few_sheets_load_tiles (Fixture *self, gconstpointer data)
{
  FfTestServer *server = ff_test_server_new ((FfTestServerConfig){ 0 });
  g_autoptr (GSettings) settings = ff_settings_new ("pacman");
  g_autoptr (GString) game = g_string_new (NULL);
  g_autofree char *all = NULL, *one = NULL;

  g_settings_set_string (settings, "tile-address", server->pattern);
  g_settings_set_string (settings, "tile-credit", "Tiles by us");
  g_settings_set_string (settings, "background", "streets");
  for (int i = 0; i < 13; i++)
    g_string_append_printf (game, "P,%d,%d,0\nF,%d,%d.001,0\n", i, i, i, i);
  plan (self, game->str, (FfRouteRules){ 0 });

  all = export_text (self, -1);
  g_assert_cmpuint (count (all, "\f"), ==, 13);
  g_assert_cmpint (g_atomic_int_get (&server->n_requests), ==, 0);

  one = export_text (self, 5);
  ff_assert_contains (one, "Tiles by us");
  g_assert_cmpint (g_atomic_int_get (&server->n_requests), >, 0);
  g_assert_cmpint (g_atomic_int_get (&server->n_requests), <=, 36);
  g_settings_reset (settings, "background");
  ff_test_server_stop (server);
}

/* Printing */

static GtkDialog *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (GTK_IS_DIALOG (link->data) && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

/* Chooses to print to the file, and answers the dialog as soon as it allows. */
static gboolean
print (Fixture *self, GtkResponseType response, GError **error)
{
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *uri = g_file_get_uri (self->file);

  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  plan (self, GAME, (FfRouteRules){ 0 });
  ff_sheets_print_async (self->map, &(FfSheetsOptions){ self->plan, -1, "Club" }, self->work,
                         ff_test_store_result, &self->result);
  g_object_set (find_dialog (), "print-settings", settings, NULL);
  while (!gtk_widget_get_sensitive (gtk_dialog_get_widget_for_response (find_dialog (), response)))
    g_main_context_iteration (NULL, TRUE);
  gtk_dialog_response (find_dialog (), response);
  return finish (self, error);
}

/* GTK is still writing the file when the operation is done. */
static gboolean
is_complete (GFile *file)
{
  g_autofree char *bytes = NULL;
  gsize length;

  return g_file_load_contents (file, NULL, &bytes, &length, NULL, NULL) && length > 6 &&
         g_str_equal (bytes + length - 6, "%%EOF\n");
}

static void
assert_printed (Fixture *self, GtkResponseType response)
{
  g_autofree char *text = NULL;

  g_assert_true (print (self, response, NULL));
  while (!is_complete (self->file))
    g_main_context_iteration (NULL, FALSE);
  text = read_text (self);
  ff_assert_contains (text, "1 <b>Oak</b> & co 1:51.2 111 m 000°");
}

static void
test_the_preview_shows_the_sheets (Fixture *self, gconstpointer data)
{
  g_autofree char *command = g_strdup_printf ("ln -s %%f %s", g_file_peek_path (self->file));

  g_object_set (gtk_settings_get_default (), "gtk-print-preview-command", command, NULL);
  assert_printed (self, GTK_RESPONSE_APPLY);
}

static void
test_printing_can_be_declined (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (print (self, GTK_RESPONSE_CANCEL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_sheets_are_printed (Fixture *self, gconstpointer data)
{
  assert_printed (self, GTK_RESPONSE_OK);
}

#define add(name) g_test_add ("/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main (int argc, char **argv)
{
  g_autofree char *pdftotext = g_find_program_in_path ("pdftotext");

  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  if (pdftotext == NULL)
    {
      g_print ("1..0 # SKIP pdftotext is not installed\n");
      return EXIT_SUCCESS;
    }

  /* It must not look for the computer's printers. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);

  add (a_sheet_has_its_stops);
  add (one_pacman_may_be_chosen);
  add (a_leg_round_a_box_is_marked);
  add (a_long_list_loses_no_stop);
  add (a_failure_leaves_the_old_file);
  add (only_a_few_sheets_load_tiles);
  add (the_preview_shows_the_sheets);
  add (printing_can_be_declined);
  add (sheets_are_printed);
  return g_test_run ();
}
