#include "ff-test.h"

#include "engine/ff-storage.h"
#include "games/pacman/chase/ff-chase-motion.h"
#include "pages/pacman/chase/ff-chase-round.h"

/* Each test has an arena of its own, by the weight of the last fruit, and so its own files. The
 * fruit is 22 m and 67 m east of the start, and is eaten on ticks 10 and 32. */
static FfArena *
new_arena (int weight)
{
  g_autofree char *rows = g_strdup_printf (
      "M,0,0,0,0,20,1\nF,0,0,0.0002\nF,1,0,0.0006,0,%d\nB,0,0.0002,0,0,0.0003,0.0001", weight);
  g_autoptr (FfPacmanGame) game = ff_test_load (rows);

  return ff_arena_new (ff_pacman_game_get_scene (game), NULL);
}

static FfChaseRound *
begin (FfArena *arena)
{
  FfChaseRound *round = ff_chase_round_new ();

  ff_chase_round_open (round, arena);
  ff_chase_round_begin (round);
  ff_chase_round_advance (round, 10);
  g_assert_cmpint (ff_chase_round_get_phase (round), ==, FF_ROUND_PLAYING);
  return round;
}

static double
get_score (FfChaseRound *round)
{
  return ff_chase_score_get_total (&ff_chase_round_get_snapshot (round)->score);
}

static const FfChaseEntry *
wait_for_entry (FfChaseRound *round, guint rank)
{
  while (ff_chase_scores_get (ff_chase_round_get_scores (round), rank) == NULL)
    g_main_context_iteration (NULL, TRUE);
  return ff_chase_scores_get (ff_chase_round_get_scores (round), rank);
}

static void
wait_for_bot (FfChaseRound *round)
{
  while (ff_chase_round_get_autopilot (round) == FF_AUTOPILOT_THINKING)
    g_main_context_iteration (NULL, TRUE);
}

static FfChaseRecording *
load_stored (FfArena *arena, FfChaseAids *aids)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_chase_resume_load_async (ff_arena_get_scene (arena), NULL, ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_chase_resume_load_finish (result, aids, NULL);
}

static void
count_tick (int *n_ticks, int tick)
{
  g_assert_cmpint (tick, ==, ++*n_ticks);
}

static void
test_a_start_must_be_open_and_is_counted_down (void)
{
  g_autoptr (FfArena) arena = new_arena (1);
  g_autoptr (FfChaseRound) round = ff_chase_round_new ();

  ff_chase_round_open (round, arena);
  g_assert_false (ff_chase_round_choose (round, (FfGpsLocation){ 0.00025, 0.00005 }));
  g_assert_false (ff_chase_round_choose (round, (FfGpsLocation){ 1, 1 }));
  g_assert_true (ff_chase_round_choose (round, (FfGpsLocation){ -0.0001, 0.0002 }));
  g_assert_false (ff_chase_round_is_running (round));

  ff_chase_round_begin (round);
  for (int count = 3; count > 0; count--)
    {
      g_assert_cmpint (ff_chase_round_get_count (round), ==, count);
      ff_chase_round_advance (round, 0.81);
    }
  g_assert_cmpint (ff_chase_round_get_phase (round), ==, FF_ROUND_PLAYING);
  g_assert_cmpfloat (ff_chase_round_get_time (round), ==, 0);
  g_assert_cmpfloat (ff_chase_round_get_start (round).lat, ==, -0.0001);
  g_assert_cmpfloat (ff_chase_round_get_heading (round), ==, 0); /* toward the nearest fruit */
}

static void
test_the_score_is_the_same_at_any_frame_rate (void)
{
  static const double frames[] = { 1 / 144.0, 1 / 60.0, 0.1, 0.25 };
  g_autoptr (FfArena) arena = new_arena (2);

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      g_autoptr (FfChaseRound) round = begin (arena);
      int n_ticks = 0;

      g_signal_connect_swapped (round, "tick-reached", G_CALLBACK (count_tick), &n_ticks);
      while (ff_chase_round_is_running (round))
        ff_chase_round_advance (round, frames[i]);
      g_assert_cmpint (n_ticks, ==, 32);
      g_assert_cmpint (ff_chase_round_get_phase (round), ==, FF_ROUND_OVER);
      g_assert_cmpfloat_with_epsilon (get_score (round), 3 + 96.8, 1e-9);
      g_assert_cmpfloat_with_epsilon (wait_for_entry (round, i + 1)->points, 3 + 96.8, 1e-9);
    }
}

static void
test_motion_is_interpolated_and_a_meal_waits_for_its_tick (void)
{
  g_autoptr (FfArena) arena = new_arena (3);
  g_autoptr (FfChaseRound) round = begin (arena);
  FfMover player;

  ff_chase_round_advance (round, 0.925);
  player = ff_chase_recording_get_mover (ff_chase_round_get_recording (round), FF_PLAYER_SLOT,
                                         ff_chase_round_get_time (round));
  g_assert_cmpfloat_with_epsilon (player.location.lon * FF_METRES_PER_DEGREE, 18.5, 1e-6);
  g_assert_cmpfloat (get_score (round), ==, 0);
  ff_chase_round_advance (round, 0.1);
  g_assert_cmpfloat (get_score (round), ==, 1);
}

static void
test_a_lower_speed_marks_the_score_even_if_it_is_raised_again (void)
{
  g_autoptr (FfArena) arena = new_arena (4);
  g_autoptr (FfChaseRound) round = begin (arena);

  ff_chase_round_set_slowdown (round, 4);
  ff_chase_round_advance (round, 2);
  g_assert_cmpfloat (ff_chase_round_get_time (round), ==, 5);
  ff_chase_round_set_slowdown (round, 1);
  ff_chase_round_advance (round, 100);
  g_assert_cmpint (wait_for_entry (round, 1)->slowdown, ==, 4);

  ff_chase_round_begin (round);
  g_assert_cmpint (ff_chase_round_get_aids (round).slowdown, ==, 1);
}

static void
test_a_replay_is_not_entered_again (void)
{
  g_autoptr (FfArena) arena = new_arena (5);
  g_autoptr (FfChaseRound) round = begin (arena);

  ff_chase_round_advance (round, 100);
  wait_for_entry (round, 1);
  ff_chase_round_seek (round, 12);
  g_assert_cmpfloat (get_score (round), ==, 1);
  ff_chase_round_seek (round, 32);
  ff_chase_round_set_paused (round, FALSE);
  g_assert_cmpfloat (ff_chase_round_get_time (round), ==, 0);
  ff_chase_round_advance (round, 100);
  g_assert_false (ff_chase_round_is_running (round));

  g_assert_true (ff_chase_round_race_best (round));
  g_assert_cmpuint (ff_chase_round_get_shadow (round)->len, ==, 33);
  ff_storage_drain ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_null (ff_chase_scores_get (ff_chase_round_get_scores (round), 2));
}

static void
test_a_race_sets_off_as_its_shadow_does (void)
{
  g_autoptr (FfArena) arena = new_arena (10);
  g_autoptr (FfChaseRound) round = begin (arena);

  ff_chase_round_set_heading (round, 200);
  ff_chase_round_advance (round, 200);
  wait_for_entry (round, 1);
  g_assert_true (ff_chase_round_race_best (round));
  g_assert_cmpfloat (ff_chase_round_get_heading (round), ==, 200);
}

static void
test_show_me_goes_on_from_the_present_and_earns_nothing (void)
{
  g_autoptr (FfArena) arena = new_arena (6);
  g_autoptr (FfChaseRound) round = begin (arena);

  ff_chase_round_set_heading (round, 180);
  ff_chase_round_advance (round, 1);
  ff_chase_round_set_autopilot (round, TRUE);
  ff_chase_round_advance (round, 1);
  g_assert_cmpfloat (ff_chase_round_get_time (round), ==, 10);
  wait_for_bot (round);
  ff_chase_round_advance (round, 100);

  g_assert_cmpfloat (
      ff_chase_recording_get_snapshot (ff_chase_round_get_recording (round), 10)->player.heading,
      ==, 180);
  g_assert_cmpuint (ff_chase_round_get_snapshot (round)->n_fruit_left, ==, 0);
  g_assert_true (ff_chase_round_get_aids (round).is_assisted);
  g_assert_false (ff_chase_scores_has_best (ff_chase_round_get_scores (round)));
}

static void
test_taking_the_steering_back_still_earns_nothing (void)
{
  g_autoptr (FfArena) arena = new_arena (7);
  g_autoptr (FfChaseRound) round = begin (arena);

  ff_chase_round_set_autopilot (round, TRUE);
  wait_for_bot (round);
  ff_chase_round_advance (round, 0.2);
  ff_chase_round_set_autopilot (round, FALSE);
  g_assert_cmpint (ff_chase_round_get_phase (round), ==, FF_ROUND_COUNTDOWN);
  ff_chase_round_set_heading (round, 270);
  ff_chase_round_advance (round, 10);
  ff_chase_round_advance (round, 0.2);
  g_assert_cmpfloat (ff_chase_round_get_snapshot (round)->player.heading, ==, 270);
  g_assert_true (ff_chase_round_get_aids (round).is_assisted);
}

static void
test_a_game_is_kept_until_it_ends_or_is_given_up (void)
{
  g_autoptr (FfArena) arena = new_arena (8);
  g_autoptr (FfChaseRound) round = begin (arena);
  g_autoptr (FfChaseRecording) stored = NULL;
  FfChaseAids aids;

  ff_chase_round_set_slowdown (round, 2);
  ff_chase_round_advance (round, 3);
  ff_chase_round_close (round);
  stored = load_stored (arena, &aids);
  ff_chase_round_restore (round, stored, aids);
  g_assert_true (ff_chase_round_is_paused (round));
  g_assert_cmpfloat (ff_chase_round_get_time (round), ==, 15);
  g_assert_cmpint (ff_chase_round_get_aids (round).slowdown, ==, 2);

  ff_chase_round_set_paused (round, FALSE);
  ff_chase_round_advance (round, 10);
  ff_chase_round_advance (round, 100);
  g_assert_cmpfloat_with_epsilon (get_score (round), 9 + 96.8, 1e-9);
  g_assert_null (load_stored (arena, &aids));

  ff_chase_round_begin (round);
  ff_chase_round_advance (round, 10);
  ff_chase_round_advance (round, 3);
  ff_chase_round_give_up (round);
  g_assert_null (load_stored (arena, &aids));
}

static void
test_a_demonstration_is_called_off_by_a_pause_and_is_not_stored (void)
{
  g_autoptr (FfArena) arena = new_arena (9);
  g_autoptr (FfChaseRound) round = ff_chase_round_new ();
  FfChaseAids aids;

  ff_chase_round_open (round, arena);
  ff_chase_round_set_autopilot (round, TRUE);
  ff_chase_round_set_paused (round, TRUE);
  g_assert_cmpint (ff_chase_round_get_autopilot (round), ==, FF_AUTOPILOT_OFF);

  ff_chase_round_set_autopilot (round, TRUE);
  wait_for_bot (round);
  ff_chase_round_advance (round, 1.2);
  g_assert_cmpint (ff_chase_round_get_tick (round), ==, 12);
  ff_chase_round_close (round);
  g_assert_null (load_stored (arena, &aids));
}

static void
test_in_steps_time_waits_and_the_score_is_marked (void)
{
  g_autoptr (FfArena) arena = new_arena (40);
  g_autoptr (FfChaseRound) round = ff_chase_round_new ();
  g_autoptr (FfChaseRecording) stored = NULL;
  FfChaseAids aids;
  int n_ticks = 0;

  g_signal_connect_swapped (round, "tick-reached", G_CALLBACK (count_tick), &n_ticks);
  ff_chase_round_set_slowdown (round, FF_CHASE_IN_STEPS);
  ff_chase_round_open (round, arena);
  ff_chase_round_begin (round);
  g_assert_true (ff_chase_round_is_stepping (round));
  g_assert_false (ff_chase_round_is_running (round));

  ff_chase_round_step (round, 90);
  ff_chase_round_set_paused (round, TRUE);
  ff_chase_round_step (round, 90); /* before the first has been shown */
  ff_chase_round_advance (round, 10);
  g_assert_cmpint (n_ticks, ==, 20);
  g_assert_false (ff_chase_round_is_running (round));
  stored = load_stored (arena, &aids);
  g_assert_cmpint (ff_chase_recording_get_state (stored)->tick, ==, 20);
  g_assert_cmpint (aids.slowdown, ==, FF_CHASE_IN_STEPS);

  ff_chase_round_set_slowdown (round, 1);
  g_assert_cmpint (ff_chase_round_get_phase (round), ==, FF_ROUND_COUNTDOWN);
  while (ff_chase_round_is_running (round))
    ff_chase_round_advance (round, 0.25);
  g_assert_cmpint (wait_for_entry (round, 1)->slowdown, ==, FF_CHASE_IN_STEPS);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_start_must_be_open_and_is_counted_down);
  ff_test_add (the_score_is_the_same_at_any_frame_rate);
  ff_test_add (motion_is_interpolated_and_a_meal_waits_for_its_tick);
  ff_test_add (a_lower_speed_marks_the_score_even_if_it_is_raised_again);
  ff_test_add (a_replay_is_not_entered_again);
  ff_test_add (a_race_sets_off_as_its_shadow_does);
  ff_test_add (show_me_goes_on_from_the_present_and_earns_nothing);
  ff_test_add (taking_the_steering_back_still_earns_nothing);
  ff_test_add (a_game_is_kept_until_it_ends_or_is_given_up);
  ff_test_add (a_demonstration_is_called_off_by_a_pause_and_is_not_stored);
  ff_test_add (in_steps_time_waits_and_the_score_is_marked);
  return g_test_run ();
}
