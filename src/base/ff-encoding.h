/* Bytes in whichever encoding an editor or spreadsheet chose, as UTF-8. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  gsize mark_length; /* of the byte order mark */
  gboolean guessed;  /* nothing in the bytes tells one legacy encoding from another */
} FfEncoding;

FfEncoding ff_encoding_detect (GBytes *bytes);

/* Appends @bytes to @text. On a NUL or a damaged character it fails, with all before it appended.
 */
gboolean ff_encoding_decode (const FfEncoding *encoding, GBytes *bytes, GString *text);
