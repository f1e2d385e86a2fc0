/* A GListModel with an item for each level of a set. The items are empty objects, made only when
 * they scroll into view; an item's position gives its level. The chooser's selection model owns it.
 * Main thread only. */
#pragma once

#include "games/pipes/levels/ff-level-set.h"

#define FF_TYPE_LEVEL_LIST (ff_level_list_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelList, ff_level_list, FF, LEVEL_LIST, GObject)

GListModel *ff_level_list_new (FfLevelSet *set);
