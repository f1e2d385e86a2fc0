#include "pages/pipes/levels/ff-level-list.h"

struct _FfLevelList
{
  GObject parent_instance;

  guint n_items;
  GHashTable *items; /* by position; a model must give the same one for as long as it is held */
};

static GType
ff_level_list_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
ff_level_list_get_n_items (GListModel *model)
{
  return FF_LEVEL_LIST (model)->n_items;
}

static gpointer
ff_level_list_get_item (GListModel *model, guint position)
{
  FfLevelList *self = FF_LEVEL_LIST (model);
  gpointer key = GUINT_TO_POINTER (position);

  if (position >= self->n_items)
    return NULL;

  if (!g_hash_table_contains (self->items, key))
    g_hash_table_insert (self->items, key, g_object_new (G_TYPE_OBJECT, NULL));
  return g_object_ref (g_hash_table_lookup (self->items, key));
}

static void
ff_level_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ff_level_list_get_item_type;
  iface->get_n_items = ff_level_list_get_n_items;
  iface->get_item = ff_level_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FfLevelList,
                               ff_level_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, ff_level_list_model_init))

static void
ff_level_list_finalize (GObject *object)
{
  g_hash_table_unref (FF_LEVEL_LIST (object)->items);

  G_OBJECT_CLASS (ff_level_list_parent_class)->finalize (object);
}

static void
ff_level_list_class_init (FfLevelListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_level_list_finalize;
}

static void
ff_level_list_init (FfLevelList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

GListModel *
ff_level_list_new (FfLevelSet *set)
{
  FfLevelList *self = g_object_new (FF_TYPE_LEVEL_LIST, NULL);

  self->n_items = ff_level_set_count (set);
  return G_LIST_MODEL (self);
}
