#include "ff-test-board.h"

#include "engine/solver/ff-review.h"
#include "games/grids/ff-grids-game.h"
#include "games/lines/ff-lines-game.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/samegame/ff-same-game.h"

static FfReview *
review (FfBoardGame *game)
{
  FfReview *self = ff_review_new (game);

  while (ff_review_get_progress (self) < 1)
    g_main_context_iteration (NULL, TRUE);
  return self;
}

static int
get_value (FfReview *self, guint index)
{
  int value;

  g_assert_true (ff_review_get_value (self, index, &value));
  return value;
}

static FfBoardGame *
play_at_random (GType type, FfOptions options, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  FfBoardGame *game = ff_board_game_deal (type, options, seed);

  ff_test_play (game, random, G_MAXUINT);
  return game;
}

/* Removing the 2s first joins the 1s into a group of four: 4 + 16 instead of 4 + 4 + 4. */
static void
test_it_names_the_move_that_cost_and_the_better_one (void)
{
  g_autoptr (FfBoardGame) game = ff_test_load_board ("121\n121\n");
  g_autoptr (FfReview) self = NULL;
  FfMistake mistakes[FF_REVIEW_MAX_MISTAKES];

  while (ff_board_game_play (game, FF_SAME_MOVE (((FfCell){ 0, 1 }))))
    continue;
  self = review (game);

  g_assert_true (get_value (self, 0) == 20 && get_value (self, 1) == 12 &&
                 get_value (self, 3) == 12);
  g_assert_cmpuint (ff_review_find_mistakes (self, mistakes), ==, 1);
  g_assert_true (mistakes[0].index == 0 && mistakes[0].cost == 8);
  g_assert_true (mistakes[0].played.cells[0].column == 0 &&
                 mistakes[0].better.cells[0].column == 1);
}

static void
test_the_solvers_own_game_has_no_mistake (void)
{
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (FF_TYPE_PIPES_GAME, (FfOptions){ { FF_PIPES_EASY } }, 1);
  const FfAnalysisRequest request = { ff_board_game_get_position (game), .effort = FF_FULL_EFFORT };
  g_autoptr (FfSolution) line = ff_rules_analyse (ff_board_game_get_rules (game), &request, NULL);
  g_autoptr (FfReview) self = NULL;
  FfMistake mistakes[FF_REVIEW_MAX_MISTAKES];

  for (guint i = 0; i < line->moves->len; i++)
    ff_board_game_play (game, g_array_index (line->moves, FfMove, i));
  self = review (game);
  g_assert_cmpuint (ff_review_find_mistakes (self, mistakes), ==, 0);
  g_assert_cmpint (get_value (self, 0), ==, line->score);
}

/* The better move is legal, and leads elsewhere. No move that is not named cost more. */
static void
assert_mistakes (FfReview *self, FfBoardGame *game)
{
  const FfRules *rules = ff_board_game_get_rules (game);
  FfMistake mistakes[FF_REVIEW_MAX_MISTAKES];
  const guint n_mistakes = ff_review_find_mistakes (self, mistakes);
  guint n_as_costly = 0;

  g_assert_cmpuint (n_mistakes, >, 0);
  for (guint i = 0; i < n_mistakes; i++)
    {
      const guint index = mistakes[i].index;
      g_autoptr (FfBoardGame) branch = ff_board_game_branch (game, index);

      ff_assert_position (branch, ff_review_get_position (self, index));
      g_assert_true (ff_board_game_get_record (branch)->helped);
      g_assert_true (ff_board_game_play (branch, mistakes[i].better));
      g_assert_cmpint (memcmp (ff_board_game_get_position (branch),
                               ff_review_get_position (self, index + 1), rules->position_size),
                       !=, 0);
      g_assert_cmpint (mistakes[i].cost, ==,
                       ABS (get_value (self, index) - get_value (self, index + 1)));
    }

  for (guint i = 0; i < ff_review_count_moves (self); i++)
    n_as_costly +=
        ABS (get_value (self, i) - get_value (self, i + 1)) > mistakes[n_mistakes - 1].cost;
  g_assert_cmpuint (n_as_costly, <, n_mistakes);
}

static void
test_alone_the_best_result_never_improves_along_a_game (void)
{
  const struct
  {
    GType type;
    FfOptions options;
  } games[] = { { FF_TYPE_SAME_GAME, { { 5, 5, 3 } } }, { FF_TYPE_LINES_GAME, FF_LINES_98 } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (games); i++)
    {
      g_autoptr (FfBoardGame) game =
          play_at_random (games[i / 2].type, games[i / 2].options, i + 1);
      g_autoptr (FfReview) self = review (game);
      const guint n_moves = ff_review_count_moves (self);

      for (guint n = 0; n < n_moves; n++)
        g_assert_cmpint (get_value (self, n), >=, get_value (self, n + 1));
      g_assert_cmpint (get_value (self, n_moves), ==, ff_board_game_get_position (game)->score);
      assert_mistakes (self, game);
    }
}

/* A board of 4×4 is solved exactly, so each cost is the true swing of the lead. */
static void
test_against_a_bot_only_the_persons_moves_are_mistakes (void)
{
  for (int person = 0; person < 2; person++)
    {
      g_autoptr (FfBoardGame) game =
          play_at_random (FF_TYPE_GRIDS_GAME, (FfOptions){ { 4, 4, 1 } }, 3);
      FfPlayer players[2] = { 0 };
      FfMistake mistakes[FF_REVIEW_MAX_MISTAKES];
      g_autoptr (FfReview) self = NULL;
      guint n_mistakes;

      players[!person].kind = FF_GRIDS_KIND (FF_GRIDS_EASY);
      ff_board_game_set_players (game, players);
      self = review (game);
      n_mistakes = ff_review_find_mistakes (self, mistakes);
      g_assert_cmpuint (n_mistakes, >, 0);
      for (guint i = 0; i < n_mistakes; i++)
        {
          g_assert_cmpint (mistakes[i].index % 2, ==, person);
          g_assert_cmpint (mistakes[i].cost, ==,
                           get_value (self, mistakes[i].index) -
                               get_value (self, mistakes[i].index + 1));
        }
    }
}

static void
test_a_review_can_be_freed_while_it_searches (void)
{
  g_autoptr (FfBoardGame) game = play_at_random (FF_TYPE_SAME_GAME, (FfOptions){ { 5, 5, 3 } }, 1);
  FfReview *dropped = ff_review_new (game);
  g_autoptr (FfReview) self = NULL;
  int value;

  g_assert_false (ff_review_get_value (dropped, 0, &value));
  g_assert_finalize_object (dropped);
  self = review (game);
  g_assert_cmpint (get_value (self, 0), >, 0);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (it_names_the_move_that_cost_and_the_better_one);
  ff_test_add (the_solvers_own_game_has_no_mistake);
  ff_test_add (alone_the_best_result_never_improves_along_a_game);
  ff_test_add (against_a_bot_only_the_persons_moves_are_mistakes);
  ff_test_add (a_review_can_be_freed_while_it_searches);
  return g_test_run ();
}
