#include "ff-test.h"

#include "games/pacman/planner/ff-greedy-planner.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/map/ff-hit-test.h"
#include "pages/pacman/render/ff-projection.h"

/* Anna walks 0.001°, which is 111.2 m, to the oak. Ben cannot move. */
#define GAME                                                                                       \
  "P,Anna,0,0,0,1,0\nP,Ben,0,0,0,0,0\nF,12,0,0\nF,Old Oak,0,0.001\n"                               \
  "B,Lake,-1,-1,0,1,1\nB,Island,0.001,0.001,0,0.002,0.002"

/* Describes what is at @location, with a plan unless @time is FF_BEFORE_RUN. */
static void
assert_hit (const char *rows, double time, FfGpsLocation location, const char *expected)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (rows);
  FfScene *scene = ff_pacman_game_get_scene (game);
  g_autoptr (FfPlan) plan = time >= 0 ? ff_greedy_plan (scene, NULL, NULL) : NULL;
  const FfView view = { .centre = { 0.5, 0.5 }, .scale = 4e7, .width = 800, .height = 600 };
  g_autoptr (FfMapRenderer) renderer = ff_map_renderer_new ();
  g_auto (FfMapFrame) frame = ff_map_frame_make (&view, scene, plan, time);
  g_auto (FfHit) hit = ff_hit_test (renderer, &frame, ff_projection_to_screen (&view, location));
  g_autofree char *text = ff_describe_items (hit.slots, scene, plan);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_all_on_a_spot_are_found (void)
{
  assert_hit (GAME, FF_BEFORE_RUN, (FfGpsLocation){ 0.0001, 0 }, "Anna\nBen\nFruit 12");
  assert_hit (GAME, FF_BEFORE_RUN, (FfGpsLocation){ 0, 0.001 }, "Old Oak");
  assert_hit (GAME, FF_BEFORE_RUN, (FfGpsLocation){ 0.0015, 0.0015 }, "Lake\nIsland");
  assert_hit (GAME, FF_BEFORE_RUN, (FfGpsLocation){ 2, 2 }, "");
}

static void
test_eaten_fruit_and_left_starts_are_found (void)
{
  assert_hit (GAME, 200, (FfGpsLocation){ 0, 0.001 }, "Anna\nOld Oak · Anna after 1:51.2");
  assert_hit (GAME, 200, (FfGpsLocation){ 0, 0 }, "Anna\nBen\nFruit 12 · Anna after 0:00.0");
}

static void
test_a_crowd_is_counted (void)
{
  assert_hit ("F,a,0,0\nF,b,0,0\nF,c,0,0\nF,d,0,0\nF,e,0,0\nF,f,0,0\nF,g,0,0", FF_BEFORE_RUN,
              (FfGpsLocation){ 0, 0 }, "a\nb\nc\nd\ne\nand 2 more");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (all_on_a_spot_are_found);
  ff_test_add (eaten_fruit_and_left_starts_are_found);
  ff_test_add (a_crowd_is_counted);
  return g_test_run ();
}
