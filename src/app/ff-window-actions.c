#include "app/ff-window-private.h"

#include "app/ff-drafts-window.h"
#include "app/ff-encoding-chooser.h"
#include "app/ff-names.h"
#include "app/ff-preferences.h"
#include "app/ff-shortcuts.h"
#include "engine/ff-log.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_new_game (FF_WINDOW (window)->documents);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_open (FF_WINDOW (window)->documents, NULL, NULL);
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
  ff_documents_open (FF_WINDOW (window)->documents, file, encoding);
}

static void
on_open_example (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = ff_example_get (g_variant_get_string (parameter, NULL));

  ff_window_open (window, file);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_save (FF_WINDOW (window)->documents);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_save_as (FF_WINDOW (window)->documents);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_export (FF_WINDOW (window)->documents, FF_FORMAT_EXPORT);
}

static void
on_export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_export (FF_WINDOW (window)->documents, FF_FORMAT_IMAGE);
}

/* While a board game goes on, what is typed beside it is no part of it, and has its own history. */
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

  /* So what is undone is the typing, if there was any. */
  ff_window_commit_typing (window);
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
  ff_window_bring_back (window);
}

static void
on_drafts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_drafts_window_present (window);
}

static void
on_open_draft (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_documents_open_draft (FF_WINDOW (window)->documents, g_variant_get_int64 (parameter));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_preferences_present (window, ff_window_get_page_info (window)->name);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ff_help_present (FF_PAGE_GET_CLASS (ff_window_get_page (window))->help,
                   _ (ff_window_get_page_info (window)->title), window);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  /* Pages list their keys as they are built. */
  for (guint i = 0; i < FF_N_PAGES; i++)
    ff_window_get_nth_page (window, i);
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
      FF_WINDOW (window)->documents == NULL)
    return;

  message = g_strdup_printf ("%s: %s", path, error->message);
  ff_window_report_failure (FF_WINDOW (window), _ ("Could Not Open the Log"), message);
}

static void
on_open_log (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = ff_log_get_file ();

  ff_dialog_show_file (window, file, on_log_shown, NULL);
}

void
ff_window_add_actions (FfWindow *self)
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
  ff_action_set_enabled (self, "bring-back", FALSE);
}
