#include "pages/pacman/ff-edit-actions.h"

#include "pages/pacman/map/ff-context-menu.h"
#include "pages/pacman/map/ff-map-tooltip.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

typedef struct
{
  FfPage *page; /* the owner */
  FfMap *map;
  FfEditor *editor;
} EditActions;

/* The page shows the item form and gives it the focus, which the form then passes to the name. */
static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  EditActions *self = user_data;
  GtkWidget *focus;

  g_action_activate (g_action_map_lookup_action (ff_page_get_actions (self->page), "edit"), NULL);
  focus = gtk_window_get_focus (ff_widget_get_window (self->page));
  if (focus != NULL)
    gtk_widget_activate_action (focus, "form.rename", NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  EditActions *self = user_data;
  g_autofree char *text = ff_selection_to_text (ff_editor_get_selection (self->editor),
                                                ff_editor_get_scene (self->editor));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->page)), text);
}

static void
select_kind (EditActions *self, FfKind kind)
{
  /* Taking the focus from the item form commits what was typed there. */
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select_kind (self->editor, kind);
}

static void
on_select_all_pacmen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  select_kind (self, FF_KIND_PACMAN);
}

static void
on_select_all_fruit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  select_kind (self, FF_KIND_FRUIT);
}

static const GActionEntry ACTIONS[] = {
  { "rename", on_rename },
  { "copy", on_copy },
  { "select-all-pacmen", on_select_all_pacmen },
  { "select-all-fruit", on_select_all_fruit },
};

/* These work in the side panel too. An entry there handles Ctrl+C first. */
static const FfKey KEYS[] = {
  { "F2", "pacman.rename", N_ ("Rename") },
  { "<Control>c", "pacman.copy", N_ ("Copy Positions and Names") },
  { NULL },
};

static void
update_actions (EditActions *self)
{
  GActionMap *actions = ff_page_get_actions (self->page);
  const FfScene *scene = ff_editor_get_scene (self->editor);
  const GArray *slots = ff_editor_get_selection (self->editor)->slots;
  const gboolean is_editing = FF_IS_EDIT_CONTROLLER (ff_map_get_controller (self->map));

  ff_action_set_enabled (actions, "rename", slots->len == 1);
  ff_action_set_enabled (actions, "copy", /* boxes come last */
                         slots->len > 0 && g_array_index (slots, FfSlot, 0).kind != FF_KIND_BOX);
  ff_action_set_enabled (actions, "select-all-pacmen",
                         is_editing && ff_scene_count (scene, FF_KIND_PACMAN) > 0);
  ff_action_set_enabled (actions, "select-all-fruit",
                         is_editing && ff_scene_count (scene, FF_KIND_FRUIT) > 0);
}

static void
on_map_destroyed (EditActions *self)
{
  g_signal_handlers_disconnect_by_data (self->editor, self);
}

static void
free_actions (gpointer self)
{
  g_object_unref (((EditActions *) self)->editor);
  g_free (self);
}

void
ff_edit_actions_add (FfPage *page, FfMap *map, FfEditor *editor)
{
  EditActions *self = g_new (EditActions, 1);

  *self = (EditActions){ page, map, g_object_ref (editor) };
  g_object_set_data_full (G_OBJECT (page), "ff-edit-actions", self, free_actions);
  g_action_map_add_action_entries (ff_page_get_actions (page), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  ff_keys_add (page, N_ ("Editing Pacman’s Map"), FF_KEYS_WITH_FOCUS, KEYS);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (map, "controller-changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (map, "destroy", G_CALLBACK (on_map_destroyed), self);
  update_actions (self);

  ff_context_menu_add (page, map, editor);
  ff_map_tooltip_add (map);
}
