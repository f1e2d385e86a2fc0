#include "ff-test.h"

#include "base/io/ff-csv-sniffer.h"
#include "catalog/ff-formats.h"
#include "games/pacman/formats/ff-moves.h"

/* The fruit is 6.7 m north of the start, so it takes two ticks. */
#define GAME "F,0,32.10306,35.205\nB,0,32.104,35.204,0,32.105,35.206,0,1\n"
#define START "start,32.103,35.205\n"
#define MOVES START "10.125\n-0.1\n"

static FfArena *
load_arena (const char *text)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);

  return ff_arena_new (ff_pacman_game_get_scene (game), NULL);
}

static char *
write_moves (const FfChaseRecording *recording)
{
  GString *text = g_string_new (NULL);

  ff_moves_append (text, recording);
  return g_string_free (text, FALSE);
}

/* Returns the moves as they are written again, or the message that refuses them. */
static char *
rewrite (const char *text)
{
  g_autoptr (FfArena) arena = load_arena (GAME);
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfChaseRecording) recording = ff_moves_read (source, arena, &error);

  return recording != NULL ? write_moves (recording) : g_strdup (error->message);
}

static void
test_moves_as_people_save_them (void)
{
  static const char *const texts[] = {
    (MOVES),
    "\uFEFFStart, 32.103 ,35.205\r\n10.125,,\r\n,,\r\n\r\n-.1,,\r\n,,",
    "My best run;;\nSTART;32,103;35,205\n10,125;;\n-0,1\n",
    ";;;\n;start;32,103;35,205\n;10,125;;\n;-0,1;;\n",
    "sep=;\nstart;32.103;35.205\n10.125\n-0.1",
    "Start,Lat,Lon\n\"start\",\"32,103\",\"35,205\"\n\"10,125\"\n\"-0,1\"\n",
    "start\t32,103\t35,205\n10,125\n-1E-1\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *clean = rewrite (texts[i]);

      g_assert_cmpstr (clean, ==, MOVES);
    }
}

static void
test_refusals_name_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "", "t.csv:1: The moves must begin with" },
    { "\n0\n0\n", "t.csv:2: The moves must begin with" },
    { "0\n" MOVES, "t.csv:1: The moves must begin with" },
    { "start,32.103\n0\n0\n", "t.csv:1: Column 3 (Longitude): A number is missing" },
    { "start,north,35.205\n", "t.csv:1: Column 2 (Latitude): “north” is not a number" },
    { "start,32.103,395.205\n", "t.csv:1: Column 3 (Longitude): 395.205 is out of range" },
    { "start,32,103,35,205\n", "t.csv:1: The start takes only" },
    { "title\nstart,35.205,32.103\n", "t.csv:2: The start is off the field" },
    { "start,32.104,35.205\n", "t.csv:1: The start is in a box" },
    { START "\n0\n\n", "t.csv:3: The moves run out after tick 1, with 1 fruit left" },
    { MOVES "\n0\n", "t.csv:5: The game ends with tick 2, but the moves go on" },
    { START "0\nnan\n", "t.csv:3: “nan” is not a number" },
    { START "229,515\n", "t.csv:2: “229,515” may be two numbers, or one with a decimal comma" },
    { START "0,,left\n", "t.csv:2: Column 3: “left” is out of place" },
    { START ",5.5\n", "t.csv:2: Column 2: “5.5” is out of place" },
    { "start;32,103;35,205\n229.515\n", "t.csv:2: Column 1: “229.515” may be in thousands" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = rewrite (cases[i][0]);

      ff_assert_contains (message, cases[i][1]);
    }
}

static void
test_an_unfinished_game_is_written_exactly (void)
{
  g_autoptr (FfArena) arena = load_arena (GAME);
  g_autoptr (FfSource) source = ff_test_source (MOVES, -1, NULL);
  g_autoptr (FfChaseRecording) first = ff_moves_read (source, arena, NULL);
  g_autoptr (FfChaseRecording) second =
      ff_chase_recording_new (arena, ff_chase_recording_get_snapshot (first, 0)->player.location);
  g_autofree char *text = NULL;

  ff_chase_recording_tick (second, 0.30000000000000004);
  text = write_moves (second);
  g_assert_true (ff_chase_is_over (ff_chase_recording_get_state (first)));
  g_assert_cmpstr (text, ==, START "0.30000000000000004\n");
}

static void
test_moves_do_not_open_as_a_game (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_test_try_load (MOVES, &error));
  ff_assert_contains (error->message, "t.csv:1: These are the moves of a chase");
}

static char *export(FfPacmanGame *game, const char *format_id)
{
  g_autoptr (GFile) file = ff_test_file (format_id);
  g_autoptr (FfWork) work = ff_work_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  ff_format_save_async (ff_format_find_by_id (FF_FORMATS, format_id), FF_GAME (game), file, NULL,
                        work, ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_format_save_finish (result, &error) ? ff_test_read_file (file)
                                                : g_strdup (error->message);
}

static void
test_an_export_has_the_chase_as_it_was (void)
{
  g_autoptr (FfArena) arena = load_arena (GAME);
  g_autoptr (FfChaseRecording) recording =
      ff_chase_recording_new (arena, (FfGpsLocation){ 32.103, 35.205 });
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new_for_recording (recording);
  g_autoptr (FfPacmanGame) unplayed = ff_test_load (GAME);
  g_autofree char *refusal = export(unplayed, "moves");
  g_autofree char *moves = NULL;
  g_autofree char *kml = NULL;

  ff_chase_recording_tick (recording, 0);
  moves = export(game, "moves");
  kml = export(game, "kml");
  g_assert_cmpstr (moves, ==, START);
  ff_assert_contains (kml, "<gx:coord>35.205000000 32.103000000 0.0000</gx:coord>");
  ff_assert_contains (refusal, "There are no moves yet");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (moves_as_people_save_them);
  ff_test_add (refusals_name_line_and_cause);
  ff_test_add (an_unfinished_game_is_written_exactly);
  ff_test_add (moves_do_not_open_as_a_game);
  ff_test_add (an_export_has_the_chase_as_it_was);
  return g_test_run ();
}
