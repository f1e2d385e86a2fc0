#include "app/ff-window-private.h"

#include "app/ff-names.h"
#include "app/ff-recent.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-click-guard.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (FfWindow, ff_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_game_state (FfWindow *self)
{
  FfGame *game = ff_page_get_game (ff_window_get_page (self));
  g_autofree char *name = ff_names_get_title (game);
  g_autofree char *marked = g_strconcat (ff_game_has_unsaved_work (game) ? "• " : "", name, NULL);
  g_autofree char *full = g_strconcat (marked, " – ", g_get_application_name (), NULL);
  g_autofree char *subtitle = ff_names_get_subtitle (game);

  gtk_window_set_title (GTK_WINDOW (self), full);
  adw_window_title_set_title (self->title, marked);
  adw_window_title_set_subtitle (self->title, subtitle);
  ff_action_set_enabled (self, "undo", ff_game_can_undo (game));
  ff_action_set_enabled (self, "redo", ff_game_can_redo (game));
}

/* A toast lies on a board's status strip, which play needs. */
static void
on_game_changed (FfWindow *self)
{
  if (FF_PAGE_GET_CLASS (ff_window_get_page (self))->toasts_on_status)
    ff_toaster_hide (self->toaster);
}

void
ff_window_follow_game (FfWindow *self)
{
  g_signal_group_set_target (self->game_signals, ff_page_get_game (ff_window_get_page (self)));
  show_game_state (self);
}

static gboolean
on_drop (FfWindow *self, const GValue *value)
{
  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    ff_window_open (self, link->data);

  return TRUE;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return ff_work_bar_stop (FF_WINDOW (widget)->work_bar);
}

/* Escape stops slow work before it means anything to a page. */
static void
add_controllers (FfWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (drop));

  ff_keys_catch_escape (GTK_WIDGET (self), on_escape);
}

static gboolean
ff_window_close_request (GtkWindow *window)
{
  ff_window_store_size (FF_WINDOW (window));
  ff_documents_close (FF_WINDOW (window)->documents);
  return GDK_EVENT_STOP;
}

static void
ff_window_dispose (GObject *object)
{
  FfWindow *self = FF_WINDOW (object);

  if (self->documents != NULL) /* the first time */
    {
      ff_window_store_views (self);
      g_signal_handlers_disconnect_by_data (self->notebook, self);
    }

  g_clear_pointer (&self->toaster, ff_toaster_free);
  g_clear_pointer (&self->views, g_variant_unref);
  g_clear_object (&self->put_aside);
  g_clear_object (&self->settings);
  g_clear_object (&self->game_signals);
  g_clear_pointer (&self->documents, ff_documents_free);

  G_OBJECT_CLASS (ff_window_parent_class)->dispose (object);
}

static void
ff_window_class_init (FfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ff_window_close_request;

  g_type_ensure (FF_TYPE_INFO_BAR);
  g_type_ensure (FF_TYPE_WORK_BAR);
  ff_widget_class_set_template (widget_class, "window");
  gtk_widget_class_bind_template_child (widget_class, FfWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, failures);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, work_bar);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, keeping);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, page_file_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, page_game_menu);
}

/* libadwaita 1.2 gives it a tooltip, but no name. */
static void
name_recent_button (FfWindow *self)
{
  GtkWidget *popover = GTK_WIDGET (adw_split_button_get_popover (self->open_button));

  ff_widget_set_accessible_label (gtk_widget_get_parent (popover),
                                  adw_split_button_get_dropdown_tooltip (self->open_button));
}

static void
ff_window_init (FfWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  name_recent_button (self);

  self->settings = ff_settings_new (NULL);
  self->toaster = ff_toaster_new (self->toasts);
  self->documents = ff_documents_new (self);
  self->game_signals = g_signal_group_new (FF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (show_game_state), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);

  ff_window_restore_size (self);
  ff_window_take_views (self);
  ff_window_add_actions (self);
  add_controllers (self);
  ff_click_guard_add (GTK_WIDGET (self));
  ff_recent_bind_menu (self->recent_menu);
  ff_popover_pass_focus (adw_split_button_get_popover (self->open_button), ff_window_focus_page,
                         GTK_WIDGET (self));
}

FfWindow *
ff_window_new (GtkApplication *application, const char *page)
{
  FfWindow *self = g_object_new (FF_TYPE_WINDOW, "application", application, NULL);

  ff_window_add_pages (self, page);
  ff_window_add_keys (self);
  return self;
}

void
ff_window_open (FfWindow *self, GFile *file)
{
  ff_documents_open (self->documents, file, NULL);
}

void
ff_window_terminate (FfWindow *self)
{
  ff_window_store_size (self);
  ff_documents_terminate (self->documents);
}

void
ff_window_deal (FfWindow *self, guint32 seed)
{
  FfPage *page = ff_window_get_page (self);

  if (FF_PAGE_GET_CLASS (page)->start_deal != NULL)
    FF_PAGE_GET_CLASS (page)->start_deal (page, seed);
  else
    ff_window_show_toast (self, _ ("Only the board games are dealt from a number"));
}

void
ff_window_show_game (FfWindow *self, FfGame *game, const char *news)
{
  ff_window_show_nth_page (self, ff_pages_find_for (game));
  ff_page_replace_game (ff_window_get_page (self), game, news);
}

void
ff_window_commit_typing (FfWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    ff_window_focus_page (GTK_WIDGET (self));
}

void
ff_window_show_toast (FfWindow *self, const char *text)
{
  ff_toaster_show (self->toaster, text, NULL, NULL);
}

void
ff_window_show_progress (FfWindow *self, FfWork *work, const char *description)
{
  ff_work_bar_watch (self->work_bar, work, description);
}

void
ff_window_report_failure (FfWindow *self, const char *heading, const char *text)
{
  ff_info_bar_add (self->failures, heading, text);
}

void
ff_window_offer_log (FfWindow *self)
{
  ff_info_bar_offer (self->failures, _ ("Open _Log"), "win.open-log");
}

void
ff_window_offer_encodings (FfWindow *self, GFile *file)
{
  ff_info_bar_offer_encodings (self->failures, file);
}

void
ff_window_clear_failures (FfWindow *self)
{
  /* What went wrong at the start has yet to be seen. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ff_info_bar_clear (self->failures);
}
