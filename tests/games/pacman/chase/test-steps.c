#include "ff-test.h"

#include "games/pacman/chase/ff-arena-list.h"
#include "games/pacman/chase/ff-chase-step.h"

/* On the equator, where 0.00001° is 1.11 m each way. The player starts at 0, 0. */
#define PLAYER "M,0,0,0,0,20,1\n"
#define FAR_FRUIT "F,far,-0.002,-0.002\n"
#define WALL "B,wall,0.0001,-0.001,0,0.0002,0.0002\n" /* 11 m north, and open east of 22 m */

typedef struct
{
  FfChaseRecording *recording;
  FfChaseGuide *guide;
  const FfChase *state;
} Game;

static void
game_clear (Game *game)
{
  ff_chase_recording_unref (game->recording);
  ff_chase_guide_free (game->guide);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static Game
start_on (FfArena *arena)
{
  FfChaseRecording *recording = ff_chase_recording_new (arena, ff_arena_get_offered_start (arena));

  return (Game){ recording, ff_chase_guide_new (arena), ff_chase_recording_get_state (recording) };
}

static Game
start (const char *rows)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (rows);
  g_autoptr (FfArena) arena = ff_arena_new (ff_pacman_game_get_scene (game), NULL);

  return start_on (arena);
}

static FfChaseStep
step (const Game *game, FfCompassPoint point)
{
  return ff_chase_step_play (game->recording, game->guide, ff_compass_point_get_heading (point));
}

static FfFruitAdvice
find_fruit (const Game *game)
{
  return ff_chase_guide_find_fruit (game->guide, game->state);
}

/* Returns the number of steps to the game's end. */
static int
follow_advice (const Game *game)
{
  int n_steps = 0;

  for (; !ff_chase_is_over (game->state); n_steps++)
    g_assert_cmpint (step (game, find_fruit (game).way).n_ticks, >, 0);
  return n_steps;
}

static void
test_a_heading_has_the_nearest_compass_point (void)
{
  g_assert_cmpint (ff_compass_point_from_heading (22), ==, FF_COMPASS_NORTH);
  g_assert_cmpint (ff_compass_point_from_heading (23), ==, FF_COMPASS_NORTH_EAST);
  g_assert_cmpint (ff_compass_point_from_heading (350), ==, FF_COMPASS_NORTH);
  g_assert_cmpint (ff_compass_point_from_heading (-90), ==, FF_COMPASS_WEST);
  g_assert_cmpint (ff_compass_point_from_heading (-180), ==, FF_COMPASS_SOUTH);
  g_assert_cmpint (ff_compass_point_from_heading (180), ==, FF_COMPASS_SOUTH);
}

static void
test_bearings_are_of_the_nearest_ghost_and_reachable_fruit (void)
{
  g_auto (Game) game = start (PLAYER FAR_FRUIT "F,high,0.0001,0,50\nF,0,0.0003,-0.0003\n"
                                               "G,0,0.001,0,0,1,1\nG,1,0,0.0005,0,1,1");
  g_auto (Game) hopeless = start (PLAYER "F,high,0.0001,0,50");
  const FfFruitAdvice fruit = find_fruit (&game);
  FfBearing ghost;

  g_assert_true (fruit.is_reachable);
  g_assert_cmpint (fruit.bearing.point, ==, FF_COMPASS_NORTH_WEST);
  g_assert_cmpint (fruit.way, ==, FF_COMPASS_NORTH_WEST);
  g_assert_cmpfloat_with_epsilon (fruit.bearing.metres, 47.2, 0.1);
  g_assert_true (ff_chase_find_ghost (game.state, &ghost));
  g_assert_cmpint (ghost.point, ==, FF_COMPASS_EAST);
  g_assert_cmpfloat_with_epsilon (ghost.metres, 55.6, 0.1);

  g_assert_false (find_fruit (&hopeless).is_reachable);
  g_assert_false (ff_chase_find_ghost (hopeless.state, &ghost));
}

static void
test_a_step_ends_at_a_meal_and_beside_a_missed_fruit (void)
{
  g_auto (Game) game = start (PLAYER FAR_FRUIT "F,0,0.00009,0.00029");

  g_assert_cmpint (step (&game, FF_COMPASS_EAST).n_ticks, ==, FF_CHASE_MAX_STEP_TICKS);
  g_assert_cmpint (step (&game, FF_COMPASS_EAST).n_ticks, ==, 6);
  g_assert_cmpint (find_fruit (&game).way, ==, FF_COMPASS_NORTH);
  g_assert_cmpint (step (&game, FF_COMPASS_NORTH).events, ==, FF_CHASE_ATE_FRUIT);
  g_assert_cmpint (game.state->tick, ==, 20);
}

static void
test_a_step_stops_in_front_of_an_obstacle (void)
{
  g_auto (Game) game = start (PLAYER FAR_FRUIT WALL);
  FfChaseStep last = step (&game, FF_COMPASS_NORTH);

  g_assert_cmpint (last.obstacle, ==, FF_OBSTACLE_BOX);
  g_assert_cmpint (last.n_ticks, ==, 5);
  g_assert_cmpint (step (&game, FF_COMPASS_NORTH).n_ticks, ==, 0);

  do
    last = step (&game, FF_COMPASS_EAST);
  while (last.obstacle == FF_OBSTACLE_NONE);
  g_assert_cmpint (last.obstacle, ==, FF_OBSTACLE_EDGE);
  g_assert_cmpint (game.state->score.n_bumps, ==, 0);
}

static void
test_a_step_stops_when_a_ghost_comes_close (void)
{
  g_auto (Game) game = start (PLAYER FAR_FRUIT "G,0,0,0.0002,0,10,1");

  g_assert_cmpint (step (&game, FF_COMPASS_EAST).n_ticks, ==, 4);
}

static void
test_the_way_leads_round_a_box (void)
{
  g_auto (Game) game = start (PLAYER WALL "F,0,0.0004,0");

  g_assert_cmpint (find_fruit (&game).bearing.point, ==, FF_COMPASS_NORTH);
  g_assert_cmpint (find_fruit (&game).way, ==, FF_COMPASS_EAST);
  g_assert_cmpint (follow_advice (&game), <, 10);
  g_assert_cmpuint (game.state->score.n_fruit, ==, 1);
}

static void
test_the_advice_clears_every_arena (void)
{
  for (guint i = 0; i < FF_N_ARENAS; i++)
    {
      g_auto (Game) game = start_on (ff_arena_list_get (i));
      const int n_steps = follow_advice (&game);

      g_test_message ("%s: %d steps, %d ticks, %u fruit, score %.1f", ff_arena_list_get_name (i),
                      n_steps, game.state->tick, game.state->score.n_fruit,
                      ff_chase_score_get_total (&game.state->score));
      g_assert_cmpuint (game.state->n_fruit_left, ==, 0);
      g_assert_cmpint (n_steps, <, 150);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_heading_has_the_nearest_compass_point);
  ff_test_add (bearings_are_of_the_nearest_ghost_and_reachable_fruit);
  ff_test_add (a_step_ends_at_a_meal_and_beside_a_missed_fruit);
  ff_test_add (a_step_stops_in_front_of_an_obstacle);
  ff_test_add (a_step_stops_when_a_ghost_comes_close);
  ff_test_add (the_way_leads_round_a_box);
  ff_test_add (the_advice_clears_every_arena);
  return g_test_run ();
}
