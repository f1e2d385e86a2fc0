#include "games/pipes/levels/ff-level-draft-file.h"

#include "engine/ff-storage.h"

#include <glib/gstdio.h>

#define STEM "pipes-draft"
#define NAME_PATTERN "^" STEM "(-[0-9]+)?\\.csv$"

struct _FfLevelDraftFile
{
  GObject parent_instance;

  FfLevelDraft *draft;
  char *pending; /* atomic: the latest text that waits to be written */

  /* Only the storage thread touches these. */
  GFile *file;
  char *contents; /* what @file held when it was last read or written here, or NULL */
  gint64 time;    /* of its last change before it was loaded, in nanoseconds */
};

G_DEFINE_FINAL_TYPE (FfLevelDraftFile, ff_level_draft_file, G_TYPE_OBJECT)

static guint failed_signal;

static void
ff_level_draft_file_finalize (GObject *object)
{
  FfLevelDraftFile *self = FF_LEVEL_DRAFT_FILE (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->file);
  g_free (self->pending);
  g_free (self->contents);

  G_OBJECT_CLASS (ff_level_draft_file_parent_class)->finalize (object);
}

static void
ff_level_draft_file_class_init (FfLevelDraftFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_level_draft_file_finalize;

  failed_signal = g_signal_new ("failed", FF_TYPE_LEVEL_DRAFT_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_level_draft_file_init (FfLevelDraftFile *self)
{
}

FfLevelDraft *
ff_level_draft_file_get_draft (FfLevelDraftFile *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_DRAFT_FILE (self), NULL);

  return self->draft;
}

/* The folder */

static GFile *
get_file (const char *name)
{
  return ff_storage_get_file (g_get_user_data_dir (), name);
}

static GFile *
find_free_file (void)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *name = n == 1 ? g_strdup (STEM ".csv") : g_strdup_printf (STEM "-%u.csv", n);
      g_autoptr (GFile) file = get_file (name);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}

/* One lock guards all the drafts. It is held from checking a file to changing it. */
static FfStorageLock
lock_drafts (void)
{
  g_autoptr (GFile) file = get_file (STEM);

  return ff_storage_lock (file);
}

static gboolean
holds (GFile *file, const char *text)
{
  g_autoptr (FfSource) source = ff_source_new_from_file ("", file, NULL, NULL);

  return source != NULL && g_strcmp0 (source->text->str, text) == 0;
}

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ff_storage_write (file, bytes, error);
}

/* Writing */

static gboolean
write_draft (FfLevelDraftFile *self, const char *text, GError **error)
{
  G_GNUC_UNUSED g_auto (FfStorageLock) lock = lock_drafts ();

  if (self->file == NULL || !holds (self->file, self->contents))
    {
      g_clear_object (&self->file);
      self->file = find_free_file ();
    }
  if (!write_text (self->file, text, error))
    return FALSE;

  g_free (self->contents);
  self->contents = g_strdup (text);
  return TRUE;
}

/* If changes come faster than the disk, the first task writes the latest text and the others find
 * nothing to do. */
static void
write_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  FfLevelDraftFile *self = source_object;
  g_autofree char *text = g_atomic_pointer_exchange (&self->pending, NULL);
  GError *error = NULL;

  if (text == NULL || write_draft (self, text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_draft_changed (FfLevelDraftFile *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  g_free (g_atomic_pointer_exchange (&self->pending, ff_level_draft_to_text (self->draft)));
  ff_storage_run (task, write_in_thread);
}

/* Loading */

/* Takes @draft. */
static FfLevelDraftFile *
draft_file_new (FfLevelDraft *draft)
{
  FfLevelDraftFile *self = g_object_new (FF_TYPE_LEVEL_DRAFT_FILE, NULL);

  self->draft = draft;
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
add_problem (FfLevelDraftList *list, const char *message)
{
  g_string_append_printf (list->problems, "%s%s", list->problems->len > 0 ? "\n" : "", message);
}

/* Copies @old_text to a draft file. Without a session bus the setting can be read but not reset, so
 * a second copy records that this text has been migrated. */
static void
migrate (FfLevelDraftList *list, const char *old_text)
{
  g_autoptr (GFile) copy = get_file (STEM ".migrated");
  g_autoptr (GFile) file = find_free_file ();
  g_autoptr (GError) error = NULL;

  list->is_migrated = holds (copy, old_text) ||
                      (write_text (file, old_text, &error) && write_text (copy, old_text, &error));
  if (!list->is_migrated)
    add_problem (list, error->message);
}

/* Sets a damaged file aside. One that a later version wrote, or that cannot be opened, may be
 * intact and is left as it is. */
static void
report_unreadable (FfLevelDraftList *list, GFile *file, const GError *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (ff_input_error_is_refusal (cause))
    message = ff_storage_rename_damaged (file, cause, &error);

  add_problem (list, message != NULL ? message : cause->message);
  if (error != NULL)
    add_problem (list, error->message);
}

static void
load_one (FfLevelDraftList *list, const char *name)
{
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, &error);
  FfLevelDraft *draft = source != NULL ? ff_level_draft_read (source, &error) : NULL;
  FfLevelDraftFile *self;
  GStatBuf status;

  if (draft == NULL)
    {
      report_unreadable (list, file, error);
      return;
    }

  self = draft_file_new (draft);
  self->file = g_object_ref (file);
  self->contents = g_strdup (source->text->str);
  if (g_stat (g_file_peek_path (file), &status) == 0)
    self->time = status.st_mtim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_mtim.tv_nsec;
  g_ptr_array_add (list->files, self);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  const FfLevelDraftFile *one = *(FfLevelDraftFile *const *) a,
                         *other = *(FfLevelDraftFile *const *) b;

  return (one->time < other->time) - (one->time > other->time);
}

/* Deletes the drafts that the user has cleared, but always keeps one draft. */
static void
remove_cleared (GPtrArray *files)
{
  for (guint i = files->len; i-- > 0 && files->len > 1;)
    {
      FfLevelDraftFile *self = g_ptr_array_index (files, i);
      const FfLevel level = ff_level_draft_get_level (self->draft);

      if (ff_level_equal (&level, &(FfLevel){ level.rows, level.columns }) &&
          g_file_delete (self->file, NULL, NULL))
        g_ptr_array_remove_index (files, i);
    }
}

static FfLevelDraftList *
load_all (const char *old_text)
{
  G_GNUC_UNUSED g_auto (FfStorageLock) lock = lock_drafts ();
  g_autoptr (GFile) folder = get_file (".");
  g_autoptr (GDir) dir = NULL;
  FfLevelDraftList *list = g_new0 (FfLevelDraftList, 1);
  const char *name;

  list->files = g_ptr_array_new_with_free_func (g_object_unref);
  list->problems = g_string_new (NULL);
  if (*old_text != '\0')
    migrate (list, old_text);

  dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match_simple (NAME_PATTERN, name, G_REGEX_RAW, 0))
      load_one (list, name);

  g_ptr_array_sort (list->files, compare_latest_first);
  remove_cleared (list->files);
  if (list->files->len == 0)
    g_ptr_array_add (list->files, draft_file_new (ff_level_draft_new ()));
  return list;
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer old_text, GCancellable *cancellable)
{
  g_task_return_pointer (task, load_all (old_text), (GDestroyNotify) ff_level_draft_list_free);
}

void
ff_level_draft_file_load_all_async (const char *old_text,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (old_text), g_free);
  ff_storage_run (task, load_in_thread);
}

FfLevelDraftList *
ff_level_draft_file_load_all_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
ff_level_draft_list_free (FfLevelDraftList *list)
{
  g_ptr_array_unref (list->files);
  g_string_free (list->problems, TRUE);
  g_free (list);
}
