#include "ff-test.h"

#include "pages/pacman/state/ff-item-search.h"

#define GAME "P,Zoë,0,0\nF,Old Oak,1,1\nF,Große Föhre,2,2\nF,oak,3,3\nF,市場,4,4\n"

static void
assert_finds (const char *query, const char *expected)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
  const FfScene *scene = ff_pacman_game_get_scene (game);
  g_autoptr (GArray) slots = ff_item_search (scene, query, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < slots->len; i++)
    {
      const FfSlot slot = g_array_index (slots, FfSlot, i);

      g_string_append_printf (names, "%s;", ff_scene_get (scene, slot.kind, slot.index)->id);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_words (void)
{
  assert_finds ("", "Zoë;Old Oak;Große Föhre;oak;市場;");
  assert_finds ("OAK", "Old Oak;oak;");
  assert_finds (" oak  ol", "Old Oak;");
  assert_finds ("fohre GROSSE", "Große Föhre;");
  assert_finds ("zoë", "Zoë;");
  assert_finds ("市", "市場;");
  assert_finds ("elm", "");
}

static void
test_whole_name (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (GAME);
  const FfScene *scene = ff_pacman_game_get_scene (game);

  g_assert_cmpfloat (ff_item_search_fruit (scene, "Oak")->location.lat, ==, 3);
  g_assert_null (ff_item_search_fruit (scene, "Zoë"));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (words);
  ff_test_add (whole_name);
  return g_test_run ();
}
