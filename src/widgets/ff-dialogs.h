/* The dialogs that later versions of GTK and libadwaita replace. No other file uses their types. */
#pragma once

#include <adwaita.h>

/* @file is NULL if the user chose none. */
typedef void (*FfFileChosen) (GFile *file, gpointer user_data);

/* Files of one suffix. */
typedef struct
{
  const char *name, *suffix;
} FfFileKind;

typedef struct
{
  const char *title;
  const char *accept; /* the button, or NULL for Save */
  const char *name;
  GFile *folder;       /* may be NULL */
  FfFileKind kinds[2]; /* any without a name is left out */
} FfSaveChoice;

void ff_dialog_choose_to_open (GtkWindow *parent, FfFileChosen callback, gpointer user_data);

/* Asks before it gives a file that exists. */
void ff_dialog_choose_to_save (GtkWindow *parent,
                               const FfSaveChoice *choice,
                               FfFileChosen callback,
                               gpointer user_data);

/* @pages holds AdwPreferencesPages. */
void ff_dialog_show_preferences (GtkWindow *parent, const GPtrArray *pages, guint first_shown);

/* In whichever application the user has for it. */
void ff_dialog_show_file (GtkWindow *parent,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean ff_dialog_show_file_finish (GtkWindow *parent, GAsyncResult *result, GError **error);
