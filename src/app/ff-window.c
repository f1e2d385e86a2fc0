#include "app/ff-window.h"

#include "config.h"

#include "app/ff-drafts-window.h"
#include "app/ff-encoding-chooser.h"
#include "app/ff-file-dialogs.h"
#include "app/ff-global-keys.h"
#include "app/ff-pages.h"
#include "app/ff-preferences.h"
#include "app/ff-recent.h"
#include "app/ff-shortcuts.h"
#include "app/ff-tabs.h"
#include "app/ff-window-state.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "engine/ff-log.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/ff-work-bar.h"
#include "widgets/input/ff-click-guard.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

struct _FfWindow
{
  AdwApplicationWindow parent_instance;

  FfBreakpointBin *breakpoint;
  AdwWindowTitle *title;
  GtkWidget *redo_button;
  GtkWidget *open_button;
  GtkWidget *save_button;
  GtkMenuButton *menu_button;
  FfInfoBar *failures;
  GtkNotebook *notebook;
  FfWorkBar *work_bar;
  GtkWidget *autosave_spinner;
  GMenuModel *main_menu;
  GMenu *recent_menu;
  GMenu *page_file_menu;
  GMenu *page_game_menu;

  FfSession *session; /* NULL once the window is disposed */
  FfPage **pages;     /* one for each of FF_PAGES, or NULL until it is built */
  GSettings *settings;
  GVariant *views;            /* as the last run left them */
  GSignalGroup *game_signals; /* of the game in front */
  FfPage *page_in_menu;
  FfGame **replaced_games; /* for each page: what Bring Back restores, or NULL */
};

G_DEFINE_FINAL_TYPE (FfWindow, ff_window, ADW_TYPE_APPLICATION_WINDOW)

/* Messages. All of them are plain text. */

static void
report_autosave_failure (FfWindow *self, const char *message)
{
  ff_info_bar_add (self->failures, _ ("Could Not Keep the Game for Next Time"), message);
}

void
ff_window_show_progress (FfWindow *self, FfWork *work, const char *description)
{
  g_return_if_fail (FF_IS_WINDOW (self));

  ff_work_bar_watch (self->work_bar, work, description);
}

/* The game in front */

static GType
get_game_type (FfWindow *self)
{
  return FF_PAGE_GET_CLASS (ff_window_get_page (self))->game_type;
}

static const FfPageInfo *
get_page_info (FfWindow *self)
{
  return &FF_PAGES[gtk_notebook_get_current_page (self->notebook)];
}

/* A board game needs no file, so it is not treated as one until it has one. */
static gboolean
is_document (FfGame *game)
{
  return ff_game_get_file (game) != NULL || !FF_GAME_GET_CLASS (game)->saving_is_optional;
}

/* The header bar names the game, over its file and its rule set. The window's own title, which
 * tells it from other windows, names the file if there is one. */
static void
show_title (FfWindow *self, FfPage *page)
{
  FfGame *game = ff_page_get_game (page);
  const char *title = _ (get_page_info (self)->title), *rule_set = ff_page_get_subtitle (page);
  g_autofree char *name = ff_game_get_title (game);
  g_autofree char *file = g_strconcat (ff_game_has_unsaved_work (game) ? "• " : "", name, NULL);
  g_autofree char *subtitle =
      is_document (game) ? g_strjoin (" – ", file, rule_set, NULL) : g_strdup (rule_set);
  g_autofree char *full =
      is_document (game)
          ? g_strdup_printf ("%s – %s", file, g_get_application_name ())
          : g_strdup_printf ("%s: %s – %s", title, rule_set, g_get_application_name ());

  gtk_window_set_title (GTK_WINDOW (self), full);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
show_game_state (FfWindow *self)
{
  FfGame *game = ff_page_get_game (ff_window_get_page (self));
  const gboolean has_room = !ff_breakpoint_bin_is_narrow (self->breakpoint);

  show_title (self, ff_window_get_page (self));
  ff_action_set_enabled (self, "undo", ff_game_can_undo (game));
  ff_action_set_enabled (self, "redo", ff_game_can_redo (game));
  gtk_widget_set_visible (self->redo_button, has_room || ff_game_can_redo (game));
  gtk_widget_set_visible (self->open_button, has_room && is_document (game));
  gtk_widget_set_visible (self->save_button, has_room && is_document (game));
}

static void
follow_game (FfWindow *self)
{
  g_signal_group_set_target (self->game_signals, ff_page_get_game (ff_window_get_page (self)));
  show_game_state (self);
}

static GFile *
get_example (const char *name)
{
  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" FF_RESOURCE_PATH "/examples");

  return g_file_get_child (folder, name);
}

/* Whether it is an example or a deal that the player has done nothing with. */
static gboolean
is_untouched (FfGame *game)
{
  GFile *file = ff_game_get_file (game);

  return !ff_game_is_modified (game) && !ff_game_can_redo (game) &&
         (file == NULL || ff_file_is_resource (file));
}

/* Offers the old game back. An untouched one is offered only if there is a @message to show, and
 * the window is on screen. */
static void
on_game_replaced (FfPage *page, FfGame *old, const char *message, FfWindow *self)
{
  g_autofree char *title = ff_game_get_title (old);
  g_autofree char *text = NULL;

  if (is_untouched (old) && (message == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self))))
    {
      ff_page_hide_toast (page);
      return;
    }

  if (ff_game_has_unsaved_work (old))
    text = ff_name_format (_ ("“%s” was put aside unsaved"), title);
  else
    text = g_strdup (message != NULL ? message : _ ("The last game was put aside"));

  g_set_object (&self->replaced_games[ff_pages_find_for (G_OBJECT_TYPE (old))], old);
  ff_page_show_toast_with_button (page, text, _ ("_Bring Back"), "win.bring-back");
}

/* Puts @game on its page, and that page in front. */
static void
show_game (FfWindow *self, FfGame *game, const char *message)
{
  ff_window_show_nth_page (self, ff_pages_find_for (G_OBJECT_TYPE (game)));
  ff_page_replace_game (ff_window_get_page (self), game, message);
}

/* Pages */

static AdwBin *
get_nth_bin (FfWindow *self, guint n)
{
  return ADW_BIN (gtk_notebook_get_nth_page (self->notebook, (int) n));
}

static void
on_page_game_set (FfPage *page, GParamSpec *pspec, FfWindow *self)
{
  ff_session_set_game (self->session, ff_page_get_game (page));
}

/* Gives @page the game that it had last time, or else its example. This blocks, so that the page's
 * first frame has the game. */
static void
resume_game (FfWindow *self, FfPage *page, const FfPageInfo *info)
{
  FfAutosaver *autosaver =
      ff_session_add_autosaver (self->session, info->name, FF_PAGE_GET_CLASS (page)->game_type);
  g_autoptr (GFile) example = info->example != NULL ? get_example (info->example) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_autosaver_resume (autosaver, &error);

  if (error != NULL)
    ff_info_bar_add (self->failures, _ ("Could Not Resume"), error->message);
  if (game == NULL && example != NULL)
    game = ff_format_load (FF_FORMATS, example, NULL, NULL, NULL);
  if (game != NULL)
    ff_page_set_game (page, game);
  ff_session_set_game (self->session, ff_page_get_game (page));

  g_signal_connect_object (autosaver, "writing", G_CALLBACK (gtk_widget_set_visible),
                           self->autosave_spinner, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosaver, "failed", G_CALLBACK (report_autosave_failure), self,
                           G_CONNECT_SWAPPED);
}

/* Builds the page if this is its first use. */
static FfPage *
get_nth_page (FfWindow *self, guint n)
{
  const FfPageInfo *info = &FF_PAGES[n];
  FfPage *page = self->pages[n];

  if (page != NULL)
    return page;

  page = self->pages[n] = g_object_new (info->get_type (), NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), info->name,
                                  G_ACTION_GROUP (ff_page_get_actions (page)));
  adw_bin_set_child (get_nth_bin (self, n), GTK_WIDGET (page));
  resume_game (self, page, info);
  ff_window_state_restore_view (self->views, info->name, ff_page_get_canvas (page));

  g_signal_connect (page, "notify::game", G_CALLBACK (on_page_game_set), self);
  g_signal_connect_swapped (page, "notify::game", G_CALLBACK (follow_game), self);
  g_signal_connect_swapped (page, "notify::subtitle", G_CALLBACK (show_game_state), self);
  g_signal_connect (page, "replaced", G_CALLBACK (on_game_replaced), self);
  g_signal_connect_swapped (page, "failed", G_CALLBACK (ff_info_bar_add), self->failures);
  g_signal_connect_swapped (page, "export-requested", G_CALLBACK (ff_session_export),
                            self->session);
  g_signal_connect_swapped (page, "work-started", G_CALLBACK (ff_window_show_progress), self);
  return page;
}

FfPage *
ff_window_get_page (FfWindow *self)
{
  g_return_val_if_fail (FF_IS_WINDOW (self), NULL);

  return get_nth_page (self, gtk_notebook_get_current_page (self->notebook));
}

static void
focus_page (GtkWidget *window)
{
  if (FF_WINDOW (window)->session != NULL) /* it is not being destroyed */
    gtk_widget_grab_focus (GTK_WIDGET (ff_window_get_page (FF_WINDOW (window))));
}

/* Makes what is being typed into an entry count, by leaving the entry. */
static void
commit_typing (FfWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    focus_page (GTK_WIDGET (self));
}

static void
fill_section (GMenu *section, GMenuModel *items)
{
  g_menu_remove_all (section);
  if (items != NULL)
    g_menu_append_section (section, NULL, items);
}

/* The main menu is filled when it opens, since a popover is slow to make. It is made again for each
 * page, because GtkPopoverMenu keeps a submenu that is removed from its model. */
static void
fill_menu (GtkMenuButton *button, gpointer user_data)
{
  FfWindow *self = user_data;
  FfPage *page = ff_window_get_page (self);

  if (page == self->page_in_menu)
    return;

  self->page_in_menu = page;
  gtk_menu_button_set_menu_model (button, NULL);
  fill_section (self->page_file_menu, ff_page_get_file_menu (page));
  fill_section (self->page_game_menu, ff_page_get_game_menu (page));
  gtk_menu_button_set_menu_model (button, self->main_menu);
  ff_popover_pass_focus (gtk_menu_button_get_popover (button), focus_page, GTK_WIDGET (self));
}

/* GTK 4.8 would show screen readers the pages behind as well. */
static void
hide_other_pages (FfWindow *self)
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    gtk_accessible_update_state (GTK_ACCESSIBLE (get_nth_bin (self, i)),
                                 GTK_ACCESSIBLE_STATE_HIDDEN, &FF_PAGES[i] != get_page_info (self),
                                 -1);
}

static void
offer_export (FfWindow *self, const char *action, FfFormatUse use)
{
  ff_action_set_enabled (self, action,
                         ff_format_find_by_use (FF_FORMATS, get_game_type (self), use) != NULL);
}

static void
follow_page (FfWindow *self)
{
  FfPage *page = ff_window_get_page (self);

  hide_other_pages (self);
  gtk_menu_button_popdown (self->menu_button);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  G_ACTION_GROUP (ff_page_get_actions (page)));
  offer_export (self, "export", FF_FORMAT_EXPORT);
  offer_export (self, "export-moves", FF_FORMAT_MOVES);
  offer_export (self, "export-picture", FF_FORMAT_IMAGE);
  follow_game (self);
}

/* If the focus were hidden with its page, GTK would move it on by a stop after the next frame. */
static void
on_switch_page (FfWindow *self)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self->notebook)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
on_page_changed (FfWindow *self)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "page");

  follow_page (self);
  if (!g_str_equal (remembered, get_page_info (self)->name))
    g_settings_set_string (self->settings, "page", get_page_info (self)->name);
  if (!gtk_widget_is_focus (GTK_WIDGET (self->notebook)))
    focus_page (GTK_WIDGET (self));
}

void
ff_window_show_nth_page (FfWindow *self, guint n)
{
  g_return_if_fail (FF_IS_WINDOW (self) && n < FF_N_PAGES);

  gtk_notebook_set_current_page (self->notebook, (int) n);
  focus_page (GTK_WIDGET (self));
}

static void
add_pages (FfWindow *self, const char *first)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "page");

  /* A click would leave the focus on the tabs, where the next arrow key changes game. */
  ff_tabs_add (self->notebook, self->breakpoint, focus_page);
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self, NULL);

  gtk_notebook_set_current_page (self->notebook,
                                 MAX (ff_pages_find (first != NULL ? first : remembered), 0));
  g_signal_connect_swapped (self->notebook, "switch-page", G_CALLBACK (on_switch_page), self);
  g_signal_connect_swapped (self->breakpoint, "notify::narrow", G_CALLBACK (show_game_state), self);
  g_signal_connect_object (self->notebook, "notify::page", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_page_changed (self);
}

/* The session's signals */

static void
on_session_busy (FfWindow *self)
{
  /* Before the window is shown, the failures of starting have yet to be seen. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ff_info_bar_clear (self->failures);
}

/* A sentence with the name of the request's file in place of its "%s". */
static char *
format_file_name (const char *format, const FfRequest *request)
{
  g_autofree char *name = ff_file_get_display_name (request->file);

  return ff_name_format (format, name);
}

static void
on_request_progress (FfWindow *self, const FfRequest *request)
{
  const char *format = _ ("Opening “%s”…");
  g_autofree char *description = NULL;

  if (request->type != FF_REQUEST_OPEN)
    format = request->format->use == FF_FORMAT_SAVE ? _ ("Saving “%s”…") : _ ("Exporting “%s”…");
  description = format_file_name (format, request);
  ff_window_show_progress (self, request->work, description);
}

static void
on_page_exported (GObject *source, GAsyncResult *result, gpointer session)
{
  GError *error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  ff_session_export_done (session, error);
}

static gboolean
on_request_export (FfWindow *self, const FfRequest *request)
{
  FfPage *page = self->pages[ff_pages_find_for (request->game_type)];
  const FfPageClass *klass = FF_PAGE_GET_CLASS (page);

  if (klass->export_async != NULL)
    klass->export_async (page, request, on_page_exported, self->session);
  return klass->export_async != NULL;
}

static void
show_open_result (FfWindow *self, const FfRequest *request)
{
  const GError *error = request->error;

  if (error == NULL)
    show_game (self, request->game, NULL);
  if (error == NULL && !ff_file_is_resource (request->file))
    ff_recent_add (request->file);
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    ff_recent_remove (request->file);
  if (g_error_matches (error, FF_INPUT_ERROR, FF_INPUT_ERROR_LOGGED))
    ff_info_bar_add_button (self->failures, _ ("Open _Log"), "win.open-log");
  if (g_error_matches (error, FF_INPUT_ERROR, FF_INPUT_ERROR_ENCODING))
    ff_info_bar_add_reopen_button (self->failures, request->file);
  ff_info_bar_add (self->failures, _ ("Could Not Open"), error->message);
}

static void
show_write_result (FfWindow *self, const FfRequest *request)
{
  const gboolean is_save = request->format->use == FF_FORMAT_SAVE;
  const char *format = is_save ? _ ("Saved “%s”") : _ ("Exported “%s”");
  g_autofree char *text = NULL;

  if (g_error_matches (request->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    format = _ ("Stopped before “%s” was written");
  else if (request->error != NULL)
    {
      ff_info_bar_add (self->failures, is_save ? _ ("Could Not Save") : _ ("Could Not Export"),
                       request->error->message);
      return;
    }
  else if (is_save)
    ff_recent_add (request->file);

  text = format_file_name (format, request);
  ff_page_show_toast (self->pages[ff_pages_find_for (request->game_type)], text);
}

static void
show_close_failure (FfWindow *self, const FfRequest *request)
{
  g_autofree char *message = g_strdup_printf (_ ("%s\nSave the game, or quit again to give it up."),
                                              request->error->message);

  ff_window_show_nth_page (self, ff_pages_find_for (request->game_type));
  report_autosave_failure (self, message);
}

static void
start_new_game (FfWindow *self, GType game_type)
{
  FfPage *page = self->pages[ff_pages_find_for (game_type)];
  g_autoptr (FfGame) game = FF_PAGE_GET_CLASS (page)->new_game (page);

  show_game (self, game, _ ("New game started"));
}

static void
on_request_finished (FfWindow *self, const FfRequest *request)
{
  switch (request->type)
    {
    case FF_REQUEST_OPEN:
      show_open_result (self, request);
      break;
    case FF_REQUEST_OPEN_DRAFT:
      if (request->error == NULL)
        show_game (self, request->game, NULL);
      else
        ff_info_bar_add (self->failures, _ ("Could Not Bring the Game Back"),
                         request->error->message);
      break;
    case FF_REQUEST_NEW_GAME:
      start_new_game (self, request->game_type);
      break;
    case FF_REQUEST_WRITE:
      show_write_result (self, request);
      break;
    case FF_REQUEST_CLOSE:
      if (request->error == NULL)
        gtk_window_destroy (GTK_WINDOW (self));
      else
        show_close_failure (self, request);
      break;
    }
}

static void
add_session (FfWindow *self)
{
  FfSession *session = self->session = ff_session_new (FF_FORMATS);

  g_signal_connect_swapped (session, "busy", G_CALLBACK (on_session_busy), self);
  g_signal_connect_swapped (session, "started", G_CALLBACK (commit_typing), self);
  g_signal_connect_swapped (session, "progress", G_CALLBACK (on_request_progress), self);
  g_signal_connect (session, "choose-file", G_CALLBACK (ff_file_dialogs_choose_file), self);
  g_signal_connect (session, "conflict", G_CALLBACK (ff_dialog_ask_about_conflict), self);
  g_signal_connect_swapped (session, "export", G_CALLBACK (on_request_export), self);
  g_signal_connect_swapped (session, "finished", G_CALLBACK (on_request_finished), self);
}

/* Actions */

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_new_game (FF_WINDOW (window)->session, get_game_type (window));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_open (FF_WINDOW (window)->session, NULL, NULL);
}

static void
on_open_uri (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  ff_window_open (window, file);
}

static void
on_choose_encoding (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  ff_encoding_chooser_present (window, file);
}

static void
on_open_with_encoding (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = NULL;
  const char *uri, *encoding;

  g_variant_get (parameter, "(&s&s)", &uri, &encoding);
  file = g_file_new_for_uri (uri);
  ff_session_open (FF_WINDOW (window)->session, file, encoding);
}

static void
on_open_example (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = get_example (g_variant_get_string (parameter, NULL));

  ff_window_open (window, file);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_save (FF_WINDOW (window)->session, get_game_type (window));
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_write_as (FF_WINDOW (window)->session, get_game_type (window), FF_FORMAT_SAVE);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_write_as (FF_WINDOW (window)->session, get_game_type (window), FF_FORMAT_EXPORT);
}

static void
on_export_moves (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_write_as (FF_WINDOW (window)->session, get_game_type (window), FF_FORMAT_MOVES);
}

static void
on_export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_write_as (FF_WINDOW (window)->session, get_game_type (window), FF_FORMAT_IMAGE);
}

/* Gives Undo or Redo to the entry that has the focus, if the page wants that. */
static gboolean
pass_to_entry (FfWindow *window, const char *action)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  FfPage *page = ff_window_get_page (window);

  return GTK_IS_TEXT (focus) && FF_PAGE_GET_CLASS (page)->entries_have_own_undo &&
         !ff_game_is_over (ff_page_get_game (page)) &&
         gtk_widget_activate_action (focus, action, NULL);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (pass_to_entry (window, "text.undo"))
    return;

  /* What was being typed becomes the last change, and so is what is undone. */
  commit_typing (window);
  ff_game_undo (ff_page_get_game (ff_window_get_page (window)));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!pass_to_entry (window, "text.redo"))
    ff_game_redo (ff_page_get_game (ff_window_get_page (window)));
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FfWindow *self = window;
  g_autoptr (FfGame) game =
      g_steal_pointer (&self->replaced_games[gtk_notebook_get_current_page (self->notebook)]);

  if (game != NULL)
    show_game (self, game, NULL);
}

static void
on_drafts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_drafts_window_present (
      ff_window_get_page (window),
      ff_session_get_autosaver (FF_WINDOW (window)->session, get_game_type (window)));
}

static void
on_open_draft (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_session_open_draft (FF_WINDOW (window)->session, get_game_type (window),
                         g_variant_get_int64 (parameter));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_preferences_present (window, get_page_info (window)->name);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_help_present (FF_PAGE_GET_CLASS (ff_window_get_page (window))->help,
                   _ (get_page_info (window)->title), window);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  /* Pages list their keys as they are built. */
  for (guint i = 0; i < FF_N_PAGES; i++)
    get_nth_page (window, i);
  ff_shortcuts_present (window, ff_window_get_page (window));
}

static void
on_log_shown (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = ff_log_get_file ();
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *message = NULL;

  if (ff_dialog_show_file_finish (GTK_WINDOW (window), result, &error) ||
      FF_WINDOW (window)->session == NULL)
    return;

  message = g_strdup_printf ("%s: %s", path, error->message);
  ff_info_bar_add (FF_WINDOW (window)->failures, _ ("Could Not Open the Log"), message);
}

static void
on_open_log (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = ff_log_get_file ();

  ff_dialog_show_file (window, file, on_log_shown, NULL);
}

static void
add_actions (FfWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", on_new },
    { "open", on_open },
    { "open-uri", on_open_uri, "s" },
    { "choose-encoding", on_choose_encoding, "s" },
    { "open-with-encoding", on_open_with_encoding, "(ss)" },
    { "open-example", on_open_example, "s" },
    { "save", on_save },
    { "save-as", on_save_as },
    { "export", on_export },
    { "export-moves", on_export_moves },
    { "export-picture", on_export_picture },
    { "undo", on_undo },
    { "redo", on_redo },
    { "bring-back", on_bring_back },
    { "drafts", on_drafts },
    { "open-draft", on_open_draft, "x" },
    { "preferences", on_preferences },
    { "help", on_help },
    { "shortcuts", on_shortcuts },
    { "open-log", on_open_log },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

/* The object */

static gboolean
on_drop (FfWindow *self, const GValue *value)
{
  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    ff_window_open (self, link->data);

  return TRUE;
}

/* Escape stops slow work before it means anything to a page. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return ff_work_bar_stop (FF_WINDOW (widget)->work_bar);
}

static gboolean
ff_window_close_request (GtkWindow *window)
{
  ff_window_state_store_size (window, FF_WINDOW (window)->settings);
  ff_session_close (FF_WINDOW (window)->session);
  return GDK_EVENT_STOP;
}

static void
ff_window_dispose (GObject *object)
{
  FfWindow *self = FF_WINDOW (object);

  if (self->session != NULL) /* the first time */
    {
      ff_window_state_store_views (self->settings, self->pages, self->views);
      g_signal_handlers_disconnect_by_data (self->notebook, self);
      for (guint i = 0; i < FF_N_PAGES; i++)
        g_clear_object (&self->replaced_games[i]);
    }

  g_clear_pointer (&self->views, g_variant_unref);
  g_clear_pointer (&self->replaced_games, g_free);
  g_clear_object (&self->settings);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);
  g_clear_pointer (&self->pages, g_free);

  G_OBJECT_CLASS (ff_window_parent_class)->dispose (object);
}

static void
ff_window_class_init (FfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ff_window_close_request;

  g_type_ensure (FF_TYPE_BREAKPOINT_BIN);
  g_type_ensure (FF_TYPE_INFO_BAR);
  g_type_ensure (FF_TYPE_WORK_BAR);
  ff_widget_class_set_template (widget_class, "window");
  gtk_widget_class_bind_template_child (widget_class, FfWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, breakpoint);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, failures);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, work_bar);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, autosave_spinner);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, page_file_menu);
  gtk_widget_class_bind_template_child (widget_class, FfWindow, page_game_menu);
}

static void
ff_window_init (FfWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->settings = ff_settings_new (NULL);
  self->replaced_games = g_new0 (FfGame *, FF_N_PAGES);
  self->pages = g_new0 (FfPage *, FF_N_PAGES);
  self->game_signals = g_signal_group_new (FF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (show_game_state), self);

  ff_window_state_restore_size (GTK_WINDOW (self), self->settings);
  self->views = ff_window_state_take_views (self->settings);
  add_session (self);
  add_actions (self);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->notebook), GTK_EVENT_CONTROLLER (drop));
  ff_keys_capture_escape (GTK_WIDGET (self), on_escape);
  ff_click_guard_add (GTK_WIDGET (self));
  ff_recent_bind_menu (self->recent_menu);
}

FfWindow *
ff_window_new (GtkApplication *application, const char *page)
{
  FfWindow *self = g_object_new (FF_TYPE_WINDOW, "application", application, NULL);

  add_pages (self, page);
  ff_global_keys_add (GTK_WINDOW (self));
  return self;
}

void
ff_window_open (FfWindow *self, GFile *file)
{
  g_return_if_fail (FF_IS_WINDOW (self) && G_IS_FILE (file));

  ff_session_open (self->session, file, NULL);
}

void
ff_window_terminate (FfWindow *self)
{
  g_return_if_fail (FF_IS_WINDOW (self));

  ff_window_state_store_size (GTK_WINDOW (self), self->settings);
  commit_typing (self);
  if (ff_session_terminate (self->session))
    gtk_window_destroy (GTK_WINDOW (self));
}

void
ff_window_deal (FfWindow *self, guint32 seed)
{
  FfPage *page = ff_window_get_page (self);

  if (FF_PAGE_GET_CLASS (page)->start_deal != NULL)
    FF_PAGE_GET_CLASS (page)->start_deal (page, seed);
  else
    ff_page_show_toast (page, _ ("Only the board games are dealt from a number"));
}
