#include "ff-test-board.h"

#include "engine/board/ff-deal-code.h"
#include "games/samegame/ff-same-game.h"
#include "games/samegame/ff-same-puzzles.h"

static const FfRules *
get_rules (void)
{
  return ff_board_game_type_get_rules (FF_TYPE_SAME_GAME);
}

static FfBoardGame *
deal_puzzle (int number, guint32 seed)
{
  return ff_board_game_deal (FF_TYPE_SAME_GAME, FF_SAME_PUZZLES.get_options (number), seed);
}

static gboolean
has_last_of_a_color (const FfSamePosition *position)
{
  for (int color = 1; color <= position->base.options.values[FF_SAME_COLORS]; color++)
    if (ff_same_count_balls (position, color) == 1)
      return TRUE;

  return FALSE;
}

/* The exact chance that the board is cleared if each move takes one of the groups at random. It
 * visits every position that can arise, and remembers each in @known. */
static double
get_chance (const FfSamePosition *position, GHashTable *known)
{
  const int n_cells = ff_position_count_cells (&position->base);
  g_autoptr (GBytes) key = g_bytes_new (position->balls, n_cells);
  const double *old = g_hash_table_lookup (known, key);
  FfSameGroup tried = { 0 };
  double chance = 0;
  int n_moves = 0;

  if (old != NULL)
    return *old;
  if (has_last_of_a_color (position))
    return 0;

  for (int i = 0; i < n_cells; i++)
    if (position->balls[i] != 0 && !tried.has[i])
      {
        const FfCell cell = ff_position_get_cell (&position->base, i);
        FfSamePosition after = *position;
        FfSameGroup group;

        ff_same_find_group (position, cell, &group);
        if (group.size == 1)
          continue;

        for (int j = i; j < n_cells; j++)
          tried.has[j] |= group.has[j];
        ff_same_remove (&after, cell, NULL);
        chance += get_chance (&after, known);
        n_moves++;
      }

  chance = n_moves > 0 ? chance / n_moves : ff_same_count_balls (position, 0) == 0;
  g_hash_table_insert (known, g_steal_pointer (&key), g_memdup2 (&chance, sizeof chance));
  return chance;
}

static void
test_each_can_be_cleared_and_is_harder_than_the_last (void)
{
  double last_chance = 2;

  for (int number = 1; number <= FF_SAME_N_PUZZLES; number++)
    {
      g_autoptr (FfBoardGame) game = deal_puzzle (number, 0);
      g_autoptr (GHashTable) known = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                            (GDestroyNotify) g_bytes_unref, g_free);
      const double chance =
          get_chance (FF_SAME_POSITION (ff_board_game_get_position (game)), known);

      g_test_message ("Puzzle %d: 1 in %.1f", number, 1 / chance);
      g_assert_cmpfloat (chance, >, 0);
      g_assert_cmpfloat (chance, <, last_chance);
      last_chance = chance;
    }

  g_assert_cmpfloat (last_chance, <, 1e-4);
}

static void
test_the_bonus_outweighs_all_groups (void)
{
  for (int number = 1; number <= FF_SAME_N_PUZZLES; number++)
    {
      g_autoptr (FfBoardGame) game = deal_puzzle (number, 0);
      const FfSamePosition *start = FF_SAME_POSITION (ff_board_game_get_position (game));
      int most = 0;

      for (int color = 1; color <= FF_SAME_MAX_COLORS; color++)
        most += ff_same_count_balls (start, color) * ff_same_count_balls (start, color);
      g_assert_cmpint (most, <, start->base.options.values[FF_SAME_BONUS]);
    }
}

static void
test_the_hint_clears_each (void)
{
  const FfSearchLimits limits = ff_rules_get_solver_limits (get_rules ());

  for (int number = 1; number <= FF_SAME_N_PUZZLES; number++)
    {
      g_autoptr (FfBoardGame) game = deal_puzzle (number, 0);
      FfSearchLimits less = limits;
      g_autoptr (FfSolution) line = NULL;

      less.steps /= 10; /* as in a review, and quick under the sanitizers */
      line = ff_rules_solve (get_rules (), ff_board_game_get_position (game), 0, &less, NULL);
      for (guint i = 0; i < line->moves->len; i++)
        g_assert_true (ff_board_game_play (game, g_array_index (line->moves, FfMove, i)));
      g_assert_true (get_rules ()->is_won (ff_board_game_get_position (game)));
    }
}

static void
test_the_puzzles_never_change_whatever_the_seed (void)
{
  g_autoptr (GString) starts = g_string_new (NULL);
  g_autofree char *digest = NULL;

  for (int number = 1; number <= FF_SAME_N_PUZZLES; number++)
    {
      g_autoptr (FfBoardGame) game = deal_puzzle (number, number);
      const FfPosition *start = ff_board_game_get_position (game);

      g_assert_false (ff_rules_has_deals (get_rules (), &start->options));
      g_assert_cmpint (ff_rules_get_puzzle (get_rules (), &start->options), ==, number);
      ff_rules_write_start (get_rules (), start, starts);
    }

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, starts->str, -1);
  g_assert_cmpstr (digest, ==, "528a30a92312a7bbd4ed5fa9218941a48b699c73");
}

static void
test_a_saved_puzzle_opens_whole (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_fixture ("samegame-3.csv");
  g_autoptr (FfBoardGame) dealt = deal_puzzle (7, 0);
  const FfRecord *record = ff_board_game_get_record (game);
  g_autofree char *text = ff_test_read_fixture ("samegame-3.csv");
  g_autofree char *written = ff_test_write (game);
  g_autofree char *name = get_rules ()->name_rule_set (&record->start->options);

  g_assert_cmpstr (written, ==, text);
  g_assert_cmpstr (name, ==, "Puzzle 7");
  g_assert_cmpuint (record->n_played, ==, 2);
  g_assert_false (get_rules ()->is_won (ff_board_game_get_position (game)));
  ff_assert_position (dealt, record->start);
}

static void
test_a_puzzle_with_other_options_is_refused (void)
{
  g_autofree char *fixture = ff_test_read_fixture ("samegame-3.csv");
  g_autoptr (GString) text = g_string_new (fixture);
  g_autoptr (GError) error = NULL;
  FfOptions options;

  g_string_replace (text, "puzzle,7", "puzzle,30", 1);
  g_assert_null (ff_test_try_load (text->str, &error));
  ff_assert_contains (error->message, "That puzzle has another size");

  g_assert_true (
      ff_deal_code_parse_rule_set (get_rules (), "5-4-3-classic-1000-puzzle-7", &options));
  g_assert_false (ff_deal_code_parse_rule_set (get_rules (), "5-4-3-classic-0-puzzle-7", &options));
  g_assert_false (
      ff_deal_code_parse_rule_set (get_rules (), "5-4-3-classic-1000-puzzle-31", &options));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (each_can_be_cleared_and_is_harder_than_the_last);
  ff_test_add (the_bonus_outweighs_all_groups);
  ff_test_add (the_hint_clears_each);
  ff_test_add (the_puzzles_never_change_whatever_the_seed);
  ff_test_add (a_saved_puzzle_opens_whole);
  ff_test_add (a_puzzle_with_other_options_is_refused);
  return g_test_run ();
}
