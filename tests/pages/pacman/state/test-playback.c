#include "ff-test.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/state/ff-playback.h"

static FfPlayback *
new_playback (const char *text)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  g_autoptr (FfPlan) plan = ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, NULL);
  FfPlayback *playback = ff_playback_new ();

  ff_playback_set_plan (playback, plan);
  return playback;
}

static void
test_plays_pauses_and_ends (void)
{
  FfPlayback *playback = new_playback ("P,0,0,0,0,1,0\nF,0,0,0,100");

  ff_playback_set_speed (playback, 1);
  ff_playback_play (playback);
  ff_playback_advance (playback, 2);
  ff_playback_set_speed (playback, 10);
  ff_playback_advance (playback, 3);
  ff_playback_pause (playback);
  ff_playback_advance (playback, 5);
  g_assert_cmpfloat (ff_playback_get_time (playback), ==, 32);
  g_assert_true (ff_playback_is_paused (playback));
  g_assert_cmpfloat (ff_plan_get_meal_time (ff_playback_get_plan (playback), 0), ==, 32 + 68);

  ff_playback_play (playback);
  ff_playback_advance (playback, 50);
  g_assert_cmpfloat (ff_playback_get_time (playback), ==, 100);
  g_assert_true (ff_playback_has_ended (playback));
  g_assert_false (ff_playback_is_playing (playback));

  ff_playback_play (playback);
  g_assert_cmpfloat (ff_playback_get_time (playback), ==, 0);
  g_assert_true (ff_playback_is_playing (playback));
  g_assert_finalize_object (playback);
}

static void
test_a_run_of_no_length_begins_when_played (void)
{
  g_autoptr (FfPlayback) playback = new_playback ("P,0,0,0\nF,0,0,0");

  g_assert_false (ff_playback_has_begun (playback));
  ff_playback_play (playback);
  g_assert_true (ff_playback_has_begun (playback));
  g_assert_cmpfloat (ff_playback_get_time (playback), ==, 0);
  g_assert_true (ff_playback_has_ended (playback));
}

static void
test_a_run_takes_about_half_a_minute (void)
{
  for (int seconds = 1; seconds < 10000000; seconds += seconds / 3 + 1)
    {
      g_autofree char *text = g_strdup_printf ("P,0,0,0,0,1,0\nF,0,0,0,%d", seconds);
      g_autoptr (FfPlayback) playback = new_playback (text);
      const double speed = ff_playback_get_speed (playback);

      g_assert_cmpfloat (speed, >=, 1);
      g_assert_cmpfloat (seconds / speed, >=, MIN (seconds, 21));
      g_assert_cmpfloat (seconds / speed, <=, 43);

      ff_playback_set_speed (playback, 7);
      ff_playback_set_plan (playback, NULL);
      g_assert_cmpfloat (ff_playback_get_speed (playback), ==, 7);
      ff_playback_reset_speed (playback);
      g_assert_cmpfloat (ff_playback_get_speed (playback), ==, 1);
    }
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_quantities_round_before_they_are_split (void)
{
  assert_text (ff_describe_duration (59.96), "1:00.0");
  assert_text (ff_describe_duration (311.94), "5:11.9");
  assert_text (ff_describe_duration (3599.99), "1:00:00");
  assert_text (ff_describe_duration (8.64e13), "1e+09 days");
  assert_text (ff_describe_distance (999.6), "1\u00a0km");
  assert_text (ff_describe_distance (1234), "1.23\u00a0km");
  assert_text (ff_describe_distance (999900), "1000\u00a0km");
  assert_text (ff_describe_totals (&(FfPacmanState){ .n_meals = 2, .score = 1, .metres = 12.4 }),
               "2 fruit · 1 point · 12\u00a0m");
  assert_text (ff_describe_totals (&(FfPacmanState){ .n_meals = 1, .score = 0.5 }),
               "1 fruit · 0.5 points · 0\u00a0m");
}

static void
test_times_read_as_a_clock (void)
{
  g_autoptr (GDateTime) start = g_date_time_new_from_iso8601 ("1969-06-01T23:30:00-05:00", NULL);
  FfRouteRules rules = { 0 };

  assert_text (ff_describe_time (&rules, 61), "1:01.0");
  ff_route_rules_set_start (&rules, start);
  assert_text (ff_describe_time (&rules, 61), "23:31:01");
  assert_text (ff_describe_time (&rules, 1799.6), "00:00:00+1");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (plays_pauses_and_ends);
  ff_test_add (a_run_of_no_length_begins_when_played);
  ff_test_add (quantities_round_before_they_are_split);
  ff_test_add (a_run_takes_about_half_a_minute);
  ff_test_add (times_read_as_a_clock);
  return g_test_run ();
}
