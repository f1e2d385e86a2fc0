#pragma once

#include "app/ff-documents.h"

typedef struct _FfRequest FfRequest;

/* Each step leads to another, or finishes the request. */
typedef void (*FfRequestStep) (FfRequest *request);

struct _FfRequest
{
  FfDocuments *documents;
  FfWindow *window;
  FfRequestStep start;
  FfPage *page;
  FfWork *work; /* while a file is read or written */

  GFile *file;          /* to open */
  const char *encoding; /* of that file, as an interned string, if the user named one */
  GAsyncResult *loaded; /* that file, if it was read while a save was running */
  gint64 draft_id;

  gboolean writes; /* it saves or exports */
  GFile *destination;
  const FfFormat *export; /* or NULL to save */
  guint n_pages_kept;
};

struct _FfDocuments
{
  FfWindow *window;
  GQueue requests; /* the first is running; a load that it has overtaken may still be reading */
};

/* @wish has what is special to the request. */
void ff_documents_enqueue (FfDocuments *self, FfRequest wish);

/* The window shows it, and can stop it. */
void ff_request_begin_work (FfRequest *request, const char *description);

/* Both free it, and start the next. */
void ff_request_finish (FfRequest *request);
void ff_request_fail (FfRequest *request, const char *heading, const char *message);

/* ff-documents-open.c: the first step of opening a given file, and the step that it has while that
 * file is being read. */
void ff_request_load (FfRequest *request);
void ff_request_await_load (FfRequest *request);
