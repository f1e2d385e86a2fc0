#include "widgets/scores/ff-scoreboard.h"

#include "widgets/ff-announce.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkOrientable *box;
  AdwBin *standing_bin;
  GtkWidget *result;
  GtkLabel *result_heading;
  GtkLabel *result_detail;
  GtkWidget *buttons;
  GtkOrientable *steps;
  GtkWidget *next_button;
  GtkLabel *next_label;
  GtkButton *review_button;
  GtkWidget *restart_button;
  GtkWidget *dismiss_button;

  FfScoreStore *store;
} FfScoreboardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfScoreboard, ff_scoreboard, ADW_TYPE_BIN)

enum
{
  PROP_STANDING = 1,
  PROP_RESULT_CHILD,
  PROP_CAN_DISMISS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint record_broken_signal;

static FfScoreboardPrivate *
get_private (FfScoreboard *self)
{
  return ff_scoreboard_get_instance_private (self);
}

/* The result */

static gboolean
shows_record (FfScoreboard *self)
{
  FfScoreboardClass *klass = FF_SCOREBOARD_GET_CLASS (self);

  return klass->shows_record != NULL && klass->shows_record (self);
}

void
ff_scoreboard_update_result (FfScoreboard *self)
{
  g_return_if_fail (FF_IS_SCOREBOARD (self));

  FfScoreboardPrivate *priv = get_private (self);
  g_autofree char *result_detail =
      ff_record_is_eligible (ff_board_game_get_record (ff_scoreboard_get_game (self)))
          ? FF_SCOREBOARD_GET_CLASS (self)->describe_result (self)
          : g_strdup (_ ("The computer played, so this game does not count."));

  if (g_strcmp0 (result_detail, gtk_label_get_label (priv->result_detail)) != 0)
    ff_announce_important (priv->result, result_detail);
  ff_label_show_or_hide (priv->result_detail, result_detail);
  ff_widget_set_css_class (GTK_WIDGET (priv->result_detail), "record", shows_record (self));
}

static void
hide_result (FfScoreboard *self)
{
  FfScoreboardPrivate *priv = get_private (self);

  if (ff_widget_holds_focus (priv->result))
    ff_page_take_focus_from (GTK_WIDGET (self));
  gtk_widget_set_visible (priv->result, FALSE);
  gtk_widget_set_visible (priv->buttons, TRUE);
}

void
ff_scoreboard_show (FfScoreboard *self, const char *result_heading)
{
  FfScoreboardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_SCOREBOARD (self));

  if (result_heading == NULL)
    hide_result (self);

  FF_SCOREBOARD_GET_CLASS (self)->show_position (
      self, ff_board_game_get_position (ff_scoreboard_get_game (self)));
  if (!gtk_widget_get_visible (priv->result))
    {
      ff_announce_important (self, result_heading);
      gtk_label_set_label (priv->result_detail, NULL); /* so that it is announced too */
    }
  gtk_label_set_label (priv->result_heading, result_heading);
  gtk_widget_set_visible (priv->result, result_heading != NULL);
  ff_scoreboard_update_result (self);
}

void
ff_scoreboard_announce_result (FfScoreboard *self)
{
  FfScoreboardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_SCOREBOARD (self));

  ff_announce (priv->result_heading, gtk_label_get_label (priv->result_heading));
  ff_announce (priv->result_detail, gtk_label_get_label (priv->result_detail));
}

static void
on_request_finished (FfScoreboard *self, FfScoreRequest request, FfScoreReport *report)
{
  FfScoreboardClass *klass = FF_SCOREBOARD_GET_CLASS (self);

  if (report != NULL)
    klass->show_scores (self, report->scores);
  if (request == FF_SCORE_REQUEST_SUBMIT && klass->submitted != NULL &&
      gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    klass->submitted (self);
  if (request == FF_SCORE_REQUEST_SUBMIT && shows_record (self))
    g_signal_emit (self, record_broken_signal, 0);
  ff_scoreboard_update_result (self);
}

void
ff_scoreboard_set_store (FfScoreboard *self, FfScoreStore *store)
{
  g_return_if_fail (FF_IS_SCOREBOARD (self) && get_private (self)->store == NULL);

  get_private (self)->store = g_object_ref (store);
  g_signal_connect_object (store, "finished", G_CALLBACK (on_request_finished), self,
                           G_CONNECT_SWAPPED);
}

FfScoreStore *
ff_scoreboard_get_store (FfScoreboard *self)
{
  g_return_val_if_fail (FF_IS_SCOREBOARD (self), NULL);

  return get_private (self)->store;
}

void
ff_scoreboard_leave_game (FfScoreboard *self)
{
  g_return_if_fail (FF_IS_SCOREBOARD (self));

  if (FF_SCOREBOARD_GET_CLASS (self)->leave_game != NULL)
    FF_SCOREBOARD_GET_CLASS (self)->leave_game (self);
  hide_result (self);
}

FfBoardGame *
ff_scoreboard_get_game (FfScoreboard *self)
{
  g_return_val_if_fail (FF_IS_SCOREBOARD (self), NULL);

  return ff_score_store_get_game (get_private (self)->store);
}

void
ff_scoreboard_set_next_action (FfScoreboard *self, const char *label, const char *action)
{
  g_return_if_fail (FF_IS_SCOREBOARD (self));

  gtk_label_set_label (get_private (self)->next_label, label);
  ff_widget_set_accessible_label (get_private (self)->next_button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (get_private (self)->next_button), action);
}

void
ff_scoreboard_set_layout (FfScoreboard *self, GtkOrientation orientation, gboolean is_compact)
{
  FfScoreboardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_SCOREBOARD (self));

  gtk_orientable_set_orientation (priv->box, orientation);
  gtk_orientable_set_orientation (priv->steps, is_compact ? GTK_ORIENTATION_HORIZONTAL
                                                          : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_hexpand (GTK_WIDGET (priv->review_button), !is_compact);
  if (is_compact)
    gtk_button_set_icon_name (priv->review_button, "ff-chart-symbolic");
  else
    gtk_button_set_label (priv->review_button, _ ("Review"));
  ff_widget_set_accessible_label (priv->review_button, _ ("Review"));
}

void
ff_scoreboard_offer_restart (FfScoreboard *self, gboolean is_offered)
{
  g_return_if_fail (FF_IS_SCOREBOARD (self));

  gtk_widget_set_visible (get_private (self)->restart_button, is_offered);
}

void
ff_scoreboard_focus_next_button (FfScoreboard *self)
{
  FfScoreboardPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_SCOREBOARD (self));

  if (gtk_widget_get_mapped (priv->buttons))
    gtk_widget_grab_focus (priv->next_button);
}

static void
on_dismissed (FfScoreboard *self)
{
  ff_page_take_focus_from (GTK_WIDGET (self));
  gtk_widget_set_visible (get_private (self)->buttons, FALSE);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  FfScoreboardPrivate *priv = get_private (FF_SCOREBOARD (widget));

  if (gtk_widget_get_visible (priv->dismiss_button) && ff_widget_holds_focus (priv->buttons))
    on_dismissed (FF_SCOREBOARD (widget));
  ff_page_take_focus_from (widget);
  return TRUE;
}

/* The widget */

static void
ff_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FfScoreboardPrivate *priv = get_private (FF_SCOREBOARD (object));

  switch (id)
    {
    case PROP_STANDING:
      adw_bin_set_child (priv->standing_bin, g_value_get_object (value));
      break;
    case PROP_RESULT_CHILD:
      gtk_widget_insert_before (g_value_get_object (value), priv->result, priv->buttons);
      break;
    case PROP_CAN_DISMISS:
      gtk_widget_set_visible (priv->dismiss_button, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ff_scoreboard_finalize (GObject *object)
{
  g_clear_object (&get_private (FF_SCOREBOARD (object))->store);

  G_OBJECT_CLASS (ff_scoreboard_parent_class)->finalize (object);
}

static void
ff_scoreboard_class_init (FfScoreboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ff_scoreboard_set_property;
  object_class->finalize = ff_scoreboard_finalize;

  properties[PROP_STANDING] = g_param_spec_object ("standing", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_RESULT_CHILD] =
      g_param_spec_object ("result-child", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_CAN_DISMISS] = g_param_spec_boolean ("can-dismiss", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  record_broken_signal = g_signal_new ("record-broken", FF_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);

  ff_widget_class_set_template (widget_class, "scoreboard");
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, standing_bin);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, result);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, result_heading);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, result_detail);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, buttons);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, box);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, steps);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, next_button);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, next_label);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, review_button);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, restart_button);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
ff_scoreboard_init (FfScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
