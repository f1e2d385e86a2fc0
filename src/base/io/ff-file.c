#include "base/io/ff-file.h"

#include "base/ff-text.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <sys/xattr.h>

#define HOST_PATH_ATTRIBUTE "user.document-portal.host-path"
#define ACL_ATTRIBUTE "system.posix_acl_access"
#define MAX_LINKS 40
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
write_bytes (GOutputStream *stream, GFile *temporary, gpointer bytes, GError **error)
{
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error);
}

static gboolean
append (GFile *file, FfFileWriteFunc write, gpointer user_data, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error));

  return stream != NULL && write (stream, NULL, user_data, error) &&
         g_output_stream_close (stream, NULL, error);
}

gboolean
ff_file_append (GFile *file, GBytes *bytes, GError **error)
{
  return append (file, write_bytes, bytes, error);
}

/* Takes the result of a system call. */
static gboolean
check_errno (int result, GError **error)
{
  const int code = errno;

  if (result != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return result == 0;
}

/* Not g_file_copy_attributes(), which can widen access: it keeps the group's rights where it cannot
 * keep the group, and GIO can be built without access control lists. */
static void
copy_permissions (const char *path, int fd)
{
  char list[4096];
  const gssize list_size = getxattr (path, ACL_ATTRIBUTE, list, sizeof list);
  gboolean keeps_group;
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return;

  /* Only root may give a file away. Another group gets what everybody gets. */
  keeps_group = fchown (fd, old.st_uid, old.st_gid) == 0 || fchown (fd, -1, old.st_gid) == 0;
  fchmod (fd, keeps_group ? old.st_mode & 0777 : (old.st_mode & 0707) | (old.st_mode & 07) << 3);
  if (list_size > 0)
    fsetxattr (fd, ACL_ATTRIBUTE, list, list_size, 0);
}

/* This is g_file_replace() without its fallback. That call writes a file in place if it is new, has
 * a second link, or cannot get a temporary file, and then a kill or a full disk leaves half a file.
 * g_file_set_contents() has no such fallback, but takes no stream, and fails on a network share
 * that comes through the portal. */
static gboolean
replace_by_rename (
    GFile *file, gboolean exists, FfFileWriteFunc write, gpointer user_data, GError **error)
{
  g_autofree char *name = g_strdup_printf ("../.fivefold-%08x", g_random_int ());
  g_autoptr (GFile) temporary = g_file_resolve_relative_path (file, name);

  /* The portal opens a new file twice, which GVfs refuses unless it is for appending. */
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM ((ff_file_is_from_portal (file) ? g_file_append_to : g_file_create) (
          temporary, exists ? G_FILE_CREATE_PRIVATE : G_FILE_CREATE_NONE, NULL, error));
  int fd;

  if (stream == NULL)
    return FALSE;

  fd = g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream));
  copy_permissions (g_file_peek_path (file), fd);
  if (write (stream, temporary, user_data, error) && check_errno (g_fsync (fd), error) &&
      g_output_stream_close (stream, NULL, error) &&
      g_file_move (temporary, file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL,
                   NULL, NULL, error))
    return TRUE;

  g_file_delete (temporary, NULL, NULL);
  return FALSE;
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. Returns NULL for a
 * ring of links, and for one such as /dev/fd/3, which stands for a file that is already open. */
static GFile *
follow_links (const char *path, int n_followed)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *link = g_file_read_link (path, NULL);
  g_autofree char *next = NULL;

  if (n_followed == MAX_LINKS || (real_folder != NULL && g_str_has_prefix (real_folder, "/proc/")))
    return NULL;
  if (link == NULL)
    return g_file_new_build_filename (real_folder != NULL ? real_folder : folder, name, NULL);

  next = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  return follow_links (next, n_followed + 1);
}

gboolean
ff_file_replace (GFile *file, FfFileWriteFunc write, gpointer user_data, GError **error)
{
  const char *path = g_file_peek_path (file);
  const gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);
  g_autoptr (GFile) target = follow_links (path, 0);

  /* A rename would destroy a descriptor's file, a device or a pipe. */
  if (target == NULL || (exists && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return append (file, write, user_data, error);

  /* It would also succeed over a read-only file. */
  return (!exists || check_errno (g_access (path, W_OK), error)) &&
         replace_by_rename (target, exists, write, user_data, error);
}

gboolean
ff_file_write (GFile *file, GBytes *bytes, GError **error)
{
  if (g_file_is_native (file))
    return ff_file_replace (file, write_bytes, bytes, error);

  return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                  NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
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
ff_file_prefix_error (GError **error, const char *name)
{
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
