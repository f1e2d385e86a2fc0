#include "base/io/ff-file.h"

#include "base/ff-text.h"
#include "base/io/ff-replacement.h"

#include <sys/xattr.h>

#define HOST_PATH_ATTRIBUTE "user.document-portal.host-path"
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

static gboolean
write_all (GOutputStream *stream, GBytes *bytes, GError **error)
{
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error);
}

gboolean
ff_file_write_stream (GOutputStream *stream, GBytes *bytes, GError **error)
{
  return write_all (stream, bytes, error) && g_output_stream_close (stream, NULL, error);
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
  g_autoptr (FfReplacement) replacement = NULL;

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  replacement = ff_replacement_new (g_file_peek_path (file), error);
  return replacement != NULL && write_all (replacement->stream, bytes, error) &&
         ff_replacement_commit (replacement, error);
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
ff_file_is_same_inode (const GStatBuf *a, const GStatBuf *b)
{
  return S_ISREG (a->st_mode) && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static gboolean
is_same_time (struct timespec a, struct timespec b)
{
  return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

/* The portal gives each grant of a file an inode of its own, but passes its size and times on. */
static gboolean
has_same_size_and_times (const GStatBuf *a, const GStatBuf *b)
{
  return S_ISREG (a->st_mode) && a->st_size == b->st_size &&
         is_same_time (a->st_mtim, b->st_mtim) && is_same_time (a->st_ctim, b->st_ctim);
}

gboolean
ff_file_is_same (GFile *a, GFile *b)
{
  GStatBuf status_a, status_b;

  if (!g_file_is_native (a) || g_stat (g_file_peek_path (a), &status_a) != 0 ||
      !g_file_is_native (b) || g_stat (g_file_peek_path (b), &status_b) != 0)
    return g_file_equal (a, b);
  if (ff_file_is_from_portal (a) || ff_file_is_from_portal (b))
    return has_same_size_and_times (&status_a, &status_b);

  return ff_file_is_same_inode (&status_a, &status_b);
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
ff_file_has_suffix (GFile *file, const char *suffix)
{
  g_autofree char *name = ff_file_get_display_name (file);
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, suffix) == 0;
}

const char *
ff_file_get_format_suffix (GFile *file)
{
  static const char *const suffixes[] = {
    "csv",  "tsv",  "ods",  "xls", "xlsx", "json",                            /* tables */
    "kml",  "kmz",  "gpx",  "tcx", "fit",  "osm",  "shp",  "gpkg", "geojson", /* maps */
    "png",  "svg",  "svgz", "jpg", "jpeg", "gif",  "bmp",  "tif",  "tiff",
    "webp", "avif", "eps",                                        /* images */
    "pdf",  "ps",   "html", "htm", "odt",  "doc",  "docx", "rtf", /* documents */
    "zip",  "gz",   "xz",   "bz2", "zst",  "7z",   "tar",         /* archives */
  };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (ff_file_has_suffix (file, suffixes[i]))
      return suffixes[i];

  return NULL;
}

gboolean
ff_file_is_resource (GFile *file)
{
  return g_file_has_uri_scheme (file, "resource");
}

gboolean
ff_file_is_from_portal (GFile *file)
{
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) sandbox = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, portal) || g_file_has_prefix (file, sandbox);
}

GFile *
ff_file_get_host_folder (GFile *file)
{
  char path[PATH_MAX] = "";
  g_autoptr (GFile) host_file = NULL;

  if (!ff_file_is_from_portal (file))
    return g_file_get_parent (file);
  if (getxattr (g_file_peek_path (file), HOST_PATH_ATTRIBUTE, path, sizeof path - 1) <= 0)
    return NULL;

  host_file = g_file_new_for_path (path);
  return g_file_get_parent (host_file);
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
