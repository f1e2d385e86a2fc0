#include "widgets/ff-dialogs.h"

#include "config.h"

#include "base/io/ff-file.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

typedef struct
{
  FfFileChosenFunc func;
  gpointer user_data;
} FileCallback;

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (suffixes == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; suffixes != NULL && *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);

  gtk_file_chooser_add_filter (chooser, filter);
}

static void
on_file_response (GtkFileChooser *chooser, int response, const FileCallback *callback_data)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  callback_data->func (file, callback_data->user_data);
  g_object_unref (chooser);
}

/* A native dialog is not a widget, so only our reference keeps it alive until it responds. */
static void
show_chooser (GtkFileChooser *chooser, FfFileChosenFunc callback, gpointer user_data)
{
  FileCallback *callback_data =
      g_memdup2 (&(FileCallback){ callback, user_data }, sizeof (FileCallback));

  add_filter (chooser, _ ("All Files"), NULL);
  g_object_set_data_full (G_OBJECT (chooser), "ff-callback", callback_data, g_free);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_response), callback_data);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
ff_dialog_choose_to_open (GtkWindow *parent,
                          const char *title,
                          const FfFileFilter *filter,
                          FfFileChosenFunc callback,
                          gpointer user_data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));

  add_filter (chooser, filter->name, filter->suffixes);
  show_chooser (chooser, callback, user_data);
}

void
ff_dialog_choose_to_save (GtkWindow *parent,
                          const FfSaveDialogOptions *options,
                          FfFileChosenFunc callback,
                          gpointer user_data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      options->title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, options->accept, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (options->filters); i++)
    if (options->filters[i].name != NULL)
      add_filter (chooser, options->filters[i].name, options->filters[i].suffixes);
  if (options->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, options->folder, NULL);

  gtk_file_chooser_set_current_name (chooser, options->name);
  show_chooser (chooser, callback, user_data);
}

static void
on_conflict_response (GtkWidget *dialog, const char *response, FfSession *session)
{
  FfConflictResponse choice = FF_CONFLICT_CANCEL;

  if (g_str_equal (response, "save-as"))
    choice = FF_CONFLICT_SAVE_AS;
  else if (g_str_equal (response, "save"))
    choice = FF_CONFLICT_SAVE_ANYWAY;

  g_signal_handlers_disconnect_by_func (dialog, on_conflict_response, session);
  ff_session_resolve_conflict (session, choice);
}

void
ff_dialog_ask_about_conflict (FfSession *session, const FfRequest *request, GtkWindow *parent)
{
  g_autofree char *name = ff_file_get_display_name (request->file);
  g_autofree char *heading = ff_name_format (_ ("Save “%s” Anyway?"), name);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, request->error->message));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "save-as", _ ("Save _As…"),
                                    "save", _ ("_Save Anyway"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect (dialog, "response", G_CALLBACK (on_conflict_response), session);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_confirmed (GtkWindow *dialog, const char *response, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (dialog)), action, NULL);
}

void
ff_dialog_confirm (GtkWindow *parent,
                   const char *heading,
                   const char *body,
                   const char *accept,
                   const char *action)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept", accept, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect (dialog, "response::accept", G_CALLBACK (on_confirmed),
                    (gpointer) g_intern_string (action));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ff_dialog_show_text (GtkWindow *parent, const char *title, const char *text)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  adw_preferences_group_add (group,
                             g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap",
                                           TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  adw_preferences_page_add (page, group);
  g_ptr_array_add (pages, page);
  ff_dialog_show_pages (parent, title, pages, 0);
}

/* GTK 4.8 leaks the widget that a click lands on. If that is the inside of a view switcher's tab,
 * half of the tab's bindings outlive it, and GTK crashes as the window closes. */
static void
target_whole_tabs (GtkWidget *widget)
{
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_TAB)
    gtk_widget_set_can_target (gtk_widget_get_first_child (widget), FALSE);
}

void
ff_dialog_show_pages (GtkWindow *parent,
                      const char *title,
                      const GPtrArray *pages,
                      guint first_shown)
{
  AdwPreferencesWindow *window;

  g_return_if_fail (first_shown < pages->len);

  window = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "destroy-with-parent", TRUE,
                         "search-enabled", FALSE, NULL);

  for (guint i = 0; i < pages->len; i++)
    adw_preferences_window_add (window, g_ptr_array_index (pages, i));

  ff_widget_walk (GTK_WIDGET (window), target_whole_tabs);
  adw_preferences_window_set_visible_page (window, g_ptr_array_index (pages, first_shown));
  ff_window_present_over (GTK_WINDOW (window), parent, 640, 640);
  gtk_widget_child_focus (g_ptr_array_index (pages, first_shown), GTK_DIR_TAB_FORWARD);
}

GtkWidget *
ff_dialog_new_key_caps (const char *accelerator)
{
  return gtk_shortcut_label_new (accelerator);
}

/* In libadwaita 1.2, the buttons of a page that we never show make the About window too wide for a
 * phone in German. */
static void
hide_action_bar (GtkWidget *widget)
{
  if (GTK_IS_ACTION_BAR (widget))
    gtk_widget_set_visible (widget, FALSE);
}

void
ff_dialog_show_about (GtkWindow *parent)
{
  GtkWidget *window = adw_about_window_new ();

  /* clang-format off */
  g_object_set (window,
                "application-name", g_get_application_name (),
                "application-icon", FF_APP_ID,
                "version", FF_VERSION,
                "developer-name", _ ("The Fivefold Project"),
                "comments", _ ("Five games in one window: Pacman on a GPS map, SameGame, Lines, Grids and Pipes."),
                "license-type", GTK_LICENSE_MIT_X11,
                /* Translators: say who or what made the translation. */
                "translator-credits", _ ("translator-credits"),
                "destroy-with-parent", TRUE,
                NULL);
  /* clang-format on */
  adw_about_window_add_legal_section (ADW_ABOUT_WINDOW (window), "libcsv", "© Robert Gamble",
                                      GTK_LICENSE_LGPL_2_1, NULL);
  ff_widget_walk (window, hide_action_bar);
  ff_window_present_over (GTK_WINDOW (window), parent, 360, -1);
}

void
ff_dialog_show_file (GtkWindow *parent,
                     GFile *file,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, callback, user_data);
}

gboolean
ff_dialog_show_file_finish (GtkWindow *parent, GAsyncResult *result, GError **error)
{
  return gtk_show_uri_full_finish (parent, result, error);
}
