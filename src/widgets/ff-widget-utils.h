/* Small conveniences over GTK that every widget here shares. */
#pragma once

#include <adwaita.h>

/* Uses ui/NAME.ui. */
void ff_widget_class_set_template (GtkWidgetClass *klass, const char *name);

void ff_widget_set_css_class (GtkWidget *widget, const char *name, gboolean applies);

GtkWindow *ff_widget_get_window (gpointer widget);

/* At that size, or at its parent's where that is smaller. */
void ff_window_present_over (GtkWindow *window, GtkWindow *parent, int width, int height);

/* For what does not mirror in a language that is written from the right. */
void ff_widget_keep_left_to_right (GtkWidget *widget);

/* For what lies under a window that a click closes: the rest of a double click passes it by. */
void ff_widget_ignore_second_click (GtkWidget *widget);

/* As gtk_list_box_remove_all(), which GTK 4.8 lacks. */
void ff_list_box_clear (GtkListBox *list);

void ff_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Hides it if @text is NULL. */
void ff_label_show_or_hide (GtkLabel *label, const char *text);

/* Marks what is typed there as wrong, for the eye and for a screen reader. */
void ff_widget_set_invalid (gpointer widget, gboolean is_invalid);

/* What a screen reader calls the widget. */
void ff_widget_set_accessible_label (gpointer widget, const char *name);

void ff_action_set_enabled (gpointer action_map, const char *name, gboolean enabled);
