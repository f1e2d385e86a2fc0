/* FfAsciiReader reads a stream of any length in pieces, in constant memory, and checks that it
 * is plain text: printable ASCII, tabs, LF, CRLF and a leading UTF-8 byte order mark. Anything
 * else is an error that gives the line and column.
 *
 * The caller owns the reader. Reads block, and only one thread may use it at a time.
 */

#pragma once

#include <gio/gio.h>

typedef struct _FfAsciiReader FfAsciiReader;

/* @name is the file's name in error messages. */
FfAsciiReader *ff_ascii_reader_new (const char *name, GInputStream *stream);
void ff_ascii_reader_free (FfAsciiReader *self);

/* Returns the next piece, or NULL on error. The reader owns the bytes, but the caller may modify
 * them until the next call. At the end of the text, @length is 0. */
guint8 *ff_ascii_reader_read (FfAsciiReader *self, gsize *length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfAsciiReader, ff_ascii_reader_free)
