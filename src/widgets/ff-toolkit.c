#include "widgets/ff-toolkit.h"

#include "config.h"

#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"
#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"
#define ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

void
ff_widget_class_set_template (GtkWidgetClass *klass, const char *name)
{
  g_autofree char *path = g_strdup_printf (FF_RESOURCE_PATH "/%s.ui", name);

  gtk_widget_class_set_template_from_resource (klass, path);
}

void
ff_widget_class_bind_keys (GtkWidgetClass *klass,
                           const char *keys,
                           const char *action,
                           GVariant *parameter)
{
  g_autoptr (GtkShortcut) shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action));

  gtk_shortcut_set_arguments (shortcut, parameter);
  gtk_widget_class_add_shortcut (klass, shortcut);
}

void
ff_widget_set_css_class (GtkWidget *widget, const char *name, gboolean applies)
{
  if (applies)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

GtkWindow *
ff_widget_get_window (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

gboolean
ff_widget_holds_focus (GtkWidget *widget)
{
  return gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL;
}

typedef struct
{
  void (*take_focus) (GtkWidget *heir);
  GtkWidget *heir;
} Succession;

/* Later versions of GTK give the button the focus once the popover has closed. */
static gboolean
pass_focus_again (GtkWidget *button, GdkFrameClock *clock, gpointer user_data)
{
  const Succession *succession = user_data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  if (focus != NULL && gtk_widget_get_parent (focus) == button)
    succession->take_focus (succession->heir);
  return G_SOURCE_REMOVE;
}

static void
pass_focus (GtkWidget *popover, const Succession *succession)
{
  succession->take_focus (succession->heir);
  gtk_widget_add_tick_callback (gtk_widget_get_parent (popover), pass_focus_again,
                                g_memdup2 (succession, sizeof *succession), g_free);
}

void
ff_popover_pass_focus (GtkPopover *popover, void (*take_focus) (GtkWidget *heir), GtkWidget *heir)
{
  Succession *succession = g_memdup2 (&(Succession){ take_focus, heir }, sizeof *succession);

  g_object_set_data_full (G_OBJECT (popover), "ff-succession", succession, g_free);
  g_signal_connect_after (popover, "closed", G_CALLBACK (pass_focus), succession);
}

static void
take_clicks_again (gpointer widget)
{
  gtk_widget_set_can_target (widget, TRUE);
  g_object_unref (widget);
}

void
ff_widget_ignore_second_click (GtkWidget *widget)
{
  int milliseconds;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &milliseconds, NULL);
  gtk_widget_set_can_target (widget, FALSE);
  g_timeout_add_once (milliseconds, take_clicks_again, g_object_ref (widget));
}

void
ff_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gtk_label_set_label (label, text);
}

void
ff_widget_set_spoken_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

char *
ff_name_isolate (const char *name)
{
  const gboolean is_ltr = gtk_widget_get_default_direction () != GTK_TEXT_DIR_RTL;

  if (is_ltr && g_str_is_ascii (name))
    return g_strdup (name);

  /* Pango takes a paragraph's direction from its first letter, be that isolated or not. */
  return g_strconcat (is_ltr ? LEFT_TO_RIGHT_MARK : RIGHT_TO_LEFT_MARK, ISOLATE, name, END_ISOLATE,
                      NULL);
}

char *
ff_menu_escape (const char *text)
{
  GString *label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
ff_action_set_enabled (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                               enabled);
}
