#include "base/ff-random.h"

FfRandom
ff_random_start (guint32 seed, guint32 stream)
{
  return (FfRandom){ (guint64) stream << 32 | seed };
}

int
ff_random_below (FfRandom *self, int limit)
{
  g_return_val_if_fail (limit > 0, 0);

  /* With 64 random bits, the modulo bias is negligible. */
  return (int) (ff_random_next (self) % (guint64) limit);
}

gboolean
ff_random_parse_seed (const char *text, guint32 *seed)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 number = 0;
  gboolean is_valid = g_ascii_string_to_unsigned (digits, 10, 0, G_MAXUINT32, &number, NULL);

  *seed = (guint32) number;
  return is_valid;
}
