/* A packed plan is the times and places of an FfPlan without its scene, as an immutable GVariant.
 * It can be stored, and unpacked for any scene in which the same routes hold. Any thread may call
 * these. */
#pragma once

#include "games/pacman/ff-plan.h"

/* The greedy time and the lower bound; then for each pacman, its stops after the start, each with
 * its time, latitude, longitude, altitude, metres so far, and fruit or -1. This is part of the
 * resume format. */
#define FF_PACKED_PLAN_TYPE "(ddaa(dddddx))"

/* Returns a new reference, which is not floating. */
GVariant *ff_plan_pack (const FfPlan *plan);

/* Returns a new plan with the scores of @scene, or NULL unless each pacman has a route and each
 * fruit is eaten once, from within reach. @packed may come from a damaged file. */
FfPlan *ff_plan_unpack (GVariant *packed, FfScene *scene);

/* Returns a new array of FfVisit, route by route. */
GArray *ff_packed_plan_list_visits (GVariant *packed);
