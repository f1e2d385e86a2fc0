/* Small GTK helpers that are shared by all widgets. Main thread only. */

#pragma once

#include <adwaita.h>

/* Sets the class's template to the resource built from ui/NAME.ui. */
void ff_widget_class_set_template (GtkWidgetClass *klass, const char *name);

void ff_widget_set_css_class (GtkWidget *widget, const char *name, gboolean applies);

GtkWindow *ff_widget_get_window (gpointer widget);

/* Presents @window as transient for @parent, at the given size but no larger than @parent. A
 * @height of -1 stands for that of its content. */
void ff_window_present_over (GtkWindow *window, GtkWindow *parent, int width, int height);

/* Calls @visit for @widget and each of its descendants, parents first. */
void ff_widget_walk (GtkWidget *widget, void (*visit) (GtkWidget *widget));

/* Keeps @widget and its current descendants from being mirrored in right-to-left languages. */
void ff_widget_keep_left_to_right (GtkWidget *widget);

/* Makes @widget ignore the pointer for the double-click time. Use it when a click closes a
 * window above @widget, so that the second click of a double click does not land on it. */
void ff_widget_ignore_second_click (GtkWidget *widget);

/* As gtk_list_box_remove_all(), which GTK 4.8 lacks. */
void ff_list_box_clear (GtkListBox *list);

/* As g_set_str(), which GLib 2.74 lacks. Returns whether the string has changed. */
gboolean ff_set_str (char **pointer, const char *text);

void ff_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sets the label's text and shows it, or hides it if @text is NULL. */
void ff_label_show_or_hide (GtkLabel *label, const char *text);

/* Sets or clears the error style and the accessible "invalid" state of an input widget. */
void ff_widget_set_invalid (gpointer widget, gboolean is_invalid);

/* Marks @entry as invalid and shows @message in @label. A NULL @message undoes both. */
void ff_entry_show_error (gpointer entry, GtkLabel *label, const char *message);

/* Sets the name that screen readers announce for @widget. */
void ff_widget_set_accessible_label (gpointer widget, const char *name);

void ff_action_set_enabled (gpointer action_map, const char *name, gboolean enabled);
