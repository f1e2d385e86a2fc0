#include "app/ff-documents.h"

#include "app/ff-names.h"
#include "app/ff-pages.h"
#include "app/ff-recent.h"
#include "base/ff-file.h"
#include "catalog/ff-catalog.h"
#include "widgets/ff-dialogs.h"

#include <glib/gi18n.h>

typedef struct _Request Request;

/* Each step leads to another, or to finish(). */
typedef void (*Step) (Request *request);

struct _Request
{
  FfDocuments *documents;
  FfWindow *window;
  Step start;
  FfPage *page;
  FfWork *work; /* while a file is read or written */

  GFile *file; /* to open */
  GFile *destination;
  gboolean exports;
  gint64 shelf_time;
  guint n_pages_kept;
};

struct _FfDocuments
{
  FfWindow *window;
  GQueue requests; /* the first is running */
};

static void close_window (Request *request);

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_clear_object (&request->work);
  g_clear_object (&request->destination);
  g_free (request);
}

static void
start_first (FfDocuments *self)
{
  Request *request = g_queue_peek_head (&self->requests);

  if (request == NULL)
    return;

  ff_window_commit_typing (request->window);
  request->start (request);
}

/* @wish has what is special to the request. */
static void
enqueue (FfDocuments *self, Request wish)
{
  wish.documents = self;
  wish.window = self->window;
  wish.page = ff_window_get_page (self->window);
  g_queue_push_tail (&self->requests, g_memdup2 (&wish, sizeof wish));

  if (self->requests.length == 1)
    {
      ff_window_clear_failures (self->window);
      start_first (self);
    }
}

static void
finish (Request *request)
{
  FfDocuments *self = request->documents;

  request_free (g_queue_pop_head (&self->requests));
  start_first (self);
}

/* Skips those that wait to begin with @start. Returns whether any was waiting or running. */
static gboolean
skip_requests (FfDocuments *self, Step start)
{
  gboolean found = FALSE;

  for (GList *link = self->requests.head; link != NULL; link = link->next)
    {
      Request *request = link->data;

      found |= request->start == start;
      if (request->start == start && link->prev != NULL)
        request->start = finish;
    }

  return found;
}

static void
fail (Request *request, const char *heading, const char *message)
{
  /* The window stays, so that this can be read. */
  skip_requests (request->documents, close_window);
  ff_window_report_failure (request->window, heading, message);
  finish (request);
}

static gboolean
is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
begin_work (Request *request, const char *description)
{
  g_clear_object (&request->work);
  request->work = ff_work_new ();
  ff_window_watch_work (request->window, request->work, description);
}

/* Saving */

static const FfExport *
get_export (const Request *request)
{
  return FF_PAGE_GET_CLASS (request->page)->export;
}

static void
on_written (GObject *game, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = ff_file_get_display_name (request->destination);
  g_autofree char *news = NULL;

  g_clear_object (&request->work);
  if (request->exports)
    get_export (request)->write_finish (FF_GAME (game), result, &error);
  else if (ff_game_save_finish (FF_GAME (game), result, &error))
    ff_recent_add (request->destination);

  if (error != NULL && !is_cancelled (error))
    {
      ff_file_reword_error (&error, name);
      fail (request, request->exports ? _ ("Could Not Export") : _ ("Could Not Save"),
            error->message);
      return;
    }

  if (error != NULL)
    news = g_strdup_printf (_ ("Stopped before “%s” was written"), name);
  else
    news = g_strdup_printf (request->exports ? _ ("Exported “%s”") : _ ("Saved “%s”"), name);
  ff_window_say (request->window, news);
  finish (request);
}

static void
write_to (Request *request, GFile *file, const char *etag)
{
  FfGame *game = ff_page_get_game (request->page);
  g_autofree char *name = ff_file_get_display_name (file);
  g_autofree char *description =
      g_strdup_printf (request->exports ? _ ("Exporting “%s”…") : _ ("Saving “%s”…"), name);

  if (request->exports && ff_game_get_file (game) != NULL &&
      ff_file_is_same (file, ff_game_get_file (game)))
    {
      fail (request, _ ("Could Not Export"),
            _ ("That file is the game itself. Choose another name."));
      return;
    }

  g_set_object (&request->destination, file);
  begin_work (request, description);
  if (request->exports)
    get_export (request)->write_async (game, file, request->work, on_written, request);
  else
    ff_game_save_async (game, file, etag, request->work, on_written, request);
}

static gboolean
has_suffix (GFile *file, const char *suffix)
{
  g_autofree char *name = ff_file_get_display_name (file);
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, suffix) == 0;
}

static void
on_destination_chosen (GFile *file, gpointer user_data)
{
  Request *request = user_data;

  if (file == NULL)
    {
      finish (request);
      return;
    }

  request->exports |=
      get_export (request) != NULL && has_suffix (file, get_export (request)->suffix);
  write_to (request, file, NULL);
}

static char *
suggest_name (const Request *request)
{
  FfGame *game = ff_page_get_game (request->page);
  GFile *file = ff_game_get_file (game);
  g_autofree char *stem = file != NULL ? ff_file_get_stem (file) : ff_names_get_title (game);

  if (request->exports)
    return g_strconcat (stem, ".", get_export (request)->suffix, NULL);
  if (ff_game_is_partly_read (game) && file != NULL && has_suffix (file, "csv"))
    return g_strdup_printf (_ ("%s (copy).csv"), stem);
  return g_strconcat (stem, ".csv", NULL);
}

static void
choose_destination (Request *request, gboolean exports)
{
  GFile *file = ff_game_get_file (ff_page_get_game (request->page));
  g_autoptr (GFile) folder =
      file != NULL && !ff_example_is (file) ? g_file_get_parent (file) : NULL;
  const FfExport *export = get_export (request);
  FfSaveChoice choice = { _ ("Save Game"), .kinds = { { _ ("Games (CSV)"), "csv" } } };
  g_autofree char *name = NULL;

  if (exports)
    choice = (FfSaveChoice){ _ ("Export Game"), _ ("_Export") };
  if (export != NULL)
    choice.kinds[1] = (FfFileKind){ _ (export->name), export->suffix };

  request->exports = exports;
  name = suggest_name (request);
  choice.name = name;
  choice.folder = folder;
  ff_dialog_choose_to_save (GTK_WINDOW (request->window), &choice, on_destination_chosen, request);
}

static void
save_as (Request *request)
{
  choose_destination (request, FALSE);
}

static void
export_as (Request *request)
{
  choose_destination (request, TRUE);
}

static void
save (Request *request)
{
  FfGame *game = ff_page_get_game (request->page);
  GFile *file = ff_game_get_file (game);

  if (file == NULL || ff_example_is (file) || ff_game_is_partly_read (game))
    save_as (request);
  else
    write_to (request, file, ff_game_get_origin (game).etag);
}

/* Opening */

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_catalog_load_finish (result, &error);

  g_clear_object (&request->work);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    ff_recent_remove (request->file);
  if (error != NULL && !is_cancelled (error))
    {
      if (g_error_matches (error, FF_INPUT_ERROR, FF_INPUT_ERROR_LOGGED))
        ff_window_offer_log (request->window);
      fail (request, _ ("Could Not Open"), error->message);
      return;
    }

  if (game != NULL)
    ff_window_show_game (request->window, game, NULL);
  if (game != NULL && !ff_example_is (request->file))
    ff_recent_add (request->file);
  finish (request);
}

static void
load (Request *request)
{
  g_autofree char *name = ff_file_get_display_name (request->file);
  g_autofree char *description = g_strdup_printf (_ ("Opening “%s”…"), name);

  begin_work (request, description);
  ff_catalog_load_async (request->file, request->work, on_loaded, request);
}

static void
on_source_chosen (GFile *file, gpointer user_data)
{
  Request *request = user_data;

  if (g_set_object (&request->file, file))
    load (request);
  else
    finish (request);
}

static void
choose_source (Request *request)
{
  ff_dialog_choose_to_open (GTK_WINDOW (request->window), on_source_chosen, request);
}

static void
new_game (Request *request)
{
  g_autoptr (FfGame) game = FF_PAGE_GET_CLASS (request->page)->new_game (request->page);

  ff_window_show_game (request->window, game, _ ("New game started"));
  finish (request);
}

static void
on_unsaved_loaded (GObject *keeper, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_keeper_fetch_finish (FF_KEEPER (keeper), result, &error);

  if (game == NULL)
    {
      fail (request, _ ("Could Not Bring the Game Back"), error->message);
      return;
    }

  ff_window_show_game (((Request *) request)->window, game, NULL);
  finish (request);
}

static void
load_unsaved (Request *request)
{
  ff_keeper_fetch_async (ff_window_get_keeper (request->page), request->shelf_time,
                         on_unsaved_loaded, request);
}

/* Closing */

static void
on_kept (GObject *keeper, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (ff_keeper_flush_finish (FF_KEEPER (keeper), result, &error))
    {
      request->n_pages_kept++;
      close_window (request);
      return;
    }

  message = g_strdup_printf (_ ("%s\nSave the game, or quit again to give it up."), error->message);
  ff_window_show_nth_page (request->window, request->n_pages_kept);
  fail (request, _ ("Could Not Keep the Game for Next Time"), message);
}

static FfKeeper *
get_nth_keeper (const Request *request, guint n)
{
  return ff_window_get_keeper (ff_window_get_nth_page (request->window, n));
}

static void
close_window (Request *request)
{
  /* While one page was being kept, the player may have changed an earlier one. */
  for (guint n = 0; n < request->n_pages_kept; n++)
    if (ff_keeper_is_behind (get_nth_keeper (request, n)))
      request->n_pages_kept = n;

  if (request->n_pages_kept == FF_N_PAGES)
    gtk_window_destroy (GTK_WINDOW (request->window));
  else
    ff_keeper_flush_async (get_nth_keeper (request, request->n_pages_kept), on_kept, request);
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
ff_documents_open (FfDocuments *self, GFile *file)
{
  if (file != NULL)
    enqueue (self, (Request){ .start = load, .file = g_object_ref (file) });
  else
    enqueue (self, (Request){ .start = choose_source });
}

void
ff_documents_new_game (FfDocuments *self)
{
  enqueue (self, (Request){ .start = new_game });
}

void
ff_documents_open_unsaved (FfDocuments *self, gint64 shelf_time)
{
  enqueue (self, (Request){ .start = load_unsaved, .shelf_time = shelf_time });
}

void
ff_documents_save (FfDocuments *self)
{
  enqueue (self, (Request){ .start = save });
}

void
ff_documents_save_as (FfDocuments *self)
{
  enqueue (self, (Request){ .start = save_as });
}

void
ff_documents_export (FfDocuments *self)
{
  enqueue (self, (Request){ .start = export_as });
}

void
ff_documents_close (FfDocuments *self)
{
  const Request *running = g_queue_peek_head (&self->requests);
  gboolean is_second_try = skip_requests (self, close_window);

  /* What is being read is no longer wanted. What is being written may finish, unless the user
   * will not wait. */
  skip_requests (self, load);
  if (running != NULL && (is_second_try || running->destination == NULL))
    g_cancellable_cancel (G_CANCELLABLE (running->work));

  if (running == NULL || running->start != close_window)
    enqueue (self, (Request){ .start = close_window });
}
