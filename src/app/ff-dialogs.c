#include "app/ff-dialogs.h"

#include "config.h"

#include <glib/gi18n.h>

typedef struct
{
  FfFileChosen chosen;
  FfAnswered answered;
  gpointer user_data;
} Reply;

static void
connect_reply (gpointer dialog, GCallback handler, Reply reply)
{
  Reply *copy = g_memdup2 (&reply, sizeof reply);

  g_object_set_data_full (dialog, "ff-reply", copy, g_free);
  g_signal_connect (dialog, "response", handler, copy);
}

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
  add_filter (chooser, _ ("All Files"), NULL);
  connect_reply (chooser, G_CALLBACK (on_file_response),
                 (Reply){ .chosen = callback, .user_data = user_data });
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
  const char *title = choice->only_export ? _ ("Export Game") : _ ("Save Game");
  const char *accept = choice->only_export ? _ ("_Export") : NULL;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, accept, NULL));

  if (!choice->only_export)
    add_filter (chooser, _ ("Games (CSV)"), (const char *[]){ "csv", NULL });
  if (choice->export != NULL)
    add_filter (chooser, _ (choice->export->name),
                (const char *[]){ choice->export->suffix, NULL });
  if (choice->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, choice->folder, NULL);

  gtk_file_chooser_set_current_name (chooser, choice->name);
  show_chooser (chooser, callback, user_data);
}

static void
on_answer (AdwMessageDialog *dialog, const char *response, const Reply *reply)
{
  FfAnswer answer = FF_ANSWER_CANCEL;

  if (g_str_equal (response, "save"))
    answer = FF_ANSWER_SAVE;
  else if (g_str_equal (response, "discard"))
    answer = FF_ANSWER_DISCARD;

  /* The answer may destroy the parent, to which the dialog keeps a bare pointer. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  g_signal_handlers_disconnect_by_data (dialog, (gpointer) reply);
  reply->answered (answer, reply->user_data);
}

void
ff_dialog_ask_to_save (GtkWindow *parent, const char *name, FfAnswered callback, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FF_RESOURCE_PATH "/save-changes.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));

  adw_message_dialog_format_body (dialog, _ ("“%s” has changes that are not saved."), name);
  connect_reply (dialog, G_CALLBACK (on_answer),
                 (Reply){ .answered = callback, .user_data = user_data });
  gtk_window_set_transient_for (GTK_WINDOW (dialog), parent);
  gtk_window_present (GTK_WINDOW (dialog));
}
