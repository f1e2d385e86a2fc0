#include "cipher/ff-cipher.h"

#include <string.h>

/* Text is processed in chunks of this many bytes. The key stream repeats the keyword for this
 * many letters past its end, so that the inner loop never has to wrap around. */
#define CHUNK_SIZE 4096

struct _FfCipher
{
  guint8 alphabets[FF_CIPHER_LETTERS][G_MAXUINT8 + 1]; /* a substitution table per shift */
  gsize period;
  gsize next;
  const guint8 *key_stream[]; /* the table for each letter of the keyword, plus CHUNK_SIZE more */
};

static inline guint8
shift_byte (guint8 byte, guint8 shift)
{
  guint8 shifted = byte + (ff_cipher_is_letter (byte) ? shift : 0);
  gboolean wraps = ff_cipher_is_letter (byte) & !ff_cipher_is_letter (shifted);

  return shifted - (wraps ? FF_CIPHER_LETTERS : 0);
}

FfCipher *
ff_cipher_new_for_keyword (const char *keyword, FfCipherDirection direction)
{
  gsize period = strlen (keyword);
  FfCipher *self;

  g_return_val_if_fail (period > 0, NULL);
  for (gsize i = 0; i < period; i++)
    g_return_val_if_fail (ff_cipher_is_letter (keyword[i]), NULL);

  self = g_malloc0 (sizeof *self + (period + CHUNK_SIZE) * sizeof *self->key_stream);
  self->period = period;

  for (int shift = 0; shift < FF_CIPHER_LETTERS; shift++)
    for (int byte = 0; byte <= G_MAXUINT8; byte++)
      self->alphabets[shift][byte] =
          shift_byte (byte, direction == FF_CIPHER_ENCODE ? shift : FF_CIPHER_LETTERS - shift);
  for (gsize i = 0; i < period + CHUNK_SIZE; i++)
    self->key_stream[i] = self->alphabets[keyword[i % period] - FF_CIPHER_FIRST];

  return self;
}

FfCipher *
ff_cipher_new_for_shift (int shift, FfCipherDirection direction)
{
  g_return_val_if_fail (shift >= 0 && shift < FF_CIPHER_LETTERS, NULL);

  return ff_cipher_new_for_keyword ((const char[]){ FF_CIPHER_FIRST + shift, '\0' }, direction);
}

/* The loop has no branch on the data, so text with many line ends is as fast as any other. */
static void
apply_key_stream (FfCipher *self, guint8 *text, gsize length)
{
  gsize next = self->next;

  for (gsize i = 0; i < length; i++)
    {
      guint8 byte = text[i];

      text[i] = self->key_stream[next][byte];
      next += ff_cipher_is_letter (byte);
    }

  self->next = next % self->period;
}

/* With one shift and a fixed length, the compiler can vectorise the loop. */
static void
apply_single_shift (const FfCipher *self, guint8 text[static CHUNK_SIZE])
{
  guint8 shift = self->key_stream[0][FF_CIPHER_FIRST] - FF_CIPHER_FIRST;

  for (int i = 0; i < CHUNK_SIZE; i++)
    text[i] = shift_byte (text[i], shift);
}

void
ff_cipher_apply (FfCipher *self, guint8 *text, gsize length)
{
  for (gsize done = 0; done < length; done += CHUNK_SIZE)
    if (self->period == 1 && length - done >= CHUNK_SIZE)
      apply_single_shift (self, text + done);
    else
      apply_key_stream (self, text + done, MIN (length - done, CHUNK_SIZE));
}
