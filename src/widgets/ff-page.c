#include "widgets/ff-page.h"

#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-toaster.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

typedef struct
{
  FfGame *game;
  FfCanvas *canvas;
  GSimpleActionGroup *actions;
  GMenuModel *file_menu;
  GMenuModel *game_menu;
  FfToaster *toaster;
  char *subtitle;
} FfPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfPage, ff_page, ADW_TYPE_BIN)

enum
{
  PROP_GAME = 1,
  PROP_SUBTITLE,
  PROP_FILE_MENU,
  PROP_GAME_MENU,
  PROP_TOAST_OVERLAY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint failed_signal;
static guint replaced_signal;
static guint export_requested_signal;
static guint work_started_signal;

static FfPagePrivate *
get_private (FfPage *self)
{
  return ff_page_get_instance_private (self);
}

static void
ff_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    g_value_set_object (value, ff_page_get_game (FF_PAGE (object)));
  else if (id == PROP_SUBTITLE)
    g_value_set_string (value, ff_page_get_subtitle (FF_PAGE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FfPagePrivate *priv = get_private (FF_PAGE (object));

  if (id == PROP_FILE_MENU)
    g_set_object (&priv->file_menu, g_value_get_object (value));
  else if (id == PROP_GAME_MENU)
    g_set_object (&priv->game_menu, g_value_get_object (value));
  else if (id == PROP_TOAST_OVERLAY)
    priv->toaster = ff_toaster_new (g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_page_constructed (GObject *object)
{
  FfPage *self = FF_PAGE (object);
  g_autoptr (FfGame) game = FF_PAGE_GET_CLASS (self)->new_game (self);

  G_OBJECT_CLASS (ff_page_parent_class)->constructed (object);

  ff_page_set_game (self, game);
}

static gboolean
ff_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ff_page_get_canvas (FF_PAGE (widget))));
}

static void
ff_page_dispose (GObject *object)
{
  g_clear_pointer (&get_private (FF_PAGE (object))->toaster, ff_toaster_free);

  G_OBJECT_CLASS (ff_page_parent_class)->dispose (object);
}

static void
ff_page_finalize (GObject *object)
{
  FfPagePrivate *priv = get_private (FF_PAGE (object));

  g_free (priv->subtitle);
  g_clear_object (&priv->game);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->file_menu);
  g_clear_object (&priv->game_menu);

  G_OBJECT_CLASS (ff_page_parent_class)->finalize (object);
}

static void
ff_page_class_init (FfPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags write_only = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ff_page_get_property;
  object_class->set_property = ff_page_set_property;
  object_class->constructed = ff_page_constructed;
  object_class->dispose = ff_page_dispose;
  object_class->finalize = ff_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ff_page_grab_focus;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, FF_TYPE_GAME,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SUBTITLE] =
      g_param_spec_string ("subtitle", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FILE_MENU] =
      g_param_spec_object ("file-menu", NULL, NULL, G_TYPE_MENU_MODEL, write_only);
  properties[PROP_GAME_MENU] =
      g_param_spec_object ("game-menu", NULL, NULL, G_TYPE_MENU_MODEL, write_only);
  properties[PROP_TOAST_OVERLAY] =
      g_param_spec_object ("toast-overlay", NULL, NULL, ADW_TYPE_TOAST_OVERLAY, write_only);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (FF_TYPE_BREAKPOINT_BIN);
  failed_signal = g_signal_new ("failed", FF_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  replaced_signal = g_signal_new ("replaced", FF_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, FF_TYPE_GAME, G_TYPE_STRING);
  export_requested_signal =
      g_signal_new ("export-requested", FF_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  work_started_signal = g_signal_new ("work-started", FF_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, FF_TYPE_WORK, G_TYPE_STRING);
}

static void
ff_page_init (FfPage *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  G_ACTION_GROUP (get_private (self)->actions));
}

FfGame *
ff_page_get_game (FfPage *self)
{
  g_return_val_if_fail (FF_IS_PAGE (self), NULL);

  return get_private (self)->game;
}

void
ff_page_set_game (FfPage *self, FfGame *game)
{
  g_return_if_fail (G_TYPE_CHECK_INSTANCE_TYPE (game, FF_PAGE_GET_CLASS (self)->game_type));

  if (g_set_object (&get_private (self)->game, game))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

void
ff_page_replace_game (FfPage *self, FfGame *game, const char *message)
{
  g_autoptr (FfGame) old = NULL;

  g_return_if_fail (FF_IS_PAGE (self) && FF_IS_GAME (game));

  old = g_object_ref (ff_page_get_game (self));

  /* Leaving an entry makes what was typed there part of the old game. */
  if (ff_widget_holds_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  ff_page_set_game (self, game);
  g_signal_emit (self, replaced_signal, 0, old, message);
}

const char *
ff_page_get_subtitle (FfPage *self)
{
  g_return_val_if_fail (FF_IS_PAGE (self), NULL);

  return get_private (self)->subtitle;
}

void
ff_page_set_subtitle (FfPage *self, const char *subtitle)
{
  FfPagePrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_PAGE (self));

  if (ff_set_str (&priv->subtitle, subtitle))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBTITLE]);
}

GActionMap *
ff_page_get_actions (FfPage *self)
{
  g_return_val_if_fail (FF_IS_PAGE (self), NULL);

  return G_ACTION_MAP (get_private (self)->actions);
}

void
ff_page_activate_from_window (FfPage *self,
                              GtkWindow *window,
                              const char *action,
                              GVariant *parameter)
{
  g_return_if_fail (FF_IS_PAGE (self));

  ff_widget_ignore_second_click (GTK_WIDGET (self));
  gtk_window_close (window);
  g_action_group_activate_action (G_ACTION_GROUP (get_private (self)->actions), action, parameter);
}

GMenuModel *
ff_page_get_file_menu (FfPage *self)
{
  g_return_val_if_fail (FF_IS_PAGE (self), NULL);

  return get_private (self)->file_menu;
}

GMenuModel *
ff_page_get_game_menu (FfPage *self)
{
  g_return_val_if_fail (FF_IS_PAGE (self), NULL);

  return get_private (self)->game_menu;
}

void
ff_page_take_focus_from (GtkWidget *descendant)
{
  GtkWidget *page = gtk_widget_get_ancestor (descendant, FF_TYPE_PAGE);

  if (page != NULL) /* it is not being destroyed */
    gtk_widget_grab_focus (page);
}

FfCanvas *
ff_page_get_canvas (FfPage *self)
{
  g_return_val_if_fail (FF_IS_PAGE (self), NULL);

  return get_private (self)->canvas;
}

void
ff_page_set_canvas (FfPage *self, FfCanvas *canvas)
{
  g_return_if_fail (FF_IS_PAGE (self));

  get_private (self)->canvas = canvas;
  ff_canvas_forward_keys_from (canvas, GTK_WIDGET (self));
}

void
ff_page_show_toast (FfPage *self, const char *text)
{
  if (text != NULL)
    ff_page_show_toast_with_button (self, text, NULL, NULL);
  else
    ff_page_hide_toast (self);
}

void
ff_page_show_toast_with_button (FfPage *self,
                                const char *text,
                                const char *button,
                                const char *action)
{
  g_return_if_fail (FF_IS_PAGE (self));

  if (get_private (self)->toaster != NULL) /* it is not being destroyed */
    ff_toaster_show (get_private (self)->toaster, text, button, action);
}

void
ff_page_hide_toast (FfPage *self)
{
  g_return_if_fail (FF_IS_PAGE (self));

  if (get_private (self)->toaster != NULL)
    ff_toaster_hide (get_private (self)->toaster);
}

void
ff_page_report_failure (FfPage *self, const char *heading, const char *text)
{
  g_return_if_fail (FF_IS_PAGE (self));

  g_signal_emit (self, failed_signal, 0, heading, text);
}

void
ff_page_show_progress (FfPage *self, FfWork *work, const char *description)
{
  g_return_if_fail (FF_IS_PAGE (self));

  g_signal_emit (self, work_started_signal, 0, work, description);
}

void
ff_page_request_export (FfPage *self, const FfFormat *format, const FfPart *part)
{
  g_return_if_fail (FF_IS_PAGE (self));

  g_signal_emit (self, export_requested_signal, 0, format, part);
}
