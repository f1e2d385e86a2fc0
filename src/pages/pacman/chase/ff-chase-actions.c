#include "pages/pacman/chase/ff-chase-actions.h"

#include "games/pacman/chase/ff-arena-list.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

typedef struct
{
  FfPage *page;
  FfChaseRound *round;
  GSimpleActionGroup *group;
  GSettings *settings;
  int real_time_speed; /* the value of the setting that steps have replaced */
} Actions;

/* The keys must go to the map before the game runs, whichever widget started it. */
static FfChaseRound *
focus_map (gpointer data)
{
  const Actions *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  return self->round;
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FfChaseRound *round = focus_map (data);

  if (ff_chase_round_get_phase (round) == FF_ROUND_CHOOSING)
    ff_chase_round_begin (round);
  else
    ff_chase_round_set_paused (round, !ff_chase_round_is_paused (round));
}

static void
on_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ff_chase_round_begin (focus_map (data));
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FfChaseRound *round = focus_map (data);
  const FfRoundPhase phase = ff_chase_round_get_phase (round);

  if (phase == FF_ROUND_CHOOSING || phase == FF_ROUND_OVER)
    ff_chase_round_begin (round);
  else
    ff_chase_round_set_paused (round, FALSE);
}

static void
on_choose_start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FfChaseRound *round = focus_map (data);

  ff_chase_round_choose (round, ff_chase_round_get_start (round));
}

static void
on_leave (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ff_chase_round_give_up (focus_map (data));
}

/* Escape never gives up a game, however often it is pressed. */
static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FfChaseRound *round = focus_map (data);
  const FfRoundPhase phase = ff_chase_round_get_phase (round);

  if (ff_chase_round_get_autopilot (round) == FF_AUTOPILOT_THINKING)
    {
      ff_chase_round_set_paused (round, TRUE);
      ff_chase_round_set_autopilot (round, FALSE);
    }
  else if (phase == FF_ROUND_CHOOSING || phase == FF_ROUND_OVER)
    ff_chase_round_close (round);
  else
    ff_chase_round_set_paused (round, TRUE);
}

static void
on_show_me (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FfChaseRound *round = focus_map (data);

  ff_chase_round_set_autopilot (round, ff_chase_round_get_autopilot (round) == FF_AUTOPILOT_OFF);
}

/* The setting's values are the base 2 logarithms of the slowdowns. */
static void
apply_speed (Actions *self)
{
  const int speed = g_settings_get_enum (self->settings, "chase-speed");

  ff_chase_round_set_slowdown (self->round, 1 << speed);
  if (!ff_chase_round_is_in_steps (self->round))
    self->real_time_speed = speed;
}

static void
on_steps (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  if (ff_chase_round_is_in_steps (focus_map (data)))
    g_settings_set_enum (self->settings, "chase-speed", self->real_time_speed);
  else
    g_settings_set_string (self->settings, "chase-speed", "steps");
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ff_chase_round_step (focus_map (data), g_variant_get_int32 (parameter));
}

static void
on_race (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;
  FfChaseRound *round = focus_map (data);

  if (g_str_equal (g_variant_get_string (parameter, NULL), "bot"))
    {
      if (!ff_chase_round_race_bot (round))
        ff_page_show_toast (self->page, _ ("The bot is still thinking"));
    }
  else if (!ff_chase_round_race_best (round))
    ff_page_show_toast (self->page, _ ("You have no best game on this arena yet"));
}

/* After the last arena, and on any other game, there is no next one. */
static int
find_next_arena (FfChaseRound *round)
{
  const int index = ff_arena_list_find (ff_chase_round_get_arena (round));

  return index >= 0 && index + 1 < FF_N_ARENAS ? index + 1 : -1;
}

static void
on_next_arena (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *self = data;

  gtk_widget_activate_action (GTK_WIDGET (self->page), "page.open-arena", "u",
                              find_next_arena (self->round));
}

static const GActionEntry ACTIONS[] = {
  { "pause", on_pause },
  { "again", on_again },
  { "activate", on_activate },
  { "choose-start", on_choose_start },
  { "leave", on_leave },
  { "back", on_back },
  { "show-me", on_show_me, NULL, "false" },
  { "steps", on_steps },
  { "step", on_step, "i" },
  { "race", on_race, "s" },
  { "next-arena", on_next_arena },
};

static void
update_actions (Actions *self)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (self->round);

  for (guint i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    ff_action_set_enabled (self->group, ACTIONS[i].name,
                           ACTIONS[i].activate == on_next_arena
                               ? phase == FF_ROUND_OVER && find_next_arena (self->round) >= 0
                               : phase != FF_ROUND_CLOSED);
  g_action_group_change_action_state (
      G_ACTION_GROUP (self->group), "show-me",
      g_variant_new_boolean (ff_chase_round_get_autopilot (self->round) != FF_AUTOPILOT_OFF));
}

static void
actions_free (gpointer data)
{
  Actions *self = data;

  g_signal_handlers_disconnect_by_data (self->round, self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  g_object_unref (self->round);
  g_object_unref (self->group);
  g_free (self);
}

void
ff_chase_actions_add (FfPage *page, FfChaseRound *round)
{
  Actions *self = g_new (Actions, 1);

  *self = (Actions){ page, g_object_ref (round), g_simple_action_group_new (),
                     ff_settings_new ("pacman") };
  g_object_set_data_full (G_OBJECT (page), "ff-chase-actions", self, actions_free);
  g_action_map_add_action_entries (G_ACTION_MAP (self->group), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "chase", G_ACTION_GROUP (self->group));
  g_signal_connect_swapped (round, "changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (self->settings, "changed::chase-speed", G_CALLBACK (apply_speed), self);
  apply_speed (self);
  update_actions (self);
}
