#include "games/pipes/levels/ff-level-file.h"

#include "base/io/ff-file.h"
#include "engine/ff-log.h"
#include "games/pipes/levels/ff-level-reader.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (FfLevelFileError, ff_level_file_error)

typedef struct
{
  GFile *base, *destination; /* either may be NULL */
  FfLevel level;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_object (&job->base);
  g_clear_object (&job->destination);
  g_free (job);
}

FfLevelSet *
ff_level_file_load (GFile *file, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (file);
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, error);
  FfLevelSet *set = source != NULL ? ff_level_set_read (source, NULL, error) : NULL;

  if (set != NULL)
    ff_level_set_set_file (set, file);
  else if (source != NULL)
    ff_log_refusal (error);
  return set;
}

/* @is_base tells that the file's levels are written back, and so may be many. */
static gboolean
check_nothing_is_lost (GFile *file, const char *name, gboolean is_base, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, &cause);
  g_autoptr (FfLevelSet) set = NULL;
  int n_levels = 0;

  if (source == NULL && cause->domain != FF_INPUT_ERROR)
    {
      if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return TRUE;
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (source != NULL && !source->partly_read)
    {
      if (is_base || source->text->len == 0)
        return TRUE;
      set = ff_level_set_read (source, NULL, NULL);
      n_levels = set != NULL ? ff_level_set_count (set) : 0;
    }

  if (n_levels == 0)
    g_set_error (error, FF_LEVEL_FILE_ERROR, FF_LEVEL_FILE_ERROR_HOLDS_OTHER,
                 _ ("%s: The file holds something that would be lost. Choose another name."), name);
  else if (n_levels > 1)
    g_set_error (
        error, FF_LEVEL_FILE_ERROR, FF_LEVEL_FILE_ERROR_HOLDS_SET,
        ngettext (
            "%s: The file holds %d level, which would be lost. Add to it, or choose another name.",
            "%s: The file holds %d levels, which would be lost. Add to it, or choose another name.",
            n_levels),
        name, n_levels);
  return n_levels == 1;
}

static gboolean
add_and_write (const Job *job, FfLevelSet *set, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (job->destination);
  const gboolean is_base = job->base != NULL && ff_file_is_same (job->base, job->destination);
  g_autoptr (GBytes) bytes = NULL;

  if (!is_base && ff_file_get_format_suffix (job->destination) != NULL)
    {
      g_set_error (error, FF_LEVEL_FILE_ERROR, FF_LEVEL_FILE_ERROR_SUFFIX,
                   _ ("%s: Levels are saved as plain text. Choose a name that ends in “.txt”."),
                   name);
      return FALSE;
    }
  if (!check_nothing_is_lost (job->destination, name, is_base, error))
    return FALSE;

  ff_level_set_add (set, &job->level);
  ff_level_set_set_file (set, job->destination);
  bytes = ff_level_set_write (set, error);
  return (bytes != NULL && ff_file_write (job->destination, bytes, error)) ||
         ff_file_prefix_error (error, name);
}

static void
run_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (FfLevelSet) set =
      job->base != NULL ? ff_level_file_load (job->base, &error) : ff_level_set_new ();

  if (set != NULL && (job->destination == NULL || add_and_write (job, set, &error)))
    g_task_return_pointer (task, g_steal_pointer (&set), g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
run (Job job, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, run_in_thread);
}

void
ff_level_file_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  run ((Job){ g_object_ref (file) }, callback, user_data);
}

void
ff_level_file_save_async (GFile *file,
                          GFile *base,
                          const FfLevel *level,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  run ((Job){ base != NULL ? g_object_ref (base) : NULL, g_object_ref (file), *level }, callback,
       user_data);
}

FfLevelSet *
ff_level_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
