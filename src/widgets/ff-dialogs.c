#include "widgets/ff-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  FfFileChosen chosen;
  gpointer user_data;
} Reply;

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
on_file_response (GtkFileChooser *chooser, int response, const Reply *reply)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  reply->chosen (file, reply->user_data);
  g_object_unref (chooser);
}

/* A native dialog is no widget, so nothing but our reference keeps it until it responds. */
static void
show_chooser (GtkFileChooser *chooser, FfFileChosen callback, gpointer user_data)
{
  Reply *reply = g_memdup2 (&(Reply){ callback, user_data }, sizeof (Reply));

  add_filter (chooser, _ ("All Files"), NULL);
  g_object_set_data_full (G_OBJECT (chooser), "ff-reply", reply, g_free);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_response), reply);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
ff_dialog_choose_to_open (GtkWindow *parent, FfFileChosen callback, gpointer user_data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      _ ("Open Game"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));

  add_filter (chooser, _ ("Games"), (const char *[]){ "csv", "tsv", "txt", NULL });
  show_chooser (chooser, callback, user_data);
}

void
ff_dialog_choose_to_save (GtkWindow *parent,
                          const FfSaveChoice *choice,
                          FfFileChosen callback,
                          gpointer user_data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      choice->title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, choice->accept, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (choice->kinds); i++)
    if (choice->kinds[i].name != NULL)
      add_filter (chooser, choice->kinds[i].name,
                  (const char *[]){ choice->kinds[i].suffix, NULL });
  if (choice->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, choice->folder, NULL);

  gtk_file_chooser_set_current_name (chooser, choice->name);
  show_chooser (chooser, callback, user_data);
}

void
ff_dialog_show_preferences (GtkWindow *parent, const GPtrArray *pages, guint first_shown)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, "destroy-with-parent",
                    TRUE, "search-enabled", FALSE, "default-width", 560, "default-height",
                    MIN (gtk_widget_get_height (GTK_WIDGET (parent)), 640), NULL);

  for (guint i = 0; i < pages->len; i++)
    adw_preferences_window_add (window, g_ptr_array_index (pages, i));

  adw_preferences_window_set_visible_page (window, g_ptr_array_index (pages, first_shown));
  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_child_focus (g_ptr_array_index (pages, first_shown), GTK_DIR_TAB_FORWARD);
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
