#include "pages/pacman/map/ff-context-menu.h"

#include "geo/ff-coordinates.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/map/ff-hit-test.h"
#include "pages/pacman/render/ff-projection.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 8

static const char *const SELECT_ALL_LABELS[FF_N_KINDS] = {
  [FF_KIND_PLAYER] = N_ ("Select _All Players"), [FF_KIND_PACMAN] = N_ ("Select _All Pacmen"),
  [FF_KIND_GHOST] = N_ ("Select _All Ghosts"),   [FF_KIND_FRUIT] = N_ ("Select _All Fruit"),
  [FF_KIND_BOX] = N_ ("Select _All Boxes"),
};

typedef struct
{
  FfPage *page; /* the owner */
  FfMap *map;
  FfEditor *editor;
  GSimpleActionGroup *actions;

  /* Of the menu that was opened last. Any change in the editor closes it. */
  GtkWidget *popover;
  guint removal; /* the idle source that destroys it once it is closed */
  FfHit hit;
  FfGpsLocation location;
} ContextMenu;

/* Actions */

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;

  ff_editor_select (self->editor,
                    &g_array_index (self->hit.slots, FfSlot, g_variant_get_int32 (parameter)));
}

static void
on_select_here (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;

  ff_editor_select_many (self->editor, (const FfSlot *) self->hit.slots->data,
                         self->hit.slots->len);
}

static void
on_select_kind (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;

  ff_editor_select_kind (self->editor, ff_editor_get_primary (self->editor)->kind);
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;
  const gboolean is_fruit = g_str_equal (g_action_get_name (G_ACTION (action)), "add-fruit");

  ff_editor_add (self->editor, is_fruit ? FF_KIND_FRUIT : FF_KIND_PACMAN, self->location);
}

static void
on_start_here (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;

  ff_editor_start_pacmen_at (self->editor, self->location);
}

static void
on_copy_position (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;
  g_autofree char *text = ff_coordinates_to_string (self->location);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->map)), text);
  ff_page_show_toast (self->page, _ ("Position copied"));
}

static const GActionEntry ACTIONS[] = {
  { "choose", on_choose, "i", "-1" },
  { "select-here", on_select_here },
  { "select-kind", on_select_kind },
  { "add-pacman", on_add },
  { "add-fruit", on_add },
  { "start-here", on_start_here },
  { "copy-position", on_copy_position },
};

/* The model */

/* Returns the new section, which @menu owns. */
static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

/* GTK shows only the keys of the application by itself. */
static void
append_with_key (GMenu *section, const char *label, const char *action, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_append_item (section, item);
}

/* Of too many items, it lists those around the primary one, so that all can be reached in turn. */
static void
add_choices (ContextMenu *self, GMenu *section)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  const guint count = self->hit.slots->len, n_listed = MIN (count, MAX_CHOICES);
  const gboolean is_single = ff_editor_count_selected (self->editor) == 1;
  g_autofree char *all = g_strdup_printf (
      ngettext ("Select the %'u _Item Here", "Select the %'u _Items Here", count), count);
  guint primary = 0, first;

  g_array_binary_search (self->hit.slots, ff_editor_get_primary (self->editor), ff_slot_compare,
                         &primary);
  first = MIN (primary - MIN (primary, MAX_CHOICES / 2), count - n_listed);
  for (guint i = first; i < first + n_listed; i++)
    {
      const FfSlot slot = g_array_index (self->hit.slots, FfSlot, i);
      g_autofree char *name =
          ff_describe_item (slot.kind, ff_scene_get (scene, slot.kind, slot.index));
      g_autofree char *label = ff_menu_escape (name);
      g_autofree char *action = g_strdup_printf ("menu.choose(%u)", i);

      g_menu_append (section, label, action);
    }

  g_menu_append (section, all, "menu.select-here");
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "choose",
                                      g_variant_new_int32 (is_single ? (int) primary : -1));
}

static void
add_item_commands (ContextMenu *self, GMenu *section, FfKind kind)
{
  if (ff_editor_count_selected (self->editor) == 1)
    append_with_key (section, _ ("_Rename"), "pacman.rename", "F2");
  append_with_key (section, _ ("_Edit"), "pacman.edit", "Return");
  if (kind != FF_KIND_BOX)
    append_with_key (section, _ ("_Copy"), "pacman.copy", "<Control>c");
  append_with_key (section, _ ("_Delete"), "pacman.delete", "Delete");
  if (ff_scene_count (ff_editor_get_scene (self->editor), kind) > 1)
    g_menu_append (section, _ (SELECT_ALL_LABELS[kind]), "menu.select-kind");
}

/* A box may cover the view, so a position within one counts as empty. */
static GMenuModel *
make_model (ContextMenu *self)
{
  const FfSlot *slot = self->hit.slots->len > 0 ? ff_editor_get_primary (self->editor) : NULL;
  const gboolean is_empty = slot == NULL || slot->kind == FF_KIND_BOX;
  GMenu *menu = g_menu_new (), *section;

  if (self->hit.slots->len > 1)
    add_choices (self, add_section (menu));
  if (slot != NULL)
    add_item_commands (self, add_section (menu), slot->kind);

  section = add_section (menu);
  if (is_empty)
    {
      g_menu_append (section, _ ("Add _Fruit Here"), "menu.add-fruit");
      g_menu_append (section, _ ("Add Pac_man Here"), "menu.add-pacman");
    }
  if (ff_scene_count (ff_editor_get_scene (self->editor), FF_KIND_PACMAN) > 0)
    g_menu_append (section, _ ("_Start All Pacmen Here"), "menu.start-here");
  if (is_empty)
    {
      section = add_section (menu);
      g_menu_append (section, _ ("_Copy Position"), "menu.copy-position");
      append_with_key (section, _ ("_Paste"), "pacman.paste", "<Control>v");
    }
  return G_MENU_MODEL (menu);
}

/* Opening and closing */

static void
close_menu (ContextMenu *self)
{
  if (self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
remove_popover (ContextMenu *self)
{
  g_clear_handle_id (&self->removal, g_source_remove);
  if (self->popover != NULL)
    g_signal_handlers_disconnect_by_data (self->popover, self);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
}

static gboolean
on_removal_due (gpointer self)
{
  remove_popover (self);
  return G_SOURCE_REMOVE;
}

/* In GTK 4.8, a hidden popover can keep the next click from the map. It cannot go at once, since a
 * menu item's action is activated after the menu has closed. */
static void
on_closed (ContextMenu *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  if (self->removal == 0)
    self->removal = g_idle_add_full (G_PRIORITY_HIGH, on_removal_due, self, NULL);
}

/* The popover's parent is the page, whose layout manager looks after it. Takes @hit, whose primary
 * item is selected. */
static void
open_menu (ContextMenu *self, FfHit hit, FfPoint point)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self->map));
  const gboolean is_on_item =
      hit.slots->len > 0 && ff_editor_get_primary (self->editor)->kind != FF_KIND_BOX;
  g_autoptr (GMenuModel) model = NULL;
  graphene_point_t at = GRAPHENE_POINT_INIT ((float) CLAMP (point.x, 0, view->width),
                                             (float) CLAMP (point.y, 0, view->height));

  remove_popover (self);
  ff_hit_clear (&self->hit);
  self->hit = hit;
  self->location = is_on_item ? ff_editor_get_selected_item (self->editor)->location
                              : ff_projection_to_location (view, point);
  if (!gtk_widget_compute_point (GTK_WIDGET (self->map), GTK_WIDGET (self->page), &at, &at))
    return;

  model = make_model (self);
  self->popover =
      g_object_new (GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START,
                    "pointing-to", &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 }, NULL);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self->page));
  gtk_widget_insert_action_group (self->popover, "menu", G_ACTION_GROUP (self->actions));
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->popover), model);
  g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (on_closed), self);
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static gboolean
can_open (ContextMenu *self)
{
  return FF_IS_EDIT_CONTROLLER (ff_map_get_controller (self->map)) &&
         gtk_widget_get_mapped (GTK_WIDGET (self->map)) &&
         !ff_editor_get_selection (self->editor)->is_dragging &&
         ff_editor_get_first_corner (self->editor) == NULL;
}

static FfHit
test_at (ContextMenu *self, FfPoint point)
{
  g_auto (FfMapFrame) frame = ff_map_make_frame (self->map);

  return ff_hit_test (ff_map_get_renderer (self->map), &frame, point);
}

/* A click on one of several selected items keeps them all selected. */
static gboolean
on_pointer_request (ContextMenu *self, double x, double y)
{
  FfHit hit;

  if (!can_open (self))
    return FALSE;

  hit = test_at (self, (FfPoint){ x, y });
  if (hit.slots->len > 0)
    {
      ff_editor_set_primary (self->editor,
                             ff_hit_prefer_selected (&hit, ff_editor_get_selection (self->editor)));
      ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
    }

  open_menu (self, hit, (FfPoint){ x, y });
  return TRUE;
}

/* From the keyboard, the menu is for the selection, whatever else lies at that pixel. */
static void
on_key_request (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ContextMenu *self = user_data;
  const FfSlot *slot =
      ff_editor_get_marker (self->editor) == NULL ? ff_editor_get_primary (self->editor) : NULL;
  FfPoint point;
  FfHit hit;

  if (!can_open (self))
    return;

  ff_edit_controller_get_focus (FF_EDIT_CONTROLLER (ff_map_get_controller (self->map)), &point);
  hit = test_at (self, point);
  if (slot == NULL || !ff_hit_contains (&hit, *slot))
    g_array_append_vals (g_array_set_size (hit.slots, 0), slot, slot != NULL);
  open_menu (self, hit, point);
}

static void
on_page_destroyed (ContextMenu *self)
{
  g_signal_handlers_disconnect_by_data (self->editor, self);
  remove_popover (self);
}

static void
free_menu (gpointer data)
{
  ContextMenu *self = data;

  ff_hit_clear (&self->hit);
  g_object_unref (self->actions);
  g_object_unref (self->editor);
  g_free (self);
}

void
ff_context_menu_add (FfPage *page, FfMap *map, FfEditor *editor)
{
  static const GActionEntry page_actions[] = { { "context-menu", on_key_request } };
  ContextMenu *self = g_new (ContextMenu, 1);

  *self = (ContextMenu){ page, map, g_object_ref (editor), g_simple_action_group_new () };
  g_object_set_data_full (G_OBJECT (page), "ff-context-menu", self, free_menu);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  g_action_map_add_action_entries (ff_page_get_actions (page), page_actions,
                                   G_N_ELEMENTS (page_actions), self);
  g_signal_connect_swapped (map, "context-menu", G_CALLBACK (on_pointer_request), self);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (close_menu), self);
  g_signal_connect_swapped (page, "destroy", G_CALLBACK (on_page_destroyed), self);
}
