#include "base/ff-file.h"

#include "base/ff-text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_BYTES ((gsize) 64 * 1024)

GBytes *
ff_file_read_at_most (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  gssize n_read;

  do
    {
      gsize length = contents->len;
      gsize wanted = MIN (CHUNK_BYTES, limit - length);

      g_byte_array_set_size (contents, length + wanted);
      n_read = g_input_stream_read (stream, contents->data + length, wanted, cancellable, error);
      if (n_read < 0)
        return NULL;
      g_byte_array_set_size (contents, length + n_read);
    }
  while (n_read > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* Not g_file_replace(): that writes a new or linked file in place, where a fault cuts it short. */
static gboolean
write_and_rename (const char *path, GBytes *bytes, int mode, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  return g_file_set_contents_full (path, data, length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   mode, error);
}

/* A symbolic link to a file that is not there yet says where to create it. */
static gboolean
create_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *link = g_file_read_link (path, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *target = g_canonicalize_filename (link != NULL ? link : path, folder);

  return write_and_rename (target, bytes, 0666, error);
}

/* Keeps the file's permissions, and any symbolic link that leads to it. */
static gboolean
replace_regular_file (const char *path, GBytes *bytes, int mode, GError **error)
{
  g_autofree char *target = realpath (path, NULL);

  /* Renaming over a read-only file would succeed. */
  if (target == NULL || g_access (target, W_OK) != 0)
    {
      int code = errno;

      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
      return FALSE;
    }
  if (!write_and_rename (target, bytes, mode, error))
    return FALSE;

  g_chmod (target, mode); /* undoes the umask; not every file system has modes */
  return TRUE;
}

gboolean
ff_file_write_stream (GOutputStream *stream, GBytes *bytes, GError **error)
{
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error) &&
         g_output_stream_close (stream, NULL, error);
}

gboolean
ff_file_append (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error));

  return stream != NULL && ff_file_write_stream (stream, bytes, error);
}

gboolean
ff_file_write (GFile *file, GBytes *bytes, GError **error)
{
  const char *path = g_file_peek_path (file);
  GStatBuf status;

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
  if (g_stat (path, &status) != 0)
    return create_file (path, bytes, error);
  if (S_ISREG (status.st_mode))
    return replace_regular_file (path, bytes, status.st_mode & 0777, error);
  return ff_file_append (file, bytes, error); /* a device, or a pipe */
}

char *
ff_file_query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;

  return g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));
}

gboolean
ff_file_is_same (GFile *a, GFile *b)
{
  GStatBuf status_a, status_b;

  if (g_file_is_native (a) && g_stat (g_file_peek_path (a), &status_a) == 0 &&
      g_file_is_native (b) && g_stat (g_file_peek_path (b), &status_b) == 0)
    return S_ISREG (status_a.st_mode) && status_a.st_dev == status_b.st_dev &&
           status_a.st_ino == status_b.st_ino;

  return g_file_equal (a, b);
}

char *
ff_file_get_display_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename != NULL ? basename : "");

  return ff_text_printable (name);
}

char *
ff_file_get_stem (GFile *file)
{
  char *name = ff_file_get_display_name (file);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

gboolean
ff_file_reword_error (GError **error, const char *name)
{
  g_autofree char *original = NULL;
  const char *last_colon;

  if (error == NULL)
    return FALSE;

  /* What precedes the cause names system calls and temporary files. */
  original = g_steal_pointer (&(*error)->message);
  last_colon = g_strrstr (original, ": ");
  (*error)->message =
      g_strdup_printf ("%s: %s", name, last_colon != NULL ? last_colon + 2 : original);
  return FALSE;
}
