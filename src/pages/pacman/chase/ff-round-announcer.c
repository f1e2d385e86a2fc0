#include "pages/pacman/chase/ff-round-announcer.h"

#include "pages/pacman/chase/ff-chase-descriptions.h"
#include "pages/pacman/ff-descriptions.h"
#include "widgets/ff-announce.h"

#include <glib/gi18n.h>

/* What is announced when it changes. */
typedef struct
{
  FfRoundPhase phase;
  FfAutopilotState autopilot;
  gboolean is_paused, is_in_steps;
  int tick;
  FfGpsLocation start;
} State;

typedef struct
{
  GtkWidget *page;
  FfChaseRound *round;
  State state;
} Announcer;

static State
get_state (FfChaseRound *round)
{
  if (ff_chase_round_get_phase (round) == FF_ROUND_CLOSED)
    return (State){ FF_ROUND_CLOSED };

  return (State){ ff_chase_round_get_phase (round), ff_chase_round_get_autopilot (round),
                  ff_chase_round_is_paused (round), ff_chase_round_is_in_steps (round),
                  ff_chase_round_get_tick (round),  ff_chase_round_get_start (round) };
}

/* Only steps leave the time to listen to the bearings. @before may be NULL. */
static char *
add_bearings (Announcer *self, const char *before)
{
  g_autofree char *bearings = self->state.is_in_steps ? ff_describe_bearings (self->round) : NULL;
  GString *text = g_string_new (before);

  ff_sentences_append (text, bearings);
  return g_string_free (text, FALSE);
}

static char *
describe_choosing (Announcer *self, const State *old)
{
  const State *now = &self->state;

  if (old->phase != FF_ROUND_CHOOSING)
    return add_bearings (self, ff_describe_round_keys (self->round));
  if (now->is_in_steps != old->is_in_steps)
    return add_bearings (self, now->is_in_steps ? _ ("In steps.") : _ ("In real time."));
  if (now->start.lat != old->start.lat || now->start.lon != old->start.lon)
    return add_bearings (self, NULL);
  return NULL;
}

static char *
describe_playing (Announcer *self, const State *old)
{
  const State *now = &self->state;
  const gboolean is_new =
      old->phase <= FF_ROUND_CHOOSING || old->phase == FF_ROUND_OVER || now->tick < old->tick;

  if (now->is_paused)
    return is_new || !old->is_paused ? g_strdup (ff_describe_round_keys (self->round)) : NULL;
  if (now->autopilot != FF_AUTOPILOT_OFF)
    return old->autopilot == FF_AUTOPILOT_OFF ? g_strdup (ff_describe_round_keys (self->round))
                                              : NULL;
  if (!is_new && now->phase == old->phase && now->is_paused == old->is_paused &&
      now->is_in_steps == old->is_in_steps && now->autopilot == old->autopilot)
    return NULL;

  if (now->is_in_steps)
    return add_bearings (self, is_new || old->is_in_steps ? _ ("Go!") : _ ("In steps."));
  return g_strdup (now->phase == FF_ROUND_COUNTDOWN ? _ ("Get ready to steer in real time.")
                                                    : _ ("Go!"));
}

static char *
describe_change (Announcer *self, const State *old)
{
  g_autofree char *result = NULL;

  if (self->state.phase == FF_ROUND_CLOSED)
    return old->phase != FF_ROUND_CLOSED ? g_strdup (_ ("Left the chase.")) : NULL;
  if (self->state.phase == FF_ROUND_CHOOSING)
    return describe_choosing (self, old);
  if (self->state.phase != FF_ROUND_OVER)
    return describe_playing (self, old);
  if (old->phase == FF_ROUND_OVER)
    return NULL;

  result = ff_describe_round (self->round);
  return g_strjoin (" ", result, ff_describe_round_keys (self->round), NULL);
}

static void
on_round_changed (Announcer *self)
{
  const State old = self->state;
  g_autofree char *text = NULL;

  self->state = get_state (self->round);
  text = describe_change (self, &old);
  if (text != NULL && self->state.phase == FF_ROUND_OVER)
    ff_announce_important (self->page, text);
  else if (text != NULL && *text != '\0')
    ff_announce (self->page, text);
}

static void
on_stepped (Announcer *self, const FfChaseStep *step)
{
  g_autofree char *text = ff_describe_step (self->round, step);

  self->state = get_state (self->round); /* a step also ends a pause, which needs no word */
  if (*text != '\0')
    ff_announce (self->page, text);
}

static void
announcer_free (gpointer data)
{
  Announcer *self = data;

  g_signal_handlers_disconnect_by_data (self->round, self);
  g_object_unref (self->round);
  g_free (self);
}

void
ff_round_announcer_add (GtkWidget *page, FfChaseRound *round)
{
  Announcer *self = g_new (Announcer, 1);

  *self = (Announcer){ page, g_object_ref (round), get_state (round) };
  g_object_set_data_full (G_OBJECT (page), "ff-round-announcer", self, announcer_free);
  g_signal_connect_swapped (round, "changed", G_CALLBACK (on_round_changed), self);
  g_signal_connect_swapped (round, "stepped", G_CALLBACK (on_stepped), self);
}
