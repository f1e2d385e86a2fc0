/* Good games lie in narrow basins, so many short runs find more than one long one. They compete by
 * successive halving (Jamieson and Talwalkar): each round anneals the better half of the last
 * round's games, for twice as long each. */

#include "games/pacman/chase/bot/ff-itinerary-search.h"

#include "games/pacman/chase/bot/ff-mutation.h"

#define COST_PER_CHECK 50000 /* of the budget */

/* A bracket is one competition. Each of its games needs this many steps, times the power 1.5 of
 * the number of waypoints. */
#define STEPS_PER_ENTRY 25
#define MAX_ENTRIES 16
#define MAX_BRACKETS 128

/* The later brackets begin with perturbations of the best game, as in iterated local search. */
#define NEW_BRACKETS_SHARE 0.6

/* Of the budget, up to the end of the brackets and of the one among their winners. */
#define BRACKETS_SHARE 0.85
#define FINAL_SHARE 0.95

/* Temperatures, in units of what a leg is worth. */
#define FIRST_ROUND_HOT 0.3
#define LAST_ROUND_HOT 0.2
#define COLD 0.05
#define FROZEN 0.01

/* Most of a run anneals drafts, unless the ghosts keep spoiling those by some legs' worth. */
#define MAX_DRAFT_SHARE 0.85
#define MAX_LEGS_SPOILT 3
#define DRAFT_SHARE_DECREASE 0.7
#define DRAFT_SHARE_INCREASE 0.1

/* A place to pass must earn this many times the temperature, or such places would pile up. */
#define PLACE_PENALTY 2

#define TIE 1e-9

typedef struct
{
  FfPilot *pilot;
  FfBudget budget;
  FfRandom random;
  double spent;
  FfCost next_check;
  double draft_share;
  FfPlayout *current, *candidate;
  FfPrediction *run_best, *best;
} Search;

static gboolean
is_check_due (const Search *self)
{
  return self->pilot->guidance.simulation->cost >= self->next_check;
}

static void
check_budget (Search *self)
{
  if (!is_check_due (self))
    return;

  self->next_check = self->pilot->guidance.simulation->cost + COST_PER_CHECK;
  self->spent = ff_pilot_get_spent (self->pilot, &self->budget);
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

/* Makes @itinerary the current one, and the best of a new run. */
static void
start_run (Search *self, const FfItinerary *itinerary, gboolean has_ghosts)
{
  ff_itinerary_copy (itinerary, &self->current->prediction.itinerary);
  ff_pilot_play (self->pilot, self->current, has_ghosts);
  ff_prediction_copy (&self->current->prediction, self->run_best);
  check_budget (self);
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
try_mutation (Search *self, double temperature)
{
  const FfPrediction *current = &self->current->prediction;
  FfPlayout *candidate = self->candidate;
  FfItinerary *mutant = &candidate->prediction.itinerary;
  FfItineraryChange change;
  double threshold;

  if (!ff_mutate_itinerary (self->pilot, self->current, &self->random, mutant, &change))
    return;

  threshold = -ff_random_exponential (&self->random) +
              PLACE_PENALTY * (count_places (mutant) - count_places (&current->itinerary));
  if (!ff_pilot_try (self->pilot, self->current, change,
                     current->value + temperature * threshold - TIE, candidate))
    return;

  self->candidate = self->current;
  self->current = candidate;
  keep_if_better (&candidate->prediction, self->run_best);
}

/* In points: its fruit, and its time if that earns a bonus. */
static double
get_leg_worth (const Search *self)
{
  const FfPrediction *best = self->best;
  const double weight = self->pilot->guidance.arena->mean_weight;
  const double seconds = (double) best->end_tick / FF_CHASE_TICKS_PER_SECOND;

  if (best->end_tick == FF_CHASE_MAX_TICKS)
    return weight;
  return (weight + seconds / (best->itinerary.length + 1)) / 2;
}

/* Cools geometrically until the fraction @until of the budget is spent. */
static void
anneal (Search *self, double hot, double cold, double until)
{
  const double from = self->spent, worth = get_leg_worth (self);

  for (; self->spent < until; check_budget (self))
    {
      const double progress = (self->spent - from) / (until - from);
      const double temperature = worth * hot * pow (cold / hot, progress);

      while (!is_check_due (self))
        try_mutation (self, temperature);
    }
}

/* One run from @entry: first on drafts, and then with the ghosts. */
static void
improve (Search *self, FfPrediction *entry, double hot, double until)
{
  const double share = self->draft_share, warm = hot * pow (COLD / hot, share);
  FfPrediction *result = self->run_best;
  double draft_score;

  start_run (self, &entry->itinerary, FALSE);
  anneal (self, hot, warm, self->spent + share * (until - self->spent));
  draft_score = result->score;

  /* One new hit is usually easy to mend. */
  start_run (self, &result->itinerary, TRUE);
  if (result->score < entry->score - 1.5 * FF_CHASE_HIT_COST && self->spent < until)
    start_run (self, &entry->itinerary, TRUE);
  anneal (self, warm, COLD, until);

  if (result->score < draft_score - MAX_LEGS_SPOILT * get_leg_worth (self))
    self->draft_share = share * DRAFT_SHARE_DECREASE;
  else
    self->draft_share = MIN (share + DRAFT_SHARE_INCREASE, MAX_DRAFT_SHARE);
  keep_if_better (result, entry);
  keep_if_better (result, self->best);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const FfPrediction *first = *(FfPrediction *const *) a, *second = *(FfPrediction *const *) b;

  return is_better (second, first) - is_better (first, second);
}

/* Keeps the better half. Of games that end early on the same tick, which are most likely alike,
 * only the best counts. */
static void
halve (GPtrArray *entries)
{
  const guint n_kept = (entries->len + 1) / 2;
  gboolean is_taken[FF_CHASE_MAX_TICKS + 1] = { FALSE };

  g_ptr_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len && entries->len > n_kept;)
    {
      const int end_tick = ((FfPrediction *) entries->pdata[i])->end_tick;

      if (is_taken[end_tick])
        g_ptr_array_remove_index (entries, i);
      else
        i++;
      is_taken[end_tick] = end_tick < FF_CHASE_MAX_TICKS;
    }
  g_ptr_array_set_size (entries, (int) n_kept);
}

/* Leaves only the winner in @entries. */
static void
run_bracket (Search *self, GPtrArray *entries, double first_hot, double until)
{
  const int n_rounds = MAX ((int) ceil (log2 (entries->len)), 1);
  const double from = self->spent;

  for (int round = 0; round < n_rounds; round++)
    {
      const double hot = first_hot * pow (LAST_ROUND_HOT / first_hot, (double) round / n_rounds);

      for (guint i = 0; i < entries->len && self->spent < 1; i++)
        improve (self, entries->pdata[i], hot,
                 from + (until - from) * (round + (i + 1.0) / entries->len) / n_rounds);
      halve (entries);
    }
}

/* An entry that has not been played yet: a new start, or a perturbation of the current game. */
static FfPrediction *
new_entry (Search *self, gboolean is_new)
{
  FfPrediction *entry = g_new (FfPrediction, 1);

  entry->score = entry->value = -G_MAXDOUBLE;
  entry->end_tick = FF_CHASE_MAX_TICKS;
  if (is_new)
    ff_seed_itinerary (self->pilot, &self->random, &entry->itinerary);
  else
    ff_perturb_itinerary (self->pilot, self->current, &self->random, &entry->itinerary);
  return entry;
}

static void
run_brackets (Search *self)
{
  const double n_steps = MIN (self->budget.steps, self->budget.seconds * G_USEC_PER_SEC);
  const double n_affordable =
      n_steps / (STEPS_PER_ENTRY * pow (self->best->itinerary.length + 5, 1.5));
  const int n_brackets = (int) CLAMP (n_affordable / MAX_ENTRIES, 1, MAX_BRACKETS);
  const guint n_entries = (guint) CLAMP (n_affordable, 1, MAX_ENTRIES);
  g_autoptr (GPtrArray) winners = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < n_brackets && self->spent < 1; i++)
    {
      g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
      const gboolean is_new = i < NEW_BRACKETS_SHARE * n_brackets;

      if (!is_new)
        start_run (self, &self->best->itinerary, FALSE);
      if (i == 0)
        g_ptr_array_add (entries, g_memdup2 (self->best, sizeof (FfPrediction)));
      while (entries->len < n_entries)
        g_ptr_array_add (entries, new_entry (self, is_new));
      run_bracket (self, entries, FIRST_ROUND_HOT, BRACKETS_SHARE * (i + 1) / n_brackets);
      g_ptr_array_add (winners, g_ptr_array_steal_index (entries, 0));
    }

  if (self->spent < 1)
    run_bracket (self, winners, LAST_ROUND_HOT, FINAL_SHARE);
}

void
ff_search_itinerary (FfPilot *pilot, FfBudget budget, FfRandom random, FfPrediction *best)
{
  const double start_seconds = ff_budget_get_seconds (&budget);
  g_autofree FfPrediction *run_best = g_new (FfPrediction, 1);
  Search self = { pilot,
                  budget,
                  random,
                  .draft_share = MAX_DRAFT_SHARE,
                  .current = ff_playout_new (pilot->guidance.arena),
                  .candidate = ff_playout_new (pilot->guidance.arena),
                  .run_best = run_best,
                  .best = best };

  start_run (&self, &best->itinerary, TRUE);
  ff_prediction_copy (run_best, best);

  /* A playout is never interrupted, and on a huge arena it is slow. Keep time for the last two. */
  self.budget.seconds -= 2 * (ff_budget_get_seconds (&budget) - start_seconds);
  self.spent = ff_pilot_get_spent (pilot, &self.budget);
  run_brackets (&self);
  if (self.spent < 1)
    {
      start_run (&self, &best->itinerary, TRUE);
      anneal (&self, COLD, FROZEN, 1);
      keep_if_better (run_best, best);
    }

  ff_playout_free (self.current);
  ff_playout_free (self.candidate);
}
