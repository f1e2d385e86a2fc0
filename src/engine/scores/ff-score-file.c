#include "engine/scores/ff-score-file.h"

#include "engine/ff-storage.h"

#include <glib/gi18n.h>

static char *
get_format_name (const FfScoreFormat *self, const FfRules *rules)
{
  return g_strconcat (rules != NULL ? rules->name : self->name, "-",
                      self->suffix != NULL ? self->suffix : "scores", NULL);
}

gpointer
ff_score_format_read (const FfScoreFormat *self,
                      const FfRules *rules,
                      const FfSource *source,
                      GError **error)
{
  g_autoptr (FfSaveReader) reader = ff_save_reader_new (source, NULL);
  g_autofree char *name = get_format_name (self, rules);
  const int version = ff_save_reader_check_version (
      reader, self->uses_optional != NULL ? FF_OPTIONAL_OPTIONS_VERSION : self->version);
  gpointer scores = self->new_scores (rules);

  if (!g_str_equal (ff_save_reader_get_name (reader), name))
    ff_save_reader_refuse (reader, _ ("These are not the scores of this game."));

  if (source->has_invalid_bytes) /* writing the scores back would lose them */
    ff_save_reader_refuse (reader, _ ("The file has bytes that are not UTF-8."));

  self->read_rows (scores, reader, version);

  /* The "end" row detects a file cut within its last number, which would still be a number. */
  ff_save_reader_expect_row (reader, "end");
  if (!ff_save_reader_finish (reader, error))
    g_clear_pointer (&scores, self->free_scores);
  return scores;
}

GBytes *
ff_score_format_write (const FfScoreFormat *self,
                       const FfRules *rules,
                       gconstpointer scores,
                       GError **error)
{
  g_autofree char *name = get_format_name (self, rules);
  const gboolean uses_optional = self->uses_optional != NULL && self->uses_optional (scores);
  GString *csv =
      ff_save_writer_begin (name, uses_optional ? FF_OPTIONAL_OPTIONS_VERSION : self->version);

  self->write_rows (scores, csv);
  ff_csv_add_text (csv, "end");
  ff_csv_end_row (csv);
  return ff_save_writer_end (csv, error);
}

typedef struct
{
  const FfScoreFormat *format;
  const FfRules *rules;
  FfScoreFunc func;
  gpointer entry;
  char *path;
  gboolean sets_damaged_aside;
} Update;

static void
update_free (gpointer data)
{
  g_free (((Update *) data)->entry);
  g_free (((Update *) data)->path);
  g_free (data);
}

void
ff_score_report_free (FfScoreReport *self)
{
  g_clear_pointer (&self->scores, self->format->free_scores);
  g_free (self->damage);
  g_free (self);
}

static gboolean
load (const Update *update, GFile *file, FfScoreReport *report, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, &cause);

  if (source != NULL)
    report->scores = ff_score_format_read (report->format, update->rules, source, &cause);
  if (report->scores != NULL)
    return TRUE;

  report->scores = report->format->new_scores (update->rules);
  if (ff_storage_is_missing (cause))
    return TRUE;

  if (update->sets_damaged_aside && ff_input_error_is_refusal (cause))
    report->damage = ff_storage_rename_damaged (file, cause, error);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return report->damage != NULL;
}

static gboolean
apply (const Update *update, GFile *file, FfScoreReport *report, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  report->rank = update->func != NULL ? update->func (report->scores, update->entry) : 0;
  if (report->rank == 0)
    return TRUE;

  bytes = ff_score_format_write (update->format, update->rules, report->scores, error);
  return bytes != NULL && ff_storage_write (file, bytes, error);
}

static void
update_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Update *update = data;
  g_autoptr (GFile) file = ff_storage_get_file (g_get_user_data_dir (), update->path);
  g_autoptr (FfScoreReport) report = g_new0 (FfScoreReport, 1);
  G_GNUC_UNUSED g_auto (FfStorageLock) lock = update->func != NULL ? ff_storage_lock (file) : -1;
  GError *error = NULL;

  report->format = update->format;
  if (load (update, file, report, &error) && apply (update, file, report, &error))
    g_task_return_pointer (task, g_steal_pointer (&report), (GDestroyNotify) ff_score_report_free);
  else
    g_task_return_error (task, error);
}

static void
start_update (Update update, FfScoreEdit edit, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  update.func = edit.func;
  update.entry = g_memdup2 (edit.entry, edit.entry_size);
  g_task_set_task_data (task, g_memdup2 (&update, sizeof update), update_free);
  ff_storage_run (task, update_in_thread);
}

void
ff_score_file_update_async (const FfScoreFormat *format,
                            const FfRules *rules,
                            FfScoreEdit edit,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autofree char *name = get_format_name (format, rules);

  start_update ((Update){ format, rules, .path = g_strconcat (name, ".csv", NULL),
                          .sets_damaged_aside = TRUE },
                edit, callback, user_data);
}

void
ff_score_file_update_path_async (const FfScoreFormat *format,
                                 const char *path,
                                 FfScoreEdit edit,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  start_update (
      (Update){ format, .path = g_strdup (path), .sets_damaged_aside = edit.func != NULL }, edit,
      callback, user_data);
}

FfScoreReport *
ff_score_file_update_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
