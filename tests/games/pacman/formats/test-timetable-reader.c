#include "ff-test.h"

#include "catalog/ff-formats.h"
#include "games/pacman/formats/ff-timetable.h"
#include "games/pacman/planner/ff-greedy-planner.h"

#define HEADER "Pacman,Time,Lat,Lon,Alt,Fruit,Score\n"

/* One pacman of several, at 1.4 m/s: round a corner to two fruit, with stays, and back. */
#define ONE_PACMAN                                                                                 \
  HEADER "2,0.000000,0.000000000,0.000000000,0.0000,,0\n"                                          \
         "2,79.424948,0.001000000,0.000000000,0.0000,,0\n"                                         \
         "2,158.849895,0.001000000,0.001000000,0.0000,7,0.1\n"                                     \
         "2,218.849895,0.001000000,0.001000000,0.0000,,0.1\n"                                      \
         "2,298.274843,0.000000000,0.001000000,0.0000,3,0.3\n"                                     \
         "2,358.274843,0.000000000,0.001000000,0.0000,,0.3\n"                                      \
         "2,437.699790,0.000000000,0.000000000,0.0000,,0.3\n"

static FfPacmanGame *
try_open (const char *text, GError **error)
{
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);

  return (FfPacmanGame *) ff_format_read (ff_format_find_by_content (FF_FORMATS, source), source,
                                          NULL, error);
}

static char *
to_text (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  g_assert_nonnull (bytes);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
write_timetable (FfPacmanGame *game)
{
  return to_text (ff_timetable_write (FF_GAME (game), &(FfWriteOptions){ "title" }, NULL, NULL));
}

static void
test_one_pacman_becomes_a_game_that_is_not_saved_over (void)
{
  g_autoptr (FfPacmanGame) game = try_open (ONE_PACMAN, NULL);
  g_autofree char *saved = ff_test_write (game);
  const FfPlan *plan = ff_pacman_game_get_plan (game);

  g_assert_cmpstr (saved, ==,
                   FF_HEADER ",1,2\nP,2,0,0,0,1.4,0\nF,3,0,0.001,0,0.2\nF,7,0.001,0.001,0,0.1\n"
                             "Rule,return,yes\nRule,stay,60\n");
  g_assert_true (ff_game_is_partly_read (FF_GAME (game)));
  g_assert_cmpuint (ff_plan_get_route (plan, 0).n_stops, ==, 7);
  g_assert_cmpfloat (ff_plan_get_meal_time (plan, 1), ==, 158.849895);
  g_assert_cmpfloat (ff_plan_get_time (plan), ==, 437.69979);

  /* The plan is as good as a planner's: an edit and its undo keep it. */
  ff_pacman_game_swap_axes (game);
  ff_game_undo (FF_GAME (game));
  g_assert_cmpfloat (ff_plan_get_time (ff_pacman_game_get_plan (game)), ==, 437.69979);
}

static FfPacmanGame *
new_random_game (GRand *random)
{
  static const char *const speeds[] = { "0.25", "1.4", "3", "12.5", "2000" };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (FfPlan) plan = NULL;
  FfPacmanGame *game;

  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "%s,%d,47.%04d,8.%04d,%d,%s,%d\n", i < 3 ? "P" : "F", i,
                            g_rand_int_range (random, 0, 500), g_rand_int_range (random, 0, 500),
                            g_rand_int_range (random, 0, 9),
                            speeds[g_rand_int_range (random, 0, G_N_ELEMENTS (speeds))],
                            i < 3 ? g_rand_int_range (random, 0, 9) : 0);
  g_string_append_printf (text, "Rule,return,%d\nRule,stay,%s\n", g_rand_boolean (random),
                          g_rand_boolean (random) ? "0" : "42.3");

  game = ff_test_load (text->str);
  plan = ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, NULL);
  ff_pacman_game_offer_plan (game, plan);
  return game;
}

static void
test_gives_back_speeds_weights_rules_and_times (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (19);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (FfPacmanGame) game = new_random_game (random);
      g_autofree char *timetable = write_timetable (game);
      g_autoptr (FfPacmanGame) opened = try_open (timetable, NULL);
      const FfScene *old = ff_pacman_game_get_scene (game),
                    *new = ff_pacman_game_get_scene (opened);
      const FfPlan *plan = ff_pacman_game_get_plan (game);

      for (guint i = 0; i < ff_scene_count (old, FF_KIND_PACMAN); i++)
        if (ff_plan_get_last_stop (plan, i)->metres > 0)
          g_assert_cmpfloat (ff_scene_get (new, FF_KIND_PACMAN, i)->speed, ==,
                             ff_scene_get (old, FF_KIND_PACMAN, i)->speed);
      for (guint i = 0; i < ff_scene_count (old, FF_KIND_FRUIT); i++)
        {
          g_assert_cmpfloat (ff_scene_get (new, FF_KIND_FRUIT, i)->weight, ==,
                             ff_scene_get (old, FF_KIND_FRUIT, i)->weight);
          g_assert_cmpfloat_with_epsilon (
              ff_plan_get_meal_time (ff_pacman_game_get_plan (opened), i),
              ff_plan_get_meal_time (plan, i), 1e-6);
        }
      g_assert_cmpfloat (ff_scene_get_rules (new)->stay, ==, ff_scene_get_rules (old)->stay);
      g_assert_cmpint (ff_scene_get_rules (new)->returns, ==, ff_scene_get_rules (old)->returns);
    }
}

static void
test_tidy_keeps_the_indices_and_the_times (void)
{
  static const char *const cases[][2] = {
    { ONE_PACMAN, ONE_PACMAN },
    { "Saturday\r\nfruit;TIME;pacman;lon;lat\r\n;0;4;2;1\r\n;0;1;2;1\r\n;;;;\r\n5,0;0,12345678;4;2,5;1\r\n"
      "Pacman;Time;Lat;Lon;Fruit\r\n1;3;1;3;0\r\n",
      HEADER
      "1,0.000000,1.000000000,2.000000000,0.0000,,0\n1,3.000000,1.000000000,3.000000000,0.0000,0,1\n"
      "4,0.000000,1.000000000,2.000000000,0.0000,,0\n4,0.12345678,1.000000000,2.500000000,0.0000,5,1\n" },
    { HEADER, HEADER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FfSource) source = ff_test_source (cases[i][0], -1, NULL);
      g_autofree char *clean =
          to_text (ff_format_tidy (ff_format_find_by_content (FF_FORMATS, source), source, NULL));

      g_assert_cmpstr (clean, ==, cases[i][1]);
    }
}

static void
test_bad_rows_get_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "0,soon,1,2,0,0,1", "t.csv:3: Column 2 (Time): “soon” is not a number" },
    { "0,1,91,2,0,0,1", "t.csv:3: Column 3 (Lat): 91 is out of range" },
    { "0,1,1,2,0,0", "t.csv:3: Column 7 (Score): A number is missing" },
    { "1000,0,1,2,0,,0", "t.csv:3: Column 1 (Pacman): “1000” is not a whole number from 0 to 999" },
    { "0,1,1,2,0,1.5,1", "t.csv:3: Column 6 (Fruit): “1.5” is not a whole number" },
    { "0,1,5,1,2,0,0,1", "t.csv:3: Column 8: “1” is one number too many" },
    { "1,5,1,2,0,0,1", "t.csv:3: The first row of pacman 1 must be its start" },
    { "0,5,1,2,0,0,1\n0,4,1,2,0,1,2", "t.csv:4: The time runs backwards" },
    { "0,5,1,2,0,0,1\n0,6,1,2,0,0,2", "t.csv:4: Fruit 0 was already eaten on line 3" },
    { "0,5,1,2,0,,1", "t.csv:3: The score changes, but no fruit is eaten" },
    { "0,5,1,2,0,0,1e16", "t.csv:3: A weight lies between" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (HEADER "0,0,1,2,0,,0\n", cases[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (try_open (text, &error));
      ff_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (one_pacman_becomes_a_game_that_is_not_saved_over);
  ff_test_add (gives_back_speeds_weights_rules_and_times);
  ff_test_add (tidy_keeps_the_indices_and_the_times);
  ff_test_add (bad_rows_get_line_and_cause);
  return g_test_run ();
}
