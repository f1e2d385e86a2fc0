/* The dialogs that later versions of GTK and libadwaita replace. No other file uses their types. */
#pragma once

#include "engine/session/ff-session.h"

#include <adwaita.h>

/* @file is NULL if the user chose none. */
typedef void (*FfFileChosenFunc) (GFile *file, gpointer user_data);

/* The suffixes end with a NULL. */
typedef struct
{
  const char *name, *suffixes[10];
} FfFileFilter;

typedef struct
{
  const char *title;
  const char *accept; /* the button, or NULL for Save */
  const char *name;
  GFile *folder;         /* may be NULL */
  FfFileFilter kinds[2]; /* any without a name is left out */
} FfSaveDialogOptions;

void ff_dialog_choose_to_open (GtkWindow *parent,
                               const char *title,
                               const FfFileFilter *kind,
                               FfFileChosenFunc callback,
                               gpointer user_data);

/* Asks before it gives a file that exists. */
void ff_dialog_choose_to_save (GtkWindow *parent,
                               const FfSaveDialogOptions *choice,
                               FfFileChosenFunc callback,
                               gpointer user_data);

typedef void (*FfConflictFunc) (FfConflictResponse response, gpointer user_data);

/* Asks what to do about a file that is not as it was left. Both texts are plain. */
void ff_dialog_ask_about_conflict (GtkWindow *parent,
                                   const char *heading,
                                   const char *body,
                                   FfConflictFunc callback,
                                   gpointer user_data);

/* Asks before something is destroyed. The @accept button activates @action on @parent. */
void ff_dialog_confirm (GtkWindow *parent,
                        const char *heading,
                        const char *body,
                        const char *accept,
                        const char *action);

/* @pages holds AdwPreferencesPages. */
void ff_dialog_show_pages (GtkWindow *parent,
                           const char *title,
                           const GPtrArray *pages,
                           guint first_shown);

/* A picture of the keys of @accelerator. */
GtkWidget *ff_dialog_new_key_caps (const char *accelerator);

void ff_dialog_show_about (GtkWindow *parent);

/* In whichever application the user has for it. */
void ff_dialog_show_file (GtkWindow *parent,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean ff_dialog_show_file_finish (GtkWindow *parent, GAsyncResult *result, GError **error);
