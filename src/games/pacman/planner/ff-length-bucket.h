/* Buckets for a counting sort of edges by length, where a rough order in linear time is enough. */
#pragma once

#include <glib.h>
#include <string.h>

/* Returns a number below 2 to the power of @n_bits, which rises with @metres. It is the leading
 * bits of the float, so 13 of them sort to within 3%, and 15 to within 1%. */
static inline int
ff_length_get_bucket (float metres, int n_bits)
{
  guint32 bits;

  memcpy (&bits, &metres, sizeof bits);
  return (int) (bits << 1 >> (32 - n_bits));
}
