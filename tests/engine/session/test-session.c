/* The order in which a session does things, with a test in the place of the window. */

#include "ff-test.h"

#include "catalog/ff-formats.h"
#include "engine/session/ff-session.h"

#define ONE_FRUIT FF_HEADER "\nP,0,1,2,0,1,1\nF,0,1,2.001,0,1\n"
#define OTHER_GAME FF_HEADER "\nP,0,5,6,0,1,1\n"

typedef struct
{
  FfSession *session;
  FfPacmanGame *game; /* the first, which is modified */
  GFile *file;        /* its file */
  GString *events;
} Fixture;

static void
on_finished (FfSession *session, const FfRequest *request, Fixture *fixture)
{
  static const char *const names[] = { "open", "draft", "new", "write", "close" };

  g_string_append_printf (fixture->events, "%s%s ", names[request->type],
                          request->error == NULL ? ""
                          : g_error_matches (request->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                              ? "-cancelled"
                              : "-failed");
  if (request->type != FF_REQUEST_WRITE && request->game != NULL)
    ff_session_set_game (session, request->game);
}

static void
on_choose_file (Fixture *fixture)
{
  g_string_append (fixture->events, "choose ");
}

static void
on_conflict (Fixture *fixture)
{
  g_string_append (fixture->events, "conflict ");
}

static void
add_fruit (FfPacmanGame *game)
{
  ff_pacman_game_add (game, FF_KIND_FRUIT, &(FfGpsLocation){ 1, 2.002 }, 1);
}

static void
fixture_set_up (Fixture *fixture, gconstpointer data)
{
  g_object_unref (
      ff_test_file ("fivefold/pacman.resume")); /* so that the folder goes with the test */
  fixture->file = ff_test_file ("game.csv");
  ff_test_write_file (fixture->file, ONE_FRUIT);
  fixture->game = FF_PACMAN_GAME (ff_format_load (FF_FORMATS, fixture->file, NULL, NULL, NULL));
  fixture->events = g_string_new (NULL);
  fixture->session = ff_session_new (FF_FORMATS);
  ff_session_add_autosaver (fixture->session, "pacman", FF_TYPE_PACMAN_GAME);
  ff_session_set_game (fixture->session, FF_GAME (fixture->game));
  add_fruit (fixture->game);

  g_signal_connect (fixture->session, "finished", G_CALLBACK (on_finished), fixture);
  g_signal_connect_swapped (fixture->session, "choose-file", G_CALLBACK (on_choose_file), fixture);
  g_signal_connect_swapped (fixture->session, "conflict", G_CALLBACK (on_conflict), fixture);
}

static void
fixture_tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->session);
  g_object_unref (fixture->game);
  g_object_unref (fixture->file);
  g_string_free (fixture->events, TRUE);
}

/* Runs the main loop until there have been as many events as @expected has, and forgets them. */
static void
expect (Fixture *fixture, const char *expected)
{
  while (g_str_has_prefix (expected, fixture->events->str) &&
         fixture->events->len < strlen (expected))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (fixture->events->str, ==, expected);
  g_string_truncate (fixture->events, 0);
}

static void
assert_file_holds (GFile *file, gpointer game)
{
  g_autofree char *found = ff_test_read_file (file);
  g_autofree char *expected = ff_test_write (game);

  g_assert_cmpstr (found, ==, expected);
}

static FfAutosaver *
get_autosaver (Fixture *fixture)
{
  return ff_session_get_autosaver (fixture->session, FF_TYPE_PACMAN_GAME);
}

static void
open_other_game (Fixture *fixture)
{
  g_autoptr (GFile) other = ff_test_file ("other.csv");

  ff_test_write_file (other, OTHER_GAME);
  ff_session_open (fixture->session, other, NULL);
}

static void
choose (Fixture *fixture, const char *name)
{
  g_autoptr (GFile) file = ff_test_file (name);

  expect (fixture, "choose ");
  ff_session_file_chosen (fixture->session, file);
}

static void
test_a_save_overtakes_what_would_replace_its_game (Fixture *fixture, gconstpointer data)
{
  open_other_game (fixture);
  ff_session_new_game (fixture->session, FF_TYPE_PACMAN_GAME);
  ff_session_save (fixture->session, FF_TYPE_PACMAN_GAME);

  expect (fixture, "write open new ");
  assert_file_holds (fixture->file, fixture->game);
  g_assert_false (ff_game_is_modified (FF_GAME (fixture->game)));
}

static void
test_requests_wait_for_a_question (Fixture *fixture, gconstpointer data)
{
  ff_session_write_as (fixture->session, FF_TYPE_PACMAN_GAME, FF_FORMAT_SAVE);
  ff_session_new_game (fixture->session, FF_TYPE_PACMAN_GAME);
  expect (fixture, "choose ");

  ff_session_file_chosen (fixture->session, NULL);
  expect (fixture, "new ");
  g_assert_true (ff_game_is_modified (FF_GAME (fixture->game)));
}

static void
test_a_replaced_game_comes_back_from_its_draft (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) drafts = NULL;

  open_other_game (fixture);
  expect (fixture, "open ");
  drafts = ff_autosaver_list_drafts (get_autosaver (fixture));
  g_assert_cmpuint (drafts->len, ==, 1);

  ff_session_open_draft (fixture->session, FF_TYPE_PACMAN_GAME, g_array_index (drafts, gint64, 0));
  expect (fixture, "draft ");
  g_assert_true (ff_autosaver_get_game (get_autosaver (fixture)) == FF_GAME (fixture->game));
}

static void
test_close_cancels_an_open_and_waits_for_a_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) resume_file = ff_test_file ("fivefold/pacman.resume");

  open_other_game (fixture);
  open_other_game (fixture);
  ff_session_save (fixture->session, FF_TYPE_PACMAN_GAME);
  ff_session_close (fixture->session);

  expect (fixture, "write open-cancelled close ");
  assert_file_holds (fixture->file, fixture->game);
  g_assert_true (g_file_query_exists (resume_file, NULL));
}

static void
test_a_failed_save_calls_off_the_close (Fixture *fixture, gconstpointer data)
{
  ff_session_write_as (fixture->session, FF_TYPE_PACMAN_GAME, FF_FORMAT_SAVE);
  ff_session_close (fixture->session);
  ff_session_new_game (fixture->session, FF_TYPE_PACMAN_GAME);
  choose (fixture, "no folder/game.csv");

  expect (fixture, "write-failed new ");
}

static void
test_a_failed_autosave_stops_only_the_first_close (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) resume_file = ff_test_file ("fivefold/pacman.resume");

  g_assert_true (g_file_make_directory (resume_file, NULL, NULL));
  ff_session_close (fixture->session);
  expect (fixture, "close-failed ");
  ff_session_close (fixture->session);
  expect (fixture, "close ");
}

static void
test_a_changed_file_is_replaced_only_on_request (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = NULL;

  ff_test_write_file (fixture->file, OTHER_GAME);
  g_assert_true (g_file_set_attribute_uint64 (fixture->file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  ff_session_save (fixture->session, FF_TYPE_PACMAN_GAME);
  expect (fixture, "conflict ");
  ff_session_resolve_conflict (fixture->session, FF_CONFLICT_CANCEL);
  text = ff_test_read_file (fixture->file);
  g_assert_cmpstr (text, ==, OTHER_GAME);

  ff_session_save (fixture->session, FF_TYPE_PACMAN_GAME);
  expect (fixture, "conflict ");
  ff_session_resolve_conflict (fixture->session, FF_CONFLICT_SAVE_ANYWAY);
  expect (fixture, "write ");
  assert_file_holds (fixture->file, fixture->game);
}

static void
test_a_partly_read_file_needs_a_new_name (Fixture *fixture, gconstpointer data)
{
  ff_test_write_file (fixture->file, "My title\n" ONE_FRUIT);
  ff_session_open (fixture->session, fixture->file, NULL);
  expect (fixture, "open ");

  ff_session_save (fixture->session, FF_TYPE_PACMAN_GAME);
  choose (fixture, "copy.csv");
  expect (fixture, "write ");
  ff_session_save (fixture->session, FF_TYPE_PACMAN_GAME);
  expect (fixture, "write ");
}

static gboolean
on_export (FfSession *session, const FfRequest *request, Fixture *fixture)
{
  g_string_append_printf (fixture->events, "%s ", request->format->id);
  return TRUE;
}

static void
test_the_suffix_chooses_the_format (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    FfFormatUse use;
    const char *name, *event;
  } cases[] = {
    { FF_FORMAT_SAVE, "a.KML", "kml " },
    { FF_FORMAT_EXPORT, "a.txt", "kml " },
    { FF_FORMAT_EXPORT, "a.svg", "image " },
    { FF_FORMAT_SAVE, "a.pdf", "image " },
    { FF_FORMAT_EXPORT, "a.pdf", "sheets " },
    { FF_FORMAT_EXPORT, "a.GPX", "routes-gpx " },
    { FF_FORMAT_EXPORT, "a.csv", "stop-list " },
    { FF_FORMAT_IMAGE, "a.csv", "write-failed " },
    { FF_FORMAT_EXPORT, "a.kmz", "write-failed " },
    { FF_FORMAT_EXPORT, "game.csv", "write-failed " },
    { FF_FORMAT_MOVES, "a.csv", "moves " },
    { FF_FORMAT_MOVES, "game.csv", "write-failed " },
    { FF_FORMAT_SAVE, "a.xlsx", "write-failed " },
    { FF_FORMAT_SAVE, "a.txt", "write " },
  };

  g_signal_connect (fixture->session, "export", G_CALLBACK (on_export), fixture);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (ff_game_is_modified (FF_GAME (fixture->game)));
      ff_session_write_as (fixture->session, FF_TYPE_PACMAN_GAME, cases[i].use);
      choose (fixture, cases[i].name);
      expect (fixture, cases[i].event);
      if (g_str_has_prefix (cases[i].event, "write"))
        continue;

      ff_session_export_done (fixture->session, NULL);
      expect (fixture, "write ");
    }
}

#define add(name)                                                                                  \
  g_test_add ("/" #name, Fixture, NULL, fixture_set_up, test_##name, fixture_tear_down)

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  add (a_save_overtakes_what_would_replace_its_game);
  add (requests_wait_for_a_question);
  add (a_replaced_game_comes_back_from_its_draft);
  add (close_cancels_an_open_and_waits_for_a_save);
  add (a_failed_save_calls_off_the_close);
  add (a_failed_autosave_stops_only_the_first_close);
  add (a_changed_file_is_replaced_only_on_request);
  add (a_partly_read_file_needs_a_new_name);
  add (the_suffix_chooses_the_format);
  return g_test_run ();
}
