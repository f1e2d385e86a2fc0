#include "pages/pacman/chase/ff-chase-descriptions.h"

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
  if (phase == FF_ROUND_CHOOSING)
    return _ ("The arrow keys move the start, and Enter takes it. Esc leaves the chase.");
  if (phase == FF_ROUND_OVER)
    return _ ("Enter plays again, Space shows the replay. Esc leaves the chase.");
  if (ff_chase_round_get_aids (round).is_assisted)
    return _ ("The bot has steered, so this game earns nothing. Home restarts.");
  if (ff_chase_round_is_paused (round))
    return _ ("Paused. Space resumes, Home restarts.");
  return _ ("Space pauses, Home restarts.");
}
