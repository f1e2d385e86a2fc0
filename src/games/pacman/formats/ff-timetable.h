#pragma once

#include "games/pacman/ff-plan.h"

/* The plan as CSV: a row for each pacman's start and one for each meal. */
GBytes *ff_timetable_write (const FfPlan *plan);
