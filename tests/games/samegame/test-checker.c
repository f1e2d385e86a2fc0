/* Random games, replayed by a checker that was written without this program. */

#include "ff-test-board.h"

#include "games/samegame/ff-same-game.h"

#define N_STANDARD_BOARDS 20
#define N_DEALS 120

static char *
get_corpus_path (const char *name)
{
  const char *folder = g_getenv ("FIVEFOLD_CORPUS");

  if (folder != NULL && *folder != '\0')
    return g_build_filename (folder, name, NULL);

  g_test_skip ("FIVEFOLD_CORPUS is not set");
  return NULL;
}

static void
write_board (const FfPosition *start, GFile *file)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < ff_position_count_cells (start); i++)
    g_string_append_printf (text, "%d%s", FF_SAME_POSITION (start)->balls[i],
                            (i + 1) % start->columns == 0 ? "\n" : "");
  ff_test_write_file (file, text->str);
}

static void
play_and_check (FfBoardGame *game, guint32 seed, const char *board, const char *rules)
{
  const FfRecord *record = ff_board_game_get_record (game);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autofree char *checker = get_corpus_path ("tools/check-samegame");
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                        checker, board, "--rules", rules, NULL);

  ff_test_play (game, random, G_MAXUINT);
  for (guint i = 0; i < record->moves->len; i++)
    {
      FfCell cell = g_array_index (record->moves, FfMove, i).cells[0];

      g_string_append_printf (moves, "%d %d\n", cell.column, record->start->rows - 1 - cell.row);
    }
  g_string_append_printf (moves, "score %d\n", ff_board_game_get_position (game)->score);

  g_subprocess_communicate_utf8 (process, moves->str, NULL, NULL, NULL, NULL);
  g_assert_true (g_subprocess_get_successful (process));
}

static void
test_the_standard_boards_score_alike (void)
{
  g_autofree char *folder = get_corpus_path ("data/samegame");

  for (int n = 1; folder != NULL && n <= N_STANDARD_BOARDS; n++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%02d.txt", folder, n);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *text = ff_test_read_file (file);
      g_autoptr (FfBoardGame) game = ff_test_load_board (text);

      play_and_check (game, n, path, "tournament");
    }
}

static void
test_deals_score_alike (void)
{
  g_autofree char *corpus = get_corpus_path (".");
  g_autoptr (GFile) file = ff_test_file ("board.txt");
  int n_cleared = 0;

  for (int seed = 0; corpus != NULL && seed < N_DEALS; seed++)
    {
      FfOptions options = seed % 2 == 0 ? FF_SAME_CLASSIC : FF_SAME_TOURNAMENT;
      g_autoptr (FfBoardGame) game = NULL;

      /* With two colours, chance alone often clears the board. */
      if (seed % 3 == 0)
        options.values[FF_SAME_COLORS] = 2;

      game = ff_board_game_deal (FF_TYPE_SAME_GAME, options, seed);
      write_board (ff_board_game_get_position (game), file);
      play_and_check (game, seed, g_file_peek_path (file),
                      seed % 2 == 0 ? "classic" : "tournament");
      n_cleared +=
          seed % 2 == 1 &&
          ff_same_count_balls (FF_SAME_POSITION (ff_board_game_get_position (game)), 0) == 0;
    }

  g_assert_true (corpus == NULL || n_cleared > 0);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (the_standard_boards_score_alike);
  ff_test_add (deals_score_alike);
  return g_test_run ();
}
