/* Opening, replacing, saving and closing a window's games. Each of these may ask questions and wait
 * for a thread, so they queue and run one at a time: no save can overtake another, and the window
 * is never destroyed under one. */
#pragma once

#include "app/ff-window.h"

typedef struct _FfDocuments FfDocuments;

FfDocuments *ff_documents_new (FfWindow *window);
void ff_documents_free (FfDocuments *self);

/* With a NULL @file, asks for one. @encoding is the one that the user named, or NULL. */
void ff_documents_open (FfDocuments *self, GFile *file, const char *encoding);

/* These act on the page that is in front. */
void ff_documents_new_game (FfDocuments *self);
void ff_documents_open_draft (FfDocuments *self, gint64 id);
void ff_documents_save (FfDocuments *self);
void ff_documents_save_as (FfDocuments *self);
void ff_documents_export (FfDocuments *self, FfFormatUse use);

/* Destroys the window once every game is kept for next time, or at the second try without that. */
void ff_documents_close (FfDocuments *self);

/* For a process that must end now: queues the writing of every game, and asks nothing. */
void ff_documents_terminate (FfDocuments *self);
