/* Measures the solvers of Pipes, Grids and Lines: every benchmark, or the one that is named. */

#include "ff-test-players.h"
#include "timing.h"

#include "games/grids/ff-grids-game.h"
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

static const Player TWO_PLY = { "Two-ply", ff_test_two_ply_solve },
                    EASY = { "Easy", ff_grids_solve, FF_GRIDS_EASY },
                    MEDIUM = { "Medium", ff_grids_solve, FF_GRIDS_MEDIUM },
                    HARD = { "Hard", ff_grids_solve, FF_GRIDS_HARD };

static const FfRules *
get_grids_rules (void)
{
  return ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME);
}

/* Game n is played on deal n, with the time that the window gives. */
static void
measure_grids (FfOptions options, int n_games, const Player *first, const Player *second)
{
  const FfSearchLimits limits = ff_rules_get_solver_limits (get_grids_rules ());
  g_autoptr (GArray) times = ff_times_new ();
  FfTestPlayer rivals[] = { { first->solve, first->solver_mode, limits, times },
                            { second->solve, second->solver_mode, limits, times } };
  int n_wins = 0, n_losses = 0, lead = 0;

  for (int game = 0; game < n_games; game++)
    {
      int margin;

      rivals[0].limits.seed = 2 * game;
      rivals[1].limits.seed = 2 * game + 1;
      margin = ff_test_play_grids (options, game, &rivals[0], &rivals[1]);
      n_wins += margin > 0;
      n_losses += margin < 0;
      lead += margin;
    }

  g_print ("%2d×%-4d%-12s%-12s%6d%6d%6d%+11.1f", options.values[FF_GRIDS_COLUMNS],
           options.values[FF_GRIDS_ROWS], first->name, second->name, n_wins,
           n_games - n_wins - n_losses, n_losses, (double) lead / n_games);
  ff_times_print_and_clear (times);
  g_print ("\n");
}

static void
print_grids_heading (const char *title)
{
  g_print ("%s\n\n%-7s%-12s%-12s%6s%6s%6s%11s%25s\n", title, "Dots", "First", "Second", "Won",
           "Drawn", "Lost", "Mean lead", TIMES_HEADING);
}

static void
bench_grids (void)
{
  const FfOptions plain = { { 8, 8, 1 } };

  print_grids_heading ("Grids, plain. Target: Hard wins half its games first against two-ply");
  measure_grids (plain, N_GAMES, &TWO_PLY, &TWO_PLY);
  measure_grids (plain, N_GAMES / 2, &HARD, &TWO_PLY);
  measure_grids (plain, N_GAMES / 2, &TWO_PLY, &HARD);
  measure_grids (plain, N_GAMES / 2, &HARD, &MEDIUM);
  measure_grids (plain, N_GAMES / 2, &MEDIUM, &HARD);
  measure_grids (plain, N_GAMES, &MEDIUM, &EASY);
  measure_grids (plain, N_GAMES, &EASY, &MEDIUM);
}

static void
bench_grids_dealt (void)
{
  static const Player mirrors[] = { { "Left-right", ff_test_mirror_solve, FF_TEST_LEFT_RIGHT },
                                    { "Up-down", ff_test_mirror_solve, FF_TEST_UP_DOWN },
                                    { "Half-turn", ff_test_mirror_solve, FF_TEST_HALF_TURN } };
  static const int other_sides[] = { 4, 6, 10, 12 };
  const FfOptions dealt = { { 8, 8, 1, FF_GRIDS_DEALT } };

  print_grids_heading ("Grids, with holes. Target: Hard wins 70% first against two-ply");
  measure_grids (dealt, N_GAMES, &HARD, &TWO_PLY);
  measure_grids (dealt, N_GAMES, &TWO_PLY, &TWO_PLY);
  measure_grids (dealt, N_GAMES / 2, &HARD, &HARD);
  for (guint i = 0; i < G_N_ELEMENTS (mirrors); i++)
    measure_grids (dealt, N_GAMES, &TWO_PLY, &mirrors[i]);
  measure_grids (dealt, N_GAMES / 4, &TWO_PLY, &HARD);

  for (guint i = 0; i < G_N_ELEMENTS (other_sides); i++)
    {
      const FfOptions other = { { other_sides[i], other_sides[i], 1, FF_GRIDS_DEALT } };

      measure_grids (other, N_GAMES / 2, &TWO_PLY, &TWO_PLY);
      measure_grids (other, N_GAMES / other_sides[i], &HARD, &HARD);
    }
}

static void
time_analysis (const FfPosition *position, int effort, GArray *times)
{
  const gint64 start = g_get_monotonic_time ();

  ff_solution_free (ff_rules_analyse (get_grids_rules (),
                                      &(FfAnalysisRequest){ position, .effort = effort }, NULL));
  ff_times_add (times, start);
}

static void
print_times (const char *name, GArray *times)
{
  g_print ("%-40s", name);
  ff_times_print_and_clear (times);
  g_print ("\n");
}

/* Analyses every position of some games between two-ply players, as a review does. */
static void
measure_review (FfOptions options, int n_games)
{
  const FfRules *rules = get_grids_rules ();
  g_autoptr (GArray) times = ff_times_new ();
  g_autofree char *name = rules->name_rule_set (&options);

  for (int seed = 0; seed < n_games; seed++)
    {
      const FfTestPlayer player = { ff_test_two_ply_solve, 0, *FF_TEST_LIMITS (0, seed) };
      g_autofree FfPosition *position = ff_rules_deal (rules, options, seed);

      for (; !rules->is_over (position);
           rules->play (position, ff_test_player_move (&player, position)))
        time_analysis (position, FF_FULL_EFFORT / 10, times);
    }

  print_times (name, times);
}

static void
bench_grids_analysis (void)
{
  const FfRules *rules = get_grids_rules ();
  g_autoptr (GArray) deals = ff_times_new ();
  g_autoptr (GArray) targets = ff_times_new ();

  g_print ("Grids: %d problems, and a review's analysis of one position\n\n%65s\n", N_LEVELS,
           TIMES_HEADING);
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      const gint64 start = g_get_monotonic_time ();
      g_autofree FfPosition *problem = ff_rules_deal (rules, rules->daily_options, seed);

      ff_times_add (deals, start);
      time_analysis (problem, FF_FULL_EFFORT, targets);
    }

  print_times ("Dealing a problem", deals);
  print_times ("Solving it", targets);
  measure_review ((FfOptions){ { 8, 8, 1 } }, 10);
  measure_review ((FfOptions){ { 8, 8, 1, FF_GRIDS_DEALT } }, 10);
  measure_review ((FfOptions){ { 12, 12, 1, FF_GRIDS_DEALT } }, 2);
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
  } benches[] = { { "pipes", bench_pipes },
                  { "grids", bench_grids },
                  { "grids-dealt", bench_grids_dealt },
                  { "grids-analysis", bench_grids_analysis },
                  { "lines", bench_lines } };

  setlocale (LC_CTYPE, "");
  for (guint i = 0; i < G_N_ELEMENTS (benches); i++)
    if (argc == 1 || g_str_equal (argv[1], benches[i].name))
      {
        benches[i].run ();
        g_print ("\n");
      }

  return 0;
}
