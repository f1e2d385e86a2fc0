#include "pages/pacman/panel/ff-item-form.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "games/pacman/formats/ff-column-heading.h"
#include "pages/pacman/ff-descriptions.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define KMH_PER_MPS 3.6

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

  GtkEditable *name;
  GtkLabel *heading; /* takes the place of the name for several items */
  GtkExpander *expander;
  GtkLabel *summary, *note;
  GtkWidget *numbers;
  GtkGrid *grid; /* a row for each FfField */
  GtkLabel *error_label;

  FfEditor *editor;
  gboolean is_compact;
  gboolean refreshing;
  FfSlot slot;                  /* the primary item at the last refresh */
  gboolean is_briefly_expanded; /* by a grab of the focus, and not by the user */
};

G_DEFINE_FINAL_TYPE (FfItemForm, ff_item_form, ADW_TYPE_BIN)

static GtkWidget *
get_entry (FfItemForm *self, FfField field)
{
  return gtk_grid_get_child_at (self->grid, ENTRY_COLUMN, field);
}

/* Returns the text of a field that the selection has, which is empty if its items differ. */
static char *
format_field (FfItemForm *self, FfField field)
{
  if (ff_selection_is_mixed (ff_editor_get_selection (self->editor),
                             ff_editor_get_scene (self->editor), field))
    return g_strdup ("");
  return ff_number_to_string (ff_item_get (ff_editor_get_selected_item (self->editor), field));
}

static void
reset_entry (FfItemForm *self, GtkEditable *entry, const char *text)
{
  if (!g_str_equal (text, gtk_editable_get_text (entry)))
    gtk_editable_set_text (entry, text);
  ff_entry_show_error (entry, self->error_label, NULL);
}

static void
refresh_field (FfItemForm *self, FfField field)
{
  GtkWidget *entry = get_entry (self, field);
  const gboolean is_shown = ff_selection_has_field (ff_editor_get_selection (self->editor), field);
  g_autofree char *text = is_shown ? format_field (self, field) : g_strdup ("");

  for (int column = 0; column < N_COLUMNS; column++)
    gtk_widget_set_visible (gtk_grid_get_child_at (self->grid, column, field), is_shown);

  /* Translators: shown in a field for which the selected items have different values */
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), *text == '\0' ? _ ("Mixed") : "");
  reset_entry (self, GTK_EDITABLE (entry), text);
}

/* The kind, which a name need not tell, and the number that matters most. */
static char *
summarize (FfKind kind, const FfItem *item)
{
  g_autofree char *size = NULL;

  switch (kind)
    {
    case FF_KIND_PLAYER:
      return g_strdup (_ ("Player"));
    case FF_KIND_PACMAN:
      return g_strdup_printf (_ ("Pacman, %.3g m/s (%.3g km/h)"), item->speed,
                              item->speed * KMH_PER_MPS);
    case FF_KIND_GHOST:
      return g_strdup_printf (_ ("Ghost, %.3g m/s"), item->speed);
    case FF_KIND_FRUIT:
      return g_strdup_printf (_ ("Fruit, weight %g"), item->weight);
    default:
      size = ff_describe_box_size (item);
      /* Translators: %s is a size, such as "120 m × 30 m" */
      return g_strdup_printf (_ ("Box, %s"), size);
    }
}

/* What the chase's items do, which a run does not show. NULL for other items. */
static const char *
describe_effect (FfKind kind, const FfRouteRules *rules)
{
  if (kind == FF_KIND_PLAYER)
    return _ ("The chase offers this start. Speed and altitude have no effect.");
  if (kind == FF_KIND_GHOST)
    return _ ("It follows the player, who moves at 20 m/s.");
  if (kind != FF_KIND_BOX)
    return NULL;

  return rules->avoids_boxes
             ? _ ("Routes keep out of it, and it is a wall in the chase. Altitudes and weight have "
                  "no effect.")
             : _ ("A wall in the chase. Altitudes and weight have no effect.");
}

static void
show_numbers (FfItemForm *self)
{
  gtk_widget_set_visible (self->numbers, gtk_expander_get_expanded (self->expander) ||
                                             ff_editor_count_selected (self->editor) > 1);
}

static void
on_expanded (FfItemForm *self)
{
  self->is_briefly_expanded = FALSE;
  show_numbers (self);
}

static void
end_brief_expansion (FfItemForm *self)
{
  if (self->is_briefly_expanded)
    gtk_expander_set_expanded (self->expander, FALSE);
}

static void
refresh_item (FfItemForm *self, FfKind kind, const FfItem *item)
{
  g_autofree char *summary = summarize (kind, item);

  reset_entry (self, self->name, item->id);
  gtk_label_set_text (self->summary, summary);
}

static void
refresh_note (FfItemForm *self)
{
  const FfRouteRules *rules = ff_scene_get_rules (ff_editor_get_scene (self->editor));

  ff_label_show_or_hide (self->note,
                         !self->is_compact && ff_editor_count_selected (self->editor) == 1
                             ? describe_effect (self->slot.kind, rules)
                             : NULL);
}

static void
refresh (FfItemForm *self)
{
  const FfSelection *selection = ff_editor_get_selection (self->editor);
  const guint count = ff_editor_count_selected (self->editor);
  g_autofree char *heading = ff_describe_selection (selection, ff_editor_get_scene (self->editor));

  /* Hiding an entry takes the focus from it, which would commit the previous item's text. */
  self->refreshing = TRUE;
  if (count != 1 || ff_slot_compare (&self->slot, &selection->primary) != 0)
    end_brief_expansion (self);
  self->slot = selection->primary;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->name), count == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->expander), count == 1);
  ff_label_show_or_hide (self->heading, count > 1 ? heading : NULL);
  if (count == 1)
    refresh_item (self, selection->primary.kind, ff_editor_get_selected_item (self->editor));
  refresh_note (self);

  show_numbers (self);
  for (FfField field = 0; field < FF_N_FIELDS; field++)
    refresh_field (self, field);
  self->refreshing = FALSE;
}

/* Comparing a large group's numbers at each motion would slow its drag. */
static void
on_editor_changed (FfItemForm *self)
{
  if (!ff_editor_get_selection (self->editor)->is_dragging ||
      ff_editor_count_selected (self->editor) == 1)
    refresh (self);
}

/* Returns a speed such as "3 km/h" in metres a second, and other text as it is. */
static char *
convert_speed (const char *text)
{
  const gsize length = strspn (text, "0123456789.,");
  g_autofree char *digits = g_strndup (text, length), *rest = g_strdup (text + length);
  double value;
  FfUnit unit;

  if (ff_number_parse (digits, &value) &&
      ff_heading_parse_unit (FF_HEADING_SPEED, ff_text_trim (rest), &unit))
    return ff_number_to_string (value * unit.numerator / unit.denominator);
  return g_strdup (text);
}

static char *
commit_number (FfItemForm *self, GtkWidget *entry, char *text)
{
  g_autofree char *shown = NULL, *number = NULL;
  int field;

  gtk_grid_query_child (self->grid, entry, NULL, &field, NULL, NULL);
  if (!ff_selection_has_field (ff_editor_get_selection (self->editor), field))
    return NULL;

  shown = format_field (self, field);
  number = field == FF_FIELD_SPEED ? convert_speed (text) : g_strdup (text);
  return g_str_equal (text, shown) ? NULL : ff_editor_set_field (self->editor, field, number);
}

static char *
commit_name (FfItemForm *self, const char *text)
{
  char *cause;

  if (ff_editor_count_selected (self->editor) != 1)
    return NULL;

  cause = ff_editor_rename_selected (self->editor, text);
  if (cause == NULL && !g_str_equal (text, ff_editor_get_selected_item (self->editor)->id))
    reset_entry (self, self->name, ff_editor_get_selected_item (self->editor)->id);
  return cause;
}

static void
commit (FfItemForm *self, GtkWidget *entry)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  g_autofree char *cause = NULL;

  if (self->refreshing)
    return;

  cause = entry == GTK_WIDGET (self->name) ? commit_name (self, text)
                                           : commit_number (self, entry, ff_text_trim (text));

  /* Tabbing through an unchanged field must not clear the error about another one. */
  if (cause != NULL || gtk_widget_has_css_class (entry, "error"))
    ff_entry_show_error (entry, self->error_label, cause);
}

/* The map gets the keys back, so that one item after another can be selected and named. */
static void
on_name_activated (FfItemForm *self, GtkWidget *entry)
{
  commit (self, entry);
  if (!gtk_widget_has_css_class (entry, "error"))
    ff_page_take_focus_from (entry);
}

static void
on_focus_left (FfItemForm *self, GtkEventController *controller)
{
  commit (self, gtk_event_controller_get_widget (controller));
}

static void
commit_on_leaving (FfItemForm *self, GtkWidget *entry)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (entry, focus);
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

  ff_widget_keep_left_to_right (entry); /* or a minus would follow its number */
  gtk_widget_add_css_class (unit, "dim-label");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_RELATION_LABELLED_BY, name,
                                  NULL, -1);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (commit), self);
  commit_on_leaving (self, entry);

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
  end_brief_expansion (FF_ITEM_FORM (widget));
}

static void
on_rename (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (FF_ITEM_FORM (widget)->name));
  end_brief_expansion (FF_ITEM_FORM (widget));
}

static gboolean
ff_item_form_grab_focus (GtkWidget *widget)
{
  FfItemForm *self = FF_ITEM_FORM (widget);

  if (!gtk_widget_get_visible (self->numbers))
    {
      gtk_expander_set_expanded (self->expander, TRUE);
      self->is_briefly_expanded = TRUE;
    }

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    if (gtk_widget_get_visible (get_entry (self, field)))
      return gtk_widget_grab_focus (get_entry (self, field));
  return FALSE;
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
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, name);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, heading);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, expander);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, summary);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, note);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, numbers);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, grid);
  gtk_widget_class_bind_template_child (widget_class, FfItemForm, error_label);

  gtk_widget_class_install_action (widget_class, "form.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "form.cancel", NULL, on_cancel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "form.cancel", NULL);
}

static void
ff_item_form_init (FfItemForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_swapped (self->expander, "notify::expanded", G_CALLBACK (on_expanded), self);
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (on_name_activated), self);
  commit_on_leaving (self, GTK_WIDGET (self->name));
  for (FfField field = 0; field < FF_N_FIELDS; field++)
    add_row (self, field);
}

void
ff_item_form_bind (FfItemForm *self, FfEditor *editor)
{
  g_return_if_fail (FF_IS_ITEM_FORM (self));

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
}

/* It does not refresh the whole form, which would discard what is being typed. */
void
ff_item_form_set_compact (FfItemForm *self, gboolean is_compact)
{
  g_return_if_fail (FF_IS_ITEM_FORM (self));

  self->is_compact = is_compact;
  refresh_note (self);
}

gboolean
ff_item_form_has_error (FfItemForm *self)
{
  g_return_val_if_fail (FF_IS_ITEM_FORM (self), FALSE);

  return gtk_widget_is_visible (GTK_WIDGET (self->error_label));
}
