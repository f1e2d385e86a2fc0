#include "pages/pacman/chase/ff-chase-hud.h"

#include "games/pacman/chase/ff-arena-list.h"
#include "pages/pacman/chase/ff-chase-descriptions.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define GO_TICKS 6 /* for which "Go!" stays */

struct _FfChaseHud
{
  GtkBox parent_instance;

  GtkWidget *figures, *message;
  GtkLabel *score, *time, *fruit;
  GtkLabel *title, *hint, *count;

  FfChaseRound *round; /* the page's */
  gboolean is_compact;
};

G_DEFINE_FINAL_TYPE (FfChaseHud, ff_chase_hud, GTK_TYPE_BOX)

static void
show_figures (FfChaseHud *self, const FfChaseSnapshot *now, int tick)
{
  const int ticks_left = FF_CHASE_MAX_TICKS - tick;
  g_autofree char *score = ff_describe_points (ff_chase_score_get_total (&now->score), "");
  const double seconds = (double) ticks_left / FF_CHASE_TICKS_PER_SECOND;
  g_autofree char *time = ff_describe_points (now->n_fruit_left > 0 ? ceil (seconds) : seconds, "");
  g_autofree char *fruit = g_strdup_printf ("%'u", now->n_fruit_left);

  ff_label_show_or_hide (self->score, score);
  ff_label_show_or_hide (self->time, time);
  ff_label_show_or_hide (self->fruit, fruit);
  ff_widget_set_css_class (GTK_WIDGET (self->time), "error", ticks_left <= FF_ROUND_HURRY_TICKS);
  ff_widget_set_css_class (GTK_WIDGET (self->score), "error",
                           now->score.n_hits > 0 && tick < now->safe_until &&
                               now->n_fruit_left > 0 && ticks_left > 0);
}

/* Returns the title, or NULL if there is nothing to say. */
static const char *
choose_message (FfChaseRound *round, gboolean is_compact, const char **hint)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (round);

  if (ff_chase_round_get_autopilot (round) == FF_AUTOPILOT_THINKING)
    return _ ("The bot is thinking…");
  if (phase == FF_ROUND_CHOOSING)
    {
      *hint = is_compact ? NULL : _ ("Or press Enter to start where the player stands");
      return is_compact ? _ ("Tap Where to Start") : _ ("Click Where to Start");
    }
  if (phase != FF_ROUND_OVER && ff_chase_round_is_paused (round))
    {
      *hint = is_compact ? _ ("Tap the map to go on") : _ ("Press Space or click to go on");
      return _ ("Paused");
    }
  if (ff_chase_round_is_stepping (round) && ff_chase_round_get_tick (round) == 0)
    {
      *hint = _ ("Time waits for each click or arrow key");
      return _ ("In Steps");
    }
  if (phase == FF_ROUND_COUNTDOWN && ff_chase_round_get_count (round) > 1)
    {
      const int arena = ff_arena_list_find (ff_chase_round_get_arena (round));

      *hint = is_compact ? _ ("Steer with a finger on the map")
                         : _ ("Steer with the pointer, the arrow keys or WASD");
      return arena >= 0 ? ff_arena_list_get_name (arena) : _ ("Eat the Fruit");
    }

  return NULL;
}

static void
show_message (FfChaseHud *self, FfChaseRound *round)
{
  const char *hint = NULL, *title = choose_message (round, self->is_compact, &hint);
  g_autofree char *high_fruit = NULL, *both = NULL;

  if (ff_chase_round_get_phase (round) == FF_ROUND_CHOOSING &&
      ff_chase_round_get_autopilot (round) != FF_AUTOPILOT_THINKING)
    high_fruit = ff_arena_describe_high_fruit (ff_chase_round_get_arena (round));
  if (high_fruit != NULL)
    both = hint != NULL ? g_strconcat (hint, "\n", high_fruit, NULL) : g_strdup (high_fruit);

  ff_label_show_or_hide (self->title, title);
  ff_label_show_or_hide (self->hint, both != NULL ? both : hint);
  gtk_widget_set_visible (self->message, title != NULL);
}

static char *
describe_count (FfChaseRound *round)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (round);

  if (!ff_chase_round_is_running (round) || ff_chase_round_is_stepping (round))
    return NULL;
  if (phase == FF_ROUND_COUNTDOWN)
    return g_strdup_printf ("%d", ff_chase_round_get_count (round));
  return phase == FF_ROUND_PLAYING && ff_chase_round_get_time (round) < GO_TICKS
             ? g_strdup (_ ("Go!"))
             : NULL;
}

/* On a small map, figures that stand still would only hide the start or the route. */
static gboolean
has_figures (FfChaseHud *self, FfChaseRound *round)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (round);

  if (self->is_compact &&
      (phase == FF_ROUND_COUNTDOWN || (phase == FF_ROUND_OVER && ff_chase_round_is_at_end (round))))
    return FALSE;
  return phase != FF_ROUND_CHOOSING;
}

static void
refresh (FfChaseHud *self, FfChaseRound *round)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (round);
  g_autofree char *count = describe_count (round);

  gtk_widget_set_visible (GTK_WIDGET (self), phase != FF_ROUND_CLOSED);
  if (phase == FF_ROUND_CLOSED)
    return;

  gtk_widget_set_visible (self->figures, has_figures (self, round));
  ff_widget_set_css_class (self->figures, "compact", phase == FF_ROUND_OVER);
  show_figures (self, ff_chase_round_get_snapshot (round), ff_chase_round_get_tick (round));
  show_message (self, round);
  ff_label_show_or_hide (self->count, count);
}

static void
ff_chase_hud_class_init (FfChaseHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "chase-hud");
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, figures);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, message);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, score);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, time);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, fruit);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, title);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, hint);
  gtk_widget_class_bind_template_child (widget_class, FfChaseHud, count);
}

static void
ff_chase_hud_init (FfChaseHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (
      GTK_WIDGET (self->score)); /* or the minus would follow the number */
}

void
ff_chase_hud_bind (FfChaseHud *self, FfChaseRound *round)
{
  g_return_if_fail (FF_IS_CHASE_HUD (self));

  self->round = round;
  g_signal_connect_object (round, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

void
ff_chase_hud_set_compact (FfChaseHud *self, gboolean is_compact)
{
  g_return_if_fail (FF_IS_CHASE_HUD (self));

  self->is_compact = is_compact;
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    refresh (self, self->round);
}
