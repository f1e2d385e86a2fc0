/* Small conveniences over GTK that every widget here shares. */
#pragma once

#include <adwaita.h>

/* Uses ui/NAME.ui. */
void ff_widget_class_set_template (GtkWidgetClass *klass, const char *name);

/* @keys is as GtkShortcutTrigger reads it, so "plus|KP_Add" binds both. @parameter may be NULL. */
void ff_widget_class_bind_keys (GtkWidgetClass *klass,
                                const char *keys,
                                const char *action,
                                GVariant *parameter);

void ff_widget_set_css_class (GtkWidget *widget, const char *name, gboolean applies);

GtkWindow *ff_widget_get_window (gpointer widget);

/* Whether the keyboard's keys go to the widget or to something within it. */
gboolean ff_widget_holds_focus (GtkWidget *widget);

/* Calls @take_focus when a button's popover closes, or the focus would stay on the button, where
 * the game's keys do nothing. @heir is its argument, and must be an ancestor of the button. */
void
ff_popover_pass_focus (GtkPopover *popover, void (*take_focus) (GtkWidget *heir), GtkWidget *heir);

/* For what lies under a window that a click closes: the rest of a double click passes it by. */
void ff_widget_ignore_second_click (GtkWidget *widget);

void ff_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* What a screen reader calls the widget. */
void ff_widget_set_spoken_name (gpointer widget, const char *name);

/* A name for use in a sentence, which it does not turn round if it is written the other way. */
char *ff_name_isolate (const char *name);

/* Keeps the underscores of a user's text from marking a mnemonic. */
char *ff_menu_escape (const char *text);

void ff_action_set_enabled (gpointer action_map, const char *name, gboolean enabled);
