#include "games/pacman/chase/ff-chase-resume.h"

#include "engine/ff-storage.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "chase-resume"
#define VERSION 1
#define SUFFIX ".csv"

/* The data of a task. */
typedef struct
{
  FfScene *scene; /* only when loading */
  FfArena *arena;
  FfChaseResume contents;
} Request;

/* The format */

gboolean
ff_chase_resume_read (FfChaseResume *self, const FfSource *source, GError **error)
{
  g_autoptr (FfSaveReader) reader = ff_save_reader_new (source, NULL);

  ff_save_reader_check_version (reader, VERSION);
  if (!g_str_equal (ff_save_reader_get_name (reader), FORMAT_NAME))
    ff_save_reader_refuse (reader, _ ("This is not a stored chase."));

  ff_save_reader_expect_row (reader, "speed");
  self->aids.slowdown = ff_chase_slowdown_read (reader);
  ff_save_reader_expect_row (reader, "computer");
  self->aids.is_assisted = ff_save_reader_read_flag (reader);
  ff_chase_track_read (&self->track, reader);
  ff_save_reader_expect_row (reader, "end");
  return ff_save_reader_finish (reader, error);
}

GBytes *
ff_chase_resume_write (const FfChaseResume *self, GError **error)
{
  GString *csv = ff_save_writer_begin (FORMAT_NAME, VERSION);

  ff_csv_add_text (csv, "speed");
  ff_chase_slowdown_write (self->aids.slowdown, csv);
  ff_csv_end_row (csv);
  ff_csv_add_text (csv, "computer");
  ff_save_writer_add_flag (csv, self->aids.is_assisted);
  ff_csv_end_row (csv);
  ff_chase_track_write (&self->track, csv);
  ff_csv_add_text (csv, "end");
  ff_csv_end_row (csv);
  return ff_save_writer_end (csv, error);
}

/* On other threads */

static GFile *
get_folder (void)
{
  return ff_storage_get_file (g_get_user_state_dir (), FORMAT_NAME);
}

static GFile *
get_file (const FfArena *arena)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autofree char *name = g_strconcat (ff_arena_get_id (arena), SUFFIX, NULL);

  return g_file_get_child (folder, name);
}

/* A failure does not interrupt the chase, whose next save tries again. */
static void
save_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (GFile) file = get_file (request->arena);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ff_chase_resume_write (&request->contents, &error);

  if (bytes == NULL || !ff_storage_write (file, bytes, &error))
    g_message ("%s", error->message);
  g_task_return_boolean (task, error == NULL);
}

static void
delete_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GFile) file = get_file (((Request *) data)->arena);

  g_task_return_boolean (task, g_file_delete (file, NULL, NULL));
}

static gboolean
is_any_stored (void)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      return TRUE;

  return FALSE;
}

static void
return_failure (GTask *task, GFile *file, const GError *cause)
{
  g_autofree char *message = NULL;
  GError *error = NULL;

  if (ff_storage_is_missing (cause))
    g_task_return_pointer (task, NULL, NULL);
  else if (!ff_input_error_is_refusal (cause))
    g_task_return_error (task, g_error_copy (cause));
  else if ((message = ff_storage_rename_damaged (file, cause, &error)) != NULL)
    g_task_return_new_error (task, cause->domain, cause->code, "%s", message);
  else
    g_task_return_error (task, error);
}

/* Returns NULL unless the moves give a game that is under way. Once cancelled, it stops early. */
static FfChaseRecording *
replay (FfArena *arena, const FfChaseTrack *track, GCancellable *cancellable)
{
  g_autoptr (FfChaseRecording) recording = NULL;

  if (!ff_arena_is_open (arena, track->start))
    return NULL;

  recording = ff_chase_recording_new (arena, track->start);
  for (int i = 0; i < track->n_moves && !g_cancellable_is_cancelled (cancellable); i++)
    {
      ff_chase_recording_tick (recording, track->headings[i]);
      if (ff_chase_is_over (ff_chase_recording_get_state (recording)))
        return NULL;
    }
  return g_steal_pointer (&recording);
}

static void
replay_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  FfChaseRecording *recording = replay (request->arena, &request->contents.track, cancellable);
  g_autoptr (GFile) file = get_file (request->arena);
  g_autoptr (GError) cause = NULL;

  if (recording != NULL)
    {
      g_task_return_pointer (task, recording, (GDestroyNotify) ff_chase_recording_unref);
      return;
    }

  cause = g_error_new_literal (FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED,
                               _ ("The stored chase does not fit this arena."));
  return_failure (task, file, cause);
}

/* The replay can be slow, so it leaves the storage thread. */
static void
read_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = NULL;
  g_autoptr (FfSource) source = NULL;
  g_autoptr (GError) cause = NULL;

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)) && is_any_stored ())
    request->arena = ff_arena_new (request->scene, NULL);
  if (request->arena == NULL)
    {
      g_task_return_pointer (task, NULL, NULL);
      return;
    }

  file = get_file (request->arena);
  name = g_file_get_basename (file);
  source = ff_source_new_from_file (name, file, NULL, &cause);
  if (source != NULL && ff_chase_resume_read (&request->contents, source, &cause))
    g_task_run_in_thread (task, replay_in_thread);
  else
    return_failure (task, file, cause);
}

/* On the main thread */

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->scene, ff_scene_unref);
  g_clear_pointer (&request->arena, ff_arena_unref);
  g_free (request);
}

static Request *
add_request (GTask *task)
{
  Request *request = g_new0 (Request, 1);

  g_task_set_task_data (task, request, request_free);
  return request;
}

void
ff_chase_resume_save (const FfChaseRecording *recording, FfChaseAids aids)
{
  const FfChase *state = ff_chase_recording_get_state (recording);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  Request *request = add_request (task);

  request->arena = ff_arena_ref (state->arena);
  request->contents.aids = aids;
  ff_chase_track_init (&request->contents.track, recording);
  ff_storage_run (task, ff_chase_is_over (state) ? delete_in_thread : save_in_thread);
}

void
ff_chase_resume_delete (FfArena *arena)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  add_request (task)->arena = ff_arena_ref (arena);
  ff_storage_run (task, delete_in_thread);
}

void
ff_chase_resume_load_async (FfScene *scene,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  add_request (task)->scene = ff_scene_ref (scene);
  ff_storage_run (task, read_in_thread);
}

FfChaseRecording *
ff_chase_resume_load_finish (GAsyncResult *result, FfChaseAids *aids, GError **error)
{
  const Request *request = g_task_get_task_data (G_TASK (result));
  FfChaseRecording *recording = g_task_propagate_pointer (G_TASK (result), error);

  if (recording != NULL && aids != NULL)
    *aids = request->contents.aids;
  return recording;
}
