#include "engine/session/ff-session.h"

#include "base/io/ff-file.h"

#include <glib/gi18n.h>

typedef struct _Request Request;

/* Each step leads to another, at once or from a callback, or ends in finish() or drop(). */
typedef void (*Step) (Request *request);

struct _Request
{
  FfRequest public;
  FfSession *session;
  Step start; /* runs when the request comes to the head of the queue */

  const char *encoding; /* interned */
  gint64 draft_id;
  char *part_name;
  guint n_flushed; /* of the autosavers, for a close */
};

struct _FfSession
{
  GObject parent_instance;

  const FfFormat *formats;
  GPtrArray *autosavers;

  /* The first is running. An open that a write has overtaken may still be reading. */
  GQueue requests;
};

G_DEFINE_FINAL_TYPE (FfSession, ff_session, G_TYPE_OBJECT)

enum
{
  BUSY,
  STARTED,
  PROGRESS,
  CHOOSE_FILE,
  CONFLICT,
  EXPORT,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void await_load (Request *request);
static void flush_next_autosaver (Request *request);

/* The queue */

static void
request_free (gpointer data)
{
  FfRequest *request = data;

  g_clear_object (&request->file);
  g_clear_object (&request->work);
  g_clear_object (&request->game);
  g_clear_error (&request->error);
  g_free (request->part);
  g_free (((Request *) request)->part_name);
  g_free (request);
}

static gboolean
emit (Request *request, guint signal)
{
  gboolean is_handled = FALSE;

  g_signal_emit (request->session, signals[signal], 0, request, &is_handled);
  return is_handled;
}

static void
start_first (FfSession *self)
{
  Request *request = g_queue_peek_head (&self->requests);

  if (request == NULL)
    return;

  emit (request, STARTED);
  request->start (request);
}

/* A write is for the game that is current when it is asked for. So it goes before every request
 * that would replace that game, including a file that is being read. */
static guint
find_index_for_write (FfSession *self)
{
  guint index = 0;

  for (GList *link = self->requests.head; link != NULL; link = link->next, index++)
    {
      const Request *request = link->data;

      if (request->public.type != FF_REQUEST_WRITE && (index > 0 || request->start == await_load))
        break;
    }

  return index;
}

static void
enqueue (FfSession *self, Request fields)
{
  const guint index =
      fields.public.type == FF_REQUEST_WRITE ? find_index_for_write (self) : self->requests.length;
  Request *request = g_memdup2 (&fields, sizeof fields);

  request->session = self;
  g_queue_push_nth (&self->requests, request, (int) index);
  if (self->requests.length == 1)
    emit (request, BUSY);
  if (index == 0)
    start_first (self);
}

/* Ends the running request without a signal, and starts the next. */
static void
drop (Request *request)
{
  FfSession *self = request->session;

  request_free (g_queue_pop_head (&self->requests));
  start_first (self);
}

/* Has the waiting requests that begin with @start do nothing. Returns whether there was any,
 * waiting or running. */
static gboolean
skip_requests (FfSession *self, Step start)
{
  gboolean found = FALSE;

  for (GList *link = self->requests.head; link != NULL; link = link->next)
    {
      Request *request = link->data;

      found |= request->start == start;
      if (request->start == start && link->prev != NULL)
        request->start = drop;
    }

  return found;
}

static void
finish (Request *request)
{
  const GError *error = request->public.error;

  /* A failure calls off a close that waits behind it, so that the user can read the message. */
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    skip_requests (request->session, flush_next_autosaver);

  emit (request, FINISHED);
  drop (request);
}

static void
begin_work (Request *request)
{
  request->public.work = ff_work_new ();
  emit (request, PROGRESS);
}

static void
choose_file (Request *request)
{
  emit (request, CHOOSE_FILE);
}

/* Opening */

/* An open has no FfWork once its file is read. */
static void
await_load (Request *request)
{
  if (request->public.work == NULL)
    finish (request);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;

  request->public.game = ff_format_load_finish (result, &request->public.error);
  g_clear_object (&request->public.work);
  if (request == g_queue_peek_head (&request->session->requests))
    finish (request);
}

static void
load (Request *request)
{
  request->start = await_load;
  begin_work (request);
  ff_format_load_async (request->session->formats, request->public.file, request->encoding,
                        request->public.work, on_loaded, request);
}

static void
on_draft_loaded (GObject *autosaver, GAsyncResult *result, gpointer user_data)
{
  FfRequest *request = user_data;

  request->game =
      ff_autosaver_load_draft_finish (FF_AUTOSAVER (autosaver), result, &request->error);
  finish (user_data);
}

static FfAutosaver *
get_autosaver (const Request *request)
{
  return ff_session_get_autosaver (request->session, request->public.game_type);
}

static void
load_draft (Request *request)
{
  ff_autosaver_load_draft_async (get_autosaver (request), request->draft_id, on_draft_loaded,
                                 request);
}

/* Saving and exporting */

static void
end_write (FfRequest *request)
{
  g_autofree char *name = ff_file_get_display_name (request->file);

  g_clear_object (&request->work);

  /* The document portal forgets a file that was forwarded to it when the user logs out. */
  if (g_error_matches (request->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
      ff_file_is_from_portal (request->file) && request->file == ff_game_get_file (request->game))
    choose_file ((Request *) request);
  else if (g_error_matches (request->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    emit ((Request *) request, CONFLICT);
  else
    {
      if (request->error != NULL)
        ff_file_prefix_error (&request->error, name);
      finish ((Request *) request);
    }
}

static void
on_written (GObject *game, GAsyncResult *result, gpointer user_data)
{
  FfRequest *request = user_data;

  ff_format_save_finish (result, &request->error);
  end_write (request);
}

static void
write_file (Request *request, const char *etag)
{
  FfRequest *public = &request->public;

  g_clear_error (&public->error);
  g_set_object (&public->game, ff_autosaver_get_game (get_autosaver (request)));
  begin_work (request);
  if (public->format->use == FF_FORMAT_SAVE || !emit (request, EXPORT))
    ff_format_save_async (public->format, public->game, public->file, etag, public->work,
                          on_written, request);
}

/* Lets the suffix of the chosen file choose the format, and checks that the file may be written. */
static gboolean
choose_format (Request *request, GError **error)
{
  GFile *file = request->public.file;
  const FfFileState own = ff_game_get_file_state (ff_autosaver_get_game (get_autosaver (request)));
  const FfFormat *format = ff_format_find_by_suffix (
      request->session->formats, request->public.game_type, request->public.format, file);

  if ((format->use != FF_FORMAT_SAVE || own.imported) && own.file != NULL &&
      ff_file_is_same (file, own.file))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                         _ ("That file is the game itself. Choose another name."));
  else if (!ff_format_accepts_name (format, file))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                 _ ("This cannot be written as a .%s file. Choose a name that ends in .%s."),
                 ff_file_get_format_suffix (file), format->suffixes[0]);
  else
    request->public.format = format;

  return *error == NULL;
}

static void
save (Request *request)
{
  const FfFileState state =
      ff_game_get_file_state (ff_autosaver_get_game (get_autosaver (request)));

  if (state.file == NULL || ff_file_is_resource (state.file) || state.partly_read ||
      !ff_format_accepts_name (request->public.format, state.file))
    {
      choose_file (request);
      return;
    }

  request->public.file = g_object_ref (state.file);
  write_file (request, state.etag);
}

static void
enqueue_write (FfSession *self, GType game_type, FfFormatUse use, Step start)
{
  const FfFormat *format = ff_format_find_by_use (self->formats, game_type, use);

  g_return_if_fail (format != NULL);

  enqueue (self, (Request){ { FF_REQUEST_WRITE, game_type, .format = format }, .start = start });
}

/* Closing */

static void
on_flushed (GObject *autosaver, GAsyncResult *result, gpointer user_data)
{
  Request *request = user_data;

  request->n_flushed++;
  request->public.game_type = ff_autosaver_get_game_type (FF_AUTOSAVER (autosaver));
  if (ff_autosaver_flush_finish (FF_AUTOSAVER (autosaver), result, &request->public.error))
    flush_next_autosaver (request);
  else
    finish (request);
}

static void
flush_next_autosaver (Request *request)
{
  const GPtrArray *autosavers = request->session->autosavers;

  /* While one game was being written, the player may have changed an earlier one. */
  for (guint i = 0; i < request->n_flushed; i++)
    if (ff_autosaver_has_pending_changes (autosavers->pdata[i]))
      request->n_flushed = i;

  /* A close that succeeds stays at the head of the queue. Its handler may free the session. */
  if (request->n_flushed == autosavers->len)
    emit (request, FINISHED);
  else
    ff_autosaver_flush_async (autosavers->pdata[request->n_flushed], on_flushed, request);
}

/* The object */

static void
ff_session_finalize (GObject *object)
{
  FfSession *self = FF_SESSION (object);

  g_queue_clear_full (&self->requests, request_free);
  g_ptr_array_unref (self->autosavers);

  G_OBJECT_CLASS (ff_session_parent_class)->finalize (object);
}

static void
ff_session_class_init (FfSessionClass *klass)
{
  static const char *const names[N_SIGNALS] = { "busy",     "started", "progress", "choose-file",
                                                "conflict", "export",  "finished" };

  G_OBJECT_CLASS (klass)->finalize = ff_session_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], FF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               i == EXPORT ? G_TYPE_BOOLEAN : G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ff_session_init (FfSession *self)
{
  self->autosavers = g_ptr_array_new_with_free_func (g_object_unref);
}

FfSession *
ff_session_new (const FfFormat *formats)
{
  FfSession *self = g_object_new (FF_TYPE_SESSION, NULL);

  self->formats = formats;
  return self;
}

FfAutosaver *
ff_session_add_autosaver (FfSession *self, const char *name, GType game_type)
{
  g_return_val_if_fail (FF_IS_SESSION (self), NULL);

  g_ptr_array_add (self->autosavers, ff_autosaver_new (name, game_type, self->formats));
  return ff_session_get_autosaver (self, game_type);
}

FfAutosaver *
ff_session_get_autosaver (FfSession *self, GType game_type)
{
  g_return_val_if_fail (FF_IS_SESSION (self), NULL);

  for (guint i = 0; i < self->autosavers->len; i++)
    if (ff_autosaver_get_game_type (self->autosavers->pdata[i]) == game_type)
      return self->autosavers->pdata[i];

  g_return_val_if_reached (NULL);
}

void
ff_session_set_game (FfSession *self, FfGame *game)
{
  g_return_if_fail (FF_IS_GAME (game));

  ff_autosaver_set_game (ff_session_get_autosaver (self, G_OBJECT_TYPE (game)), game);
}

void
ff_session_open (FfSession *self, GFile *file, const char *encoding)
{
  g_return_if_fail (FF_IS_SESSION (self));

  enqueue (self, (Request){ { FF_REQUEST_OPEN, .file = file != NULL ? g_object_ref (file) : NULL },
                            .start = file != NULL ? load : choose_file,
                            .encoding = g_intern_string (encoding) });
}

void
ff_session_open_draft (FfSession *self, GType game_type, gint64 id)
{
  g_return_if_fail (FF_IS_SESSION (self));

  enqueue (self,
           (Request){ { FF_REQUEST_OPEN_DRAFT, game_type }, .start = load_draft, .draft_id = id });
}

void
ff_session_new_game (FfSession *self, GType game_type)
{
  g_return_if_fail (FF_IS_SESSION (self));

  enqueue (self, (Request){ { FF_REQUEST_NEW_GAME, game_type }, .start = finish });
}

void
ff_session_save (FfSession *self, GType game_type)
{
  g_return_if_fail (FF_IS_SESSION (self));

  enqueue_write (self, game_type, FF_FORMAT_SAVE, save);
}

void
ff_session_write_as (FfSession *self, GType game_type, FfFormatUse use)
{
  g_return_if_fail (FF_IS_SESSION (self));

  enqueue_write (self, game_type, use, choose_file);
}

void
ff_session_export (FfSession *self, const FfFormat *format, const FfPart *part)
{
  Request request = { .start = choose_file };

  g_return_if_fail (FF_IS_SESSION (self) && format->use != FF_FORMAT_SAVE);

  request.public = (FfRequest){ FF_REQUEST_WRITE, format->get_game_type (), .format = format };
  if (part != NULL)
    {
      request.part_name = g_strdup (part->name);
      request.public.part = g_memdup2 (&(FfPart){ part->index, request.part_name }, sizeof *part);
    }
  enqueue (self, request);
}

void
ff_session_close (FfSession *self)
{
  const Request *running;
  gboolean is_second_try;

  g_return_if_fail (FF_IS_SESSION (self));

  running = g_queue_peek_head (&self->requests);
  is_second_try = skip_requests (self, flush_next_autosaver);
  skip_requests (self, load);
  for (GList *link = self->requests.head; link != NULL; link = link->next)
    if (is_second_try || ((FfRequest *) link->data)->type != FF_REQUEST_WRITE)
      g_cancellable_cancel (G_CANCELLABLE (((FfRequest *) link->data)->work));

  if (running == NULL || running->start != flush_next_autosaver)
    enqueue (self, (Request){ { FF_REQUEST_CLOSE }, .start = flush_next_autosaver });
}

gboolean
ff_session_terminate (FfSession *self)
{
  g_return_val_if_fail (FF_IS_SESSION (self), FALSE);

  for (guint i = 0; i < self->autosavers->len; i++)
    ff_autosaver_flush_async (self->autosavers->pdata[i], NULL, NULL);
  return g_queue_is_empty (&self->requests);
}

void
ff_session_file_chosen (FfSession *self, GFile *file)
{
  Request *request;

  g_return_if_fail (FF_IS_SESSION (self) && self->requests.length > 0);

  request = g_queue_peek_head (&self->requests);
  g_set_object (&request->public.file, file);
  g_clear_error (&request->public.error);
  if (file == NULL)
    drop (request);
  else if (request->public.type == FF_REQUEST_OPEN)
    load (request);
  else if (choose_format (request, &request->public.error))
    write_file (request, NULL);
  else
    finish (request);
}

void
ff_session_resolve_conflict (FfSession *self, FfConflictResponse response)
{
  g_return_if_fail (FF_IS_SESSION (self) && self->requests.length > 0);

  if (response == FF_CONFLICT_SAVE_ANYWAY)
    write_file (g_queue_peek_head (&self->requests), NULL);
  else if (response == FF_CONFLICT_SAVE_AS)
    choose_file (g_queue_peek_head (&self->requests));
  else
    drop (g_queue_peek_head (&self->requests));
}

void
ff_session_export_done (FfSession *self, GError *error)
{
  FfRequest *request;

  g_return_if_fail (FF_IS_SESSION (self) && self->requests.length > 0);

  request = g_queue_peek_head (&self->requests);
  request->error = error;
  end_write (request);
}
