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

  GFile *file; /* to open */
  GFile *destination;
  const FfExport *export; /* or NULL to save */
  gint64 shelf_time;
  guint n_pages_kept;
};

struct _FfDocuments
{
  FfWindow *window;
  GQueue requests; /* the first is running */
};

/* @wish has what is special to the request. */
void ff_documents_enqueue (FfDocuments *self, FfRequest wish);

/* The window shows it, and can stop it. */
void ff_request_begin_work (FfRequest *request, const char *description);

/* Both free it, and start the next. */
void ff_request_finish (FfRequest *request);
void ff_request_fail (FfRequest *request, const char *heading, const char *message);

/* ff-documents-open.c: the first step of opening a given file. */
void ff_request_load (FfRequest *request);
