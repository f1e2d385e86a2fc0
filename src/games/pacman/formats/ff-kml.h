#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-plan.h"

/* The plan as KML that Google Earth plays on its time slider, with the pacmen setting off at
 * @start. */
GBytes *ff_kml_write (
    const FfPlan *plan, const char *title, GDateTime *start, FfWork *work, GError **error);
