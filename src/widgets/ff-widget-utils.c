#include "widgets/ff-widget-utils.h"

#include "config.h"

#include "widgets/ff-announce.h"

void
ff_widget_class_set_template (GtkWidgetClass *klass, const char *name)
{
  g_autofree char *path = g_strdup_printf (FF_RESOURCE_PATH "/%s.ui", name);

  gtk_widget_class_set_template_from_resource (klass, path);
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

static int
measure_content_height (GtkWindow *window, int width)
{
  GtkWidget *content = gtk_window_get_child (window);
  int min_width, height;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, min_width), NULL, &height,
                      NULL, NULL);
  return height;
}

void
ff_window_present_over (GtkWindow *window, GtkWindow *parent, int width, int height)
{
  const int max_height = gtk_widget_get_height (GTK_WIDGET (parent));

  width = MIN (width, gtk_widget_get_width (GTK_WIDGET (parent)));
  if ((height >= 0 ? height : measure_content_height (window, width)) > max_height)
    height = max_height;

  gtk_window_set_transient_for (window, parent);
  gtk_window_set_default_size (window, width, height);
  gtk_window_present (window);
}

void
ff_widget_walk (GtkWidget *widget, void (*visit) (GtkWidget *widget))
{
  visit (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ff_widget_walk (child, visit);
}

static void
set_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
}

/* A widget does not inherit its parent's direction. */
void
ff_widget_keep_left_to_right (GtkWidget *widget)
{
  ff_widget_walk (widget, set_left_to_right);
}

static void
restore_can_target (gpointer widget)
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
  g_timeout_add_once (milliseconds, restore_can_target, g_object_ref (widget));
}

void
ff_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

gboolean
ff_set_str (char **pointer, const char *text)
{
  g_autofree char *old = *pointer;

  *pointer = g_strdup (text);
  return g_strcmp0 (old, text) != 0;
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
ff_label_show_or_hide (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
ff_widget_set_invalid (gpointer widget, gboolean is_invalid)
{
  gtk_accessible_update_state (
      widget, GTK_ACCESSIBLE_STATE_INVALID,
      is_invalid ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  ff_widget_set_css_class (widget, "error", is_invalid);
}

void
ff_entry_show_error (gpointer entry, GtkLabel *label, const char *message)
{
  ff_label_show_or_hide (label, message);
  ff_widget_set_invalid (entry, message != NULL);
  ff_announce (entry, message);
}

void
ff_widget_set_accessible_label (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
ff_action_set_enabled (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                               enabled);
}
