#include "app/ff-window-private.h"

#include "app/ff-names.h"
#include "app/ff-recent.h"
#include "widgets/ff-board-page.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (FfWindow, ff_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_game_state (FfWindow *self)
{
  FfGame *game = ff_page_get_game (ff_window_get_page (self));
  g_autofree char *name = ff_names_get_title (game);
  g_autofree char *marked = g_strconcat (ff_names_is_marked (game) ? "• " : "", name, NULL);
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
  if (FF_IS_BOARD_PAGE (ff_window_get_page (self)))
    ff_toaster_hide (self->toaster);
}

static void
follow_game (FfWindow *self)
{
  g_signal_group_set_target (self->game_signals, ff_page_get_game (ff_window_get_page (self)));
  ff_window_list_unsaved (self);
  show_game_state (self);
}

static void
focus_page (FfWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (ff_window_get_page (self)));
}

static void
take_focus (GtkWidget *window)
{
  if (FF_WINDOW (window)->documents != NULL) /* it is not being destroyed */
    focus_page (FF_WINDOW (window));
}

static void
fill_section (GMenu *section, GMenuModel *items)
{
  g_menu_remove_all (section);
  if (items != NULL)
    g_menu_append_section (section, NULL, items);
}

/* The popover is made afresh, because it never forgets a submenu that is taken out of it. */
static void
fill_menu (FfWindow *self, FfPage *page)
{
  g_autoptr (GMenuModel) menu = g_object_ref (gtk_menu_button_get_menu_model (self->menu_button));

  gtk_menu_button_set_menu_model (self->menu_button, NULL);
  fill_section (self->page_file_menu, ff_page_get_file_menu (page));
  fill_section (self->page_game_menu, ff_page_get_game_menu (page));
  gtk_menu_button_set_menu_model (self->menu_button, menu);
  ff_popover_pass_focus (gtk_menu_button_get_popover (self->menu_button), take_focus,
                         GTK_WIDGET (self));
}

/* GTK 4.8 would show screen readers the pages behind as well. */
static void
hide_other_pages (FfWindow *self)
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      FfPage *page = ff_window_get_nth_page (self, i);

      gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                   page != ff_window_get_page (self), -1);
    }
}

static void
follow_page (FfWindow *self)
{
  FfPage *page = ff_window_get_page (self);

  hide_other_pages (self);
  fill_menu (self, page);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  G_ACTION_GROUP (ff_page_get_actions (page)));
  ff_widget_set_css_class (GTK_WIDGET (self->toasts), "over-board", FF_IS_BOARD_PAGE (page));
  ff_action_set_enabled (self, "export", FF_PAGE_GET_CLASS (page)->export != NULL);
  follow_game (self);
}

/* If the focus were hidden with its page, GTK would move it on by a stop after the next frame. */
static void
on_page_turning (FfWindow *self)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self->notebook)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
on_page_turned (FfWindow *self)
{
  follow_page (self);
  g_settings_set_string (self->settings, "page", ff_window_get_page_info (self)->name);
  if (!gtk_widget_is_focus (GTK_WIDGET (self->notebook)))
    focus_page (self);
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
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (drop));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
add_tab (FfWindow *self, FfPage *page, const FfPageInfo *info)
{
  GtkWidget *label = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_box_append (GTK_BOX (label), gtk_image_new_from_icon_name (info->icon));
  gtk_box_append (GTK_BOX (label), gtk_label_new (_ (info->title)));
  gtk_notebook_append_page (self->notebook, GTK_WIDGET (page), label);
  ff_widget_set_spoken_name (gtk_widget_get_parent (label), _ (info->title));

  /* A click would leave the focus on the tabs, where the next arrow key changes game. */
  g_signal_connect_swapped (click, "released", G_CALLBACK (focus_page), self);
  gtk_widget_add_controller (gtk_widget_get_parent (label), GTK_EVENT_CONTROLLER (click));
}

static void
add_page (FfWindow *self, const FfPageInfo *info)
{
  FfPage *page = g_object_new (info->get_type (), NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (self), info->name,
                                  G_ACTION_GROUP (ff_page_get_actions (page)));
  add_tab (self, page, info);
  ff_window_keep_games_of (self, page, info);

  g_signal_connect_swapped (page, "notify::game", G_CALLBACK (follow_game), self);
  g_signal_connect_swapped (page, "message", G_CALLBACK (ff_window_say), self);
  g_signal_connect_swapped (page, "failed", G_CALLBACK (ff_window_report_failure), self);
  g_signal_connect_swapped (page, "work-started", G_CALLBACK (ff_window_watch_work), self);
}

static gboolean
ff_window_close_request (GtkWindow *window)
{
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

  g_type_ensure (FF_TYPE_NOTICE);
  g_type_ensure (FF_TYPE_WORK_BAR);
  ff_widget_class_set_template (widget_class, "window");
  gtk_widget_class_bind_template_child (widget_class, FfWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, failures);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, work_bar);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, unsaved_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, page_file_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, page_game_menu);
}

static void
ff_window_init (FfWindow *self)
{
  g_autofree char *last_page = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->settings = ff_settings_new (NULL);
  self->toaster = ff_toaster_new (self->toasts);
  self->documents = ff_documents_new (self);
  self->game_signals = g_signal_group_new (FF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (show_game_state), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);

  ff_window_add_actions (self);
  add_controllers (self);
  ff_recent_bind_menu (self->recent_menu);
  for (guint i = 0; i < FF_N_PAGES; i++)
    add_page (self, &FF_PAGES[i]);
  ff_window_restore_views (self);

  last_page = g_settings_get_string (self->settings, "page");
  gtk_notebook_set_current_page (self->notebook, MAX (ff_pages_find (last_page), 0));
  g_signal_connect_swapped (self->notebook, "switch-page", G_CALLBACK (on_page_turning), self);
  g_signal_connect_swapped (self->notebook, "notify::page", G_CALLBACK (on_page_turned), self);
  ff_popover_pass_focus (adw_split_button_get_popover (self->open_button), take_focus,
                         GTK_WIDGET (self));
  follow_page (self);
  focus_page (self);
}

FfWindow *
ff_window_new (GtkApplication *application)
{
  return g_object_new (FF_TYPE_WINDOW, "application", application, NULL);
}

void
ff_window_open (FfWindow *self, GFile *file)
{
  ff_documents_open (self->documents, file);
}

void
ff_window_deal (FfWindow *self, guint32 seed)
{
  FfPage *page = ff_window_get_page (self);

  if (FF_IS_BOARD_PAGE (page))
    ff_board_page_deal (FF_BOARD_PAGE (page), seed);
  else
    ff_window_say (self, _ ("Only the board games are dealt from a number"));
}

FfPage *
ff_window_get_page (FfWindow *self)
{
  return ff_window_get_nth_page (self, gtk_notebook_get_current_page (self->notebook));
}

const FfPageInfo *
ff_window_get_page_info (FfWindow *self)
{
  return &FF_PAGES[gtk_notebook_get_current_page (self->notebook)];
}

FfPage *
ff_window_get_nth_page (FfWindow *self, guint n)
{
  return FF_PAGE (gtk_notebook_get_nth_page (self->notebook, n));
}

void
ff_window_show_nth_page (FfWindow *self, guint n)
{
  gtk_notebook_set_current_page (self->notebook, n);
  focus_page (self);
}

void
ff_window_show_game (FfWindow *self, FfGame *game, const char *news)
{
  guint n = 0;

  while (G_OBJECT_TYPE (game) != FF_PAGE_GET_CLASS (ff_window_get_nth_page (self, n))->game_type)
    n++;

  ff_window_show_nth_page (self, n);
  ff_page_replace_game (ff_window_get_page (self), game, news);
}

void
ff_window_commit_typing (FfWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    focus_page (self);
}

void
ff_window_say (FfWindow *self, const char *text)
{
  ff_toaster_show (self->toaster, text, NULL, NULL);
}

void
ff_window_watch_work (FfWindow *self, FfWork *work, const char *description)
{
  ff_work_bar_watch (self->work_bar, work, description);
}

void
ff_window_report_failure (FfWindow *self, const char *heading, const char *text)
{
  ff_notice_add (self->failures, heading, text);
}

void
ff_window_offer_log (FfWindow *self)
{
  ff_notice_offer (self->failures, _ ("Open _Log"), "win.open-log");
}

void
ff_window_clear_failures (FfWindow *self)
{
  /* What went wrong at the start has yet to be seen. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ff_notice_clear (self->failures);
}
