#include "ff-test-board.h"

FfBoardGame *
ff_test_load_board (const char *text)
{
  g_autoptr (GError) error = NULL;
  FfGame *game = ff_test_try_load (text, &error);

  g_assert_no_error (error);
  return FF_BOARD_GAME (game);
}

FfBoardGame *
ff_test_load_fixture (const char *name)
{
  g_autofree char *text = ff_test_read_fixture (name);

  return ff_test_load_board (text);
}

gpointer
ff_test_load_scores (const FfScoreFormat *format, GType type, const char *name)
{
  const FfRules *rules = ff_board_game_type_get_rules (type);
  g_autofree char *text = ff_test_read_fixture (name);
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);
  gpointer scores = ff_score_format_read (format, rules, source, NULL);
  g_autoptr (GBytes) written = ff_score_format_write (format, rules, scores, NULL);
  g_autofree char *written_text =
      g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));
  g_autofree char *migrated_name = g_strconcat ("migrated-", name, NULL);
  g_autofree char *expected =
      ff_test_read_fixture (g_str_has_suffix (name, "-1.csv") ? migrated_name : name);

  g_assert_cmpstr (written_text, ==, expected);
  return scores;
}

static FfOptions
pick_options (const FfRules *rules, GRand *random)
{
  FfOptions options = { 0 };

  if (rules->puzzles != NULL && g_rand_int_range (random, 0, 10) == 0)
    return rules->puzzles->get_options (g_rand_int_range (random, 0, rules->puzzles->n_puzzles) +
                                        1);
  if (g_rand_int_range (random, 0, 10) == 0)
    return rules->daily_options;

  for (int i = 0; rules->options[i].name != NULL; i++)
    {
      const FfOption *option = &rules->options[i];
      int end =
          option->words != NULL ? (int) g_strv_length ((char **) option->words) : option->max + 1;
      int one = g_rand_int_range (random, option->min, end);
      int other = g_rand_int_range (random, option->min, end);

      options.values[i] = MIN (one, other); /* small boards are quicker, and have more edges */
      if (option->is_optional && g_rand_int_range (random, 0, 3) > 0)
        options.values[i] = 0;
    }

  return ff_rules_check_options (rules, &options) == NULL &&
                 !ff_rules_is_altered_puzzle (rules, &options)
             ? options
             : pick_options (rules, random);
}

FfBoardGame *
ff_test_deal (GType type, GRand *random)
{
  for (;;)
    {
      FfOptions options = pick_options (ff_board_game_type_get_rules (type), random);
      g_autoptr (FfBoardGame) game = ff_board_game_deal (type, options, g_rand_int (random));

      if (ff_position_count_cells (ff_board_game_get_position (game)) > 1)
        return g_steal_pointer (&game);
    }
}

FfMove
ff_test_any_move (FfBoardGame *game, GRand *random)
{
  const FfPosition *position = ff_board_game_get_position (game);
  const FfMoveKind *move_kinds = ff_board_game_get_rules (game)->move_kinds;
  FfMove move = { 0 };

  while (move_kinds[move.kind + 1].name != NULL && g_rand_int_range (random, 0, 50) == 0)
    move.kind++;
  for (int i = 0; i < move_kinds[move.kind].n_cells; i++)
    {
      move.cells[i].column = g_rand_int_range (random, -1, position->columns + 1);
      move.cells[i].row = g_rand_int_range (random, -1, position->rows + 1);
    }

  return move;
}

void
ff_test_play (FfBoardGame *game, GRand *random, guint limit)
{
  for (guint i = 0; i < limit && !ff_board_game_is_over (game); i++)
    while (!ff_board_game_play (game, ff_test_any_move (game, random)))
      continue;
}

void
ff_assert_solver_is_legal (const FfRecord *record, const FfSearchLimits *limits, FfWork *work)
{
  g_autoptr (FfSolution) solution = record->rules->solve (record->start, 0, limits, work);

  if (solution->moves->len > 0)
    g_assert_null (ff_rules_check_move (record->rules, record->start,
                                        g_array_index (solution->moves, FfMove, 0)));
}

void
ff_assert_position (FfBoardGame *game, const FfPosition *expected)
{
  gsize size = ff_board_game_get_rules (game)->position_size;

  g_assert_cmpmem (ff_board_game_get_position (game), size, expected, size);
}

static void
step_both (FfBoardGame *a, FfBoardGame *b, void (*step) (FfGame *game))
{
  step (FF_GAME (a));
  step (FF_GAME (b));
  ff_assert_position (a, ff_board_game_get_position (b));
}

void
ff_assert_same_game (FfBoardGame *a, FfBoardGame *b)
{
  FfRecord first = *ff_board_game_get_record (a), second = *ff_board_game_get_record (b);

  ff_assert_position (a, ff_board_game_get_position (b));
  g_assert_cmpuint (first.n_played, ==, second.n_played);
  g_assert_cmpuint (first.moves->len, ==, second.moves->len);
  g_assert_cmpint (first.helped, ==, second.helped);
  g_assert_cmpint (first.scored, ==, second.scored);
  g_assert_cmpint (first.best_score, ==, second.best_score);
  g_assert_cmpint (first.computer_played, ==, second.computer_played);
  g_assert_cmpuint (first.id, ==, second.id);

  while (ff_game_can_redo (FF_GAME (a)))
    step_both (a, b, ff_game_redo);
  while (ff_game_can_undo (FF_GAME (a)))
    step_both (a, b, ff_game_undo);
  for (guint i = 0; i < first.n_played; i++)
    step_both (a, b, ff_game_redo);
}
