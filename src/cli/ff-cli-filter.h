/* Runs a file of any size through a cipher, in chunks. For the main thread. */
#pragma once

#include "cipher/ff-cipher.h"

/* The paths may lead to one file, and "-" is standard input or output. A file at @out_path is
 * written whole or left as it was.
 */
gboolean
ff_cli_filter (FfCipher *cipher, const char *in_path, const char *out_path, GError **error);
