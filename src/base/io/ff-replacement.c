#include "base/io/ff-replacement.h"

#include "base/io/ff-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>

/* Not the target's name and a suffix, which may be too long. */
#define TEMPORARY_NAME ".fivefold-%08x"
#define MAX_LINKS 40
#define ACL_ATTRIBUTE "system.posix_acl_access"

/* Reports the system call that has just failed. Always returns FALSE. */
static gboolean
blame_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static char *
build_neighbour (const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_path_is_absolute (name) ? g_strdup (name) : g_build_filename (folder, name, NULL);
}

/* The text of a link such as /dev/fd/3 only describes a file that is already open. */
static gboolean
is_descriptor (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);

  return real_folder != NULL && g_str_has_prefix (real_folder, "/proc/");
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS && !is_descriptor (target); i++)
    {
      g_autofree char *name = g_file_read_link (target, NULL);
      g_autofree char *link = NULL;

      if (name == NULL)
        break;
      link = target;
      target = build_neighbour (link, name);
    }

  return target;
}

/* Not through GIO, which can be built without extended attributes. */
static void
copy_access_control_list (const char *path, int fd)
{
  gssize size = getxattr (path, ACL_ATTRIBUTE, NULL, 0);
  g_autofree char *list = size > 0 ? g_malloc (size) : NULL;

  if (list != NULL && getxattr (path, ACL_ATTRIBUTE, list, size) == size)
    fsetxattr (fd, ACL_ATTRIBUTE, list, size, 0);
}

/* As far as it goes: only root may give a file away, and not every file system has all this. */
static void
copy_permissions (FfReplacement *self, int fd, const GStatBuf *old)
{
  gboolean keeps_group =
      fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, -1, old->st_gid) == 0;

  /* Another group gets what everybody gets. */
  fchmod (fd, keeps_group ? old->st_mode & 0777 : (old->st_mode & 0707) | (old->st_mode & 07) << 3);
  copy_access_control_list (self->target, fd);
}

/* Like the two below, returns a descriptor, or -1 with the cause in errno. */
static int
open_temporary (FfReplacement *self, int mode)
{
  g_autofree char *name = g_strdup_printf (TEMPORARY_NAME, g_random_int ());
  g_autoptr (GFile) target = g_file_new_for_path (self->target);

  /* The portal makes the file and then opens it again, which GVfs allows only with O_TRUNC. The
   * kernel drops that flag beside O_EXCL, which is not needed where the folder is ours alone. */
  const int creation = O_CREAT | (ff_file_is_from_portal (target) ? O_TRUNC : O_EXCL);

  self->temporary = build_neighbour (self->target, name);
  return g_open (self->temporary, O_WRONLY | O_CLOEXEC | creation, mode);
}

static int
open_successor (FfReplacement *self, const GStatBuf *old)
{
  /* Renaming over a read-only file would succeed. */
  int fd = g_access (self->target, W_OK) == 0 ? open_temporary (self, 0600) : -1;

  if (fd >= 0)
    copy_permissions (self, fd, old);
  return fd;
}

static int
open_for (FfReplacement *self, const char *path)
{
  GStatBuf old;

  self->target = follow_links (path);
  if (g_stat (self->target, &old) != 0)
    return errno == ENOENT ? open_temporary (self, 0666) : -1;
  if (S_ISREG (old.st_mode) && !is_descriptor (self->target))
    return open_successor (self, &old);
  return g_open (self->target, O_WRONLY | O_APPEND | O_CLOEXEC, 0);
}

FfReplacement *
ff_replacement_new (const char *path, GError **error)
{
  g_autoptr (FfReplacement) self = g_new0 (FfReplacement, 1);
  int fd = open_for (self, path);

  if (fd < 0)
    {
      if (errno == EACCES && self->temporary != NULL)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                             _ ("No permission to write in its folder"));
      else
        blame_errno (error);
      return NULL;
    }

  self->stream = g_unix_output_stream_new (fd, TRUE);
  return g_steal_pointer (&self);
}

/* Makes the new name outlast a power cut, where the file system allows. */
static void
sync_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      g_close (fd, NULL);
    }
}

gboolean
ff_replacement_commit (FfReplacement *self, GError **error)
{
  if (self->temporary == NULL)
    return g_output_stream_close (self->stream, NULL, error);

  if (g_fsync (g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (self->stream))) != 0)
    return blame_errno (error);
  if (!g_output_stream_close (self->stream, NULL, error))
    return FALSE;
  if (g_rename (self->temporary, self->target) != 0)
    return blame_errno (error);

  g_clear_pointer (&self->temporary, g_free);
  sync_folder_of (self->target);
  return TRUE;
}

void
ff_replacement_free (FfReplacement *self)
{
  if (self->stream != NULL && self->temporary != NULL)
    g_unlink (self->temporary);

  g_clear_object (&self->stream);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self);
}
