#include "pages/pacman/panel/ff-item-form.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "pages/pacman/ff-descriptions.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

enum
{
  NAME_COLUMN,
  ENTRY_COLUMN,
  UNIT_COLUMN,
  N_COLUMNS
};

static const char *const UNITS[FF_N_FIELDS] = {
  [FF_FIELD_LAT] = N_ ("°"),
  [FF_FIELD_LON] = N_ ("°"),
  [FF_FIELD_ALT] = N_ ("m"),
  [FF_FIELD_CORNER_LAT] = N_ ("°"),
  [FF_FIELD_CORNER_LON] = N_ ("°"),
  [FF_FIELD_CORNER_ALT] = N_ ("m"),
  [FF_FIELD_SPEED] = N_ ("m/s"),
  [FF_FIELD_RADIUS] = N_ ("m"),
  /* Translators: short for points */
  [FF_FIELD_WEIGHT] = N_ ("pt"),
};

struct _FfItemForm
{
  AdwBin parent_instance;

  GtkLabel *heading, *note;
  GtkGrid *grid; /* a row for each FfField */
  GtkLabel *error_label;

  FfEditor *editor;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (FfItemForm, ff_item_form, ADW_TYPE_BIN)

static GtkWidget *
get_entry (FfItemForm *self, FfField field)
{
  return gtk_grid_get_child_at (self->grid, ENTRY_COLUMN, field);
}

static void
refresh_field (FfItemForm *self, FfKind kind, const FfItem *item, FfField field)
{
  GtkEditable *entry = GTK_EDITABLE (get_entry (self, field));
  g_autofree char *text = ff_number_to_string (ff_item_get (item, field));

  for (int column = 0; column < N_COLUMNS; column++)
    gtk_widget_set_visible (gtk_grid_get_child_at (self->grid, column, field),
                            ff_kind_has_field (kind, field));

  if (!g_str_equal (text, gtk_editable_get_text (entry)))
    gtk_editable_set_text (entry, text);
  ff_entry_show_error (entry, self->error_label, NULL);
}

/* What the numbers of the chase's items do, which a run does not show. NULL for other items. */
static char *
describe_effect (FfKind kind, const FfItem *item)
{
  g_autofree char *size = NULL;

  if (kind == FF_KIND_PLAYER)
    return g_strdup (_ ("The chase offers this start. Speed and altitude have no effect."));
  if (kind == FF_KIND_GHOST)
    return g_strdup (_ ("It follows the player, who moves at 20 m/s."));
  if (kind != FF_KIND_BOX)
    return NULL;

  size = ff_describe_box_size (item);
  /* Translators: %s is a size, such as "120 m × 30 m" */
  return g_strdup_printf (_ ("A wall of %s. Altitudes and weight have no effect."), size);
}

static void
refresh (FfItemForm *self)
{
  const FfSlot *slot = ff_editor_get_primary (self->editor);
  const FfItem *item = ff_editor_get_selected_item (self->editor);
  g_autofree char *name = ff_describe_selection (ff_editor_get_selection (self->editor),
                                                 ff_editor_get_scene (self->editor));
  const gboolean is_single = ff_editor_count_selected (self->editor) == 1;
  g_autofree char *note = is_single ? describe_effect (slot->kind, item) : NULL;

  /* Hiding an entry takes the focus from it, which would commit the previous item's text. */
  self->refreshing = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self), slot != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), is_single);
  gtk_label_set_text (self->heading, name);
  ff_label_show_or_hide (self->note, note);
  for (FfField field = 0; slot != NULL && field < FF_N_FIELDS; field++)
    refresh_field (self, slot->kind, item, field);
  self->refreshing = FALSE;
}

static void
commit (FfItemForm *self, GtkWidget *entry)
{
  const FfItem *selected = ff_editor_get_selected_item (self->editor);
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  g_autofree char *cause = NULL;
  g_autofree char *shown = NULL;
  FfItem item;
  int field;

  if (ff_editor_count_selected (self->editor) != 1 || self->refreshing)
    return;

  item = *selected;
  gtk_grid_query_child (self->grid, entry, NULL, &field, NULL, NULL);
  shown = ff_number_to_string (ff_item_get (&item, field));

  /* Tabbing through an unchanged field must not clear the error about another one. */
  if (g_str_equal (text, shown) && !gtk_widget_has_css_class (entry, "error"))
    return;

  cause = ff_item_parse (&item, field, ff_text_trim (text));
  ff_entry_show_error (entry, self->error_label, cause);
  if (cause == NULL)
    ff_editor_replace_selected (self->editor, &item);
}

static void
on_focus_left (FfItemForm *self, GtkEventController *controller)
{
  commit (self, gtk_event_controller_get_widget (controller));
}

static void
add_row (FfItemForm *self, FfField field)
{
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", ff_field_get_name (field), "xalign", 0.0, NULL);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8, "max-width-chars", 8,
                    "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
  GtkWidget *unit = g_object_new (GTK_TYPE_LABEL, "label", _ (UNITS[field]), "xalign", 0.0, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  ff_widget_keep_left_to_right (entry); /* or a minus would follow its number */
  gtk_widget_add_css_class (unit, "dim-label");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_RELATION_LABELLED_BY, name,
                                  NULL, -1);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (commit), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (entry, focus);

  gtk_grid_attach (self->grid, name, NAME_COLUMN, field, 1, 1);
  gtk_grid_attach (self->grid, entry, ENTRY_COLUMN, field, 1, 1);
  gtk_grid_attach (self->grid, unit, UNIT_COLUMN, field, 1, 1);
}

/* Discards what was typed, and returns the focus to the map. */
static void
on_cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  refresh (FF_ITEM_FORM (widget));
  ff_page_take_focus_from (widget);
}

static gboolean
ff_item_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_entry (FF_ITEM_FORM (widget), FF_FIELD_LAT));
}

static void
ff_item_form_finalize (GObject *object)
{
  g_clear_object (&FF_ITEM_FORM (object)->editor);

  G_OBJECT_CLASS (ff_item_form_parent_class)->finalize (object);
}

static void
ff_item_form_class_init (FfItemFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_item_form_finalize;
  widget_class->grab_focus = ff_item_form_grab_focus;

  ff_widget_class_set_template (widget_class, "item-form");
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, heading);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, note);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, grid);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, error_label);

  gtk_widget_class_install_action (widget_class, "form.cancel", NULL, on_cancel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "form.cancel", NULL);
}

static void
ff_item_form_init (FfItemForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    add_row (self, field);
}

void
ff_item_form_bind (FfItemForm *self, FfEditor *editor)
{
  g_return_if_fail (FF_IS_ITEM_FORM (self));

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
