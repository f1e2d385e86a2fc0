#include "ff-test.h"

/* At 2 m/s: to a corner, to two fruit with a stay of 10 s at each, and back by the corner. */
static FfPlan *
new_plan (void)
{
  g_autoptr (FfPacmanGame) game =
      ff_test_load ("P,0,0,0,0,2,0\nP,1,1,1\nF,a,0,0.002,0,3\nF,b,0,0.003,0,4\nRule,stay,10");
  const FfGpsLocation corner = { 0.001, 0.001 };
  FfPlan *plan = ff_plan_new (ff_pacman_game_get_scene (game));

  ff_plan_add_waypoint (plan, 0, corner, 100);
  ff_plan_add_meal (plan, 0, (FfGpsLocation){ 0, 0.003 }, 60, 1);
  ff_plan_add_meal (plan, 0, (FfGpsLocation){ 0, 0.002 }, 40, 0);
  ff_plan_add_waypoint (plan, 0, corner, 20);
  ff_plan_add_waypoint (plan, 0, (FfGpsLocation){ 0 }, 100);
  return plan;
}

static void
test_stops_keep_running_totals (void)
{
  static const FfStop expected[] = {
    { 0, .fruit = FF_NO_FRUIT },
    { 50, .metres = 100, .fruit = FF_NO_FRUIT },
    { 80, .metres = 160, 4, 1, 1 },
    { 90, .metres = 160, 4, 1, FF_NO_FRUIT },
    { 110, .metres = 200, 7, 2, 0 },
    { 120, .metres = 200, 7, 2, FF_NO_FRUIT },
    { 130, .metres = 220, 7, 2, FF_NO_FRUIT },
    { 180, .metres = 320, 7, 2, FF_NO_FRUIT },
  };
  g_autoptr (FfPlan) plan = new_plan ();
  const FfRoute route = ff_plan_get_route (plan, 0);

  g_assert_cmpuint (route.n_stops, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < route.n_stops; i++)
    {
      g_assert_cmpfloat (route.stops[i].time, ==, expected[i].time);
      g_assert_cmpfloat (route.stops[i].metres, ==, expected[i].metres);
      g_assert_cmpfloat (route.stops[i].score, ==, expected[i].score);
      g_assert_cmpuint (route.stops[i].n_meals, ==, expected[i].n_meals);
      g_assert_cmpuint (route.stops[i].fruit, ==, expected[i].fruit);
    }

  g_assert_cmpfloat (ff_plan_get_meal_time (plan, 0), ==, 110);
  g_assert_cmpfloat (ff_plan_get_time (plan), ==, 180);
}

static void
test_a_pacman_stands_still_during_a_stay (void)
{
  g_autoptr (FfPlan) plan = new_plan ();
  const FfPacmanState staying = ff_plan_get_pacman_state (plan, 0, 85);
  const FfPacmanState returning = ff_plan_get_pacman_state (plan, 0, 155);

  g_assert_cmpuint (staying.stop, ==, 2);
  g_assert_cmpuint (staying.n_meals, ==, 1);
  g_assert_cmpfloat (staying.metres, ==, 160);
  g_assert_cmpfloat_with_epsilon (staying.location.lon, 0.003, 1e-12);

  g_assert_cmpuint (returning.stop, ==, 6);
  g_assert_cmpuint (returning.n_meals, ==, 2);
  g_assert_cmpfloat (returning.metres, ==, 270);
  g_assert_false (returning.done);
}

static void
test_legs_run_from_meal_to_meal_and_back (void)
{
  static const FfLeg expected[] = { { 1, 80, 160 }, { 0, 110, 40 }, { FF_NO_FRUIT, 180, 120 } };
  g_autoptr (FfPlan) plan = new_plan ();
  g_autoptr (GArray) legs = ff_plan_list_legs (plan, 0), idle = ff_plan_list_legs (plan, 1);

  g_assert_cmpuint (idle->len, ==, 0);
  g_assert_cmpuint (legs->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < legs->len; i++)
    {
      g_assert_cmpuint (g_array_index (legs, FfLeg, i).fruit, ==, expected[i].fruit);
      g_assert_cmpfloat (g_array_index (legs, FfLeg, i).arrival, ==, expected[i].arrival);
      g_assert_cmpfloat (g_array_index (legs, FfLeg, i).metres, ==, expected[i].metres);
    }
}

static void
test_a_last_stay_is_no_way_back (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load ("P,0,0,0\nF,a,0,0.002\nRule,stay,10");
  g_autoptr (FfPlan) plan = ff_plan_new (ff_pacman_game_get_scene (game));
  g_autoptr (GArray) legs = NULL;

  ff_plan_add_meal (plan, 0, (FfGpsLocation){ 0, 0.002 }, 40, 0);
  legs = ff_plan_list_legs (plan, 0);
  g_assert_cmpuint (legs->len, ==, 1);
  g_assert_cmpfloat (ff_plan_get_time (plan), ==, 50);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (stops_keep_running_totals);
  ff_test_add (a_pacman_stands_still_during_a_stay);
  ff_test_add (legs_run_from_meal_to_meal_and_back);
  ff_test_add (a_last_stay_is_no_way_back);
  return g_test_run ();
}
