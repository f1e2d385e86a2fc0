/* Putting another game on a page: from a file, from a draft, or a new one. */

#include "app/ff-documents-private.h"

#include "app/ff-names.h"
#include "app/ff-recent.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

static void
show_loaded (FfRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_format_load_finish (request->loaded, &error);

  g_clear_object (&request->work);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    ff_recent_remove (request->file);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      if (g_error_matches (error, FF_INPUT_ERROR, FF_INPUT_ERROR_LOGGED))
        ff_window_offer_log (request->window);
      if (g_error_matches (error, FF_INPUT_ERROR, FF_INPUT_ERROR_ENCODING))
        ff_window_offer_encodings (request->window, request->file);
      ff_request_fail (request, _ ("Could Not Open"), error->message);
      return;
    }

  if (game != NULL)
    ff_window_show_game (request->window, game, NULL);
  if (game != NULL && !ff_example_is (request->file))
    ff_recent_add (request->file);
  ff_request_finish (request);
}

void
ff_request_await_load (FfRequest *request)
{
  if (request->loaded != NULL)
    show_loaded (request);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  FfRequest *request = user_data;

  request->loaded = g_object_ref (result);
  if (request == g_queue_peek_head (&request->documents->requests))
    show_loaded (request);
}

void
ff_request_load (FfRequest *request)
{
  g_autofree char *name = ff_file_get_display_name (request->file);
  g_autofree char *description = ff_name_format (_ ("Opening “%s”…"), name);

  ff_request_begin_work (request, description);
  request->start = ff_request_await_load;
  ff_format_load_async (FF_FORMATS, request->file, request->encoding, request->work, on_loaded,
                        request);
}

static void
on_source_chosen (GFile *file, gpointer user_data)
{
  FfRequest *request = user_data;

  if (g_set_object (&request->file, file))
    ff_request_load (request);
  else
    ff_request_finish (request);
}

static void
choose_source (FfRequest *request)
{
  const FfFileFilter kind = { _ ("Games"), { "csv", "fivefold", "tsv", "txt" } };

  ff_dialog_choose_to_open (GTK_WINDOW (request->window), _ ("Open Game"), &kind, on_source_chosen,
                            request);
}

static void
new_game (FfRequest *request)
{
  g_autoptr (FfGame) game = FF_PAGE_GET_CLASS (request->page)->new_game (request->page);

  ff_window_show_game (request->window, game, _ ("New game started"));
  ff_request_finish (request);
}

static void
on_draft_loaded (GObject *autosaver, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = ff_autosaver_fetch_finish (FF_AUTOSAVER (autosaver), result, &error);

  if (game == NULL)
    {
      ff_request_fail (request, _ ("Could Not Bring the Game Back"), error->message);
      return;
    }

  ff_window_show_game (((FfRequest *) request)->window, game, NULL);
  ff_request_finish (request);
}

static void
load_draft (FfRequest *request)
{
  ff_autosaver_fetch_async (ff_window_get_autosaver (request->page), request->draft_id,
                            on_draft_loaded, request);
}

void
ff_documents_open (FfDocuments *self, GFile *file, const char *encoding)
{
  if (file != NULL)
    ff_documents_enqueue (self, (FfRequest){ .start = ff_request_load,
                                             .file = g_object_ref (file),
                                             .encoding = g_intern_string (encoding) });
  else
    ff_documents_enqueue (self, (FfRequest){ .start = choose_source });
}

void
ff_documents_new_game (FfDocuments *self)
{
  ff_documents_enqueue (self, (FfRequest){ .start = new_game });
}

void
ff_documents_open_draft (FfDocuments *self, gint64 id)
{
  ff_documents_enqueue (self, (FfRequest){ .start = load_draft, .draft_id = id });
}
