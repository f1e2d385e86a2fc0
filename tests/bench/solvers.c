/* Measures the solvers of Pipes, Grids and Lines: all three, or the one that is named. */

#include "ff-test-players.h"
#include "timing.h"

#include "games/grids/ff-grids-solver.h"
#include "games/lines/ff-lines-challenges.h"
#include "games/lines/ff-lines-position.h"
#include "games/lines/ff-lines-solver.h"
#include "games/pipes/ff-pipes-solver.h"

#include <locale.h>

#define N_LEVELS 1000
#define N_GAMES 200
#define MOST_MOVES 500 /* of a game of Lines */
#define LINES_SECONDS 0.015
#define TIMES_HEADING "Median   95%  Worst ms"

static const FfSearchLimits ONE_SECOND = { .seconds = 1, .n_threads = 1 };

static void
measure_pipes (const char *name, double three_ways, int most_sinks, int n_levels)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = ff_times_new ();
  int n_settled = 0, n_solvable = 0, n_pars = 0;

  for (int i = 0; i < n_levels; i++)
    {
      const FfLevel level = ff_test_random_level (random, (FfCell){ 8, 8 }, 1 + i % 3,
                                                  1 + i / 3 % most_sinks, three_ways);
      const gint64 start = g_get_monotonic_time ();
      const FfPipesMinimum need = ff_pipes_find_minimum (&level, &ONE_SECOND, NULL);
      FfRandom shuffler = ff_random_start (i, 0);
      FfPipesPosition deal = { 0 };
      g_autoptr (FfSolution) par = NULL;

      ff_times_add (times, start);
      ff_pipes_set_level (&deal, &level);
      ff_pipes_shuffle (&deal, &shuffler);
      par = ff_pipes_solve (&deal.base, 0, &ONE_SECOND, NULL);
      n_settled += need.is_optimal;
      n_solvable += need.n_pipes < FF_PIPES_NEVER;
      n_pars += par->is_optimal;
    }

  g_print ("%-32s%7d%9d%8d%7d", name, n_levels, n_solvable, n_settled, n_pars);
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static void
bench_pipes (void)
{
  g_print (
      "Pipes: random 8×8 levels with 1 to 3 taps, and a second each. Target: 99%% settled\n\n");
  g_print ("%-32s%7s%9s%8s%7s%25s\n", "", "Levels", "Solvable", "Settled", "Pars", TIMES_HEADING);
  measure_pipes ("Up to 3 sinks", 1 / 3.0, 3, N_LEVELS);
  measure_pipes ("Up to 12 sinks", 1 / 3.0, 12, N_LEVELS);
  measure_pipes ("Up to 3 sinks, all three-ways", 1, 3, N_LEVELS / 10);
}

typedef struct
{
  const char *name;
  FfSolveFunc solve;
  int solver_mode;
} Player;

static void
measure_grids (const Player *first, const Player *second)
{
  g_autoptr (GArray) times = ff_times_new ();
  FfTestPlayer rivals[] = { { first->solve, first->solver_mode, ONE_SECOND, times },
                            { second->solve, second->solver_mode, ONE_SECOND, times } };
  int n_wins = 0, lead = 0;

  for (int game = 0; game < N_GAMES; game++)
    {
      int margin;

      rivals[0].limits.seed = 2 * game;
      rivals[1].limits.seed = 2 * game + 1;
      margin = ff_test_play_grids ((FfCell){ 8, 8 }, &rivals[0], &rivals[1]);
      n_wins += margin > 0;
      lead += margin;
    }

  g_print ("%-10s%-10s%11d%+11.1f", first->name, second->name, n_wins, (double) lead / N_GAMES);
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static void
bench_grids (void)
{
  static const Player two_ply = { "Two-ply", ff_test_two_ply_solve },
                      easy = { "Easy", ff_grids_solve, FF_GRIDS_EASY },
                      medium = { "Medium", ff_grids_solve, FF_GRIDS_MEDIUM },
                      hard = { "Hard", ff_grids_solve, FF_GRIDS_HARD };

  g_print ("Grids: %d games on 8×8. Target: Hard wins half of them first against two-ply\n\n",
           N_GAMES);
  g_print ("%-10s%-10s%11s%11s%25s\n", "First", "Second", "First wins", "Mean lead", TIMES_HEADING);
  measure_grids (&two_ply, &two_ply);
  measure_grids (&hard, &two_ply);
  measure_grids (&two_ply, &hard);
  measure_grids (&hard, &medium);
  measure_grids (&medium, &hard);
  measure_grids (&medium, &easy);
  measure_grids (&easy, &medium);
}

static void
measure_lines (const Player *player, FfOptions options)
{
  g_autoptr (GArray) times = ff_times_new ();
  g_autoptr (GArray) scores = ff_times_new ();
  int n_capped = 0;

  for (int seed = 1; seed <= N_GAMES; seed++)
    {
      const FfTestPlayer player_under_test = {
        player->solve, player->solver_mode, { LINES_SECONDS, 0, 1, seed }, times
      };
      int n_moves = MOST_MOVES;
      const double score = ff_test_play_lines (options, seed, &player_under_test, &n_moves);

      g_array_append_val (scores, score);
      n_capped += n_moves == MOST_MOVES;
    }

  g_print ("%-26s%8d%8.0f%8d", player->name, options.values[FF_LINES_COLORS],
           ff_times_get_median (scores), n_capped);
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static void
measure_playouts (int effort)
{
  g_autoptr (GArray) times = ff_times_new ();
  g_autoptr (GArray) scores = ff_times_new ();

  for (int seed = 1; seed <= N_GAMES / 4; seed++)
    {
      FfLinesPosition start = { { FF_LINES_HUNDRED, TRUE, seed } };
      const gint64 start_time = g_get_monotonic_time ();
      g_autoptr (FfSolution) line = NULL;

      ff_lines_deal (&start.base);
      line = ff_lines_analyse (&(FfAnalysisRequest){ &start.base, .effort = effort }, NULL);
      ff_times_add (times, start_time);
      g_array_append_vals (scores, &(double){ line->score }, 1);
    }

  g_print ("100 Moves, effort %-16d%8.0f%8s", effort, ff_times_get_median (scores), "");
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static void
measure_challenges (void)
{
  g_autoptr (GArray) times = ff_times_new ();

  for (int number = 1; number <= FF_LINES_N_CHALLENGES; number++)
    {
      FfLinesPosition start = { { FF_LINES_CHALLENGES.get_options (number) } };
      const gint64 start_time = g_get_monotonic_time ();

      ff_lines_challenges_deal (&start);
      ff_solution_free (ff_lines_solve (&start.base, 0, &ONE_SECOND, NULL));
      ff_times_add (times, start_time);
    }

  g_print ("%-50s", "Solving a challenge");
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static void
bench_lines (void)
{
  static const Player longest = { "Longest line", ff_test_longest_line_solve },
                      hint = { "Hint", ff_lines_solve },
                      blind = { "Hint, coming balls hidden", ff_lines_solve,
                                FF_LINES_COLORS_HIDDEN | FF_LINES_CELLS_HIDDEN };

  g_print ("Lines: %d games, capped at %d moves. Target: 5 times the longest line's median\n\n",
           N_GAMES, MOST_MOVES);
  g_print ("%-26s%8s%8s%8s%25s\n", "", "Colours", "Median", "Capped", TIMES_HEADING);
  measure_lines (&longest, FF_LINES_CLASSIC);
  measure_lines (&hint, FF_LINES_CLASSIC);
  measure_lines (&blind, FF_LINES_CLASSIC);
  measure_lines (&longest, FF_LINES_98);
  measure_lines (&hint, FF_LINES_98);
  measure_playouts (10);
  measure_playouts (FF_FULL_EFFORT);
  measure_challenges ();
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (void);
  } benches[] = { { "pipes", bench_pipes }, { "grids", bench_grids }, { "lines", bench_lines } };

  setlocale (LC_CTYPE, "");
  for (guint i = 0; i < G_N_ELEMENTS (benches); i++)
    if (argc == 1 || g_str_equal (argv[1], benches[i].name))
      {
        benches[i].run ();
        g_print ("\n");
      }

  return 0;
}
