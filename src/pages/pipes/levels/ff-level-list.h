/* A list model with an item for each level of a set. The items hold nothing, and are made only when
 * they scroll into view: an item's position is all that there is to know of it. */
#pragma once

#include "games/pipes/levels/ff-level-set.h"

#define FF_TYPE_LEVEL_LIST (ff_level_list_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelList, ff_level_list, FF, LEVEL_LIST, GObject)

GListModel *ff_level_list_new (FfLevelSet *set);
