#include "pages/pacman/chase/ff-chase-controls.h"

#include "widgets/ff-page.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

struct _FfChaseControls
{
  GtkBox parent_instance;

  GtkWidget *pause_button, *restart, *arenas;
  GtkWidget *pause_icon, *show_me_icon; /* for a narrow bar, in place of buttons with labels */
  AdwButtonContent *pause;
  GtkRange *slider; /* in seconds */
  GtkDropDown *speed;

  FfChaseRound *round;
  GSettings *settings;
  gboolean is_narrow, is_portrait;
};

G_DEFINE_FINAL_TYPE (FfChaseControls, ff_chase_controls, GTK_TYPE_BOX)

static void
on_slider_moved (FfChaseControls *self)
{
  ff_chase_round_seek (self->round,
                       round (gtk_range_get_value (self->slider) * FF_CHASE_TICKS_PER_SECOND));
}

/* The speeds are listed in the order of the setting's values. */
static void
show_speed (FfChaseControls *self)
{
  gtk_drop_down_set_selected (self->speed, g_settings_get_enum (self->settings, "chase-speed"));
}

static void
on_speed_chosen (FfChaseControls *self)
{
  const int speed = (int) gtk_drop_down_get_selected (self->speed);

  if (self->round == NULL)
    return;

  if (speed != g_settings_get_enum (self->settings, "chase-speed"))
    g_settings_set_enum (self->settings, "chase-speed", speed);
}

static const char *
get_pause_label (FfChaseRound *round)
{
  if (ff_chase_round_get_phase (round) == FF_ROUND_CHOOSING)
    return _ ("Start");
  if (!ff_chase_round_is_paused (round))
    return _ ("Pause");
  return ff_chase_round_get_phase (round) == FF_ROUND_OVER ? C_ ("the chase", "Replay")
                                                           : _ ("Resume");
}

static void
refresh_slider (FfChaseControls *self)
{
  const int last = ff_chase_recording_get_state (ff_chase_round_get_recording (self->round))->tick;

  g_signal_handlers_block_by_func (self->slider, on_slider_moved, self);
  gtk_range_set_range (self->slider, 0, (double) last / FF_CHASE_TICKS_PER_SECOND);
  gtk_range_set_value (self->slider,
                       (double) ff_chase_round_get_tick (self->round) / FF_CHASE_TICKS_PER_SECOND);
  g_signal_handlers_unblock_by_func (self->slider, on_slider_moved, self);
}

static void
show_pause_label (FfChaseControls *self, const char *label, gboolean is_suggested)
{
  const char *icon_name = g_str_equal (label, _ ("Pause")) ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic";

  ff_widget_set_css_class (self->pause_button, "suggested-action", is_suggested);
  ff_widget_set_css_class (self->pause_icon, "suggested-action", is_suggested);
  g_object_set (self->pause, "label", label, "icon-name", icon_name, NULL);
  g_object_set (self->pause_icon, "tooltip-text", label, "icon-name", icon_name, NULL);
  ff_widget_set_accessible_label (self->pause_icon, label);
}

static void
refresh (FfChaseControls *self)
{
  const FfRoundPhase phase = ff_chase_round_get_phase (self->round);
  const char *label = get_pause_label (self->round);
  const gboolean needs_room = self->is_narrow && phase == FF_ROUND_OVER; /* for the slider */

  if (phase == FF_ROUND_CLOSED)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->slider), phase == FF_ROUND_OVER);
  gtk_widget_set_visible (self->arenas, !self->is_portrait || phase == FF_ROUND_OVER);
  gtk_widget_set_visible (self->restart, !needs_room);
  gtk_widget_set_visible (GTK_WIDGET (self->speed), !needs_room);
  if (phase == FF_ROUND_OVER)
    refresh_slider (self);
  if (!g_str_equal (label, adw_button_content_get_label (self->pause)))
    show_pause_label (self, label, phase != FF_ROUND_OVER);
}

void
ff_chase_controls_set_layout (FfChaseControls *self, gboolean is_narrow, gboolean is_portrait)
{
  g_return_if_fail (FF_IS_CHASE_CONTROLS (self));

  self->is_narrow = is_narrow;
  self->is_portrait = is_portrait;
  gtk_widget_set_visible (self->pause_icon, is_portrait);
  gtk_widget_set_visible (self->show_me_icon, is_narrow);
  gtk_drop_down_set_show_arrow (self->speed, !is_narrow);
  refresh (self);
}

static void
ff_chase_controls_dispose (GObject *object)
{
  g_clear_object (&FF_CHASE_CONTROLS (object)->round);
  g_clear_object (&FF_CHASE_CONTROLS (object)->settings);

  G_OBJECT_CLASS (ff_chase_controls_parent_class)->dispose (object);
}

static void
ff_chase_controls_class_init (FfChaseControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_chase_controls_dispose;

  ff_widget_class_set_template (widget_class, "chase-controls");
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, pause_button);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, restart);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, arenas);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, pause_icon);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, show_me_icon);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, pause);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, slider);
  gtk_widget_class_bind_template_child (widget_class, FfChaseControls, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
ff_chase_controls_init (FfChaseControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (GTK_WIDGET (self)); /* as in any media player */
  self->settings = ff_settings_new ("pacman");

  /* Otherwise Space would open the list again. */
  ff_popover_pass_focus (GTK_POPOVER (gtk_widget_get_last_child (GTK_WIDGET (self->speed))),
                         ff_page_take_focus_from, GTK_WIDGET (self));
}

FfChaseControls *
ff_chase_controls_new (FfChaseRound *round)
{
  FfChaseControls *self = g_object_new (FF_TYPE_CHASE_CONTROLS, NULL);

  self->round = g_object_ref (round);
  g_signal_connect_object (self->settings, "changed::chase-speed", G_CALLBACK (show_speed), self,
                           G_CONNECT_SWAPPED);
  show_speed (self);
  g_signal_connect_object (round, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}
