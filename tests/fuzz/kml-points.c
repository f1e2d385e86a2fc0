/* Points in KML. */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_read_points (data, size, "kml-points");
  return 0;
}
