#include "widgets/ff-row-list.h"

#include "widgets/ff-index-model.h"
#include "widgets/ff-widget-utils.h"

struct _FfRowList
{
  AdwBin parent_instance;

  GtkWidget *view;
  FfIndexModel *model;

  GType row_type;
  GList *bound_items;
  guint scroll_target;
  int n_frames_to_wait; /* before scrolling to it */
};

G_DEFINE_FINAL_TYPE (FfRowList, ff_row_list, ADW_TYPE_BIN)

enum
{
  PROP_LABEL = 1,
  PROP_ROW_TYPE,
};

static guint update_row_signal;
static guint activate_row_signal;

static void
append_labels (GString *text, GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget))
    return;

  if (GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                            gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_labels (text, child);
}

/* Names the list item round @row by the row's labels. The focused item keeps its name, or a screen
 * reader would speak every change in a running figure. */
static void
name_row (GtkWidget *row)
{
  GtkWidget *item = gtk_widget_get_parent (row);
  g_autoptr (GString) name = NULL;

  if (item == NULL || gtk_widget_has_focus (item))
    return;

  name = g_string_new (NULL);
  append_labels (name, row);
  g_string_replace (name, " · ", ", ", 0);
  ff_widget_set_accessible_label (item, name->str);
}

/* Some versions of GTK fill in a row before they give it a parent. */
static void
on_row_mapped (GtkWidget *row)
{
  GtkWidget *item = gtk_widget_get_parent (row);

  name_row (row);
  g_signal_handlers_disconnect_by_func (item, name_row, row);
  g_signal_connect_object (item, "notify::has-focus", G_CALLBACK (name_row), row,
                           G_CONNECT_SWAPPED);
}

static void
update_item (FfRowList *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position (item);

  if (position >= g_list_model_get_n_items (G_LIST_MODEL (self->model)))
    return;

  g_signal_emit (self, update_row_signal, 0, gtk_list_item_get_child (item), position);
  name_row (gtk_list_item_get_child (item));
}

static void
on_setup (FfRowList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (self->row_type, NULL);

  g_signal_connect (row, "map", G_CALLBACK (on_row_mapped), NULL);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (FfRowList *self, GtkListItem *item)
{
  self->bound_items = g_list_prepend (self->bound_items, item);
  update_item (self, item);
}

static void
on_unbind (FfRowList *self, GtkListItem *item)
{
  self->bound_items = g_list_remove (self->bound_items, item);
}

static void
on_activate (FfRowList *self, guint position)
{
  g_signal_emit (self, activate_row_signal, 0, position);
}

static gboolean
ff_row_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (is_tab && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  return GTK_WIDGET_CLASS (ff_row_list_parent_class)->focus (widget, direction);
}

static void
ff_row_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FfRowList *self = FF_ROW_LIST (object);

  if (id == PROP_LABEL)
    ff_widget_set_accessible_label (self->view, g_value_get_string (value));
  else
    self->row_type = g_value_get_gtype (value);
}

static void
ff_row_list_finalize (GObject *object)
{
  g_list_free (FF_ROW_LIST (object)->bound_items);

  G_OBJECT_CLASS (ff_row_list_parent_class)->finalize (object);
}

static void
ff_row_list_class_init (FfRowListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ff_row_list_set_property;
  object_class->finalize = ff_row_list_finalize;
  widget_class->focus = ff_row_list_focus;

  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_ROW_TYPE,
      g_param_spec_gtype ("row-type", NULL, NULL, GTK_TYPE_WIDGET, flags));
  update_row_signal = g_signal_new ("update-row", FF_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, GTK_TYPE_WIDGET, G_TYPE_UINT);
  activate_row_signal = g_signal_new ("activate-row", FF_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (FF_TYPE_INDEX_MODEL);
  ff_widget_class_set_template (widget_class, "row-list");
  gtk_widget_class_bind_template_child (widget_class, FfRowList, view);
  gtk_widget_class_bind_template_child (widget_class, FfRowList, model);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
ff_row_list_init (FfRowList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_row_list_update (FfRowList *self, guint n_rows)
{
  g_return_if_fail (FF_IS_ROW_LIST (self));

  ff_index_model_set_n_items (self->model, n_rows);
  for (GList *link = self->bound_items; link != NULL; link = link->next)
    update_item (self, link->data);
}

static gboolean
is_in_view (FfRowList *self, GtkListItem *item)
{
  graphene_rect_t bounds;

  /* A row outside the view may not have been allocated. */
  return gtk_widget_get_mapped (gtk_list_item_get_child (item)) &&
         gtk_widget_compute_bounds (gtk_list_item_get_child (item), GTK_WIDGET (self), &bounds) &&
         bounds.origin.y + bounds.size.height > 0 &&
         bounds.origin.y < (float) gtk_widget_get_height (GTK_WIDGET (self));
}

void
ff_row_list_update_in_view (FfRowList *self, guint first, guint step)
{
  g_return_if_fail (FF_IS_ROW_LIST (self));

  for (GList *link = self->bound_items; link != NULL; link = link->next)
    if (gtk_list_item_get_position (link->data) % step == first && is_in_view (self, link->data))
      update_item (self, link->data);
}

static gboolean
scroll_after_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FfRowList *self = FF_ROW_LIST (widget);

  if (--self->n_frames_to_wait > 0)
    return G_SOURCE_CONTINUE;

  if (self->scroll_target < g_list_model_get_n_items (G_LIST_MODEL (self->model)))
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", self->scroll_target);
  return G_SOURCE_REMOVE;
}

void
ff_row_list_scroll_to (FfRowList *self, guint position)
{
  g_return_if_fail (FF_IS_ROW_LIST (self));

  self->scroll_target = position;
  if (self->n_frames_to_wait > 0)
    return;

  self->n_frames_to_wait = 2;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_after_layout, NULL, NULL);
}

/* The list's own selection is not used, because with single-click-activate it follows the
 * pointer. */
void
ff_row_list_set_selected (GtkWidget *row, gboolean is_selected)
{
  GtkWidget *item = gtk_widget_get_parent (row);

  if (item == NULL)
    return;

  ff_widget_set_css_class (item, "current", is_selected);
  gtk_accessible_update_state (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                               -1);
}
