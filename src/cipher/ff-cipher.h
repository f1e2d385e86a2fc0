/* Shifts text within the printable ASCII characters, by one amount (Caesar's cipher) or by those
 * of a keyword in turn (Vigenère's). It is a puzzle, not protection.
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

/* Not g_ascii_isprint(), whose table would keep loops from being vectorised. */
static inline gboolean
ff_cipher_is_letter (guint8 byte)
{
  return (guint8) (byte - FF_CIPHER_FIRST) < FF_CIPHER_LETTERS;
}

/* @shift is from 0 to 94. */
FfCipher *ff_cipher_new_for_shift (int shift, FfCipherDirection direction);

/* @keyword is one letter or more. Each gives a shift: its distance from the space. */
FfCipher *ff_cipher_new_for_keyword (const char *keyword, FfCipherDirection direction);

void ff_cipher_free (FfCipher *self);

/* Shifts the letters in place, going on in the keyword from where the last call ended. Other
 * bytes stay as they are, and use none of it.
 */
void ff_cipher_apply (FfCipher *self, guint8 *text, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCipher, ff_cipher_free)
