/* A GListModel that has only a length, for a view whose owner finds each row's data by its
 * position. The items are empty objects, made only when they scroll into view. The view's selection
 * model owns it. Main thread only. */
#pragma once

#include <gio/gio.h>

#define FF_TYPE_INDEX_MODEL (ff_index_model_get_type ())
G_DECLARE_FINAL_TYPE (FfIndexModel, ff_index_model, FF, INDEX_MODEL, GObject)

GListModel *ff_index_model_new (guint n_items);

/* Adds or removes items at the end. */
void ff_index_model_set_n_items (FfIndexModel *self, guint n_items);
