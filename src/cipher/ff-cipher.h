/* FfCipher applies the Caesar cipher (one shift) or the Vigenère cipher (one shift per letter of
 * a keyword) to the 95 printable ASCII characters, which are its "letters". Each byte costs one
 * table lookup. It is a puzzle and gives no security.
 *
 * The caller frees the cipher with g_free(). It remembers its position in the keyword, so only
 * one thread may use it at a time.
 */

#pragma once

#include <glib.h>

#define FF_CIPHER_FIRST ' '
#define FF_CIPHER_LETTERS 95

typedef enum
{
  FF_CIPHER_ENCODE,
  FF_CIPHER_DECODE,
} FfCipherDirection;

typedef struct _FfCipher FfCipher;

/* This avoids g_ascii_isprint(), whose lookup table would prevent vectorisation. */
static inline gboolean
ff_cipher_is_letter (guint8 byte)
{
  return (guint8) (byte - FF_CIPHER_FIRST) < FF_CIPHER_LETTERS;
}

/* @shift is from 0 to 94. */
FfCipher *ff_cipher_new_for_shift (int shift, FfCipherDirection direction);

/* @keyword must be one or more letters. Each letter's shift is its distance from the space. */
FfCipher *ff_cipher_new_for_keyword (const char *keyword, FfCipherDirection direction);

/* Shifts the letters of @text in place, continuing in the keyword where the last call stopped.
 * Other bytes are left unchanged and do not advance the keyword. */
void ff_cipher_apply (FfCipher *self, guint8 *text, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCipher, g_free)
