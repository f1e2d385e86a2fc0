#include "games/pacman/chase/bot/ff-itinerary-search.h"

#include "games/pacman/chase/bot/ff-mutation.h"

#define COST_PER_STEP 1000.0
#define COST_PER_CHECK 100000 /* of the budget */

#define TIE 1e-9

typedef struct
{
  FfPilot *pilot;
  FfBudget budget;
  FfRandom random;
  double spent;
  FfCost next_check;
  FfPlayout *current, *candidate;
  FfPrediction *best;
} Search;

static void
check_budget (Search *self)
{
  const FfCost cost = self->pilot->steering.simulation->cost;

  if (cost < self->next_check)
    return;

  self->next_check = cost + COST_PER_CHECK;
  self->budget.steps_taken = cost / COST_PER_STEP;
  self->spent = ff_budget_get_spent (&self->budget);
}

/* Of equal games, the one with fewer waypoints is calmer to watch. */
static gboolean
is_better (const FfPrediction *a, const FfPrediction *b)
{
  if (fabs (a->score - b->score) > TIE)
    return a->score > b->score;
  if (fabs (a->value - b->value) > TIE)
    return a->value > b->value;
  return a->itinerary.length < b->itinerary.length;
}

static void
keep_if_better (const FfPrediction *prediction, FfPrediction *best)
{
  if (is_better (prediction, best))
    ff_prediction_copy (prediction, best);
}

static int
count_places (const FfItinerary *itinerary)
{
  int n = 0;

  for (int i = 0; i < itinerary->length; i++)
    n += itinerary->waypoints[i].target == FF_NO_TARGET;
  return n;
}

/* Metropolis's rule, with the threshold drawn first so that a bad playout can end early. */
static void
try_mutation (Search *self, double temperature, FfPrediction *best)
{
  FfPlayout *candidate = self->candidate;
  const FfPrediction *current = &self->current->prediction;
  FfItineraryChange change;
  double min_value;

  if (!ff_mutate_itinerary (self->pilot, self->current, &self->random,
                            &candidate->prediction.itinerary, &change))
    return;

  min_value = current->value + temperature * log (1 - ff_random_fraction (&self->random)) - TIE;
  min_value +=
      2 * temperature *
      (count_places (&candidate->prediction.itinerary) - count_places (&current->itinerary));
  if (!ff_pilot_try (self->pilot, self->current, change, min_value, candidate))
    return;

  self->candidate = self->current;
  self->current = candidate;
  keep_if_better (&candidate->prediction, best);
}

/* What a typical leg is worth, which sets the scale of temperatures. */
static double
get_leg_worth (const Search *self)
{
  const FfPrediction *best = self->best;
  const double weight = self->pilot->steering.arena->mean_weight;

  if (best->end_tick == FF_CHASE_MAX_TICKS)
    return weight;
  return (weight +
          (double) best->end_tick / FF_CHASE_TICKS_PER_SECOND / (best->itinerary.length + 1)) /
         2;
}

/* Cools geometrically until the fraction @until of the budget is spent. */
static void
anneal (Search *self, FfPrediction *best, double hot, double cold, double until)
{
  const double from = self->spent, worth = get_leg_worth (self);

  ff_itinerary_copy (&best->itinerary, &self->current->prediction.itinerary);
  ff_pilot_play (self->pilot, self->current);
  keep_if_better (&self->current->prediction, best);
  for (check_budget (self); self->spent < until; check_budget (self))
    {
      const double temperature =
          worth * hot * pow (cold / hot, (self->spent - from) / (until - from));

      while (self->pilot->steering.simulation->cost < self->next_check)
        try_mutation (self, temperature, best);
    }
  keep_if_better (best, self->best);
}

static int
compare_predictions (gconstpointer a, gconstpointer b)
{
  const FfPrediction *first = *(FfPrediction *const *) a, *second = *(FfPrediction *const *) b;

  return is_better (second, first) - is_better (first, second);
}

/* Successive halving: each round anneals the better half of the last round's games. */
static void
run_rounds (Search *self)
{
  const double n_steps = MIN (self->budget.steps, self->budget.seconds * 1e6);
  const double n_affordable = n_steps / (300 * pow (self->best->itinerary.length + 5, 1.5));
  const int n_rounds = 1 + (int) CLAMP (log2 (n_affordable), 0, 6);
  g_autoptr (GPtrArray) population = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (population, g_memdup2 (self->best, sizeof (FfPrediction)));
  while (population->len < 1u << (n_rounds - 1))
    {
      FfPrediction *prediction = g_new0 (FfPrediction, 1);

      prediction->score = -INFINITY;
      ff_seed_itinerary (self->pilot, &self->random, &prediction->itinerary);
      g_ptr_array_add (population, prediction);
    }

  for (int round = 0; round < n_rounds; round++)
    {
      const double hot = 0.6 * pow (0.4, (double) round / MAX (n_rounds - 1, 1));

      for (guint i = 0; i < population->len && self->spent < 1; i++)
        anneal (self, population->pdata[i], hot, 0.05,
                0.93 * (round + (i + 1.0) / population->len) / n_rounds);
      g_ptr_array_sort (population, compare_predictions);
      g_ptr_array_set_size (population, (int) population->len / 2);
    }
  if (self->spent < 1)
    anneal (self, self->best, 0.05, 0.01, 1);
}

void
ff_search_itinerary (FfPilot *pilot, FfBudget budget, FfRandom random, FfPrediction *best)
{
  Search self = { pilot,
                  budget,
                  random,
                  .current = ff_playout_new (pilot->steering.arena),
                  .candidate = ff_playout_new (pilot->steering.arena),
                  .best = best };

  ff_itinerary_copy (&best->itinerary, &self.current->prediction.itinerary);
  ff_pilot_play (pilot, self.current);
  ff_prediction_copy (&self.current->prediction, best);
  check_budget (&self);
  run_rounds (&self);

  ff_playout_free (self.current);
  ff_playout_free (self.candidate);
}
