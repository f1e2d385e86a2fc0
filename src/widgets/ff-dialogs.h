/* Wrappers for the dialogs whose API newer versions of GTK and libadwaita replace, so that only
 * this file depends on it. Each dialog frees itself when it closes. Main thread only. */

#pragma once

#include "engine/session/ff-session.h"

#include <adwaita.h>

/* @file is NULL if the user cancelled. The callback does not own it. */
typedef void (*FfFileChosenFunc) (GFile *file, gpointer user_data);

/* The suffixes end with a NULL. */
typedef struct
{
  const char *name, *suffixes[16];
} FfFileFilter;

typedef struct
{
  const char *title;
  const char *accept; /* the button, or NULL for Save */
  const char *name;
  GFile *folder;           /* may be NULL */
  FfFileFilter filters[8]; /* any without a name is left out */
} FfSaveDialogOptions;

void ff_dialog_choose_to_open (GtkWindow *parent,
                               const char *title,
                               const FfFileFilter *filter,
                               FfFileChosenFunc callback,
                               gpointer user_data);

/* Asks for confirmation if the chosen file exists. */
void ff_dialog_choose_to_save (GtkWindow *parent,
                               const FfSaveDialogOptions *options,
                               FfFileChosenFunc callback,
                               gpointer user_data);

/* A handler for the session's "conflict" signal. It asks what to do about saving over a file that
 * has changed on disk, and gives @session the answer. */
void ff_dialog_ask_about_conflict (FfSession *session, const FfRequest *request, GtkWindow *parent);

/* Asks for confirmation of a destructive action. The @accept button activates @action on
 * @parent. */
void ff_dialog_confirm (GtkWindow *parent,
                        const char *heading,
                        const char *body,
                        const char *accept,
                        const char *action);

/* Shows a text of any length in a window that scrolls. */
void ff_dialog_show_text (GtkWindow *parent, const char *title, const char *text);

/* Shows a preferences window with @pages, which are AdwPreferencesPages, at the index
 * @first_shown. */
void ff_dialog_show_pages (GtkWindow *parent,
                           const char *title,
                           const GPtrArray *pages,
                           guint first_shown);

/* Returns a new widget that shows @accelerator as key caps. */
GtkWidget *ff_dialog_new_key_caps (const char *accelerator);

void ff_dialog_show_about (GtkWindow *parent);

/* Opens @file in the user's default application for its type. */
void ff_dialog_show_file (GtkWindow *parent,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean ff_dialog_show_file_finish (GtkWindow *parent, GAsyncResult *result, GError **error);
