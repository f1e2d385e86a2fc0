/* Tunes the SameGame solver's weights, and prints them as a fitted-*.inc. See docs/solvers.md.
 *
 * The method is simultaneous perturbation stochastic approximation (SPSA; Spall, 1992). A trial
 * perturbs all weights at random, solves one new board with the perturbation added and with it
 * subtracted, and moves the weights towards the higher score. So a trial costs two searches,
 * however many weights there are. */

#include "games/samegame/ff-same-solver.h"

#include <math.h>
#include <stdio.h>

#define N_WEIGHTS (2 * FF_SAME_N_FEATURES)
#define BOARDS_PER_ROUND 16

/* The tests and the benchmark use only seeds below this. */
#define FIRST_SEED 2000000

/* The initial learning rate: how many perturbations a weight moves when the two scores differ by
 * the mean score. */
#define FIRST_RATE 0.5

/* For each feature, about the smallest change of weight that affects play. */
static const double PERTURBATIONS[FF_SAME_N_FEATURES] = {
  [FF_SAME_FIRST_COLOR_SCORE] = 30,  [FF_SAME_SECOND_COLOR_SCORE] = 30,
  [FF_SAME_OTHER_COLORS_SCORE] = 30, [FF_SAME_POSSIBLE_BONUS] = 60,
  [FF_SAME_TABU_ALONE] = 700,        [FF_SAME_TABU_STACKED] = 700,
  [FF_SAME_TABU_BESIDE] = 600,       [FF_SAME_TABU_RUNS] = 2500,
  [FF_SAME_OTHER_ALONE] = 800,       [FF_SAME_OTHER_ISOLATED] = 700,
  [FF_SAME_OTHER_ALONE_LOW] = 900,   [FF_SAME_OTHER_STACKED] = 500,
  [FF_SAME_OTHER_BESIDE] = 500,      [FF_SAME_OTHER_BURIED] = 250,
  [FF_SAME_COLUMNS_LEFT] = 2500,     [FF_SAME_ROUGHNESS] = 250,
};

typedef struct
{
  FfOptions options;
  FfSearchLimits limits;
  int n_threads, round;
  double weights[N_WEIGHTS];
  struct
  {
    int signs[N_WEIGHTS], added, subtracted;
  } trials[BOARDS_PER_ROUND];
} Fit;

static int *
find_weight (FfSameModel *model, int index)
{
  return &(index < FF_SAME_N_FEATURES ? &model->full : &model->empty)
              ->of[index % FF_SAME_N_FEATURES];
}

static int
play (const Fit *self, const FfSamePosition *board, const int *signs, int direction)
{
  g_autoptr (FfSolution) line = NULL;
  FfSameModel model;

  for (int i = 0; i < N_WEIGHTS; i++)
    *find_weight (&model, i) = (int) lround (
        self->weights[i] + direction * signs[i] * PERTURBATIONS[i % FF_SAME_N_FEATURES]);

  line = ff_same_solve_with_weights (board, &model, &self->limits, NULL);
  return line->score;
}

static void
run_trials (int thread, gpointer data)
{
  Fit *self = data;

  for (int i = thread; i < BOARDS_PER_ROUND; i += self->n_threads)
    {
      const guint32 seed = FIRST_SEED + self->round * BOARDS_PER_ROUND + i;
      FfSamePosition board = { { .options = self->options, .seed = seed } };
      FfRandom random = ff_random_start (seed, 1);
      int *signs = self->trials[i].signs;

      ff_same_deal (&board);
      for (int weight = 0; weight < N_WEIGHTS; weight++)
        signs[weight] = 2 * ff_random_pick (&random, 2) - 1;
      self->trials[i].added = play (self, &board, signs, 1);
      self->trials[i].subtracted = play (self, &board, signs, -1);
    }
}

/* Returns the mean score. */
static double
run_round (Fit *self, double rate)
{
  double mean = 0;

  ff_search_run_threads (self->n_threads, run_trials, self);
  for (int i = 0; i < BOARDS_PER_ROUND; i++)
    mean += (self->trials[i].added + self->trials[i].subtracted) / (2.0 * BOARDS_PER_ROUND);

  for (int i = 0; i < BOARDS_PER_ROUND; i++)
    for (int weight = 0; weight < N_WEIGHTS; weight++)
      self->weights[weight] += rate * (self->trials[i].added - self->trials[i].subtracted) / mean *
                               self->trials[i].signs[weight] *
                               PERTURBATIONS[weight % FF_SAME_N_FEATURES];
  return mean;
}

static void
print_weights (const double *weights)
{
  printf ("{ {");
  for (int i = 0; i < FF_SAME_N_FEATURES; i++)
    printf (" %ld,", lround (weights[i]));
  printf (" } },\n");
}

int
main (int argc, char **argv)
{
  Fit fit = { .limits = { .seconds = G_MAXINT, .n_threads = 1 } };
  FfSameModel start;
  gint64 n_rounds;

  if (argc != 4 || !g_ascii_string_to_signed (argv[2], 10, 1, G_MAXINT16, &n_rounds, NULL) ||
      !g_ascii_string_to_signed (argv[3], 10, 1, G_MAXINT, &fit.limits.steps, NULL))
    {
      g_printerr ("Usage: fit-samegame classic|tournament ROUNDS STEPS\n");
      return 2;
    }

  fit.options = g_str_equal (argv[1], "classic") ? FF_SAME_CLASSIC : FF_SAME_TOURNAMENT;
  fit.n_threads = (int) g_get_num_processors ();
  start = *ff_same_model_choose (&fit.options);
  for (int i = 0; i < N_WEIGHTS; i++)
    fit.weights[i] = *find_weight (&start, i);

  for (fit.round = 0; fit.round < n_rounds; fit.round++)
    g_printerr ("round %d: %.0f\n", fit.round,
                run_round (&fit, FIRST_RATE * (1 - (double) fit.round / (double) n_rounds)));

  printf ("/* Written by fit-samegame %s %s %s. */\n", argv[1], argv[2], argv[3]);
  print_weights (fit.weights);
  print_weights (fit.weights + FF_SAME_N_FEATURES);
  return 0;
}
