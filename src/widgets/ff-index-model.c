#include "widgets/ff-index-model.h"

struct _FfIndexModel
{
  GObject parent_instance;

  guint n_items;
  GHashTable *items; /* by position; a model must give the same one for as long as it is held */
};

static GType
ff_index_model_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
ff_index_model_get_n_items (GListModel *model)
{
  return FF_INDEX_MODEL (model)->n_items;
}

static gpointer
ff_index_model_get_item (GListModel *model, guint position)
{
  FfIndexModel *self = FF_INDEX_MODEL (model);
  gpointer key = GUINT_TO_POINTER (position);

  if (position >= self->n_items)
    return NULL;

  if (!g_hash_table_contains (self->items, key))
    g_hash_table_insert (self->items, key, g_object_new (G_TYPE_OBJECT, NULL));
  return g_object_ref (g_hash_table_lookup (self->items, key));
}

static void
ff_index_model_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ff_index_model_get_item_type;
  iface->get_n_items = ff_index_model_get_n_items;
  iface->get_item = ff_index_model_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FfIndexModel,
                               ff_index_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      ff_index_model_list_model_init))

static void
ff_index_model_finalize (GObject *object)
{
  g_hash_table_unref (FF_INDEX_MODEL (object)->items);

  G_OBJECT_CLASS (ff_index_model_parent_class)->finalize (object);
}

static void
ff_index_model_class_init (FfIndexModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_index_model_finalize;
}

static void
ff_index_model_init (FfIndexModel *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

GListModel *
ff_index_model_new (guint n_items)
{
  FfIndexModel *self = g_object_new (FF_TYPE_INDEX_MODEL, NULL);

  self->n_items = n_items;
  return G_LIST_MODEL (self);
}

void
ff_index_model_set_n_items (FfIndexModel *self, guint n_items)
{
  guint n_old, n_kept;

  g_return_if_fail (FF_IS_INDEX_MODEL (self));

  n_old = self->n_items;
  n_kept = MIN (n_old, n_items);
  self->n_items = n_items;
  if (n_items != n_old)
    g_list_model_items_changed (G_LIST_MODEL (self), n_kept, n_old - n_kept, n_items - n_kept);
}
