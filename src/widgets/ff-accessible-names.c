/* Both problems come from a "labelled-by" relation, which takes precedence over the accessible
 * label. GTK sets it again whenever the widget's value changes. */

#include "widgets/ff-accessible-names.h"

#include "widgets/ff-widget-utils.h"

static void
drop_relation (GtkWidget *widget)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* The first label is the item's text. A second is its accelerator. */
static void
name_menu_item (GtkWidget *item)
{
  GtkWidget *child = gtk_widget_get_first_child (item);

  while (child != NULL && !GTK_IS_LABEL (child))
    child = gtk_widget_get_next_sibling (child);
  if (child == NULL)
    return;

  ff_widget_set_accessible_label (item, gtk_label_get_text (GTK_LABEL (child)));
  drop_relation (item);
}

static void
apply_on_notify (GtkWidget *widget, void (*fix) (GtkWidget *widget))
{
  fix (widget);
  g_signal_handlers_disconnect_by_func (widget, fix, NULL);
  g_signal_connect (widget, "notify", G_CALLBACK (fix), NULL);
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (GTK_IS_DROP_DOWN (widget))
    apply_on_notify (widget, drop_relation);
  else if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM ||
           role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
           role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    apply_on_notify (widget, name_menu_item);
  return TRUE;
}

/* This needs an emission hook, because menus create their items internally. */
void
ff_accessible_names_install (void)
{
  g_autoptr (GTypeClass) klass = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (klass)), 0, on_map, NULL,
                              NULL);
}
