/* Each thread searches on its own, in a simulation. The real rules then play the best prediction,
 * and if that turns out worse than predicted, a short search goes on from where the two part. */

#include "games/pacman/chase/bot/ff-chase-bot.h"

#include "games/pacman/chase/bot/ff-itinerary-search.h"

#define MAX_THREADS 64

#define SEARCH_SHARE 0.96     /* of the time. The rest is for repairs */
#define REPAIR_SHARE 0.01     /* of the budget, for each */
#define MAX_REPAIRS_SHARE 0.1 /* of the steps, which they take on top */

#define REPLAY_SECONDS_PER_PACMAN 1e-3
#define REPLAY_SECONDS_PER_GHOST 2e-4

#define POINTS_TOLERANCE 1e-9 /* relative */
#define AVOIDING_TURN 5       /* degrees */

typedef struct
{
  const FfFlatArena *arena;
  const FfChase *game;
  gboolean chooses_start;
  const FfSearchLimits *limits;
  FfBudget budget;
  FfPrediction *predictions; /* for each thread */
} Job;

static void
search (int index, gpointer data)
{
  const Job *job = data;
  g_autoptr (FfPilot) pilot = ff_pilot_new (job->arena, job->game, job->chooses_start);

  ff_search_itinerary (pilot, job->budget, ff_search_start_random (job->limits, index),
                       &job->predictions[index]);
}

static double
get_score (const FfChaseRecording *recording)
{
  return ff_chase_score_get_total (&ff_chase_recording_get_state (recording)->score);
}

static gboolean
are_alike (double a, double b)
{
  return fabs (a - b) <= POINTS_TOLERANCE * (1 + fabs (a));
}

/* The nearest heading to @wanted whose step is open. */
static double
avoid_bump (const FfChase *game, double wanted)
{
  for (int i = 1; i <= 360 / AVOIDING_TURN; i++)
    {
      const int turn = (i % 2 == 0 ? 1 : -1) * (i / 2) * AVOIDING_TURN;
      const double heading = ff_chase_quantize_heading (wanted + turn);

      if (ff_arena_is_open (
              game->arena, ff_chase_advance (game->player.location, heading, FF_CHASE_PLAYER_STEP)))
        return heading;
    }
  return ff_chase_quantize_heading (wanted);
}

/* Heading for the predicted place keeps rounding errors from adding up. */
static double
choose_heading (const FfChase *game, const FfFlatArena *arena, const FfPrediction *prediction)
{
  FfGpsLocation step_end;
  double heading;

  if (game->tick >= prediction->end_tick)
    return avoid_bump (game, game->player.heading);

  step_end = ff_flat_arena_unproject (arena, prediction->ticks[game->tick].step_end);
  heading = ff_chase_bearing (game->player.location, step_end);
  return ff_arena_is_open (game->arena, step_end) ? avoid_bump (game, heading)
                                                  : ff_chase_quantize_heading (heading);
}

/* Plays @recording to its end. Returns a copy from the first tick that was not as predicted, if the
 * game went on after that. */
static FfChaseRecording *
follow (FfChaseRecording *recording, const FfFlatArena *arena, const FfPrediction *prediction)
{
  const FfChase *game = ff_chase_recording_get_state (recording);
  FfChaseRecording *surprise = NULL;

  while (!ff_chase_is_over (game))
    {
      const FfSimulatedTick *tick = &prediction->ticks[game->tick];

      ff_chase_recording_tick (recording, choose_heading (game, arena, prediction));
      game = ff_chase_recording_get_state (recording);
      if (surprise == NULL && !ff_chase_is_over (game) &&
          (game->tick > prediction->end_tick || !are_alike (game->score.points, tick->points) ||
           (int) game->n_fruit_left != arena->n_fruit - tick->n_fruit_eaten))
        surprise = ff_chase_recording_copy (recording);
    }
  return surprise;
}

static void
drop_waypoints_before (FfItinerary *itinerary, int tick)
{
  int n_dropped = 0;

  while (n_dropped < itinerary->length && itinerary->waypoints[n_dropped].tick < tick)
    n_dropped++;
  itinerary->length -= n_dropped;
  memmove (itinerary->waypoints, itinerary->waypoints + n_dropped,
           itinerary->length * sizeof (FfWaypoint));
}

/* How long the real rules take to play a whole game, roughly. */
static double
estimate_replay_seconds (const FfFlatArena *arena)
{
  return REPLAY_SECONDS_PER_PACMAN * (arena->n_pacmen + 1) +
         REPLAY_SECONDS_PER_GHOST * arena->n_ghosts;
}

/* Searches briefly from @recording, beginning with what is left of the predicted itinerary. */
static void
search_again (Job job, const FfChaseRecording *recording)
{
  job.game = ff_chase_recording_get_state (recording);
  job.chooses_start = FALSE;
  job.budget = ff_budget_start (job.limits, NULL);
  job.budget.seconds *= REPAIR_SHARE;
  job.budget.steps *= REPAIR_SHARE;
  drop_waypoints_before (&job.predictions->itinerary, job.game->tick);
  search (0, &job);
}

/* @budget is the whole one, and its steps are those that repairs have taken. */
static gboolean
can_afford_repair (const FfBudget *budget, double seconds)
{
  return !g_cancellable_is_cancelled (G_CANCELLABLE (budget->work)) &&
         ff_budget_get_seconds (budget) + seconds < budget->seconds &&
         budget->steps_taken < MAX_REPAIRS_SHARE * budget->steps;
}

/* Takes @recording, and returns the best game that the real rules make of the job's prediction. */
static FfChaseRecording *
confirm (const Job *job, FfBudget budget, FfChaseRecording *recording)
{
  const double replay_seconds = estimate_replay_seconds (job->arena);
  const FfPrediction *prediction = job->predictions;
  g_autoptr (FfChaseRecording) surprise = follow (recording, job->arena, prediction);

  while (surprise != NULL && get_score (recording) < prediction->score &&
         !are_alike (get_score (recording), prediction->score) &&
         can_afford_repair (&budget, replay_seconds))
    {
      g_autoptr (FfChaseRecording) repaired = g_steal_pointer (&surprise);

      search_again (*job, repaired);
      surprise = follow (repaired, job->arena, prediction);
      budget.steps_taken +=
          REPAIR_SHARE * budget.steps + replay_seconds * FF_CHASE_BOT_STEPS_PER_SECOND;
      if (get_score (repaired) > get_score (recording))
        {
          ff_chase_recording_unref (recording);
          recording = g_steal_pointer (&repaired);
        }
    }
  return recording;
}

FfChaseRecording *
ff_chase_bot_play (FfArena *arena,
                   const FfChaseRecording *so_far,
                   const FfSearchLimits *limits,
                   FfWork *work)
{
  const FfBudget budget = ff_budget_start (limits, work);
  const int n_threads = ff_search_count_threads (limits, MAX_THREADS);
  g_autoptr (FfChaseRecording) recording =
      so_far != NULL ? ff_chase_recording_copy (so_far)
                     : ff_chase_recording_new (arena, ff_arena_get_offered_start (arena));
  g_autoptr (FfFlatArena) flat = ff_flat_arena_new (arena);
  g_autofree FfPrediction *predictions = g_new0 (FfPrediction, n_threads);
  Job job = { flat,       ff_chase_recording_get_state (recording), so_far == NULL, limits, budget,
              predictions };

  if (ff_chase_is_over (job.game))
    return g_steal_pointer (&recording);

  job.budget.seconds = budget.seconds * SEARCH_SHARE - estimate_replay_seconds (flat);
  ff_search_run_threads (n_threads, search, &job);
  for (int i = 1; i < n_threads; i++)
    if (predictions[i].score > predictions->score)
      ff_prediction_copy (&predictions[i], predictions);

  if (so_far == NULL && ff_arena_is_open (arena, predictions->start))
    return confirm (&job, budget, ff_chase_recording_new (arena, predictions->start));
  return confirm (&job, budget, g_steal_pointer (&recording));
}
