/* The arena and the rules of the chase. */

#include "ff-test-arena.h"
#include "ff-test.h"

#include "games/pacman/chase/ff-chase-recording.h"

#include <math.h>

#define NORTH 0
#define EAST 90
#define WEST 270

#define FAR_FRUIT FRUIT (3000, 3000, 1), FRUIT (-3000, -3000, 1)

static FfChase *
new_chase (const FfTestPiece *pieces, guint n_pieces)
{
  g_autoptr (FfArena) arena = ff_test_arena_new (pieces, n_pieces);

  return ff_chase_new (arena, ff_test_at (0, 0));
}

static FfArena *
load_arena (const char *text, GError **error)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);

  return ff_arena_new (ff_pacman_game_get_scene (game), error);
}

static void
assert_at (FfGpsLocation location, double east, double north)
{
  g_assert_cmpfloat_with_epsilon (location.lon * FF_METRES_PER_DEGREE, east, 1e-3);
  g_assert_cmpfloat_with_epsilon (location.lat * FF_METRES_PER_DEGREE, north, 1e-3);
}

static void
test_geometry (void)
{
  const FfGpsLocation a = { 60, 10, 0 }, b = { 60, 10.001, 30 };

  g_assert_cmpfloat_with_epsilon (ff_chase_distance (a, b), hypot (55.597463, 30), 1e-5);
  g_assert_cmpfloat (ff_chase_bearing (b, a), ==, -90);
  g_assert_cmpfloat (ff_chase_bearing (a, a), ==, 90);
  g_assert_cmpfloat_with_epsilon (ff_chase_advance (a, EAST, 55.597463).lon, b.lon, 1e-10);
  g_assert_cmpfloat (ff_chase_quantize_heading (-130.4851), ==, 229.515);
  g_assert_cmpfloat (ff_chase_quantize_heading (359.9996), ==, 0);
  g_assert_false (signbit (ff_chase_quantize_heading (-0.0001)));
}

static void
test_fruit_is_eaten_within_reach_and_time_left_counts (void)
{
  g_autoptr (FfChase) chase =
      new_chase (PIECES (PLAYER (0, 0, 99, 2), FRUIT (5.9, 0, 7), FRUIT (6.1, 0, 0.5)));

  g_assert_cmpint (ff_chase_tick (chase, EAST), ==, FF_CHASE_ATE_FRUIT);
  assert_at (chase->player.location, 2, 0);
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, 7);
  g_assert_false (ff_chase_is_over (chase));

  ff_chase_tick (chase, EAST);
  g_assert_true (ff_chase_is_over (chase));
  g_assert_cmpint (chase->fruit_meals[1].tick, ==, 2);
  g_assert_true (chase->fruit_meals[1].by_player);
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, 7.5 + 99.8);
}

static void
test_high_fruit_is_out_of_reach (void)
{
  g_autoptr (FfChase) chase =
      new_chase (PIECES (FRUIT (2, 0, 1, .alt = 3.01), FRUIT (2, 0, 1, .alt = -2.99)));
  g_autofree char *warning = ff_arena_describe_high_fruit (chase->arena);

  ff_assert_contains (warning, "1 fruit is too high");
  while (!ff_chase_is_over (chase))
    ff_chase_tick (chase, chase->tick % 2 == 0 ? EAST : WEST);
  g_assert_cmpint (chase->tick, ==, 1000);
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, 1);
}

static void
test_a_pacman_is_worth_its_radius_and_then_stops (void)
{
  g_autoptr (FfChase) chase = new_chase (PIECES (PACMAN (4.9, 0, 50, 6), FAR_FRUIT));

  g_assert_cmpint (ff_chase_tick (chase, EAST), ==, FF_CHASE_ATE_PACMAN);
  g_assert_cmpint (ff_chase_tick (chase, EAST), ==, 0);
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, 6);
  assert_at (chase->pacmen[0].location, 4.9, 0);
}

static void
test_ghosts_hit_together_every_31_ticks_from_32 (void)
{
  g_autoptr (FfChase) chase =
      new_chase (PIECES (GHOST (0, 0, 0, 500), GHOST (0, 0, 0, 500), FAR_FRUIT));

  for (int tick = 1; tick <= 100; tick++)
    g_assert_cmpint (ff_chase_tick (chase, EAST), ==,
                     tick == 32 || tick == 63 || tick == 94 ? FF_CHASE_HIT : 0);
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, -60);
}

static void
test_a_ghost_ignores_boxes_and_oversteps (void)
{
  g_autoptr (FfChase) chase =
      new_chase (PIECES (GHOST (0, 10, 150, 1), BOX (-5, 4, 5, 6), FAR_FRUIT));

  ff_chase_tick (chase, NORTH);
  assert_at (chase->ghosts[0].location, 0, -5);
}

static void
test_a_bump_takes_back_the_step_but_not_the_meal (void)
{
  g_autoptr (FfChase) chase = new_chase (PIECES (BOX (9, 9, 1, -9), FRUIT (4.5, 0, 5), FAR_FRUIT));

  g_assert_cmpint (ff_chase_tick (chase, EAST), ==, FF_CHASE_ATE_FRUIT | FF_CHASE_BUMPED);
  assert_at (chase->player.location, 0, 0);
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, 4);
}

static void
test_a_pacman_takes_the_earliest_on_a_tie_and_can_end_the_game (void)
{
  g_autoptr (FfChase) chase =
      new_chase (PIECES (PACMAN (0, 20, 10, 11.5), FRUIT (-10, 20, 1), FRUIT (10, 20, 1)));

  g_assert_cmpint (ff_chase_tick (chase, WEST), ==, FF_CHASE_LOST_FRUIT);
  g_assert_cmpint (chase->fruit_meals[0].tick, ==, 1);
  g_assert_false (chase->fruit_meals[0].by_player);
  assert_at (chase->pacmen[0].location, -1, 20);

  ff_chase_tick (chase, WEST);
  g_assert_true (ff_chase_is_over (chase));
  g_assert_cmpfloat (ff_chase_score_get_total (&chase->score), ==, 99.8);
}

static void
test_a_recording_keeps_its_past_and_its_copy_is_its_own (void)
{
  g_autoptr (FfArena) arena =
      ff_test_arena_new (PIECES (GHOST (0, 20, 10, 1), FRUIT (6, 0, 1), FAR_FRUIT));
  g_autoptr (FfChaseRecording) recording = ff_chase_recording_new (arena, ff_test_at (0, 0));
  g_autoptr (FfChaseRecording) copy = NULL;

  ff_chase_recording_tick (recording, EAST);
  copy = ff_chase_recording_copy (recording);
  g_assert_cmpint (ff_chase_recording_tick (recording, EAST), ==, FF_CHASE_ATE_FRUIT);
  g_assert_cmpuint (ff_chase_recording_get_snapshot (recording, 1)->n_fruit_left, ==, 3);
  g_clear_pointer (&recording, ff_chase_recording_unref);

  g_assert_cmpint (ff_chase_recording_tick (copy, EAST), ==, FF_CHASE_ATE_FRUIT);
  assert_at (ff_chase_recording_get_snapshot (copy, 0)->ghosts[0].location, 0, 20);
  assert_at (ff_chase_recording_get_snapshot (copy, 1)->player.location, 2, 0);
}

static void
test_the_field (void)
{
  g_autoptr (FfArena) course = load_arena ("F,0,32.101898,35.212416\nG,0,10,10", NULL);
  g_autoptr (FfArena) plain = ff_test_arena_new (PIECES (FRUIT (0, 0, 1), BOX (10, 10, 100, 200)));
  g_autoptr (FfArena) across = load_arena ("F,0,0,179.999\nB,0,0,179.9995,0,1,-179.999,0,1", NULL);
  FfGeoRect field = ff_arena_get_field (plain);

  g_assert_true (ff_arena_is_open (course, (FfGpsLocation){ 32.105728, 35.202369 }));
  g_assert_false (ff_arena_is_open (course, (FfGpsLocation){ 32.101897, 35.212416 }));

  assert_at ((FfGpsLocation){ field.lat.min, field.lon.min }, -50, -50);
  assert_at ((FfGpsLocation){ field.lat.max, field.lon.max }, 150, 250);
  g_assert_false (ff_arena_is_open (plain, ff_test_at (10, 200)));

  g_assert_true (ff_arena_is_open (across, (FfGpsLocation){ 0.5, -179.9989 }));
  g_assert_false (ff_arena_is_open (across, (FfGpsLocation){ 0.5, -179.9999 }));
  g_assert_false (ff_arena_is_open (across, (FfGpsLocation){ 0.5, 0 }));
}

static void
test_what_cannot_be_played (void)
{
  g_autoptr (GError) no_fruit = NULL;
  g_autoptr (GError) no_room = NULL;

  g_assert_null (load_arena ("P,0,1,2", &no_fruit));
  ff_assert_contains (no_fruit->message, "no fruit");
  g_assert_null (load_arena (
      "F,0,32.103,35.205\nB,0,32,35,0,32.104,36,0,1\nB,1,32.104,35,0,33,36,0,1", &no_room));
  ff_assert_contains (no_room->message, "no place to start");
}

static void
test_the_offered_start (void)
{
  g_autoptr (FfArena) given = ff_test_arena_new (PIECES (PLAYER (7, 8, 1, 1, 100), FAR_FRUIT));
  /* The player is in a wall, and the walls shut in the only fruit, with a ghost to its west. */
  g_autoptr (FfArena) yard = ff_test_arena_new (
      PIECES (PLAYER (60, 0, 1, 1), FRUIT (0, 0, 1), GHOST (-40, 0, 1, 1), BOX (-70, -70, 70, -55),
              BOX (-70, 55, 70, 70), BOX (-70, -70, -55, 70), BOX (55, -70, 70, 70),
              BOX (900, 900, 901, 901)));
  g_autoptr (FfArena) slit = load_arena (
      "F,0,32.103,35.205\nB,0,32,35,0,32.10400001,36,0,1\nB,1,32.10400002,35,0,33,36,0,1", NULL);
  FfGpsLocation start = ff_arena_get_offered_start (yard);

  assert_at (ff_arena_get_offered_start (given), 7, 8);
  g_assert_cmpfloat (ff_arena_get_offered_start (given).alt, ==, 0);
  g_assert_cmpfloat (ff_chase_distance (start, ff_test_at (30, 0)), <, 1);
  g_assert_cmpfloat (start.lon, ==, 0.00027);
  g_assert_true (ff_arena_is_open (slit, ff_arena_get_offered_start (slit)));
}

static void
test_the_id_follows_what_affects_a_score (void)
{
  g_autoptr (FfArena) arena =
      load_arena ("M,0,32.103,35.206\nF,0,32.103,35.205\nB,0,1,2,0,3,4,0,1", NULL);
  g_autoptr (FfArena) same = load_arena ("F,x,32.103,35.205\nB,y,3,2,9,1,4,9,5", NULL);
  g_autoptr (FfArena) other = load_arena ("F,0,32.103,35.205,0,2\nB,0,1,2,0,3,4,0,1", NULL);

  g_assert_cmpstr (ff_arena_get_id (arena), ==, ff_arena_get_id (same));
  g_assert_cmpstr (ff_arena_get_id (arena), !=, ff_arena_get_id (other));

  /* Users' scores are stored under it. */
  g_assert_cmpstr (ff_arena_get_id (arena), ==, "c0ffeee24c5c10645798d5deb114c9ac");
}

static void
test_extremes_stay_finite (void)
{
  static const char *const games[] = {
    "F,0,90,0\nF,1,89.9999,180,9\nG,0,90,0,0,30,1\nP,0,90,90,0,0,0",
    "F,0,-90,-180,1e8,1e15\nF,1,90,180,1e8\nF,2,0,0,1e8\nG,0,90,0,0,1.7e308,1.7e308\nP,0,-90,5,0,1.7e308,0",
    "M,0,1,1,0,0,1.7e308\nF,0,1,2,0,-1e15\nP,0,1,2,0,0,1.7e308\nP,1,1,2,0,0,1.7e308",
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (FfArena) arena = load_arena (games[i], NULL);
      g_autoptr (FfChase) chase = ff_chase_new (arena, ff_arena_get_offered_start (arena));

      while (!ff_chase_is_over (chase))
        {
          ff_chase_tick (chase, 100 * floor (chase->tick / 100.0));
          g_assert_true (ff_arena_is_open (arena, chase->player.location));
          g_assert_true (isfinite (chase->pacmen->heading + chase->pacmen->location.lat));
          g_assert_true (chase->ghosts == NULL || isfinite (chase->ghosts->location.lon));
        }
      g_assert_true (isfinite (ff_chase_score_get_total (&chase->score)));
    }
}

/* On a coarse grid, so that many places coincide or are equally far. */
static FfGpsLocation
pick_place (GRand *random, FfGpsLocation centre, double spacing)
{
  double lat = centre.lat + spacing * g_rand_int_range (random, -6, 7);
  double lon = centre.lon + spacing * g_rand_int_range (random, -12, 13);

  return (FfGpsLocation){ CLAMP (lat, -90, 90), ff_longitude_wrap (lon),
                          g_rand_int_range (random, 0, 8) == 0 ? 20 : 0 };
}

static void
compare_with_scan (GRand *random, FfGpsLocation centre, double spacing, guint n_fruit)
{
  g_autoptr (FfScene) scene = ff_scene_new ();
  g_autoptr (FfArena) arena = NULL;
  g_autofree FfFruitLeft *left = NULL;
  g_autofree gboolean *is_gone = g_new0 (gboolean, n_fruit);

  for (guint i = 0; i < n_fruit; i++)
    ff_scene_append (scene, FF_KIND_FRUIT, &(FfItem){ NULL, pick_place (random, centre, spacing) });
  arena = ff_arena_new (scene, NULL);
  left = ff_fruit_left_new (ff_arena_get_fruit_index (arena));

  for (guint turn = 0; turn < n_fruit; turn++)
    {
      FfGpsLocation from = pick_place (random, centre, 0.5 * spacing * (turn % 4));
      double metres = spacing * FF_METRES_PER_DEGREE * (turn % 3);
      g_autoptr (GArray) within = ff_fruit_left_list_within (left, from, metres);
      FfNeighbour nearest = { 0, INFINITY };
      guint n_within = 0;

      for (guint i = 0; i < n_fruit; i++)
        {
          FfGpsLocation to = ff_scene_get (scene, FF_KIND_FRUIT, i)->location;
          double distance = ff_chase_distance (from, to);

          g_assert_cmpint (ff_chase_is_within (from, to, metres), ==, distance < metres);
          if (!is_gone[i] && distance < nearest.distance)
            nearest = (FfNeighbour){ i, distance };
          if (!is_gone[i] && distance < metres)
            g_assert_cmpuint (g_array_index (within, guint, n_within++), ==, i);
        }
      g_assert_cmpuint (within != NULL ? within->len : 0, ==, n_within);
      g_assert_cmpuint (ff_fruit_left_find_nearest (left, from).number, ==, nearest.number);
      ff_fruit_left_remove (left, nearest.number);
      is_gone[nearest.number] = TRUE;
    }
}

static void
test_the_index_finds_what_a_scan_does (void)
{
  static const FfGpsLocation centres[] = { { 0, 0 }, { 32.1, 35.2 }, { -17, 180 }, { 90, 0 } };
  static const double spacings[] = { 0, 1e-13, 1e-4, 0.5, 15 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (centres); i++)
    for (guint j = 0; j < G_N_ELEMENTS (spacings); j++)
      for (guint n_fruit = 1; n_fruit < 600; n_fruit = 3 * n_fruit + 14)
        compare_with_scan (random, centres[i], spacings[j], n_fruit);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (geometry);
  ff_test_add (fruit_is_eaten_within_reach_and_time_left_counts);
  ff_test_add (high_fruit_is_out_of_reach);
  ff_test_add (a_pacman_is_worth_its_radius_and_then_stops);
  ff_test_add (ghosts_hit_together_every_31_ticks_from_32);
  ff_test_add (a_ghost_ignores_boxes_and_oversteps);
  ff_test_add (a_bump_takes_back_the_step_but_not_the_meal);
  ff_test_add (a_pacman_takes_the_earliest_on_a_tie_and_can_end_the_game);
  ff_test_add (a_recording_keeps_its_past_and_its_copy_is_its_own);
  ff_test_add (the_field);
  ff_test_add (what_cannot_be_played);
  ff_test_add (the_offered_start);
  ff_test_add (the_id_follows_what_affects_a_score);
  ff_test_add (extremes_stay_finite);
  ff_test_add (the_index_finds_what_a_scan_does);
  return g_test_run ();
}
