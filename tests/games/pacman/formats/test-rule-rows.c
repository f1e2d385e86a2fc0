#include "ff-test.h"

#define ITEMS FF_HEADER ",1,1\nP,0,1,2,0,1,1\nF,0,1,2.001,0,1\n"
#define RULES                                                                                      \
  "Rule,return,yes\nRule,stay,90.5\nRule,avoid-boxes,yes\nRule,start,2025-06-01T10:00:00+02:00\n"

static void
assert_writes (gpointer game, const char *expected)
{
  g_autofree char *text = ff_test_write (game);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_rules_are_an_edit_that_is_saved (void)
{
  const FfRouteRules rules = { .returns = TRUE,
                               .avoids_boxes = TRUE,
                               .stay = 90.5,
                               .has_start = TRUE,
                               .utc_offset = 7200,
                               .start = 1748764800 };
  g_autofree char *fixture = ff_test_read_fixture ("pacman-rules-1.csv");
  g_autoptr (FfPacmanGame) game = ff_test_load (ITEMS), saved = ff_test_load (fixture);

  g_assert_true (
      ff_route_rules_equal (ff_scene_get_rules (ff_pacman_game_get_scene (saved)), &rules));
  ff_pacman_game_set_rules (saved, &rules);
  g_assert_false (ff_game_is_modified (FF_GAME (saved)));

  ff_pacman_game_set_rules (game, &rules);
  g_assert_true (ff_game_is_modified (FF_GAME (game)));
  assert_writes (game, ITEMS RULES);

  ff_pacman_game_swap_axes (game);
  assert_writes (game, FF_HEADER ",1,1\nP,0,2,1,0,1,1\nF,0,2.001,1,0,1\n" RULES);

  ff_game_undo (FF_GAME (game));
  ff_game_undo (FF_GAME (game));
  g_assert_false (ff_game_is_modified (FF_GAME (game)));
  assert_writes (game, ITEMS);
}

static void
assert_reads_back (FfRouteRules rules)
{
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new (), saved = NULL;
  g_autofree char *text = NULL;

  ff_pacman_game_set_rules (game, &rules);
  text = ff_test_write (game);
  saved = ff_test_load (text);
  g_assert_true (
      ff_route_rules_equal (ff_scene_get_rules (ff_pacman_game_get_scene (saved)), &rules));
}

static void
test_awkward_values_read_back (void)
{
  assert_reads_back ((FfRouteRules){ .stay = 1.125 });
  assert_reads_back ((FfRouteRules){ .stay = FF_MAX_STAY });
  assert_reads_back ((FfRouteRules){ .has_start = TRUE });
  assert_reads_back (
      (FfRouteRules){ .has_start = TRUE, .start = -40000000000, .utc_offset = 2040 });
  assert_reads_back (
      (FfRouteRules){ .has_start = TRUE, .start = 1748764800, .utc_offset = -12600 });
}

static void
test_reads_what_people_and_spreadsheets_write (void)
{
  static const char *const files[] = {
    "Type;id;Lat;Lon;Alt\r\nP;0;1;2;0\r\nF;0;1;2,001;0\r\nRULE;Return;TRUE;;\r\nrule;stay;90,5;0;0\r\n"
    "Rule;Avoid boxes;1;;\r\nRule;start;2025-06-01 10:00+02:00;;\r\n",
    RULES ITEMS,
    ITEMS RULES RULES,
    "P,0,1,2\nRule,return,no\n" RULES "F,0,1,2.001",
    "Type,Lat,Lon\nP,1,2\nF,1,2.001\n" RULES,
    "Lat,Lon,id,Type\n1,2,0,P\n1,2.001,0,F\nyes,,return,Rule\n90.5,,stay,Rule\non,,avoid_boxes,Rule\n"
    "2025-06-01T10:00:00+02,,start,Rule\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (FfPacmanGame) game = ff_test_load (files[i]);

      assert_writes (game, ITEMS RULES);
      g_assert_null (ff_game_get_warnings (FF_GAME (game)));
      g_assert_false (ff_game_is_partly_read (FF_GAME (game)));
    }
}

static void
test_a_note_beside_a_rule_is_not_saved_over (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (ITEMS "Rule,return,yes,to the car");

  ff_assert_contains (ff_game_get_warnings (FF_GAME (game)), "t.csv:4: Column 4: “to the car”");
  g_assert_true (ff_game_is_partly_read (FF_GAME (game)));
}

static void
test_bad_rules_get_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "Rule,lunch,yes", "t.csv:4: Column 2: “lunch” is not a rule" },
    { "Rule,return", "t.csv:4: Column 3: The rule “return” has no value" },
    { "Rule,return,2", "t.csv:4: Column 3: “2” is not a value for the rule “return”" },
    { "Rule,stay,-1", "from 0 to 86400" },
    { "Rule,stay,86401", "from 0 to 86400" },
    { "Rule,stay,\"1,200\"", "thousands separator" },
    { "Rule,stay,0,5", "t.csv:4: Column 4: “5” is one number too many" },
    { "Rule,start,01/06/2025 10:00", "such as 2025-06-01T10:00:00+02:00" },
    { "Rule,start,0001-01-01T00:00:00+12:00", "is not a value for the rule “start”" },
    { "Rule,stay,5\nRule,stay,6",
      "t.csv:5: Column 3: An earlier row has set the rule “stay” to “5”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (ITEMS, cases[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (ff_test_try_load (text, &error));
      ff_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (rules_are_an_edit_that_is_saved);
  ff_test_add (awkward_values_read_back);
  ff_test_add (reads_what_people_and_spreadsheets_write);
  ff_test_add (a_note_beside_a_rule_is_not_saved_over);
  ff_test_add (bad_rules_get_line_and_cause);
  return g_test_run ();
}
