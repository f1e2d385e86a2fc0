#include "ff-test.h"

#include "base/ff-random.h"
#include "games/pacman/chase/ff-steering.h"

/* On the equator, where 0.00001° is 1.11 m each way. The player starts at 0, 0. */
#define FAR_FRUIT "F,far,-0.002,-0.002,99\n" /* out of reach, so that the game goes on */
#define WALL                                                                                       \
  "B,wall,0.0001,-0.001,0,0.0002,0.0005\n" /* 11 m north, and open to the east of 55 m             \
                                            */

static FfChase *
start (const char *rows)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (rows);
  g_autoptr (FfArena) arena = ff_arena_new (ff_pacman_game_get_scene (game), NULL);

  return ff_chase_new (arena, (FfGpsLocation){ 0, 0 });
}

static void
steer (FfChase *chase, double wanted, int n_ticks)
{
  FfSteering steering = { 0 };

  while (n_ticks-- > 0 && !ff_chase_is_over (chase))
    ff_chase_tick (chase, ff_steering_choose (&steering, chase, wanted));
}

static void
test_open_ground_gives_the_heading_asked_for (void)
{
  g_autoptr (FfChase) chase = start (FAR_FRUIT "M,0,0,0,0,20,1");
  FfSteering steering = { 0 };

  g_assert_cmpfloat (ff_steering_choose (&steering, chase, -45), ==, 315);
  g_assert_cmpfloat (ff_steering_choose (&steering, chase, 12.34567), ==, 12.346);
}

static void
test_a_near_miss_is_a_meal_and_a_wide_one_is_not (void)
{
  static const struct
  {
    const char *fruit;
    guint n_eaten;
  } cases[] = {
    { "F,0,0.0003,0.00005", 1 },      { "F,0,0.0003,-0.00005", 1 },  { "F,0,0.0003,0.00008", 0 },
    { "F,0,0.0003,0.00005,0,-5", 0 }, { "F,0,0.0003,0.00005,9", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *rows = g_strconcat (FAR_FRUIT, cases[i].fruit, NULL);
      g_autoptr (FfChase) chase = start (rows);

      steer (chase, 0, 25);
      g_assert_cmpuint (chase->score.n_fruit, ==, cases[i].n_eaten);
      g_assert_cmpint (chase->player.location.lon != 0, ==, cases[i].n_eaten);
    }
}

static void
test_a_wall_costs_one_point_and_is_followed_to_its_end (void)
{
  g_autoptr (FfChase) chase = start (FAR_FRUIT WALL);

  steer (chase, 10, 45);
  g_assert_cmpint (chase->score.n_bumps, ==, 1);
  g_assert_cmpfloat (chase->player.location.lat, >, 0.0002);
}

static void
test_no_direction_that_is_held_keeps_costing (void)
{
  FfRandom random = ff_random_start (1, 0);

  for (int i = 0; i < 50; i++)
    {
      g_autoptr (FfChase) chase = start (FAR_FRUIT WALL);

      steer (chase, i < 8 ? 45 * i : 360 * ff_random_fraction (&random), FF_CHASE_MAX_TICKS);
      g_assert_cmpint (chase->score.n_bumps, >=, 1);
      g_assert_cmpint (chase->score.n_bumps, <=, 2); /* the wall, and the field's edge */
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (open_ground_gives_the_heading_asked_for);
  ff_test_add (a_near_miss_is_a_meal_and_a_wide_one_is_not);
  ff_test_add (a_wall_costs_one_point_and_is_followed_to_its_end);
  ff_test_add (no_direction_that_is_held_keeps_costing);
  return g_test_run ();
}
