/* Helpers for GFile: safe writing, names and suffixes, and the document portal of a sandbox. They
 * block, and any thread may call them. */
#pragma once

#include <gio/gio.h>
#include <glib/gstdio.h>

/* Reads to the end or to @limit bytes, so that an endless stream ends too. */
GBytes *
ff_file_read_at_most (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error);

/* Gives @file all of @bytes or leaves it as it was, whether the disk fills or the process dies. */
gboolean ff_file_write (GFile *file, GBytes *bytes, GError **error);

/* Writes contents to @stream, which has a file descriptor. @temporary is its file, or NULL if the
 * destination is written directly. */
typedef gboolean (*FfFileWriteFunc) (GOutputStream *stream,
                                     GFile *temporary,
                                     gpointer user_data,
                                     GError **error);

/* As ff_file_write(), for a local file of any size. The old contents can be read until it returns.
 * The file keeps its permissions and any symbolic link to it. A device, a pipe or /dev/fd/N is
 * appended to instead. */
gboolean ff_file_replace (GFile *file, FfFileWriteFunc write, gpointer user_data, GError **error);

gboolean ff_file_append (GFile *file, GBytes *bytes, GError **error);

/* A tag that changes whenever the file does, or NULL if it has none. */
char *ff_file_query_etag (GFile *file);

/* Whether both lead to one regular file, perhaps through a link or two paths of the portal. */
gboolean ff_file_is_same (GFile *a, GFile *b);
gboolean ff_file_is_same_inode (const GStatBuf *a, const GStatBuf *b);

/* The last part of the file's name, safe to display; and the same without its extension. */
char *ff_file_get_display_name (GFile *file);
char *ff_file_get_stem (GFile *file);

/* Ignores letter case. @suffix has no dot. */
gboolean ff_file_has_suffix (GFile *file, const char *suffix);

/* The name's suffix, in lower case, if it makes other programs expect a certain format. NULL for a
 * name without one, or with one such as .txt or .tmp, under which any text can be written. */
const char *ff_file_get_format_suffix (GFile *file);

/* Whether it is compiled into the program, as the examples are, and so cannot be written. */
gboolean ff_file_is_resource (GFile *file);

/* The document portal shows a sandbox each file in a folder of its own, whose name means nothing to
 * the user. */
gboolean ff_file_is_from_portal (GFile *file);

/* The folder in which the user knows the file. NULL if the portal does not tell, as before 1.19. */
GFile *ff_file_get_host_folder (GFile *file);

/* Puts "NAME: " before the message of *@error. Always returns FALSE, for use in a return statement.
 */
gboolean ff_file_prefix_error (GError **error, const char *name);
