/* Fits the SameGame solver's linear weights or trains its value network, starting from the present
 * ones, and prints them as a fitted-*.inc. See docs/solvers.md. */

#include "games/samegame/ff-same-beam.h"
#include "games/samegame/ff-same-solver.h"

#include <math.h>
#include <stdio.h>

/* The tests and the benchmark use only seeds below this. */
#define FIRST_SEED 2000000

/* The linear weights
 *
 * The method is simultaneous perturbation stochastic approximation (SPSA; Spall, 1992). A trial
 * perturbs all weights at random, solves one new board with the perturbation added and with it
 * subtracted, and moves the weights towards the higher score. So a trial costs two searches,
 * however many weights there are. */

#define N_WEIGHTS (2 * FF_SAME_N_FEATURES)
#define BOARDS_PER_ROUND 16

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

static void
fit_weights (const char *rules, int n_rounds, int steps)
{
  Fit fit = { .limits = { .seconds = G_MAXINT, .steps = steps, .n_threads = 1 } };
  FfSameModel start;

  fit.options = g_str_equal (rules, "classic") ? FF_SAME_CLASSIC : FF_SAME_TOURNAMENT;
  fit.n_threads = (int) g_get_num_processors ();
  start = *ff_same_model_choose (&fit.options);
  for (int i = 0; i < N_WEIGHTS; i++)
    fit.weights[i] = *find_weight (&start, i);

  for (fit.round = 0; fit.round < n_rounds; fit.round++)
    g_printerr ("round %d: %.0f\n", fit.round,
                run_round (&fit, FIRST_RATE * (1 - (double) fit.round / n_rounds)));

  print_weights (fit.weights);
  print_weights (fit.weights + FF_SAME_N_FEATURES);
}

/* The value network
 *
 * The method is fitted value iteration with the λ-returns of Watkins's Q(λ). The solver's beam
 * searches one new board after another, and the positions that it expands go to a replay buffer,
 * each with the value of its best move as the target. Adam fits a floating-point copy of the
 * network to them, on whitened inputs. The loss is that of expectile regression: a target above
 * the output counts for more than one below, since a wide beam keeps the lines that turn out well.
 * A board costs one pass of the beam, and the gradients of its samples. */

#define N_INPUTS FF_SAME_N_INPUTS
#define N_FIRST FF_SAME_N_FIRST
#define N_SECOND FF_SAME_N_SECOND

#define BUFFER_SIZE (1 << 20)
#define BATCH_SIZE 512
#define BLOCK_SIZE 16 /* samples whose first-layer gradients are summed together */
#define BOARDS_PER_REPORT 500
#define RIDGE 0.3      /* added to the variance of each input */
#define MAX_ERROR 4.0F /* beyond which the loss is linear, in units of the output */
#define LAMBDA 0.7F
#define EXPECTILE 0.8F
#define ADAM_RATE 1e-3F   /* at first; it falls linearly */
#define SAMPLED_SHARE 0.5 /* of the positions expanded */
#define USES_PER_SAMPLE 5

#define WEIGHT_ONE ((float) (1 << FF_SAME_WEIGHT_BITS))
#define PRODUCT_ONE (WEIGHT_ONE * (1 << FF_SAME_UNIT_BITS))

typedef struct
{
  float first[N_INPUTS][N_FIRST], first_biases[N_FIRST];
  float second[N_SECOND][N_FIRST], second_biases[N_SECOND];
  float output[N_SECOND], output_bias;
} Layers;

#define N_PARAMETERS (sizeof (Layers) / sizeof (float))

typedef union
{
  Layers layers;
  float all[N_PARAMETERS];
} Parameters;

typedef struct
{
  gint16 inputs[N_INPUTS];
  float target;
} Sample;

typedef struct
{
  FfSameVisit visit;
  gint16 inputs[N_INPUTS];
  float correction; /* the λ-return less the value of the best child */
  gboolean is_sampled;
} Record;

typedef struct
{
  FfSameNetwork network;
  Parameters parameters;    /* with the first layer's for whitened inputs */
  Parameters raw, gradient; /* with the first layer's for inputs that are only centred */
  Parameters momentum, variance;
  float means[N_INPUTS];
  float factor[N_INPUTS][N_INPUTS]; /* Cholesky's, of the inputs' covariance */
  Sample buffer[BUFFER_SIZE];
  gint64 n_samples, n_updates;
  const FfSameKernel *kernel;
  GArray *records;
  FfRandom random;
} Trainer;

static inline void
add_scaled (float *restrict sums, const float *restrict terms, float scale)
{
  for (int i = 0; i < N_FIRST; i++)
    sums[i] += scale * terms[i];
}

/* Self-play */

static void
record_visit (const FfSameVisit *visit, gpointer data)
{
  Trainer *self = data;
  Record record = { *visit, .is_sampled = ff_random_fraction (&self->random) < SAMPLED_SHARE };

  if (record.is_sampled)
    self->kernel->get_inputs (visit->board, record.inputs);
  g_array_append_val (self->records, record);
}

/* Children come after their parents, so one backward sweep completes every return. */
static void
store_samples (Trainer *self)
{
  for (guint i = self->records->len - 1; i > 0; i--)
    {
      const Record *record = &g_array_index (self->records, Record, i);
      Record *parent = &g_array_index (self->records, Record, record->visit.parent);
      const float value = record->visit.best_child_value + record->correction;

      if (record->visit.value == parent->visit.best_child_value)
        parent->correction = LAMBDA * (value - record->visit.value);
      if (record->is_sampled)
        {
          Sample *sample = &self->buffer[self->n_samples++ % BUFFER_SIZE];

          memcpy (sample->inputs, record->inputs, sizeof sample->inputs);
          sample->target =
              (value - record->visit.score - ff_same_network_get_baseline (record->inputs)) /
              FF_SAME_OUTPUT_POINTS;
        }
    }
}

/* Returns the score. */
static int
play_board (Trainer *self, guint32 seed, int width)
{
  FfSamePosition board = { { .options = FF_SAME_TOURNAMENT, .seed = seed } };
  FfBudget budget = ff_budget_start (&(FfSearchLimits){ .seconds = G_MAXINT }, NULL);
  const FfSamePass pass = { { &board.base.options, NULL, FF_SAME_HASHED_ROWS, seed,
                              &self->network },
                            width,
                            &budget,
                            1,
                            record_visit,
                            self };
  g_autoptr (FfSolution) line = NULL;

  ff_same_deal (&board);
  self->kernel = ff_same_kernel_choose (&board, &pass.evaluator);
  g_array_set_size (self->records, 0);
  line = ff_same_beam_search (&board, &pass);
  store_samples (self);
  return line->score;
}

/* Whitening */

static void
measure_inputs (Trainer *self)
{
  g_autofree double (*sums)[N_INPUTS] = g_malloc0_n (N_INPUTS, sizeof *sums);

  for (int i = 0; i < N_INPUTS; i++)
    {
      double sum = 0;

      for (int n = 0; n < BUFFER_SIZE; n++)
        sum += self->buffer[n].inputs[i];
      self->means[i] = (float) (sum / BUFFER_SIZE);
    }

  for (const Sample *sample = self->buffer; sample < self->buffer + BUFFER_SIZE; sample++)
    for (int i = 0; i < N_INPUTS; i++)
      for (int j = 0; j <= i; j++)
        sums[i][j] += (sample->inputs[i] - self->means[i]) * (sample->inputs[j] - self->means[j]);

  for (int i = 0; i < N_INPUTS; i++)
    for (int j = 0; j <= i; j++)
      {
        double rest = sums[i][j] / BUFFER_SIZE;

        for (int k = 0; k < j; k++)
          rest -= (double) self->factor[i][k] * self->factor[j][k];
        self->factor[i][j] = (float) (i == j ? sqrt (rest + RIDGE) : rest / self->factor[j][j]);
      }
}

/* Back substitution, from weights for whitened inputs to weights for centred ones. */
static void
update_raw (Trainer *self)
{
  self->raw = self->parameters;
  for (int i = N_INPUTS - 1; i >= 0; i--)
    {
      float row[N_FIRST] = { 0 };

      for (int j = i + 1; j < N_INPUTS; j++)
        add_scaled (row, self->raw.layers.first[j], self->factor[j][i]);
      for (int j = 0; j < N_FIRST; j++)
        self->raw.layers.first[i][j] = (self->raw.layers.first[i][j] - row[j]) / self->factor[i][i];
    }
}

/* Forward substitution, which is the chain rule through update_raw(). */
static void
whiten_gradient (Trainer *self)
{
  Layers *gradient = &self->gradient.layers;

  for (int i = 0; i < N_INPUTS; i++)
    {
      float row[N_FIRST] = { 0 };

      for (int j = 0; j < i; j++)
        add_scaled (row, gradient->first[j], self->factor[i][j]);
      for (int j = 0; j < N_FIRST; j++)
        gradient->first[i][j] = (gradient->first[i][j] - row[j]) / self->factor[i][i];
    }
}

/* Fixed point */

static gint16
quantize_weight (float weight)
{
  return (gint16) lrintf (CLAMP (weight * WEIGHT_ONE, -G_MAXINT16, G_MAXINT16));
}

static void
quantize (const Trainer *self, FfSameNetwork *network)
{
  const Layers *layers = &self->raw.layers;

  for (int j = 0; j < N_FIRST; j++)
    {
      float bias = layers->first_biases[j] * WEIGHT_ONE;

      for (int i = 0; i < N_INPUTS; i++)
        {
          const gint16 weight = quantize_weight (layers->first[i][j]);

          network->first_weights[ff_same_network_get_weight_index (i, j, N_FIRST)] = weight;
          bias -= weight * self->means[i];
        }
      network->first_biases[j] = lrintf (bias);
    }

  for (int j = 0; j < N_SECOND; j++)
    {
      for (int i = 0; i < N_FIRST; i++)
        network->second_weights[ff_same_network_get_weight_index (i, j, N_SECOND)] =
            quantize_weight (layers->second[j][i]);
      network->second_biases[j] = lrintf (layers->second_biases[j] * PRODUCT_ONE);
      network->output_weights[j] = quantize_weight (layers->output[j]);
    }
  network->output_bias = lrintf (layers->output_bias * PRODUCT_ONE);
}

/* The inverse of update_raw() and quantize(). */
static void
dequantize (Trainer *self, const FfSameNetwork *network)
{
  Layers *layers = &self->parameters.layers;

  for (int j = 0; j < N_FIRST; j++)
    {
      layers->first_biases[j] = network->first_biases[j] / WEIGHT_ONE;
      for (int i = 0; i < N_INPUTS; i++)
        {
          const float weight =
              network->first_weights[ff_same_network_get_weight_index (i, j, N_FIRST)] / WEIGHT_ONE;

          layers->first_biases[j] += weight * self->means[i];
          for (int k = 0; k <= i; k++)
            layers->first[k][j] += self->factor[i][k] * weight;
        }
    }

  for (int j = 0; j < N_SECOND; j++)
    {
      for (int i = 0; i < N_FIRST; i++)
        layers->second[j][i] =
            network->second_weights[ff_same_network_get_weight_index (i, j, N_SECOND)] / WEIGHT_ONE;
      layers->second_biases[j] = network->second_biases[j] / PRODUCT_ONE;
      layers->output[j] = network->output_weights[j] / WEIGHT_ONE;
    }
  layers->output_bias = network->output_bias / PRODUCT_ONE;
}

/* Gradient descent */

/* One sample's way through the first layer. */
typedef struct
{
  float inputs[N_INPUTS], slopes[N_FIRST];
} Trace;

/* Backpropagation. It leaves the gradient of the first layer's weights to the caller. */
static void
backpropagate (Trainer *self, const Sample *sample, Trace *trace)
{
  const Layers *layers = &self->raw.layers;
  Layers *gradient = &self->gradient.layers;
  float first[N_FIRST], second[N_SECOND], slopes[N_FIRST] = { 0 },
                                          error = layers->output_bias - sample->target;

  memcpy (first, layers->first_biases, sizeof first);
  for (int i = 0; i < N_INPUTS; i++)
    trace->inputs[i] = sample->inputs[i] - self->means[i];
  for (int i = 0; i < N_INPUTS; i++)
    add_scaled (first, layers->first[i], trace->inputs[i]);
  for (int i = 0; i < N_FIRST; i++)
    first[i] = MAX (first[i], 0);
  for (int j = 0; j < N_SECOND; j++)
    {
      second[j] = layers->second_biases[j];
      for (int i = 0; i < N_FIRST; i++)
        second[j] += layers->second[j][i] * first[i];
      second[j] = MAX (second[j], 0);
      error += layers->output[j] * second[j];
    }

  error = CLAMP (error, -MAX_ERROR, MAX_ERROR) * (error < 0 ? EXPECTILE : 1 - EXPECTILE);
  gradient->output_bias += error;
  for (int j = 0; j < N_SECOND; j++)
    {
      const float slope = (second[j] > 0) * error * layers->output[j];

      gradient->output[j] += error * second[j];
      gradient->second_biases[j] += slope;
      add_scaled (gradient->second[j], first, slope);
      add_scaled (slopes, layers->second[j], slope);
    }
  for (int i = 0; i < N_FIRST; i++)
    trace->slopes[i] = first[i] > 0 ? slopes[i] : 0;
  add_scaled (gradient->first_biases, trace->slopes, 1);
}

static void
add_gradients (Trainer *self)
{
  Trace traces[BLOCK_SIZE];
  const Sample *samples[BLOCK_SIZE];

  for (guint n = 0; n < BLOCK_SIZE; n++)
    {
      samples[n] = &self->buffer[ff_random_pick (&self->random, BUFFER_SIZE)];
      for (gsize i = 0; i < sizeof (Sample); i += 64)
        __builtin_prefetch ((const char *) samples[n] + i);
    }
  for (guint n = 0; n < BLOCK_SIZE; n++)
    backpropagate (self, samples[n], &traces[n]);
  for (int i = 0; i < N_INPUTS; i++)
    {
      float row[N_FIRST] = { 0 };

      for (guint n = 0; n < BLOCK_SIZE; n++)
        add_scaled (row, traces[n].slopes, traces[n].inputs[i]);
      add_scaled (self->gradient.layers.first[i], row, 1);
    }
}

/* One step of Adam (Kingma and Ba, 2015), with a warm-up in place of its bias correction. */
static void
update (Trainer *self, float rate)
{
  self->n_updates++;
  rate *= MIN (1, self->n_updates / 1000.0F);
  memset (&self->gradient, 0, sizeof self->gradient);
  for (int n = 0; n < BATCH_SIZE; n += BLOCK_SIZE)
    add_gradients (self);
  whiten_gradient (self);

  for (gsize i = 0; i < N_PARAMETERS; i++)
    {
      const float slope = self->gradient.all[i];

      self->momentum.all[i] += 0.1F * (slope - self->momentum.all[i]);
      self->variance.all[i] += 0.002F * (slope * slope - self->variance.all[i]);
      self->parameters.all[i] -=
          rate * self->momentum.all[i] / (sqrtf (self->variance.all[i]) + 1e-6F);
    }
  update_raw (self);
}

/* Continues from the trainer's network, or starts at random if that is all 0. */
static void
train (Trainer *self, guint32 seed, int n_boards, int width)
{
  gint64 total = 0;

  while (self->n_samples < BUFFER_SIZE)
    play_board (self, seed++, width);
  measure_inputs (self);
  if (self->network.output_bias != 0)
    dequantize (self, &self->network);
  else
    for (gsize i = 0; i < N_PARAMETERS; i++)
      self->parameters.all[i] = (float) (ff_random_fraction (&self->random) - 0.5) *
                                (i < N_INPUTS * N_FIRST ? 0.15F : 0.4F);
  update_raw (self);

  for (int i = 1; i <= n_boards; i++)
    {
      total += play_board (self, seed++, width);
      while (self->n_updates * BATCH_SIZE < (self->n_samples - BUFFER_SIZE) * USES_PER_SAMPLE)
        update (self, ADAM_RATE * (1.01F - (float) i / n_boards));
      quantize (self, &self->network);
      if (i % BOARDS_PER_REPORT == 0)
        {
          g_printerr ("%d boards: %.0f\n", i, (double) total / BOARDS_PER_REPORT);
          total = 0;
        }
    }
}

static void
print_array (const gint16 *shorts, const gint32 *ints, int length)
{
  printf ("{");
  for (int i = 0; i < length; i++)
    printf ("%s%d,", i % 16 == 0 ? "\n  " : " ", shorts != NULL ? shorts[i] : ints[i]);
  printf ("\n},\n");
}

static void
print_network (const FfSameNetwork *network)
{
  print_array (network->first_weights, NULL, N_INPUTS * N_FIRST);
  print_array (network->second_weights, NULL, N_FIRST * N_SECOND);
  print_array (network->output_weights, NULL, N_SECOND);
  print_array (NULL, network->first_biases, N_FIRST);
  print_array (NULL, network->second_biases, N_SECOND);
  printf ("%d,\n", network->output_bias);
}

static void
fit_network (int n_boards, int width)
{
  static Trainer trainer;

  trainer.network = FF_SAME_NETWORK;
  trainer.records = g_array_new (FALSE, FALSE, sizeof (Record));
  train (&trainer, FIRST_SEED, n_boards, width);
  print_network (&trainer.network);
  g_array_unref (trainer.records);
}

int
main (int argc, char **argv)
{
  gint64 length, effort;

  if (argc != 4 || !g_ascii_string_to_signed (argv[2], 10, 1, G_MAXINT16, &length, NULL) ||
      !g_ascii_string_to_signed (argv[3], 10, 1, G_MAXINT, &effort, NULL))
    {
      g_printerr ("Usage: fit-samegame classic|tournament ROUNDS STEPS\n"
                  "       fit-samegame network BOARDS WIDTH\n");
      return 2;
    }

  printf ("/* Written by fit-samegame %s %s %s. */\n", argv[1], argv[2], argv[3]);
  if (g_str_equal (argv[1], "network"))
    fit_network ((int) length, (int) effort);
  else
    fit_weights (argv[1], (int) length, (int) effort);
  return 0;
}
