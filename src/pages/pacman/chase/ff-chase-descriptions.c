#include "pages/pacman/chase/ff-chase-descriptions.h"

#include "pages/pacman/ff-descriptions.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_IN_FULL 1e9 /* more digits would widen the window */

char *
ff_describe_points (double points, const char *plus)
{
  const double rounded = fabs (points) < MAX_IN_FULL ? round (points * 10) / 10 : points;
  const char *sign = rounded > 0 ? plus : "";

  if (rounded < 0)
    sign = "−";
  if (fabs (rounded) >= MAX_IN_FULL)
    return g_strdup_printf ("%s%.3g", sign, fabs (rounded));
  return g_strdup_printf ("%s%'.*f", sign, rounded != floor (rounded), fabs (rounded));
}

const char *
ff_describe_round_keys (FfChaseRound *round)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (round);

  if (ff_chase_round_get_autopilot (round) != FF_AUTOPILOT_OFF)
    return _ ("The bot steers, so this game earns nothing. Show Me again takes the steering back.");
  if (phase == FF_ROUND_CHOOSING && ff_chase_round_is_in_steps (round))
    return _ ("The arrow keys move the start, and Enter takes it. Esc leaves the chase.");
  if (phase == FF_ROUND_CHOOSING)
    return _ ("The arrow keys move the start, and Enter takes it. T plays in steps.");
  if (phase == FF_ROUND_OVER)
    return _ ("Enter plays again, Space shows the replay. Esc leaves the chase.");
  if (ff_chase_round_get_aids (round).is_assisted)
    return _ ("The bot has steered, so this game earns nothing. Home restarts.");
  if (ff_chase_round_is_paused (round))
    return _ ("Paused. Space resumes, Home restarts.");
  if (ff_chase_round_is_in_steps (round))
    return _ ("An arrow key or a click takes a step. Two arrows together go diagonally.");
  return _ ("Space pauses, Home restarts.");
}

/* For a screen reader */

static const char *const COMPASS_POINTS[FF_N_COMPASS_POINTS] = {
  /* Translators: these eight are spoken, as in "Fruit north, 40 metres." and "Go north." */
  N_ ("north"), N_ ("north-east"), N_ ("east"), N_ ("south-east"),
  N_ ("south"), N_ ("south-west"), N_ ("west"), N_ ("north-west"),
};

static const struct
{
  FfChaseEvents event;
  const char *text;
} EVENT_TEXTS[] = {
  { FF_CHASE_HIT, N_ ("Hit by a ghost.") },
  { FF_CHASE_ATE_FRUIT, N_ ("Ate fruit.") },
  { FF_CHASE_ATE_PACMAN, N_ ("Ate a pacman.") },
  { FF_CHASE_LOST_FRUIT, N_ ("A pacman took fruit.") },
};

static const FfChase *
get_state (FfChaseRound *round)
{
  return ff_chase_recording_get_state (ff_chase_round_get_recording (round));
}

/* Frees @sentence. */
static void
take_sentence (GString *text, char *sentence)
{
  ff_sentences_append (text, sentence);
  g_free (sentence);
}

static char *
describe_bearing (FfBearing bearing)
{
  const guint metres = (guint) MIN (round (bearing.metres), G_MAXINT);

  /* Translators: a compass point and a distance, such as "north, 40 metres" */
  return g_strdup_printf (ngettext ("%s, %u metre", "%s, %u metres", metres),
                          _ (COMPASS_POINTS[bearing.point]), metres);
}

static void
append_bearings (GString *text, FfChaseRound *round)
{
  FfFruitAdvice fruit;
  FfBearing ghost;
  g_autofree char *to_fruit = NULL, *to_ghost = NULL;

  if (ff_chase_is_over (get_state (round)))
    return;

  fruit = ff_chase_guide_find_fruit (ff_chase_round_get_guide (round), get_state (round));
  to_fruit = describe_bearing (fruit.bearing);
  /* Translators: %s is a bearing, such as "north, 40 metres" */
  take_sentence (text, g_strdup_printf (_ ("Fruit %s."), to_fruit));
  if (!fruit.is_reachable)
    ff_sentences_append (text, _ ("No way leads there."));
  else if (fruit.way != fruit.bearing.point)
    /* Translators: the way round a box. %s is a compass point */
    take_sentence (text, g_strdup_printf (_ ("Go %s."), _ (COMPASS_POINTS[fruit.way])));
  if (!ff_chase_find_ghost (get_state (round), &ghost))
    return;

  to_ghost = describe_bearing (ghost);
  /* Translators: %s is a bearing, such as "north, 40 metres" */
  take_sentence (text, g_strdup_printf (_ ("Ghost %s."), to_ghost));
}

char *
ff_describe_bearings (FfChaseRound *round)
{
  GString *text = g_string_new (NULL);

  append_bearings (text, round);
  return g_string_free (text, FALSE);
}

static char *
describe_time_left (int ticks)
{
  const guint seconds = (ticks + FF_CHASE_TICKS_PER_SECOND - 1) / FF_CHASE_TICKS_PER_SECOND;

  return g_strdup_printf (ngettext ("%u second left.", "%u seconds left.", seconds), seconds);
}

char *
ff_describe_step (FfChaseRound *round, const FfChaseStep *step)
{
  const int ticks_left = FF_CHASE_MAX_TICKS - get_state (round)->tick;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (EVENT_TEXTS); i++)
    if (step->events & EVENT_TEXTS[i].event)
      ff_sentences_append (text, _ (EVENT_TEXTS[i].text));
  if (step->obstacle != FF_OBSTACLE_NONE)
    ff_sentences_append (text, step->obstacle == FF_OBSTACLE_BOX ? _ ("Blocked by a box.")
                                                                 : _ ("Blocked by the edge."));
  if (ticks_left <= FF_ROUND_HURRY_TICKS && ticks_left + step->n_ticks > FF_ROUND_HURRY_TICKS)
    take_sentence (text, describe_time_left (ticks_left));
  append_bearings (text, round);
  return g_string_free (text, FALSE);
}

static void
append_standing (GString *text, FfChaseRound *round)
{
  FfChaseScores *scores = ff_chase_round_get_scores (round);
  const FfStarScale *scale = ff_chase_scores_get_scale (scores);
  const guint rank = ff_chase_scores_get_rank (scores, ff_chase_round_get_recording (round));
  const double score = ff_chase_score_get_total (&get_state (round)->score);

  if (scale != NULL && !ff_chase_round_get_aids (round).is_assisted)
    {
      take_sentence (text,
                     ff_stars_describe (ff_chase_stars_count (score, *scale), FF_CHASE_MAX_STARS));
      g_string_append_c (text, '.');
    }
  if (rank > 0)
    take_sentence (text, g_strdup_printf (_ ("Number %u in the top ten!"), rank));
}

char *
ff_describe_round (FfChaseRound *round)
{
  const FfChase *state = get_state (round);
  const guint n_fruit = state->n_fruit_left;
  g_autofree char *score = ff_describe_points (ff_chase_score_get_total (&state->score), "");
  GString *text = g_string_new (NULL);

  if (ff_chase_is_over (state))
    g_string_printf (text, "%s.", n_fruit == 0 ? _ ("All Fruit Gone") : _ ("Time Is Up"));
  take_sentence (text, g_strdup_printf ("%s %s.", _ ("Score"), score));
  if (ff_chase_is_over (state))
    append_standing (text, round);
  else
    {
      take_sentence (text, describe_time_left (FF_CHASE_MAX_TICKS - state->tick));
      take_sentence (text, g_strdup_printf (
                               ngettext ("%'u fruit left.", "%'u fruit left.", n_fruit), n_fruit));
      append_bearings (text, round);
    }

  return g_string_free (text, FALSE);
}
