/* GPS locations, stored by coordinate so that the distances to all of them can be bounded in one
 * vectorised loop. Its creator owns it. */
#pragma once

#include "geo/ff-gps-location.h"

typedef struct _FfLocationArray FfLocationArray;

FfLocationArray *ff_location_array_new (guint length);
void ff_location_array_free (FfLocationArray *self);

void ff_location_array_set (FfLocationArray *self, guint index, FfGpsLocation location);

/* Fills @bounds for the first @count locations. A bound never exceeds what
 * ff_gps_location_distance() returns, either way round. Away from the poles it is short by only a
 * few roundings up to some kilometres, and by a hundred-thousandth at 1,000 km. */
void ff_location_array_bound_distances (const FfLocationArray *self,
                                        guint count,
                                        FfGpsLocation from,
                                        double *restrict bounds);
