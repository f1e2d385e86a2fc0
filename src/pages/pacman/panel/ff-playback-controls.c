#include "pages/pacman/panel/ff-playback-controls.h"

#include "pages/pacman/ff-descriptions.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define PROGRESS_MS 100
#define SPEED_WIDTH 80

/* The list of speeds has real time, and this many on each side of the default. */
#define SPEEDS_PER_SIDE 5

struct _FfPlaybackControls
{
  GtkBox parent_instance;

  AdwButtonContent *play;
  GtkWidget *timeline, *restart;
  GtkLabel *time;
  GtkRange *slider; /* from 0 to 1 */
  GtkLabel *duration;
  GtkProgressBar *progress;
  GtkDropDown *speed;
  GtkStringList *speed_labels;

  FfPlayback *playback;
  GArray *speeds;      /* of double, one for each label */
  double listed_speed; /* the selected one */
  guint listed_default;
  FfWork *planning;
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE (FfPlaybackControls, ff_playback_controls, GTK_TYPE_BOX)

static void
on_slider_moved (FfPlaybackControls *self)
{
  ff_playback_seek (self->playback,
                    gtk_range_get_value (self->slider) * ff_playback_get_duration (self->playback));
}

static void
on_speed_chosen (FfPlaybackControls *self)
{
  self->listed_speed =
      g_array_index (self->speeds, double, gtk_drop_down_get_selected (self->speed));
  ff_playback_set_speed (self->playback, self->listed_speed);
  ff_page_take_focus_from (GTK_WIDGET (self)); /* or Space would open the list again */
}

static void
list_speed (FfPlaybackControls *self, double speed)
{
  g_array_append_val (self->speeds, speed);
  /* Translators: a speed of play, as in "ten times" */
  gtk_string_list_take (self->speed_labels, g_strdup_printf (_ ("%g×"), speed));
  if (speed == self->listed_speed)
    gtk_drop_down_set_selected (self->speed, self->speeds->len - 1);
}

static void
refresh_speeds (FfPlaybackControls *self)
{
  const guint middle = ff_playback_find_default_speed (self->playback);
  const double speed = ff_playback_get_speed (self->playback);

  if (middle == self->listed_default && speed == self->listed_speed)
    return;

  self->listed_default = middle;
  self->listed_speed = speed;
  g_signal_handlers_block_by_func (self->speed, on_speed_chosen, self);
  gtk_string_list_splice (self->speed_labels, 0, self->speeds->len, NULL);
  g_array_set_size (self->speeds, 0);
  for (guint n = 0; n <= middle + SPEEDS_PER_SIDE || ff_playback_nth_speed (n) <= speed; n++)
    if (n == 0 || ABS ((int) n - (int) middle) <= SPEEDS_PER_SIDE ||
        ff_playback_nth_speed (n) == speed)
      list_speed (self, ff_playback_nth_speed (n));
  g_signal_handlers_unblock_by_func (self->speed, on_speed_chosen, self);
}

static void
refresh_clock (FfPlaybackControls *self)
{
  double time = ff_playback_get_time (self->playback);
  double duration = ff_playback_get_duration (self->playback);
  const FfPlan *plan = ff_playback_get_plan (self->playback);
  const FfRouteRules rules =
      plan != NULL ? *ff_scene_get_rules (ff_plan_get_scene (plan)) : (FfRouteRules){ 0 };
  g_autofree char *time_text = ff_describe_time (&rules, time);
  g_autofree char *duration_text = ff_describe_time (&rules, duration);

  /* As wide as it will ever be, so that the slider does not shift under the pointer. */
  gtk_label_set_width_chars (self->time, g_utf8_strlen (duration_text, -1));
  gtk_label_set_label (self->time, time_text);
  gtk_label_set_label (self->duration, duration_text);

  g_signal_handlers_block_by_func (self->slider, on_slider_moved, self);
  gtk_range_set_value (self->slider, duration > 0 ? time / duration : 0);
  g_signal_handlers_unblock_by_func (self->slider, on_slider_moved, self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->slider), duration > 0);
}

static const char *
get_play_label (FfPlayback *playback)
{
  if (ff_playback_is_playing (playback))
    return _ ("Pause");
  if (ff_playback_has_ended (playback))
    return _ ("Replay");
  return ff_playback_is_paused (playback) ? _ ("Resume") : _ ("Run");
}

static void
refresh (FfPlaybackControls *self)
{
  gboolean playing = ff_playback_is_playing (self->playback);
  const char *label = get_play_label (self->playback);

  if (!g_str_equal (label, adw_button_content_get_label (self->play)))
    {
      adw_button_content_set_label (self->play, label);
      adw_button_content_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
    }

  refresh_clock (self);
  refresh_speeds (self);
}

static gboolean
show_progress (gpointer user_data)
{
  FfPlaybackControls *self = user_data;

  gtk_progress_bar_set_fraction (self->progress, ff_work_get_fraction (self->planning));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
  return G_SOURCE_CONTINUE;
}

void
ff_playback_controls_show_progress (FfPlaybackControls *self, FfWork *planning)
{
  g_return_if_fail (FF_IS_PLAYBACK_CONTROLS (self));

  g_set_object (&self->planning, planning);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  if (planning != NULL)
    self->progress_timer = g_timeout_add (PROGRESS_MS, show_progress, self);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
}

void
ff_playback_controls_set_layout (FfPlaybackControls *self, gboolean is_narrow, AdwBin *row)
{
  GtkWidget *parent;

  g_return_if_fail (FF_IS_PLAYBACK_CONTROLS (self));

  gtk_widget_set_visible (GTK_WIDGET (self->duration), !is_narrow);
  gtk_widget_set_visible (self->restart, !is_narrow || row != NULL);
  g_object_set (self->speed, "show-arrow", !is_narrow, "width-request",
                is_narrow ? -1 : SPEED_WIDTH, NULL);

  parent = gtk_widget_get_parent (self->timeline);
  if (row != NULL && parent == GTK_WIDGET (self))
    {
      gtk_box_remove (GTK_BOX (self), self->timeline);
      adw_bin_set_child (row, self->timeline);
    }
  else if (row == NULL && parent != GTK_WIDGET (self))
    {
      adw_bin_set_child (ADW_BIN (parent), NULL);
      gtk_box_append (GTK_BOX (self), self->timeline);
    }
}

static void
ff_playback_controls_dispose (GObject *object)
{
  FfPlaybackControls *self = FF_PLAYBACK_CONTROLS (object);

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_object (&self->planning);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (ff_playback_controls_parent_class)->dispose (object);
}

static void
ff_playback_controls_finalize (GObject *object)
{
  g_array_unref (FF_PLAYBACK_CONTROLS (object)->speeds);

  G_OBJECT_CLASS (ff_playback_controls_parent_class)->finalize (object);
}

static void
ff_playback_controls_class_init (FfPlaybackControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_playback_controls_dispose;
  G_OBJECT_CLASS (klass)->finalize = ff_playback_controls_finalize;

  ff_widget_class_set_template (widget_class, "playback-controls");
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, play);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, timeline);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, restart);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, time);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, slider);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, duration);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, speed);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, speed_labels);
  gtk_widget_class_bind_template_child (widget_class, FfPlaybackControls, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
ff_playback_controls_init (FfPlaybackControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (GTK_WIDGET (self)); /* as in any media player */
  ff_playback_controls_set_layout (self, FALSE, NULL);
  self->speeds = g_array_new (FALSE, FALSE, sizeof (double));
}

void
ff_playback_controls_bind (FfPlaybackControls *self, FfPlayback *playback)
{
  g_return_if_fail (FF_IS_PLAYBACK_CONTROLS (self));

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}
