#include "widgets/scores/ff-scoreboard.h"

#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

typedef struct
{
  AdwBin *standing_bin;
  GtkWidget *result;
  GtkLabel *result_heading;
  GtkLabel *result_detail;
  GtkWidget *buttons;
  GtkWidget *next_button;
  GtkWidget *dismiss_button;

  FfBoardGame *game;
  gboolean focuses_next_button;
  guint n_errands;
  FfScoreReply consultant; /* that waits for the file */
} FfScoreboardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfScoreboard, ff_scoreboard, ADW_TYPE_BIN)

enum
{
  PROP_STANDING = 1,
  PROP_RESULT_CHILD,
  PROP_FOCUSES_NEXT_BUTTON,
  PROP_CAN_DISMISS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint failed_signal;
static guint edited_signal;

static FfScoreboardPrivate *
get_private (FfScoreboard *self)
{
  return ff_scoreboard_get_instance_private (self);
}

/* The file */

typedef struct _Errand Errand;

/* The game may be another by the time that the file answers. */
struct _Errand
{
  FfScoreboard *board;
  FfBoardGame *game;
  const char *failure;
  void (*then) (const Errand *errand, FfScoreReport *report);
};

static void
on_errand_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Errand *errand = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfScoreReport) report = ff_score_file_update_finish (result, &error);
  FfScoreboard *self = errand->board;

  if (report == NULL && errand->failure != NULL)
    g_signal_emit (self, failed_signal, 0, errand->failure, error->message);
  if (report != NULL && report->damage != NULL)
    g_signal_emit (self, failed_signal, 0, _ ("The Scores Were Damaged"), report->damage);
  if (report != NULL)
    FF_SCOREBOARD_GET_CLASS (self)->show_scores (self, report->book);
  if (errand->then != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    errand->then (errand, report);
  if (report != NULL && report->rank > 0)
    g_signal_emit (self, edited_signal, 0, report);

  get_private (self)->n_errands--;
  ff_scoreboard_update_result (self);
  g_object_unref (errand->game);
  g_object_unref (self);
}

static void
run_errand (FfScoreboard *self, FfScoreEdit edit, Errand errand)
{
  FfScoreboardPrivate *priv = get_private (self);

  priv->n_errands++;
  errand.board = g_object_ref (self);
  errand.game = g_object_ref (priv->game);
  ff_score_file_update_async (FF_SCOREBOARD_GET_CLASS (self)->format,
                              ff_board_game_get_rules (priv->game), edit, on_errand_done,
                              g_memdup2 (&errand, sizeof errand));
}

void
ff_scoreboard_update_file (FfScoreboard *self, FfScoreEdit edit, const char *failure)
{
  run_errand (self, edit, (Errand){ .failure = failure });
}

static void
after_entering (const Errand *errand, FfScoreReport *report)
{
  FfScoreboardClass *klass = FF_SCOREBOARD_GET_CLASS (errand->board);

  /* The file may do better next time. */
  if (report == NULL)
    ff_board_game_set_scored (errand->game, FALSE);
  if (errand->game == get_private (errand->board)->game && klass->submitted != NULL)
    klass->submitted (errand->board, report);
}

void
ff_scoreboard_enter (FfScoreboard *self)
{
  FfBoardGame *game = get_private (self)->game;

  if (!ff_board_game_should_submit (game))
    return;

  ff_board_game_set_scored (game, TRUE);
  run_errand (self, FF_SCOREBOARD_GET_CLASS (self)->make_entry (self),
              (Errand){ .failure = _ ("Could Not Keep the Score"), .then = after_entering });
}

gboolean
ff_scoreboard_is_settled (FfScoreboard *self)
{
  FfScoreboardPrivate *priv = get_private (self);

  return ff_board_game_get_record (priv->game)->scored && priv->n_errands == 0;
}

static void
after_consulting (const Errand *errand, FfScoreReport *report)
{
  FfScoreboardPrivate *priv = get_private (errand->board);

  priv->consultant (errand->board, report);
  priv->consultant = NULL;
}

void
ff_scoreboard_consult (FfScoreboard *self, FfScoreReply reply)
{
  if (get_private (self)->consultant != NULL)
    return;

  /* Leaving an entry puts what was typed there in the file. */
  if (ff_widget_holds_focus (GTK_WIDGET (self)) &&
      GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))))
    ff_page_take_focus_from (GTK_WIDGET (self));

  get_private (self)->consultant = reply;
  run_errand (self, FF_SCORE_NO_EDIT,
              (Errand){ .failure = _ ("Could Not Read the Scores"), .then = after_consulting });
}

/* The result */

void
ff_scoreboard_update_result (FfScoreboard *self)
{
  GtkLabel *label = get_private (self)->result_detail;
  g_autofree char *result_detail =
      ff_record_is_earned (ff_board_game_get_record (get_private (self)->game))
          ? FF_SCOREBOARD_GET_CLASS (self)->describe_result (self)
          : g_strdup (_ ("The computer played, so this game does not count."));

  gtk_label_set_label (label, result_detail);
  gtk_widget_set_visible (GTK_WIDGET (label), result_detail != NULL);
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

  if (result_heading == NULL)
    hide_result (self);

  FF_SCOREBOARD_GET_CLASS (self)->show_position (self, ff_board_game_get_position (priv->game));
  gtk_label_set_label (priv->result_heading, result_heading);
  gtk_widget_set_visible (priv->result, result_heading != NULL);
  ff_scoreboard_update_result (self);
}

static void
read_file (FfScoreboard *self)
{
  ff_scoreboard_update_file (self, FF_SCORE_NO_EDIT, NULL);
}

void
ff_scoreboard_set_game (FfScoreboard *self, FfBoardGame *game)
{
  FfScoreboardPrivate *priv = get_private (self);
  FfScoreboardClass *klass = FF_SCOREBOARD_GET_CLASS (self);

  if (klass->leave_game != NULL)
    klass->leave_game (self);
  if (priv->game != NULL)
    g_signal_handlers_disconnect_by_data (priv->game, self);

  hide_result (self);
  g_set_object (&priv->game, game);
  g_signal_connect_object (game, "notify::players", G_CALLBACK (read_file), self,
                           G_CONNECT_SWAPPED);
  if (klass->deal_shown != NULL)
    g_signal_connect_object (game, "deal-shown", G_CALLBACK (klass->deal_shown), self,
                             G_CONNECT_SWAPPED);
  read_file (self);
}

FfBoardGame *
ff_scoreboard_get_game (FfScoreboard *self)
{
  return get_private (self)->game;
}

void
ff_scoreboard_set_next_action (FfScoreboard *self, const char *label, const char *action)
{
  gtk_button_set_label (GTK_BUTTON (get_private (self)->next_button), label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (get_private (self)->next_button), action);
}

void
ff_scoreboard_focus_next_button (FfScoreboard *self)
{
  FfScoreboardPrivate *priv = get_private (self);

  if (priv->focuses_next_button && gtk_widget_get_mapped (priv->buttons))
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
    case PROP_FOCUSES_NEXT_BUTTON:
      priv->focuses_next_button = g_value_get_boolean (value);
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
  g_clear_object (&get_private (FF_SCOREBOARD (object))->game);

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
  properties[PROP_FOCUSES_NEXT_BUTTON] =
      g_param_spec_boolean ("focuses-next-button", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_DISMISS] = g_param_spec_boolean ("can-dismiss", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  failed_signal = g_signal_new ("failed", FF_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  edited_signal = g_signal_new ("edited", FF_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  ff_widget_class_set_template (widget_class, "scoreboard");
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, standing_bin);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, result);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, result_heading);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, result_detail);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, buttons);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, next_button);
  gtk_widget_class_bind_template_child_private (widget_class, FfScoreboard, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
ff_scoreboard_init (FfScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
