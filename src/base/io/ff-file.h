#pragma once

#include <gio/gio.h>
#include <glib/gstdio.h>

/* Reads to the end or to @limit bytes, so that an endless stream ends too. */
GBytes *
ff_file_read_at_most (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error);

/* Gives @file all of @bytes or leaves it as it was, whether the disk fills or the process dies. */
gboolean ff_file_write (GFile *file, GBytes *bytes, GError **error);

gboolean ff_file_append (GFile *file, GBytes *bytes, GError **error);
gboolean ff_file_write_stream (GOutputStream *stream, GBytes *bytes, GError **error);

/* A tag that changes whenever the file does, or NULL if it has none. */
char *ff_file_query_etag (GFile *file);

/* Whether both lead to one regular file, be it through a link or two paths of the portal. */
gboolean ff_file_is_same (GFile *a, GFile *b);
gboolean ff_file_is_same_inode (const GStatBuf *a, const GStatBuf *b);

/* The last part of the file's name, fit to show; and the same without its extension. */
char *ff_file_get_display_name (GFile *file);
char *ff_file_get_stem (GFile *file);

/* In any case of letters. @suffix has no dot. */
gboolean ff_file_has_suffix (GFile *file, const char *suffix);

/* The name's suffix, in lower case, if it makes other programs expect a certain format. NULL for a
 * name without one, or with one such as .txt or .tmp, under which any text can be written. */
const char *ff_file_get_format_suffix (GFile *file);

/* Whether it is compiled into the program, as the examples are, and so cannot be written. */
gboolean ff_file_is_resource (GFile *file);

/* The portal lends a sandbox each file in a folder of its own, which means nothing to the user. */
gboolean ff_file_is_from_portal (GFile *file);

/* The folder in which the user knows the file. NULL if the portal does not tell, as before 1.19. */
GFile *ff_file_get_host_folder (GFile *file);

/* Turns one of GLib's messages about a file into "NAME: cause". Always returns FALSE. */
gboolean ff_file_reword_error (GError **error, const char *name);
