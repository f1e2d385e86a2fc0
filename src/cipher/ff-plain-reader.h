/* Reads text of any length in pieces, and refuses what is not plain: anything but printable ASCII,
 * tabs, LF, CRLF and a leading UTF-8 byte order mark.
 */
#pragma once

#include <gio/gio.h>

typedef struct _FfPlainReader FfPlainReader;

/* @name is what messages call the file. */
FfPlainReader *ff_plain_reader_new (const char *name, GInputStream *stream);
void ff_plain_reader_free (FfPlainReader *self);

/* Returns the next piece, which is the caller's to change until the next call. At the end of the
 * text its @length is 0.
 */
guint8 *ff_plain_reader_read (FfPlainReader *self, gsize *length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfPlainReader, ff_plain_reader_free)
