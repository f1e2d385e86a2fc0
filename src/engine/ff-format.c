#include "engine/ff-format.h"

#include "base/io/ff-file.h"
#include "engine/ff-log.h"

#include <errno.h>
#include <glib/gi18n.h>

/* The task data of a load or a save. */
typedef struct
{
  const FfFormat *format; /* the table, for a load */
  GFile *file;
  const char *encoding; /* interned */
  FfGame *copy;
  guint revision; /* of the game when it was copied */
  char *etag;     /* that the file must have, and after the write, the one that it has */
} TaskData;

static void
task_data_free (gpointer user_data)
{
  TaskData *data = user_data;

  g_object_unref (data->file);
  g_clear_object (&data->copy);
  g_free (data->etag);
  g_free (data);
}

/* Finding a format */

const FfFormat *
ff_format_find_by_id (const FfFormat *formats, const char *id)
{
  for (const FfFormat *format = formats; format->id != NULL; format++)
    if (g_str_equal (format->id, id))
      return format;

  g_return_val_if_reached (NULL);
}

const FfFormat *
ff_format_find_by_use (const FfFormat *formats, GType game_type, FfFormatUse use)
{
  for (const FfFormat *format = formats; format->id != NULL; format++)
    if (format->use == use && g_type_is_a (game_type, format->get_game_type ()))
      return format;

  return NULL;
}

static gboolean
has_suffix_of (const FfFormat *format, GFile *file)
{
  for (const char *const *suffix = format->suffixes; *suffix != NULL; suffix++)
    if (ff_file_has_suffix (file, *suffix))
      return TRUE;

  return FALSE;
}

const FfFormat *
ff_format_find_by_suffix (const FfFormat *formats,
                          GType game_type,
                          const FfFormat *asked,
                          GFile *file)
{
  const FfFormat *first = NULL;

  if (has_suffix_of (asked, file))
    return asked;

  for (const FfFormat *format = formats; format->id != NULL; format++)
    if (format->use != FF_FORMAT_CLI && g_type_is_a (game_type, format->get_game_type ()) &&
        has_suffix_of (format, file))
      {
        if (format->use == asked->use)
          return format;
        if (first == NULL)
          first = format;
      }

  return first != NULL && first->use != FF_FORMAT_SAVE ? first : asked;
}

const FfFormat *
ff_format_find_by_content (const FfFormat *formats, const FfSource *source)
{
  while (formats->id != NULL && (formats->recognise == NULL || !formats->recognise (source)))
    formats++;
  return formats;
}

gboolean
ff_format_accepts_name (const FfFormat *self, GFile *file)
{
  return has_suffix_of (self, file) || ff_file_get_format_suffix (file) == NULL;
}

/* Reading */

FfGame *
ff_format_read (const FfFormat *self, FfSource *source, FfWork *work, GError **error)
{
  FfGame *game = self->read (source, work, error);

  if (game == NULL)
    return NULL;

  /* Save writes another format than a lossy one, and so must not replace such a file. */
  source->partly_read |= self->use != FF_FORMAT_SAVE;
  ff_game_set_warnings (game, source);
  ff_game_set_file_state (game, (FfFileState){ .partly_read = source->partly_read });
  return game;
}

GBytes *
ff_format_tidy (const FfFormat *self, FfSource *source, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (FfGame) game = NULL;

  if (self->tidy != NULL)
    return self->tidy (source, error);

  game = self->read (source, NULL, error);
  return game != NULL ? self->write (game, &(FfWriteOptions){ source->name, now }, NULL, error)
                      : NULL;
}

void
ff_format_log_error (const FfFormat *self, GError **error)
{
  if (self->logs_errors)
    ff_log_refusal (error);
}

FfGame *
ff_format_load (
    const FfFormat *formats, GFile *file, const char *encoding, FfWork *work, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (file);
  g_autofree char *etag = ff_file_query_etag (file);
  g_autoptr (FfSource) source =
      ff_source_new_from_file_with_encoding (name, file, encoding, work, error);
  const FfFormat *format = source != NULL ? ff_format_find_by_content (formats, source) : NULL;
  FfGame *game = format != NULL ? ff_format_read (format, source, work, error) : NULL;

  if (game != NULL)
    ff_game_set_file_state (game, (FfFileState){ file, etag, source->partly_read,
                                                 .imported = format->use != FF_FORMAT_SAVE });
  else if (format != NULL)
    ff_format_log_error (format, error);
  return game;
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *work)
{
  const TaskData *data = task_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game =
      ff_format_load (data->format, data->file, data->encoding, FF_WORK (work), &error);

  if (!g_task_set_return_on_cancel (task, FALSE))
    return;

  if (game != NULL)
    g_task_return_pointer (task, g_steal_pointer (&game), g_object_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
ff_format_load_async (const FfFormat *formats,
                      GFile *file,
                      const char *encoding,
                      FfWork *work,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  const TaskData data = { formats, g_object_ref (file), g_intern_string (encoding) };
  g_autoptr (GTask) task = ff_work_new_task (work, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&data, sizeof data), task_data_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

FfGame *
ff_format_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Writing */

static gboolean
check_etag (GFile *file, const char *expected, GError **error)
{
  g_autofree char *found = expected != NULL ? ff_file_query_etag (file) : NULL;

  if (g_strcmp0 (expected, found) == 0)
    return TRUE;

  if (found == NULL && ff_file_is_from_portal (file))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
  else
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
        found != NULL
            ? _ ("Another program has changed the file. Saving would replace those changes.")
            : _ ("The file is gone: it has been moved or deleted. Saving would make it again."));
  return FALSE;
}

/* The etag is checked last, so that a change made while a large game is serialised is noticed. */
static gboolean
write_file (const TaskData *data, const FfWriteOptions *options, FfWork *work, GError **error)
{
  g_autoptr (GBytes) bytes = data->format->write (data->copy, options, work, error);

  return bytes != NULL && check_etag (data->file, data->etag, error) &&
         ff_file_write (data->file, bytes, error);
}

gboolean
ff_format_write_file (const FfFormat *self,
                      FfGame *game,
                      const FfWriteOptions *options,
                      GFile *file,
                      FfWork *work,
                      GError **error)
{
  g_return_val_if_fail (self->write != NULL, FALSE);

  return write_file (&(TaskData){ self, file, .copy = game }, options, work, error);
}

static void
save_in_thread (GTask *task, gpointer game, gpointer task_data, GCancellable *work)
{
  TaskData *data = task_data;
  g_autofree char *title = ff_file_get_stem (data->file);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  GError *error = NULL;

  if (!write_file (data, &(FfWriteOptions){ title, now }, FF_WORK (work), &error))
    {
      g_task_return_error (task, error);
      return;
    }

  g_free (data->etag);
  data->etag = ff_file_query_etag (data->file);
  g_task_return_boolean (task, TRUE);
}

void
ff_format_save_async (const FfFormat *self,
                      FfGame *game,
                      GFile *file,
                      const char *etag,
                      FfWork *work,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (self->write != NULL && FF_IS_GAME (game));

  const TaskData data = { self, g_object_ref (file), .copy = ff_game_copy (game),
                          .revision = ff_game_get_revision (game), .etag = g_strdup (etag) };
  g_autoptr (GTask) task = ff_work_new_task (work, game, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&data, sizeof data), task_data_free);
  g_task_set_check_cancellable (task, FALSE); /* a save that was stopped too late has succeeded */
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
ff_format_save_finish (GAsyncResult *result, GError **error)
{
  GTask *task = G_TASK (result);
  const TaskData *data = g_task_get_task_data (task);

  if (!g_task_propagate_boolean (task, error))
    return FALSE;

  if (data->format->use == FF_FORMAT_SAVE)
    ff_game_set_saved (g_task_get_source_object (task), data->file, data->etag, data->revision);
  return TRUE;
}
