/* The questions that the window asks. Later versions of GTK and libadwaita replace both kinds of
 * dialog, and no other file uses them. */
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

typedef enum
{
  FF_ANSWER_CANCEL,
  FF_ANSWER_DISCARD,
  FF_ANSWER_SAVE,
} FfAnswer;

typedef void (*FfAnswered) (FfAnswer answer, gpointer user_data);

void ff_dialog_ask_to_save (GtkWindow *parent,
                            const char *name,
                            FfAnswered callback,
                            gpointer user_data);
