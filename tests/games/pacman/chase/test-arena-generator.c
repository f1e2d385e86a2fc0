#include "base/ff-random.h"
#include "ff-test-chaser.h"
#include "ff-test.h"
#include "games/pacman/chase/ff-arena-generator.h"

#include <math.h>

/* @width and @height are in metres. */
static FfBounds
make_view (double lat, double lon, double width, double height)
{
  const double north = height / 2 / FF_METRES_PER_DEGREE;
  const double east = width / 2 / FF_METRES_PER_DEGREE / cos (lat * FF_RADIANS_PER_DEGREE);
  FfBounds view = ff_bounds_empty ();

  ff_bounds_add (&view, (FfGpsLocation){ lat - north, ff_longitude_wrap (lon - east), 0 });
  ff_bounds_add (&view, (FfGpsLocation){ lat + north, ff_longitude_wrap (lon + east), 0 });
  return view;
}

/* Of any shape from 30 m to 2 km. Every fourth lies across the 180th meridian. */
static FfBounds
pick_view (guint32 seed)
{
  FfRandom random = ff_random_start (seed, 1);
  const double lat = 168 * ff_random_fraction (&random) - 84;
  const double lon = seed % 4 == 0 ? 180 : 360 * ff_random_fraction (&random) - 180;
  const double width = 30 * pow (2, 6 * ff_random_fraction (&random));

  return make_view (lat, lon, width, 30 * pow (2, 6 * ff_random_fraction (&random)));
}

static FfArena *
generate (FfBounds view, guint32 number)
{
  g_autoptr (FfPacmanGame) game = ff_arena_generate (&view, number);

  return ff_arena_new (ff_pacman_game_get_scene (game), NULL);
}

static void
assert_fair (FfArena *arena)
{
  const FfScene *scene = ff_arena_get_scene (arena);
  const FfGpsLocation start = ff_scene_get (scene, FF_KIND_PLAYER, 0)->location;

  g_assert_true (ff_arena_is_open (arena, start));
  g_assert_true (ff_test_can_reach_all_fruit (arena, 14));
  g_assert_cmpuint (ff_scene_count (scene, FF_KIND_FRUIT), >=, 40);

  for (FfKind kind = FF_KIND_PACMAN; kind <= FF_KIND_GHOST; kind++)
    {
      g_assert_cmpuint (ff_scene_count (scene, kind), >, 0);
      for (guint i = 0; i < ff_scene_count (scene, kind); i++)
        {
          const FfItem *figure = ff_scene_get (scene, kind, i);

          g_assert_cmpfloat (ff_chase_distance (start, figure->location), >, 79);
          g_assert_cmpfloat (figure->speed, <=, 16);
        }
    }
}

static void
test_any_view_gives_a_fair_arena (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 20000 : 150); seed++)
    {
      g_autoptr (FfArena) arena = generate (pick_view (seed), seed);

      assert_fair (arena);
    }
}

static void
test_a_player_by_keys_finishes_in_time (void)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (FfArena) arena = generate (pick_view (seed), seed);
      g_autoptr (FfChase) chase = ff_test_play_chase (arena, seed);

      g_assert_cmpuint (chase->n_fruit_left, ==, 0);
      g_assert_cmpfloat (chase->score.fruit_points, >, 40);
    }
}

static void
test_the_pacmen_leave_time_to_play (void)
{
  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (FfArena) arena = generate (pick_view (seed), seed);
      g_autoptr (FfChase) chase = ff_chase_new (arena, ff_arena_get_offered_start (arena));

      /* The player dithers at the start. */
      while (!ff_chase_is_over (chase))
        ff_chase_tick (chase, chase->tick % 2 * 180);
      g_assert_cmpint (chase->tick, >, 500);
    }
}

static void
test_the_field_covers_a_playable_view (void)
{
  for (int i = 0; i < 40; i++)
    {
      const FfBounds view = make_view (4 * i - 80, 9 * i - 180, 200 + 11 * i, 400 - 5 * i);
      const FfRange lon = ff_bounds_get_longitudes (&view);
      g_autoptr (FfArena) arena = generate (view, i);
      const FfBounds items = ff_scene_get_bounds (ff_arena_get_scene (arena));

      g_assert_true (ff_arena_is_on_field (arena, (FfGpsLocation){ view.lat.min, lon.min, 0 }));
      g_assert_true (ff_arena_is_on_field (arena, (FfGpsLocation){ view.lat.max, lon.max, 0 }));
      g_assert_cmpfloat (ff_bounds_get_size (&items), <, ff_bounds_get_size (&view) + 20);
    }
}

static void
test_other_views_get_a_playable_size_at_their_centre (void)
{
  const struct
  {
    FfBounds view;
    double lat, lon;
  } cases[] = {
    { { { -90, 90 }, { -180, 180 }, { 0, 360 } }, 0, 0 },
    { { { -85, 85 }, { -180, 180 }, { 180, 180 } }, 0, 180 },
    { { { 90, 90 }, { 10, 10 }, { 10, 10 } }, 85, 10 },
    { { { -90, -89 }, { 0, 40 }, { 0, 40 } }, -85, 20 },
    { make_view (48, 11, 0, 0), 48, 11 },
    { make_view (48, 11, 9000, 5000), 48, 11 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FfArena) arena = generate (cases[i].view, G_MAXUINT32 - i);
      const FfBounds items = ff_scene_get_bounds (ff_arena_get_scene (arena));
      const FfGpsLocation centre = { cases[i].lat, cases[i].lon, 0 };

      assert_fair (arena);
      g_assert_cmpfloat (ff_gps_location_distance (ff_bounds_get_centre (&items), centre), <, 30);
      g_assert_cmpfloat_with_epsilon (ff_bounds_get_size (&items), 350, 60);
    }
}

/* There the field is that map, whose edge may pass right by the arena. */
static void
test_it_is_fair_at_the_edge_of_the_course_map (void)
{
  for (int i = 0; i < 60; i++)
    {
      const double lon = (i % 2 == 0 ? 35.2035 : 35.2107) + i * 1e-5;
      g_autoptr (FfArena) arena = generate (make_view (32.1038, lon, 300, 420), i / 20);

      assert_fair (arena);
    }
}

static void
test_numbers_give_different_arenas (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint32 number = 0; number < 100; number++)
    {
      g_autoptr (FfArena) arena = generate (make_view (0, 0, 200, 200), number);

      g_assert_true (g_hash_table_add (ids, g_strdup (ff_arena_get_id (arena))));
    }
}

static void
test_a_number_keeps_its_arena (void)
{
  const FfBounds view = { { 51.506, 51.5085 }, { -0.168, -0.162 }, { 359.832, 359.838 } };
  g_autoptr (FfPacmanGame) game = ff_arena_generate (&view, 2024);
  g_autofree char *text = ff_test_write (game);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
  g_autoptr (FfPacmanGame) saved = ff_test_load (text);
  g_autoptr (FfArena) arena = ff_arena_new (ff_pacman_game_get_scene (game), NULL);
  g_autoptr (FfArena) saved_arena = ff_arena_new (ff_pacman_game_get_scene (saved), NULL);

  g_assert_true (ff_game_has_unsaved_work (FF_GAME (game)));
  g_assert_cmpstr (ff_arena_get_id (saved_arena), ==, ff_arena_get_id (arena));
  g_assert_cmpstr (sum, ==, "3bdb23c692f53aa9f8e5d3dca0be4d39f6ed2ebd");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (any_view_gives_a_fair_arena);
  ff_test_add (a_player_by_keys_finishes_in_time);
  ff_test_add (the_pacmen_leave_time_to_play);
  ff_test_add (the_field_covers_a_playable_view);
  ff_test_add (other_views_get_a_playable_size_at_their_centre);
  ff_test_add (it_is_fair_at_the_edge_of_the_course_map);
  ff_test_add (numbers_give_different_arenas);
  ff_test_add (a_number_keeps_its_arena);
  return g_test_run ();
}
