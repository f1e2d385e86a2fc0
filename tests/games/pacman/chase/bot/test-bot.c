/* The bot of the chase. The player's reach is 3 m, and each tick saved is worth 0.1. */

#include "ff-test-arena.h"
#include "ff-test-players.h"
#include "ff-test.h"

#include "games/pacman/chase/bot/ff-chase-bot.h"
#include "games/pacman/chase/bot/ff-playout.h"

#define STEPS 20000

/* It only widens the field, so that the origin is in it. */
#define FAR_BOX BOX (-1, 40, 0, 41)
#define N_ARENAS 25

static double
get_score (const FfChaseRecording *recording)
{
  return ff_chase_score_get_total (&ff_chase_recording_get_state (recording)->score);
}

static double
play_from_anywhere (const FfTestPiece *pieces, guint n_pieces)
{
  g_autoptr (FfArena) arena = ff_test_arena_new (pieces, n_pieces);
  g_autoptr (FfChaseRecording) best =
      ff_chase_bot_play (arena, NULL, FF_TEST_LIMITS (STEPS, 0), NULL);

  return get_score (best);
}

static double
play_from_origin (const FfTestPiece *pieces, guint n_pieces)
{
  g_autoptr (FfArena) arena = ff_test_arena_new (pieces, n_pieces);
  g_autoptr (FfChaseRecording) start = ff_chase_recording_new (arena, ff_test_at (0, 0));
  g_autoptr (FfChaseRecording) best =
      ff_chase_bot_play (arena, start, FF_TEST_LIMITS (STEPS, 0), NULL);

  return get_score (best);
}

#define assert_score(score, points, n_ticks)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const double found = (score), expected = (points) + (FF_CHASE_MAX_TICKS - (n_ticks)) / 10.0;   \
                                                                                                   \
    g_assert_cmpfloat (round (found * 10), ==, round (expected * 10));                             \
  }                                                                                                \
  G_STMT_END

static void
test_it_starts_at_one_end_and_only_touches_the_reach (void)
{
  assert_score (play_from_anywhere (PIECES (FRUIT (0, 0, 1))), 1, 1);
  assert_score (play_from_anywhere (PIECES (FRUIT (0, 0, 1), FRUIT (5, 0, 1))), 2, 1);
  assert_score (play_from_anywhere (PIECES (FRUIT (40, 0, 1), FRUIT (0, 0, 1), FRUIT (99, 0, 1))),
                3, 48);
}

static void
test_it_takes_the_shortest_way_round_a_box (void)
{
  /* 50 + 20 + 50 - 3 metres. */
  assert_score (play_from_origin (PIECES (FRUIT (100, 0, 1), BOX (40, -30, 60, 45))), 1, 59);
}

static void
test_it_lets_a_pacman_eat_what_is_far (void)
{
  assert_score (
      play_from_anywhere (PIECES (FRUIT (0, 0, 1), FRUIT (1000, 0, 1), PACMAN (1009.5, 0, 10, 1))),
      1, 10);
}

static void
test_it_intercepts_a_pacman_that_is_worth_it (void)
{
  /* The pacman would eat the fruit on tick 181. The player meets it on the way, in 149 ticks. */
  assert_score (play_from_origin (PIECES (FRUIT (300, 0, 1), PACMAN (100, 2, 10, 20), FAR_BOX)), 21,
                149);
}

static void
test_it_pays_a_bump_for_fruit_in_a_box (void)
{
  assert_score (play_from_anywhere (PIECES (FRUIT (2.5, 0, 5), BOX (0, -20, 40, 20))), 5, 1);
  assert_score (play_from_anywhere (PIECES (FRUIT (4.5, 0, 5), BOX (0, -20, 40, 20))), 4, 1);
  assert_score (play_from_origin (PIECES (FRUIT (34.9, 0, 5), BOX (30, -20, 70, 20))), 4, 16);
}

static void
test_it_leaves_fruit_that_it_cannot_or_should_not_eat (void)
{
  assert_score (play_from_anywhere (PIECES (FRUIT (0, 0, 1), FRUIT (9, 0, 7, 0, 3.5))), 1, 1000);
  assert_score (
      play_from_anywhere (PIECES (FRUIT (-9, 0, 1), FRUIT (20, 0, 7), BOX (0, -20, 40, 20))), 1,
      1000);
  assert_score (play_from_origin (PIECES (FRUIT (40, 0, 1), FRUIT (20, 0, -200))), 1, 1000);
}

static void
test_it_eats_a_bad_fruit_to_end_the_game (void)
{
  assert_score (play_from_anywhere (PIECES (FRUIT (0, 0, 1), FRUIT (99, 0, -5))), -4, 48);
}

static void
test_it_dodges_a_ghost_or_takes_the_hit (void)
{
  assert_score (play_from_origin (PIECES (FRUIT (299.2, 0, 1), GHOST (200, 0, 10, 1), FAR_BOX)), 1,
                149);
  assert_score (play_from_origin (PIECES (FRUIT (100, 0, 1), GHOST (100, 0, 0, 10), FAR_BOX)), -19,
                49);
}

static double
get_heading (const FfChaseRecording *recording, int tick)
{
  return ff_chase_recording_get_snapshot (recording, tick)->player.heading;
}

static void
assert_same_beginning (const FfChaseRecording *a, const FfChaseRecording *b)
{
  const FfGpsLocation start = ff_chase_recording_get_snapshot (a, 0)->player.location;

  g_assert_cmpfloat (ff_chase_recording_get_snapshot (b, 0)->player.location.lat, ==, start.lat);
  g_assert_cmpfloat (ff_chase_recording_get_snapshot (b, 0)->player.location.lon, ==, start.lon);
  for (int tick = 1; tick <= ff_chase_recording_get_state (a)->tick; tick++)
    g_assert_cmpfloat (get_heading (a, tick), ==, get_heading (b, tick));
}

static void
test_it_goes_on_from_a_game_under_way (void)
{
  g_autoptr (FfArena) arena = ff_test_arena_new (PIECES (FRUIT (-10, 0, 1), FRUIT (80, 0, 1)));
  g_autoptr (FfChaseRecording) so_far = ff_chase_recording_new (arena, ff_test_at (0, 0));
  g_autoptr (FfChaseRecording) best = NULL;
  g_autoptr (FfChaseRecording) again = NULL;

  for (int i = 0; i < 10; i++)
    ff_chase_recording_tick (so_far, 270);

  best = ff_chase_bot_play (arena, so_far, FF_TEST_LIMITS (STEPS, 0), NULL);
  g_assert_cmpint (ff_chase_recording_get_state (so_far)->tick, ==, 10);
  assert_same_beginning (so_far, best);
  assert_score (get_score (best), 2, 10 + 49);

  again = ff_chase_bot_play (arena, best, FF_TEST_LIMITS (STEPS, 0), NULL);
  assert_same_beginning (again, best);
}

static void
test_a_step_budget_repeats_the_game (void)
{
  g_autoptr (FfArena) arena = ff_test_arena_new_random (1);

  for (int n_threads = 1; n_threads <= 3; n_threads += 2)
    {
      const FfSearchLimits limits = { G_MAXINT, STEPS, n_threads, 7 };
      g_autoptr (FfChaseRecording) first = ff_chase_bot_play (arena, NULL, &limits, NULL);
      g_autoptr (FfChaseRecording) second = ff_chase_bot_play (arena, NULL, &limits, NULL);

      assert_same_beginning (first, second);
    }
}

static void
test_a_search_beats_the_greedy_game_with_moves_that_can_be_written (void)
{
  int n_better = 0;

  for (int seed = 0; seed < N_ARENAS; seed++)
    {
      g_autoptr (FfArena) arena = ff_test_arena_new_random (seed);
      g_autoptr (FfChaseRecording) greedy =
          ff_chase_bot_play (arena, NULL, FF_TEST_LIMITS (1, 0), NULL);
      g_autoptr (FfChaseRecording) best =
          ff_chase_bot_play (arena, NULL, FF_TEST_LIMITS (STEPS, seed), NULL);
      const FfChase *end = ff_chase_recording_get_state (best);
      const FfGpsLocation start = ff_chase_recording_get_snapshot (best, 0)->player.location;

      g_assert_true (ff_chase_is_over (end));
      g_assert_cmpfloat (start.lat, ==, ff_degrees_round (start.lat));
      g_assert_cmpfloat (start.lon, ==, ff_degrees_round (start.lon));
      for (int tick = 1; tick <= end->tick; tick++)
        g_assert_cmpfloat (get_heading (best, tick), ==,
                           ff_chase_quantize_heading (get_heading (best, tick)));

      g_assert_cmpfloat (get_score (best), >=, get_score (greedy));
      n_better += get_score (best) > get_score (greedy);
    }
  g_assert_cmpint (n_better, >, N_ARENAS * 3 / 4);
}

static void
test_the_simulation_agrees_with_the_rules (void)
{
  for (int seed = 0; seed < 4 * N_ARENAS; seed++)
    {
      g_autoptr (FfArena) arena = ff_test_arena_new_random (seed);
      g_autoptr (FfChase) game = ff_chase_new (arena, ff_arena_get_offered_start (arena));
      g_autoptr (FfFlatArena) flat = ff_flat_arena_new (arena);
      g_autoptr (FfPilot) pilot = ff_pilot_new (flat, game, FALSE);
      g_autoptr (FfPlayout) playout = ff_playout_new (flat);
      const FfPrediction *prediction = &playout->prediction;

      ff_pilot_play (pilot, playout, TRUE);
      for (int i = 0; i < prediction->end_tick; i++)
        {
          const FfSimulatedTick *tick = &prediction->ticks[i];

          ff_chase_tick (game, ff_chase_bearing (game->player.location,
                                                 ff_flat_arena_unproject (flat, tick->step_end)));
          g_assert_cmpfloat_with_epsilon (game->score.points, tick->points, 1e-9);
          g_assert_cmpint (flat->n_fruit - game->n_fruit_left, ==, tick->n_fruit_eaten);
        }
      g_assert_true (ff_chase_is_over (game));
    }
}

static void
test_extreme_numbers_give_a_whole_game (void)
{
  g_autoptr (FfArena) arena = ff_test_arena_new (
      PIECES (FRUIT (0, 0, 1e15), FRUIT (1.9e7, 9.9e6, -1e15), FRUIT (-1e7, -1e7, 0, 0, 1e8),
              PACMAN (500, 0, 1e308, 0), PACMAN (0, 900, 0, 1e308, 1e8), GHOST (9, 9, 1e308, 1e308),
              GHOST (0, 0, 1e-300, 0), BOX (1, 1, 1, 1), BOX (-1e7, 5, 1e7, 5)));
  g_autoptr (FfChaseRecording) best =
      ff_chase_bot_play (arena, NULL, FF_TEST_LIMITS (STEPS, 0), NULL);

  g_assert_true (ff_chase_is_over (ff_chase_recording_get_state (best)));
  g_assert_cmpfloat (get_score (best), >, 1e14);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (it_starts_at_one_end_and_only_touches_the_reach);
  ff_test_add (it_takes_the_shortest_way_round_a_box);
  ff_test_add (it_lets_a_pacman_eat_what_is_far);
  ff_test_add (it_intercepts_a_pacman_that_is_worth_it);
  ff_test_add (it_pays_a_bump_for_fruit_in_a_box);
  ff_test_add (it_leaves_fruit_that_it_cannot_or_should_not_eat);
  ff_test_add (it_eats_a_bad_fruit_to_end_the_game);
  ff_test_add (it_dodges_a_ghost_or_takes_the_hit);
  ff_test_add (it_goes_on_from_a_game_under_way);
  ff_test_add (a_step_budget_repeats_the_game);
  ff_test_add (a_search_beats_the_greedy_game_with_moves_that_can_be_written);
  ff_test_add (the_simulation_agrees_with_the_rules);
  ff_test_add (extreme_numbers_give_a_whole_game);
  return g_test_run ();
}
