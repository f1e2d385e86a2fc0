/* The dialogs that later versions of GTK and libadwaita replace. No other file uses their types. */
#pragma once

#include "widgets/ff-page.h"

/* @file is NULL if the user chose none. */
typedef void (*FfFileChosen) (GFile *file, gpointer user_data);

typedef struct
{
  const char *name;
  GFile *folder;          /* may be NULL */
  const FfExport *export; /* may be NULL */
  gboolean only_export;
} FfSaveChoice;

void ff_dialog_choose_to_open (GtkWindow *parent, FfFileChosen callback, gpointer user_data);

/* Asks before it gives a file that exists. */
void ff_dialog_choose_to_save (GtkWindow *parent,
                               const FfSaveChoice *choice,
                               FfFileChosen callback,
                               gpointer user_data);

/* @pages holds AdwPreferencesPages. */
void ff_dialog_show_preferences (GtkWindow *parent, const GPtrArray *pages, guint first_shown);
