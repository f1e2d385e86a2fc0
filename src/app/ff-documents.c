/* The queue of requests, and closing, which ends it. */

#include "app/ff-documents-private.h"

#include "app/ff-pages.h"

#include <glib/gi18n.h>

static void close_window (FfRequest *request);

static void
request_free (gpointer data)
{
  FfRequest *request = data;

  g_clear_object (&request->file);
  g_clear_object (&request->loaded);
  g_clear_object (&request->work);
  g_clear_object (&request->destination);
  g_free (request);
}

static void
start_first (FfDocuments *self)
{
  FfRequest *request = g_queue_peek_head (&self->requests);

  if (request == NULL)
    return;

  ff_window_commit_typing (request->window);
  request->start (request);
}

/* A save or export is for the game that is on show when it is asked for. So it goes before all that
 * would replace that game, a file that is still being read included. */
static guint
find_place_for_write (FfDocuments *self)
{
  guint place = 0;

  for (GList *link = self->requests.head; link != NULL; link = link->next, place++)
    {
      const FfRequest *request = link->data;

      if (!request->writes && (place > 0 || request->start == ff_request_await_load))
        break;
    }

  return place;
}

void
ff_documents_enqueue (FfDocuments *self, FfRequest wish)
{
  const guint place = wish.writes ? find_place_for_write (self) : self->requests.length;

  wish.documents = self;
  wish.window = self->window;
  wish.page = ff_window_get_page (self->window);
  g_queue_push_nth (&self->requests, g_memdup2 (&wish, sizeof wish), (int) place);

  if (self->requests.length == 1)
    ff_window_clear_failures (self->window);
  if (place == 0)
    start_first (self);
}

void
ff_request_finish (FfRequest *request)
{
  FfDocuments *self = request->documents;

  request_free (g_queue_pop_head (&self->requests));
  start_first (self);
}

/* Skips those that wait to begin with @start. Returns whether any was waiting or running. */
static gboolean
skip_requests (FfDocuments *self, FfRequestStep start)
{
  gboolean found = FALSE;

  for (GList *link = self->requests.head; link != NULL; link = link->next)
    {
      FfRequest *request = link->data;

      found |= request->start == start;
      if (request->start == start && link->prev != NULL)
        request->start = ff_request_finish;
    }

  return found;
}

void
ff_request_fail (FfRequest *request, const char *heading, const char *message)
{
  /* The window stays, so that this can be read. */
  skip_requests (request->documents, close_window);
  ff_window_report_failure (request->window, heading, message);
  ff_request_finish (request);
}

void
ff_request_begin_work (FfRequest *request, const char *description)
{
  g_clear_object (&request->work);
  request->work = ff_work_new ();
  ff_window_show_progress (request->window, request->work, description);
}

/* Closing */

static void
on_kept (GObject *autosaver, GAsyncResult *result, gpointer user_data)
{
  FfRequest *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (ff_autosaver_flush_finish (FF_AUTOSAVER (autosaver), result, &error))
    {
      request->n_pages_kept++;
      close_window (request);
      return;
    }

  message = g_strdup_printf (_ ("%s\nSave the game, or quit again to give it up."), error->message);
  ff_window_show_nth_page (request->window, request->n_pages_kept);
  ff_request_fail (request, _ ("Could Not Keep the Game for Next Time"), message);
}

/* NULL for a page that was never built, and so has nothing to keep. */
static FfAutosaver *
get_nth_autosaver (FfWindow *window, guint n)
{
  FfPage *page = ff_window_peek_nth_page (window, n);

  return page != NULL ? ff_window_get_autosaver (page) : NULL;
}

static void
close_window (FfRequest *request)
{
  /* While one page was being kept, the player may have changed an earlier one. */
  for (guint n = 0; n < request->n_pages_kept; n++)
    if (get_nth_autosaver (request->window, n) != NULL &&
        ff_autosaver_is_behind (get_nth_autosaver (request->window, n)))
      request->n_pages_kept = n;

  while (request->n_pages_kept < FF_N_PAGES &&
         get_nth_autosaver (request->window, request->n_pages_kept) == NULL)
    request->n_pages_kept++;

  if (request->n_pages_kept == FF_N_PAGES)
    gtk_window_destroy (GTK_WINDOW (request->window));
  else
    ff_autosaver_flush_async (get_nth_autosaver (request->window, request->n_pages_kept), on_kept,
                              request);
}

FfDocuments *
ff_documents_new (FfWindow *window)
{
  FfDocuments *self = g_new0 (FfDocuments, 1);

  self->window = window;
  return self;
}

void
ff_documents_free (FfDocuments *self)
{
  g_queue_clear_full (&self->requests, request_free);
  g_free (self);
}

void
ff_documents_close (FfDocuments *self)
{
  const FfRequest *running = g_queue_peek_head (&self->requests);
  gboolean is_second_try = skip_requests (self, close_window);

  /* What is being read is no longer wanted. What is being written may finish, unless the user
   * will not wait. */
  skip_requests (self, ff_request_load);
  for (GList *link = self->requests.head; link != NULL; link = link->next)
    if (is_second_try || !((FfRequest *) link->data)->writes)
      g_cancellable_cancel (G_CANCELLABLE (((FfRequest *) link->data)->work));

  if (running == NULL || running->start != close_window)
    ff_documents_enqueue (self, (FfRequest){ .start = close_window });
}

void
ff_documents_terminate (FfDocuments *self)
{
  FfWindow *window = self->window;

  ff_window_commit_typing (window);
  for (guint n = 0; n < FF_N_PAGES; n++)
    if (get_nth_autosaver (window, n) != NULL)
      ff_autosaver_flush_async (get_nth_autosaver (window, n), NULL, NULL);

  /* A request that is under way still needs the window. */
  if (g_queue_is_empty (&self->requests))
    gtk_window_destroy (GTK_WINDOW (window));
}
