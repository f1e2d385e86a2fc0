/* A text file that is being read: its decoded text, and the warnings that its reader adds. The
 * caller owns it. For one thread at a time.
 *
 * The encoding is never guessed. Text is UTF-8, or what its byte order mark or XML declaration
 * says, unless the user names another. Bytes that are not UTF-8 become U+FFFD, with a warning.
 *
 * A zip archive has no text until its reader has unpacked a member, for ff_source_set_text(). */
#pragma once

#include "base/ff-work.h"

#define FF_SOURCE_MAX_MIB 64

/* The message of these errors has the form "FILE:LINE: cause". */
#define FF_INPUT_ERROR (ff_input_error_quark ())
GQuark ff_input_error_quark (void);

typedef enum
{
  FF_INPUT_ERROR_REFUSED,
  FF_INPUT_ERROR_TOO_NEW,  /* a later version wrote it, so it may well be sound */
  FF_INPUT_ERROR_LOGGED,   /* refused, and the message is in the user's log as well */
  FF_INPUT_ERROR_ENCODING, /* refused, but it may open if its encoding is named */
} FfInputError;

/* Whether the file is at fault, and not the reading of it or the age of this program. */
gboolean ff_input_error_is_refusal (const GError *error);

typedef struct
{
  char *name;
  GString *text;              /* valid UTF-8 without NULs, whose lines end in LF */
  gboolean has_invalid_bytes; /* which the text has as U+FFFD */
  GPtrArray *warnings;        /* of strings, NULL-terminated */
  gboolean partly_read;       /* it holds something that writing it back would lose */
  GBytes *archive;            /* the file, if it is a zip archive */
  char *encoding;             /* the one that the user named, or NULL */
} FfSource;

/* @name is what messages call the file. @encoding is an iconv name, or NULL.
 * ff_source_new_from_file() is for files that can only be text, and refuses an archive. */
FfSource *ff_source_new (const char *name, GBytes *bytes, GError **error);
FfSource *ff_source_new_from_stream (
    const char *name, GInputStream *stream, const char *encoding, FfWork *work, GError **error);
FfSource *ff_source_new_from_file (const char *name, GFile *file, FfWork *work, GError **error);
FfSource *ff_source_new_from_file_with_encoding (
    const char *name, GFile *file, const char *encoding, FfWork *work, GError **error);
void ff_source_free (FfSource *self);

/* Replaces the text by what @bytes decode to. */
gboolean ff_source_set_text (FfSource *self, GBytes *bytes, GError **error);

/* Refuses an archive. */
gboolean ff_source_require_text (const FfSource *self, GError **error);

/* The line, from 1, of a @position in the text. */
guint ff_source_get_line (const FfSource *self, const char *position);

/* Each makes a message "FILE:LINE: cause", with lines from 1. The first two set @error and return
 * FALSE; the second is for a file in a format that only a later version can read. */
gboolean
ff_source_refuse (const FfSource *self, guint line, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean ff_source_refuse_format (const FfSource *self, guint line, int format, GError **error);
void ff_source_warn (FfSource *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Frees @text into the bytes of a file. Fails if they are over @max_mib, and so could not be read
 * again. */
GBytes *ff_source_to_bytes (GString *text, int max_mib, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSource, ff_source_free)
