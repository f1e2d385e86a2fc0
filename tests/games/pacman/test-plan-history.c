#include "ff-test.h"

#include "catalog/ff-formats.h"
#include "engine/session/ff-autosaver.h"
#include "engine/session/ff-resume.h"
#include "games/pacman/ff-plan-history.h"
#include "games/pacman/planner/ff-greedy-planner.h"

/* The greedy plan is a: 2 0, and b: 3 1. */
#define GAME                                                                                       \
  "P,a,0,0\nP,b,0,1\nG,g,5,5\nF,0,0,0.002\nF,1,0,1.002\nF,2,0,0.001\nF,3,0,1.001\nB,x,5,5,0,6,6\n"

#define SLOT(kind, index) ((FfSlot){ FF_KIND_##kind, (index) })

/* Returns the plan, whose baselines tell it from every other. */
static FfPlan *
plan (FfPacmanGame *game)
{
  static double n_plans;
  FfPlan *found = ff_greedy_plan (ff_pacman_game_get_scene (game), NULL, NULL);

  n_plans++;
  ff_plan_set_baselines (found, (FfPlanBaselines){ n_plans / 3, n_plans / 7 });
  g_assert_true (ff_pacman_game_offer_plan (game, found));
  return found;
}

/* Compares every bit. @expected may be NULL. */
static void
assert_has_plan (FfPacmanGame *game, const FfPlan *expected)
{
  const FfPlan *actual = ff_pacman_game_get_plan (game);

  g_assert_cmpint (actual != NULL, ==, expected != NULL);
  if (expected == NULL)
    return;

  g_assert_true (ff_plan_get_scene (actual) == ff_pacman_game_get_scene (game));
  g_assert_null (ff_pacman_game_list_earlier_visits (game));
  g_assert_cmpfloat (ff_plan_get_baselines (actual).greedy, ==,
                     ff_plan_get_baselines (expected).greedy);
  g_assert_cmpfloat (ff_plan_get_baselines (actual).bound, ==,
                     ff_plan_get_baselines (expected).bound);
  g_assert_cmpuint (ff_plan_count_routes (actual), ==, ff_plan_count_routes (expected));
  for (guint i = 0; i < ff_plan_count_routes (actual); i++)
    {
      const FfRoute one = ff_plan_get_route (actual, i), other = ff_plan_get_route (expected, i);

      g_assert_cmpmem (one.stops, one.n_stops * sizeof (FfStop), other.stops,
                       other.n_stops * sizeof (FfStop));
    }
}

/* @expected has the ids of each visit's pacman and fruit. */
static void
assert_earlier_visits (FfPacmanGame *game, const char *expected)
{
  const FfScene *scene = ff_pacman_game_get_scene (game);
  g_autoptr (GArray) visits = ff_pacman_game_list_earlier_visits (game);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; visits != NULL && i < visits->len; i++)
    g_string_append_printf (
        text, "%s%s%s", i > 0 ? " " : "",
        ff_scene_get (scene, FF_KIND_PACMAN, g_array_index (visits, FfVisit, i).pacman)->id,
        ff_scene_get (scene, FF_KIND_FRUIT, g_array_index (visits, FfVisit, i).fruit)->id);
  g_assert_cmpstr (text->str, ==, expected);
  assert_has_plan (game, NULL);
}

static void
set_field (FfPacmanGame *game, FfSlot slot, FfField field, const char *text)
{
  FfItem item = *ff_scene_get (ff_pacman_game_get_scene (game), slot.kind, slot.index);

  g_assert_null (ff_item_parse (&item, field, text));
  ff_pacman_game_replace (game, &slot, &item, 1);
}

static void
rename_item (FfPacmanGame *game, FfSlot slot, const char *name)
{
  g_autoptr (GRefString) id = g_ref_string_new (name);
  FfItem item = *ff_scene_get (ff_pacman_game_get_scene (game), slot.kind, slot.index);

  item.id = id;
  ff_pacman_game_replace (game, &slot, &item, 1);
}

static FfPacmanGame *
resume (const char *text, gssize length)
{
  g_autoptr (FfSource) source = ff_test_source (text, length, NULL);
  g_autoptr (GError) error = NULL;
  FfGame *game = ff_resume_read (source, FF_TYPE_PACMAN_GAME, FF_FORMATS, &error);

  g_assert_no_error (error);
  g_assert_null (ff_game_get_warnings (game));
  return FF_PACMAN_GAME (game);
}

static char *
write_resume (FfPacmanGame *game)
{
  g_autoptr (FfGame) copy = ff_game_copy (FF_GAME (game));
  g_autoptr (GBytes) bytes = ff_resume_write (copy, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
restart (FfPacmanGame **game)
{
  g_autofree char *text = write_resume (*game);

  g_assert_finalize_object (*game);
  *game = resume (text, -1);
}

static void
test_harmless_edits_carry_the_plan_over (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
  g_autoptr (FfPlan) first = plan (game);

  rename_item (game, SLOT (FRUIT, 0), "Oak");
  rename_item (game, SLOT (PACMAN, 0), "Ann");
  ff_pacman_game_set_rules (game, &(FfRouteRules){ .has_start = TRUE });
  ff_pacman_game_remove (game, &SLOT (GHOST, 0), 1);
  ff_pacman_game_add (game, FF_KIND_PLAYER, &(FfGpsLocation){ 0 }, 1);
  set_field (game, SLOT (BOX, 0), FF_FIELD_LAT, "4");
  assert_has_plan (game, first);

  set_field (game, SLOT (FRUIT, 2), FF_FIELD_WEIGHT, "10");
  g_assert_cmpuint (ff_plan_get_eater (ff_pacman_game_get_plan (game), 3), ==, 1);
  g_assert_cmpfloat (ff_plan_get_last_stop (ff_pacman_game_get_plan (game), 0)->score, ==, 11);

  while (ff_game_can_undo (FF_GAME (game)))
    {
      ff_game_undo (FF_GAME (game));
      assert_has_plan (game, first);
    }
}

static void
test_other_edits_outdate_it_until_they_are_undone (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME "Rule,avoid-boxes,yes");
  g_autoptr (FfPlan) first = plan (game);

  for (int edit = 0; edit < 8; edit++)
    {
      if (edit < 3)
        ff_pacman_game_set_rules (
            game,
            &(FfRouteRules){ .returns = edit == 0, .avoids_boxes = edit != 2, .stay = edit == 1 });
      else if (edit == 3)
        set_field (game, SLOT (BOX, 0), FF_FIELD_LAT, "4");
      else if (edit == 4)
        set_field (game, SLOT (PACMAN, 0), FF_FIELD_SPEED, "4");
      else if (edit == 5)
        set_field (game, SLOT (FRUIT, 0), FF_FIELD_ALT, "0.001");
      else if (edit == 6)
        ff_pacman_game_add_team (game, 2, (FfGpsLocation){ 0 }, 1, 0);
      else
        ff_pacman_game_swap_axes (game);

      assert_earlier_visits (game, "a2 a0 b3 b1");
      ff_game_undo (FF_GAME (game));
      assert_has_plan (game, first);
    }
}

static void
test_the_order_follows_removals_and_insertions (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);

  ff_pacman_game_remove (game, (FfSlot[]){ SLOT (GHOST, 0), SLOT (FRUIT, 0), SLOT (FRUIT, 1) }, 3);
  assert_earlier_visits (game, "");
  ff_plan_unref (plan (game));
  ff_game_undo (FF_GAME (game));
  assert_earlier_visits (game, "a2 b3");

  ff_plan_unref (plan (game));
  ff_pacman_game_remove (game, &SLOT (FRUIT, 2), 1);
  assert_earlier_visits (game, "a0 b3 b1");
  restart (&game);
  assert_earlier_visits (game, "a0 b3 b1");
  ff_pacman_game_remove (game, &SLOT (PACMAN, 0), 1);
  assert_earlier_visits (game, "b3 b1");
}

static void
test_dropping_forgets_every_plan (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);

  ff_plan_unref (plan (game));
  ff_pacman_game_swap_axes (game);
  ff_pacman_game_drop_plan (game);
  assert_earlier_visits (game, "");
  ff_game_undo (FF_GAME (game));
  assert_earlier_visits (game, "");
}

static void
test_only_the_latest_plans_are_kept (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);

  for (int i = 0; i <= FF_PLAN_HISTORY_MAX_PLANS; i++)
    {
      ff_pacman_game_swap_axes (game);
      ff_plan_unref (plan (game));
    }

  for (int i = 1; i <= FF_PLAN_HISTORY_MAX_PLANS; i++)
    {
      ff_game_undo (FF_GAME (game));
      g_assert_cmpint (ff_pacman_game_get_plan (game) != NULL, ==, i < FF_PLAN_HISTORY_MAX_PLANS);
    }
}

/* As the page's playback does. */
static void
show_plan (FfPacmanGame *game, FfPlan **shown)
{
  g_clear_pointer (shown, ff_plan_unref);
  if (ff_pacman_game_get_plan (game) != NULL)
    *shown = ff_plan_ref (ff_pacman_game_get_plan (game));
}

static void
check_shown_plan (FfPacmanGame *game, FfPlan **shown)
{
  g_assert_true (*shown == ff_pacman_game_get_plan (game));
  g_assert_true (*shown == NULL || ff_plan_get_scene (*shown) == ff_pacman_game_get_scene (game));
}

static void
watch (FfPacmanGame *game, FfPlan **shown)
{
  show_plan (game, shown);
  g_signal_connect (game, "plan-changed", G_CALLBACK (show_plan), shown);
  g_signal_connect (game, "plan-changed", G_CALLBACK (check_shown_plan), shown);
  g_signal_connect (game, "changed", G_CALLBACK (check_shown_plan), shown);
}

/* Returns whether the edit can change the routes. */
static gboolean
edit_at_random (FfPacmanGame *game, GRand *random)
{
  const FfScene *scene = ff_pacman_game_get_scene (game);
  const int choice = g_rand_int_range (random, 0, 5);
  const FfGpsLocation location = { g_rand_double (random), g_rand_double (random) };
  g_autofree char *name = g_strdup_printf ("n%u", g_rand_int (random));

  if (choice == 0)
    rename_item (game, SLOT (PACMAN, 0), name);
  else if (choice == 1)
    ff_pacman_game_add (game, FF_KIND_GHOST, &location, 1);
  else if (choice == 2)
    ff_pacman_game_set_rules (game, &(FfRouteRules){ .stay = g_rand_double (random) });
  else if (choice == 3 && ff_scene_count (scene, FF_KIND_FRUIT) > 1)
    ff_pacman_game_remove (game, &SLOT (FRUIT, 0), 1);
  else
    ff_pacman_game_add (game, FF_KIND_FRUIT, &location, 1);
  return choice >= 2;
}

#define N_STEPS 60

/* What a game should have at each position of its history. */
typedef struct
{
  guint stages[N_STEPS + 1];  /* by position: the edits so far that can change the routes */
  FfPlan *plans[N_STEPS + 1]; /* by stage */
} Expected;

static guint
get_position (FfPacmanGame *game)
{
  return ff_history_get_position (ff_game_get_history (FF_GAME (game)));
}

static void
step_at_random (FfPacmanGame *game, Expected *expected, GRand *random)
{
  const guint position = get_position (game), stage = expected->stages[position];
  const int choice = g_rand_int_range (random, 0, 7);

  if (choice == 0)
    {
      g_clear_pointer (&expected->plans[stage], ff_plan_unref);
      expected->plans[stage] = plan (game);
    }
  else if (choice <= 2 && ff_game_can_undo (FF_GAME (game)))
    ff_game_undo (FF_GAME (game));
  else if (choice <= 5 && ff_game_can_redo (FF_GAME (game)))
    ff_game_redo (FF_GAME (game));
  else
    {
      for (guint later = stage + 1; later <= N_STEPS; later++)
        g_clear_pointer (&expected->plans[later], ff_plan_unref);
      expected->stages[position + 1] = stage + edit_at_random (game, random);
      if (position > 0 && g_rand_int_range (random, 0, 4) == 0)
        ff_game_join_changes (FF_GAME (game));
    }
}

static void
test_plans_come_back_through_any_edits_and_restarts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (19);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (FfPlan) shown = NULL;
      g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
      Expected expected = { 0 };

      watch (game, &shown);
      for (int step = 1; step <= N_STEPS; step++)
        {
          step_at_random (game, &expected, random);
          if (step % 20 == 0)
            {
              restart (&game);
              watch (game, &shown);
            }
          assert_has_plan (game, expected.plans[expected.stages[get_position (game)]]);
          check_shown_plan (game, &shown);
        }

      for (guint stage = 0; stage <= N_STEPS; stage++)
        g_clear_pointer (&expected.plans[stage], ff_plan_unref);
    }
}

static void
test_a_new_plan_is_autosaved_but_is_no_modification (void)
{
  g_autoptr (FfAutosaver) autosaver = ff_autosaver_new ("game", FF_TYPE_PACMAN_GAME, FF_FORMATS);
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME), resumed = NULL;
  g_autoptr (FfPlan) first = NULL;

  ff_autosaver_set_game (autosaver, FF_GAME (game));
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GAsyncResult) result = NULL;

      first = i == 1 ? plan (game) : NULL;
      g_assert_true (ff_autosaver_has_pending_changes (autosaver));
      ff_autosaver_flush_async (autosaver, ff_test_store_result, &result);
      ff_test_wait (&result);
      g_assert_true (ff_autosaver_flush_finish (autosaver, result, NULL));
    }

  resumed = FF_PACMAN_GAME (ff_autosaver_resume (autosaver, NULL));
  assert_has_plan (resumed, first);
  g_assert_false (ff_game_is_modified (FF_GAME (game)) || ff_game_is_modified (FF_GAME (resumed)));
}

/* Its line in the resume file is longer than the titles that a game may have. */
static void
test_a_large_plan_survives_a_restart (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load ("P,a,0,0\nF,0,0,0");
  g_autoptr (FfPlan) large = ff_plan_new (ff_pacman_game_get_scene (game));

  ff_plan_add_meal (large, 0, (FfGpsLocation){ 0 }, 0, 0);
  for (int i = 0; i < 100000; i++)
    ff_plan_add_waypoint (large, 0, (FfGpsLocation){ i / 1e5 }, 1);
  ff_pacman_game_offer_plan (game, large);

  restart (&game);
  assert_has_plan (game, large);
}

static void
keep_draft (FfGame *game, FfPacmanGame *earlier, FfPacmanGame **draft)
{
  g_set_object (draft, earlier);
}

static void
test_the_draft_of_a_large_deletion_has_the_rules_and_the_plan (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME "Rule,stay,5"), draft = NULL;
  g_autoptr (FfPlan) first = plan (game);
  g_autofree FfGpsLocation *many = g_new0 (FfGpsLocation, 20000);

  g_signal_connect (game, "draft-needed", G_CALLBACK (keep_draft), &draft);
  ff_pacman_game_remove (
      game, (FfSlot[]){ SLOT (FRUIT, 0), SLOT (FRUIT, 1), SLOT (FRUIT, 2), SLOT (FRUIT, 3) }, 4);
  ff_pacman_game_set_rules (game, &(FfRouteRules){ .stay = 7 });
  ff_pacman_game_add (game, FF_KIND_FRUIT, many, 20000);

  restart (&draft);
  g_assert_cmpfloat (ff_scene_get_rules (ff_pacman_game_get_scene (draft))->stay, ==, 5);
  assert_has_plan (draft, first);
}

static void
test_a_plan_that_does_not_fit_is_dropped (void)
{
  static const char *const changes[][2] = {
    { "F,3,0,1.001,0,1\n", "" },
    { "F,3,0,1.001,0,1\n", "F,3,0,1.001\nF,4,0,1\n" },
    { "F,3,0,1.001,0,1\n", "F,3,0,1.002\n" },
    { "P,b,0,1,0,1,1\n", "" },
    { "Plans=", "Plans=AAAA" },
    { "Plans=", "Plans=\nOther=" },
  };
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
  g_autofree char *written = NULL;

  ff_plan_unref (plan (game));
  written = write_resume (game);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (written);
      g_autoptr (FfPacmanGame) resumed = NULL;

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 1), ==, 1);
      resumed = resume (text->str, -1);
      assert_earlier_visits (resumed, "");
    }
}

static void
test_the_third_format_opens_with_its_rules_and_plans (void)
{
  g_autofree char *fixture = ff_test_read_fixture ("pacman-3.resume");
  g_autoptr (FfPacmanGame) game = resume (fixture, -1);
  g_autofree char *written = write_resume (game);
  const FfPlan *planned;

  g_assert_cmpstr (written, ==, fixture);
  assert_earlier_visits (game, "a0 b3 b1");

  ff_game_undo (FF_GAME (game));
  planned = ff_pacman_game_get_plan (game);
  g_assert_cmpfloat_with_epsilon (ff_plan_get_time (planned),
                                  0.002 * FF_METRES_PER_DEGREE - 1 + 2 * 60, 1e-6);
  g_assert_cmpfloat (ff_plan_get_baselines (planned).greedy, ==, 1.0 / 3);
  g_assert_cmpint (ff_scene_get_rules (ff_pacman_game_get_scene (game))->start, ==, 1748764800);

  ff_game_undo (FF_GAME (game));
  g_assert_true (ff_route_rules_equal (ff_scene_get_rules (ff_pacman_game_get_scene (game)),
                                       &(FfRouteRules){ 0 }));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (harmless_edits_carry_the_plan_over);
  ff_test_add (other_edits_outdate_it_until_they_are_undone);
  ff_test_add (the_order_follows_removals_and_insertions);
  ff_test_add (dropping_forgets_every_plan);
  ff_test_add (only_the_latest_plans_are_kept);
  ff_test_add (plans_come_back_through_any_edits_and_restarts);
  ff_test_add (a_new_plan_is_autosaved_but_is_no_modification);
  ff_test_add (a_large_plan_survives_a_restart);
  ff_test_add (the_draft_of_a_large_deletion_has_the_rules_and_the_plan);
  ff_test_add (a_plan_that_does_not_fit_is_dropped);
  ff_test_add (the_third_format_opens_with_its_rules_and_plans);
  return g_test_run ();
}
