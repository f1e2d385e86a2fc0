/* Points in GPX. */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_read_points (data, size, "gpx-points");
  return 0;
}
